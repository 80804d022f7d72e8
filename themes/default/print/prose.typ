// The blocks of a Markdown text.

#import "figure.typ": figure-of
#import "type.typ": typeset

#let span(this) = if "cards" in this {
  let card(picture) = box(baseline: 32%, inset: (x: 0.08em), image(picture, width: this.card * 1pt))
  if this.cards.len() <= 4 { box(this.cards.map(card).join()) } else { this.cards.map(card).join() }
} else if "picture" in this {
  let width = if this.width == none { auto } else { this.width * 1pt }
  block(width: 100%, spacing: 1.2em, align(center, image(this.picture, width: width)))
} else {
  text(typeset(this.text), ..if "strong" in this { (weight: "bold") }, ..if "em" in this { (style: "italic") })
}

#let blocks(these, ink) = for this in these {
  if "figure" in this {
    let is-short = this.figure.cards.len() <= 4 * this.figure.columns
    block(width: 100%, spacing: 1.8em, breakable: not is-short, figure-of(this.figure, ink))
  } else if "items" in this {
    let items = this.items.map(item => blocks(item, ink))
    let style = (indent: 0.6em, spacing: 0.9em, tight: false)
    block(spacing: 1.1em, if this.start == none { list(..style, ..items) } else { enum(start: this.start, ..style, ..items) })
  } else if this.level > 0 {
    let size = (1.5em, 1.25em, 1.1em).at(this.level - 1, default: 1em)
    block(above: 2em, below: 1em, sticky: true, text(size, weight: "bold", hyphenate: false, par(justify: false, this.spans.map(span).join())))
  } else {
    block(spacing: 1.15em, this.spans.map(span).join())
  }
}
