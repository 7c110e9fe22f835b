// What every PDF shares: its data, its ink and its drawings.

#let data = json(bytes(sys.inputs.data))

// Typst's own greys carry a colour profile, which a press may turn into four inks.
#let ink(percent) = cmyk(0%, 0%, 0%, percent * 1%)

#let for-print(body) = {
  // By this keyword, Gridmill knows a PDF that it may replace.
  set document(..data.properties, keywords: "Made with Gridmill", date: none)
  set text(font: data.fonts, fill: ink(100))
  body
}

// A user's text keeps its own direction, whatever stands around it.
#let isolated(words) = "\u{2068}" + words + "\u{2069}"

// A drawing, as `inked` in typesetting.py gives it.
#let drawn(drawing) = {
  let unit = drawing.scale * 1pt
  let outline((x, y, width, height)) = (
    curve.move((x * unit, y * unit)),
    curve.line(((x + width) * unit, y * unit)),
    curve.line(((x + width) * unit, (y + height) * unit)),
    curve.line((x * unit, (y + height) * unit)),
    curve.close(mode: "straight"),
  )
  let width = drawing.width * unit
  // Clues are sized for the built-in font, so the user's comes second here.
  set text(font: data.fonts.rev(), top-edge: "baseline", tracking: -0.03em)
  block(width: width, height: drawing.height * unit, breakable: false, {
    // One path for a tint, so that no seam shows between two filled cells.
    for (tint, boxes) in drawing.layers {
      place(top + left, curve(fill: ink(tint), stroke: none, ..boxes.map(outline).flatten()))
    }
    for (middle, baseline, words, size) in drawing.labels {
      place(top + center, dx: middle * unit - width / 2, dy: baseline * unit, text(size * unit, words))
    }
  })
}
