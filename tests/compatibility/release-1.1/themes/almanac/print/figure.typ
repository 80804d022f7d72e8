// Some cards in a grid, a few of them perhaps marked.

#let figure-of(this, ink) = {
  let width = this.card * 1pt
  let card((letter, picture, is-marked)) = stack(
    spacing: width * 0.085,
    box(outset: width * 0.035, radius: width * 0.09, stroke: if is-marked { width * 0.028 + ink }, image(picture, width: width)),
    ..if letter != "" { (text(weight: if is-marked { "bold" } else { "regular" }, letter),) },
  )
  set align(center)
  let cells = this.cards.map(each => block(breakable: false, card(each)))
  text(dir: ltr, grid(columns: (width,) * this.columns, gutter: width * 0.12, ..cells))
  if this.title != "" { block(above: 0.9em, emph(this.title)) }
}
