// Sets each text once, to find out whether the fonts have its letters.

#import "common.typ": data
#set document(date: datetime(year: 2000, month: 1, day: 1)) // PDF/A needs one.
#set text(font: data.fonts)

#for words in data.texts { par(words) }
