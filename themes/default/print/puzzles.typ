// A page of puzzles.

#import "shared.typ": *

#let pips(level) = box(baseline: -0.03em, stack(
  dir: ltr,
  spacing: 0.25em,
  ..range(5).map(pip => circle(radius: 0.24em, stroke: 0.8pt + ink, fill: if pip < level { ink })),
))

#let heading(item) = block(width: 100%, height: item.fit.head * 1pt, {
  text(1.45em, weight: "bold", str(item.number))
  h(0.7em)
  text(fill: muted, item.date)
  h(1fr)
  pips(item.difficulty)
  h(0.5em)
  item.level
  v(0.4em)
  line(length: 100%, stroke: heavy)
  v(0.5em)
  emph(item.task)
  h(1fr)
  text(small(item.fit.text), fill: muted, item.reference)
})

// All alike, so that a blank says nothing of its set's size.
#let blanks(item) = grid(
  columns: (1fr,) * item.fit.blank_columns,
  rows: item.fit.blank_height * 1pt,
  column-gutter: 1em,
  align: bottom,
  ..range(item.blanks).map(index => block(
    width: if item.blanks == 1 { 60% } else { 100% },
    inset: (bottom: 0.3em),
    stroke: (bottom: hairline),
    text(small(item.fit.text), fill: muted, str(index + 1)),
  )),
)

#let puzzle(item) = {
  let fit = item.fit
  set text(fit.text * 1pt)
  let rows(cards) = lettered(cards, fit.card * 1pt, fit.columns, fit.gap * 1pt, fit.label * 1pt, leading: fit.gap / 3 * 1pt)
  // Given cards have the first row to themselves.
  let parts = (item.cards.slice(0, item.given), item.cards.slice(item.given)).filter(part => part != ())
  let board = stack(spacing: fit.gap / 3 * 1pt, ..parts.map(rows))
  block(width: fit.width * 1pt, height: fit.height * 1pt, {
    heading(item)
    v(1fr)
    align(center, board)
    v(1fr)
    block(height: fit.foot * 1pt, align(bottom, if item.qr == none { blanks(item) } else {
      grid(columns: (1fr, auto), column-gutter: 1.2em, blanks(item), image(item.qr, width: fit.qr * 1pt))
    }))
    v(1fr)
  })
}

#let puzzles(this) = {
  let (across, down) = data.grid
  let fit = this.puzzles.first().fit
  let top = if data.name_line == none { 0 } else { frame.top_line }
  if data.name_line != none {
    block(height: top * 1pt, inset: (top: 0.8em), {
      [#data.name_line #box(width: 1fr, stroke: (bottom: hairline))]
      if data.large_print or this.reminder == "" { h(0.6fr) } else { h(1.5em) + emph(text(small(frame.text), this.reminder)) }
    })
  }
  grid(
    columns: across,
    column-gutter: (frame.body_width - across * fit.width) * 1pt,
    row-gutter: ((frame.body_height - top - down * fit.height) / calc.max(1, down - 1) - 0.01) * 1pt,
    ..this.puzzles.map(puzzle),
  )
}
