// One drawing on a page of its own size.

#import "common.typ": *
#show: for-print
#set page(width: auto, height: auto, margin: 0pt)

#drawn(data.drawing)
