// A book of puzzles. book.py supplies the words, and decides which puzzles share a page.

#import "common.typ": *
#show: for-print

#let (words, sizes) = (data.words, data.sizes.pairs().map(((name, size)) => (name, size * 1pt)).to-dict())
#let has-chapters = data.chapters.len() > 1
// Display type and the front matter grow with the paper.
#let display = calc.sqrt(sizes.width / 420pt) * 1pt
#let rule(weight) = line(length: 100%, stroke: weight + ink(100))

#set page(
  width: sizes.width,
  height: sizes.height,
  margin: (inside: sizes.inner, outside: sizes.outer, top: sizes.top, bottom: sizes.bottom),
  header-ascent: 18pt,
  footer-descent: 16pt,
)
#set text(10.5pt, lang: data.language)
#set block(spacing: 0pt)

// One line, made smaller if it is too long.
#let fitted(body) = layout(room => {
  let width = measure(body).width
  if width <= room.width { body } else {
    scale(room.width / width * 100%, reflow: true, box(width: width + 1pt, body))
  }
})

// A word that is wider than its column may break anywhere.
#let wrapping(words) = {
  show regex("\S{24,}"): word => word.text.clusters().join(sym.zws)
  isolated(words)
}

#show heading: set block(above: 0pt, below: 0pt)
#show heading: it => block(height: sizes.heading, width: 100%, sticky: true, {
  fitted(text(24 * calc.min(display, 1.2pt), weight: "regular", it.body))
})

// Pages with a number, and a running head: the book's title on the left, `name` on the right.
#let part(name, body) = {
  let outer(number, body) = align(if calc.odd(number) { end } else { start }, text(9.5pt, body))
  set page(
    header: context {
      let number = here().page()
      if query(heading).all(opening => opening.location().page() != number) {
        outer(number, fitted(emph(isolated(if calc.odd(number) { name } else { data.title }))))
      }
    },
    footer: context outer(here().page(), str(here().page())),
  )
  heading(isolated(name))
  body
  [#metadata(none) <end-of-part>]
}

// Adds a page if the last part ended on a page whose number passes `test`.
#let after-part(test, added) = context {
  let ends = query(selector(<end-of-part>).before(here()))
  if ends != () and test(ends.last().location().page()) { added }
}

#let caption(puzzle) = block(height: sizes.caption, width: 100%, {
  let number = text(14pt, weight: "bold", puzzle.number)
  block(height: 11pt, align(bottom, fitted(number + h(8pt) + text(9.5pt, puzzle.facts))))
  v(4pt)
  rule(0.4pt)
})

// Clues grow to the top and the left, so two grids line up by their other edges.
#let puzzle-row(puzzles) = grid(
  columns: (1fr,) * puzzles.len(),
  column-gutter: sizes.gutter,
  ..puzzles.map(caption),
  ..puzzles.map(puzzle => {
    align(bottom + if puzzles.len() > 1 { right } else { center }, drawn(puzzle.drawing))
  }),
)

#let puzzle-page(sheet) = stack(
  spacing: sizes.gutter + sheet.spare * 1pt,
  ..sheet.rows.map(puzzle-row),
)

#let solution-row(puzzles) = block(breakable: false, below: 11pt, {
  set text(9pt, hyphenate: true)
  set par(leading: 0.45em)
  let row(cell, ..options) = grid(
    columns: (1fr,) * data.solutions_across,
    gutter: sizes.solution_gutter,
    ..options,
    ..puzzles.map(cell),
  )
  row(align: bottom, puzzle => block(stroke: 0.5pt + ink(100), drawn(puzzle.drawing)))
  v(5pt)
  row(puzzle => grid(columns: 2, gutter: 4pt, strong(puzzle.number), wrapping(puzzle.title)))
})

// The title page
#page(align(center, {
  v(2fr)
  par(leading: 16 * display, text(32 * display, isolated(data.title)))
  v(18 * display)
  block(width: 48 * display, rule(1.2pt))
  v(18 * display)
  text(13 * display, tracking: 0.08em, smallcaps(words.count))
  v(2fr)
  drawn(data.emblem)
  v(3fr)
}))

#if has-chapters {
  pagebreak(to: "odd")
  heading(outlined: false, words.contents)
  show outline.entry: it => block(below: 15 * display, link(it.element.location(), {
    set text(12 * display)
    let leader = box(width: 1fr, inset: (x: 0.5em), repeat(gap: 0.4em, justify: false)[.])
    grid(columns: (1fr, 2em), align: (start, end + bottom), it.body() + leader, it.page())
  }))
  outline(title: none)
}

#part(words.how_to, {
  set text(10.5 * display)
  par(words.rules)
  v(22 * display)
  grid(
    columns: (auto, 1fr),
    gutter: 18 * display,
    align: horizon,
    ..data.steps.map(step => (drawn(step.drawing), par(step.words))).flatten()
  )
})

#for chapter in data.chapters {
  part(chapter.name, chapter.pages.map(puzzle-page).join(pagebreak()))
}

// The solutions start overleaf, so that no puzzle faces its own.
#after-part(calc.even, page[])
#part(words.solutions, for chapter in data.chapters {
  if has-chapters {
    block(sticky: true, below: 9pt, fitted(text(12pt, style: "italic", isolated(chapter.name))))
  }
  chapter.solutions.chunks(data.solutions_across).map(solution-row).join()
  v(22pt, weak: true)
})

#if data.credits != () {
  part(words.credits, {
    set text(9.5pt)
    for credit in data.credits {
      block(below: 12pt, par(strong(credit.puzzles) + linebreak() + credit.parts.map(wrapping).join(" · ")))
    }
  })
}

// A leaf has two sides.
#after-part(calc.odd, page[])
