// "How to solve": the ideas, and then a small puzzle that is worked through in pictures.

#import "shared.typ": *
#import "flowing.typ": flow, flowing
#import "question.typ": question

// A card with its letter, or with what the step says of it. A card that fits has a frame, and one that is out a stroke.
#let cell(this, width) = if this == none { box(width: width) } else {
  let border = if this.role == "hit" { heavy } else if this.role in ("miss", "left") { (dash: "dashed", paint: ink, thickness: 0.8pt) }
  let strike = if this.role == "out" { place(top + left, line(start: (0pt, width / 1.4), end: (width, 0pt), stroke: heavy)) }
  box(width: width, stack(
    spacing: 0.3em + width * 0.04,
    box(outset: width * 0.045, radius: width * 0.1, stroke: border, image(this.picture, width: width) + strike),
    align(center, text(weight: if this.role == "hit" { "bold" } else { "regular" }, this.label)),
  ))
}

#let row(this, width) = block(above: 0.75em, {
  set text(small(frame.text), dir: ltr)
  set par(justify: false, leading: 0.5em)
  let cards = this.cells.map(each => box(baseline: 100%, cell(each, width))).join(h(width * 0.2, weak: true) + sym.zws)
  if this.label == "" { cards } else { grid(columns: (6.2em, 1fr), pad(top: width / 4, strong(this.label)), cards) }
})

#let passage(this, width, air) = block(above: 0.8em + 0.6em * air, breakable: false, {
  if this.heading != "" { strong(this.heading + ". ") }
  this.text
  this.rows.map(each => row(each, width)).join()
})

// `air` is the spacing, from 0 for tight to 1 for generous.
#let opening(card, air) = {
  text(1.3em + 0.6em * air, weight: "bold", flow.title)
  v(0.6em)
  line(length: 100%, stroke: heavy)
  for idea in flow.ideas { block(above: 0.8em + 0.6em * air, idea) }
  let width = card * 1pt
  let gap = width / 12
  let rows(cards, columns) = lettered(cards, width, columns, gap, frame.text * 1.5pt, leading: air * 0.3em)
  block(above: 1.2em + 0.6em * air, width: 100%, breakable: false, {
    strong(flow.heading + ". ") + flow.task
    v(0.8em)
    align(center, if flow.given == 0 { rows(flow.cards, flow.columns) } else {
      question(flow.cards, flow.given, flow.columns, rows, width, gap, 0.7em, ink)
    })
  })
}

#let version(card, air) = {
  set par(leading: 0.45em + 0.2em * air)
  opening(card, air)
  flow.passages.map(each => passage(each, flow.step_card * 1pt, air)).join()
}

// On wide paper the steps can stand in two columns, of about equal length.
#let in-columns(card, air) = {
  set par(leading: 0.45em + 0.2em * air)
  opening(card, air)
  let steps = flow.passages.map(each => passage(each, flow.smallest_card * 1pt, air))
  let gutter = 2 * frame.text * 1pt
  let height(some) = measure(some.join(), width: (frame.body_width * 1pt - gutter) / 2).height
  let split = range(1, steps.len() + 1).sorted(key: at => calc.max(height(steps.slice(0, at)), height(steps.slice(at)))).first()
  block(above: 1.2em, grid(columns: (1fr, 1fr), column-gutter: gutter, steps.slice(0, split).join(), steps.slice(split).join()))
}

#show: flowing
#context {
  let smaller = flow.smaller_card
  let versions = (version(flow.card, 1), version(smaller, 0.6))
  if flow.has_room_for_columns { versions += (in-columns(flow.card, 0.8), in-columns(smaller, 0.6), in-columns(smaller, 0)) }
  versions.push(version(smaller, 0))
  let is-fitting(each) = measure(each, width: frame.body_width * 1pt).height <= frame.body_height * 1pt
  let fitting = versions.find(is-fitting)
  // What no single page holds runs on.
  if fitting == none { version(smaller, 0.3) } else { fitting }
}
