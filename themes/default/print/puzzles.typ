// A page of puzzles.

#import "shared.typ": *
#import "page.typ": cut-to, sentence
#import "question.typ": question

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
  if item.level != "" { pips(item.difficulty) + h(0.5em) + item.level }
  v(0.4em)
  line(length: 100%, stroke: heavy)
  v(0.5em)
  if item.title != "" { strong(cut-to(item.title, item.fit.width * 1pt)) + v(0.5em) }
  par(leading: 0.45em, text(item.fit.task * 1pt, item.task) + " " + h(1fr) + box(text(small(item.fit.text), fill: muted, item.reference)))
})

// The blanks are all alike, so that a blank says nothing of its set's size.
#let blanks(item) = grid(
  columns: (1fr,) * item.fit.blank_columns,
  rows: item.fit.blank_height * 1pt,
  column-gutter: 1em,
  align: bottom,
  ..range(item.blanks).map(index => block(
    width: if item.blanks == 1 { 60% } else { 100% },
    inset: (bottom: 0.3em),
    stroke: (bottom: hairline),
    if item.blanks > 1 { text(small(item.fit.text), fill: muted, str(index + 1)) },
  )),
)

#let puzzle(item) = {
  let fit = item.fit
  set text(fit.text * 1pt)
  let rows(cards, columns) = lettered(cards, fit.card * 1pt, columns, fit.gap * 1pt, fit.label * 1pt, leading: fit.gap / 3 * 1pt)
  // A choice is circled, so the room that blanks would take goes between the question and its choices.
  let is-question = item.given > 0
  let foot = if is-question and item.qr == none { 0pt } else { fit.foot * 1pt }
  let space = (fit.gap / 3 * 1pt + fit.foot * 1pt - foot) / 2
  let board = if is-question {
    question(item.cards, item.given, fit.columns, rows, fit.card * 1pt, fit.gap * 1pt, space, ink)
  } else { rows(item.cards, fit.columns) }
  let lines = if not is-question { blanks(item) }
  block(width: fit.width * 1pt, height: fit.height * 1pt, {
    heading(item)
    v(1fr)
    align(center, board)
    v(1fr)
    block(height: foot, align(bottom, if item.qr == none { lines } else {
      grid(columns: (1fr, auto), column-gutter: 1.2em, lines, image(item.qr, width: fit.qr * 1pt))
    }))
    v(1fr)
  })
}

#let blank-for(words, share) = [#words #box(width: share, stroke: (bottom: hairline))]

#let worked-example(this) = {
  let rows = this.example.rows
  let width = this.card * 1pt
  let label = if rows.len() > 1 { small(frame.text) * 1.2 } else { 0pt }
  let cards = stack(..rows.map(row => text(small(frame.text), lettered(row, width, row.len(), width / 14, label))))
  let words(size, has-why) = block(width: 100%, text(size, par(leading: 0.45em, {
    this.rule
    if has-why { " " + emph(data.words.example + " " + this.example.why + ".") }
  })))
  // Large print can't have the first version, whose type is smaller than the running text.
  let roomy = if data.large_print { () } else { (words(frame.text * 0.95pt, true),) }
  let versions = (..roomy, words(small(frame.text), true), words(small(frame.text), false), [])
  grid(columns: (auto, 1fr), rows: 100%, column-gutter: 1.2em, align: horizon, cards, first-that-fits(versions, ""))
}

// For children: the rule in large type, over a set and a group that is none.
#let examples-for-children(this) = {
  let width = this.card * 1pt
  let example(heading, shown) = grid(
    row-gutter: 0.5em,
    strong(heading),
    lettered(shown.rows.first(), width, 3, width / 14, 0pt),
    par(leading: 0.4em, emph(sentence(shown.why) + ".")),
  )
  let version(size) = block(width: 100%, {
    text(size * 1.25, par(leading: 0.45em, this.rule))
    v(0.9em)
    set text(size)
    grid(columns: (1fr, 1fr), column-gutter: 1em, example(this.yes, this.example), example(this.no, this.miss))
  })
  first-that-fits((1, 0.9, 0.8).map(share => version(calc.max(small(frame.text), frame.text * share * 1pt))), "The rule doesn't fit at the top of a worksheet. Use larger paper.")
}

// Where there is no room for the example, the title shares its line with the blanks.
#let sheet-head(this) = block(width: 100%, height: data.sheet_head * 1pt, {
  let blanks = [#blank-for(data.name_line, 2fr) #h(0.8em) #blank-for(data.words.date, 1fr)]
  if data.sheet_head > frame.top_line {
    text(1.6em, weight: "bold", cut-to(data.title, frame.body_width * 1pt))
    v(1.5em)
    blanks
    v(0.7em)
    if "miss" in this {
      block(width: 100%, height: (data.sheet_head - frame.text * 5.2) * 1pt, v(0.4em) + examples-for-children(this))
    } else {
      block(width: 100%, height: frame.text * 6.6pt, worked-example(this))
    }
  } else {
    [#strong(cut-to(data.title, frame.body_width * 0.36pt)) #h(0.8em) #blanks]
    if not data.large_print { v(0.6em) + emph(text(small(frame.text), this.reminder)) }
  }
})

#let puzzles(this) = {
  let (across, down) = data.grid
  let fit = this.puzzles.first().fit
  if data.name_line != none { sheet-head(this) }
  grid(
    columns: across,
    column-gutter: (frame.body_width - across * fit.width) * 1pt,
    row-gutter: ((frame.body_height - data.sheet_head - down * fit.height) / calc.max(1, down - 1) - 0.01) * 1pt,
    ..this.puzzles.map(puzzle),
  )
}
