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
  header-ascent: 16pt,
  footer-descent: 14pt,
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
  show regex("\S{20,}"): word => word.text.clusters().join(sym.zws)
  text(hyphenate: true, isolated(words))
}

#show heading: set block(above: 0pt, below: 0pt)
#show heading: it => block(height: sizes.heading, width: 100%, sticky: true, {
  fitted(text(24 * calc.min(display, 1.2pt), weight: "regular", it.body))
})

// Pages with a number, and a running head: the book's title on the left, `name` on the right.
#let part(name, body) = {
  let falls-on(number, marks) = query(marks).any(mark => mark.location().page() == number)
  let in-margin(on-opening: true, wording) = context {
    let number = here().page()
    let opens = falls-on(number, heading)
    let is-blank = not opens and falls-on(number - 1, <end-of-part>)
    if not is-blank and (on-opening or not opens) {
      align(if calc.odd(number) { end } else { start }, fitted(wording(number)))
    }
  }
  set page(
    header: in-margin(on-opening: false, number => {
      text(9.5pt, style: "italic", isolated(if calc.odd(number) { name } else { data.title }))
    }),
    footer: in-margin(number => text(9.5pt, str(number))),
  )
  heading(isolated(name))
  body
  [#metadata(none) <end-of-part>]
}

#let captioned(puzzle) = {
  block(height: sizes.caption, width: 100%, {
    let number = text(14pt, weight: "bold", puzzle.number)
    block(height: 11pt, align(bottom, fitted(number + h(8pt) + text(9.5pt, puzzle.facts))))
    v(4pt)
    rule(0.4pt)
  })
  align(center, drawn(puzzle.drawing))
}

#let puzzle-page(sheet) = stack(
  spacing: sizes.gutter + sheet.spare * 1pt,
  ..sheet.rows.map(row => grid(columns: (1fr,) * row.len(), gutter: sizes.gutter, ..row.map(captioned))),
)

#let solution(puzzle) = {
  block(stroke: 0.5pt + ink(100), drawn(puzzle.drawing))
  v(5pt)
  set text(9pt)
  set par(leading: 0.45em)
  grid(columns: 2, gutter: 4pt, strong(puzzle.number), wrapping(puzzle.title))
}

// The title page
#page(align(center, {
  v(2fr)
  par(leading: 0.4em, text(34 * display, isolated(data.title)))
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
    grid(columns: (1fr, auto), gutter: 1em, it.body(), it.page())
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

// On a right-hand page, so that no puzzle faces its solution.
#pagebreak(to: "odd", weak: true)
#part(words.solutions, for chapter in data.chapters {
  if has-chapters {
    block(sticky: true, below: 9pt, fitted(text(12pt, style: "italic", isolated(chapter.name))))
  }
  for row in chapter.solutions.chunks(data.solutions_across) {
    let columns = (1fr,) * data.solutions_across
    block(breakable: false, below: 14pt, grid(columns: columns, gutter: sizes.solution_gutter, ..row.map(solution)))
  }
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
#context if calc.odd(query(<end-of-part>).last().location().page()) { page[] }
