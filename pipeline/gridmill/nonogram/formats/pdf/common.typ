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

// The digits from 0 to 9, as `strokes` in numerals.py gives them.
#let numerals(unit) = data.pen.strokes.map(path => {
  let (start, ..steps) = path.map(step => step.map(length => length * unit).chunks(2))
  curve(
    stroke: (paint: ink(100), thickness: data.pen.width * unit, cap: "round", join: "round"),
    curve.move(..start),
    ..steps.map(points => if points.len() == 1 { curve.line(..points) } else { curve.cubic(..points) }),
  )
})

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
  let digits = numerals(unit)
  block(width: drawing.width * unit, height: drawing.height * unit, breakable: false, {
    // One path for a tint, so that no seam shows between two filled cells.
    for (tint, boxes) in drawing.layers {
      place(top + left, curve(fill: ink(tint), stroke: none, ..boxes.map(outline).flatten()))
    }
    for (digit, x, y) in drawing.digits {
      place(top + left, dx: x * unit, dy: y * unit, digits.at(digit))
    }
  })
}
