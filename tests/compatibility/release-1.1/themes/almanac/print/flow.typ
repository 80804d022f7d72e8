// Text that runs on from page to page: a book's own, its hints, or its answers in words. setpress reads the
// marks to learn the page of each entry, and last of all how many pages there are.

#import "shared.typ": *
#import "page.typ": *
#import "figure.typ": figure-of

#let flow = data.flow
#let mark(place) = context [#metadata((place, here().page())) <mark>]

#let span(this) = if "cards" in this {
  let card(picture) = box(baseline: 32%, inset: (x: 0.08em), image(picture, width: this.card * 1pt))
  if this.cards.len() <= 4 { box(this.cards.map(card).join()) } else { this.cards.map(card).join() }
} else if "picture" in this {
  let width = if this.width == none { auto } else { this.width * 1pt }
  block(width: 100%, spacing: 1.2em, align(center, image(this.picture, width: width)))
} else {
  text(this.text, ..if "strong" in this { (weight: "bold") }, ..if "em" in this { (style: "italic") })
}

#let blocks(these) = for this in these {
  if "figure" in this {
    let is-short = this.figure.cards.len() <= 4 * this.figure.columns
    block(width: 100%, spacing: 1.8em, breakable: not is-short, figure-of(this.figure, ink))
  } else if "items" in this {
    let items = this.items.map(blocks)
    let style = (indent: 0.6em, spacing: 0.9em, tight: false)
    block(spacing: 1.1em, if this.start == none { list(..style, ..items) } else { enum(start: this.start, ..style, ..items) })
  } else if this.level > 0 {
    let size = (1.5em, 1.25em, 1.1em).at(this.level - 1, default: 1em)
    block(above: 2em, below: 1em, sticky: true, text(size, weight: "bold", this.spans.map(span).join()))
  } else {
    block(spacing: 1.15em, this.spans.map(span).join())
  }
}

#let prose() = {
  set text(frame.text * if data.large_print { 1pt } else { 1.1pt })
  set par(leading: 0.62em)
  v(frame.body_height * 0.06pt)
  block(below: 0.9em, text(2em, weight: "bold", par(leading: 0.4em, flow.title)))
  block(below: 1.8em, line(length: 100%, stroke: heavy))
  blocks(flow.blocks)
}

#let step(this) = block(below: 0.6em, grid(
  columns: (4.6em, 1fr),
  column-gutter: 0.4em,
  strong(this.letters),
  (
    ..if this.heading != "" { (emph(this.heading + "."),) },
    ..if this.remark != "" { (this.remark,) },
    sentence(this.why) + ".",
  ).join(" "),
))

#let entry(this) = {
  if this.section != "" { block(above: 1.5em, below: 0.8em, sticky: true, text(1.15em, weight: "bold", this.section)) }
  let steps = this.at("steps", default: ())
  let body = if "text" in this { this.text } else if "sets" in this {
    this.sets.map(box).join(h(0.25em) + text(fill: muted, " · ") + h(0.25em))
  } else { step(steps.first()) }
  let row(..cells) = grid(columns: (2.6em, 1fr, 4.2em), column-gutter: 0.3em, ..cells)
  block(width: 100%, breakable: false, stroke: (top: hairline), inset: (y: 0.5em), row(
    mark(this.place) + strong(str(this.place + 1)),
    if this.date != "" { block(below: 0.55em, text(fill: muted, this.date)) } + body,
    align(right, text(small(frame.text), fill: muted, this.reference)),
  ))
  for later in steps.slice(calc.min(1, steps.len())) { block(breakable: false, below: 0.75em, above: 0.25em, row(none, step(later), none)) }
}

#let listing() = {
  page-title(flow.title)
  set text(if data.large_print { frame.text } else { calc.max(8.5, frame.text * 0.95) } * 1pt)
  set par(leading: 0.45em)
  flow.entries.map(entry).join()
}

#show: typed
#set page(
  width: frame.width * 1pt,
  height: frame.height * 1pt,
  binding: if calc.odd(flow.first) { left } else { right },
  margin: (
    inside: frame.inside * 1pt,
    outside: frame.outside * 1pt,
    top: frame.top * 1pt,
    bottom: (frame.height - frame.top - frame.body_height) * 1pt,
  ),
  background: context {
    set text(frame.text * 1pt)
    furniture(flow.first + here().page() - 1, if here().page() > 1 { flow.title })
  },
)

#if "blocks" in flow { prose() } else { listing() }
#mark(none)
