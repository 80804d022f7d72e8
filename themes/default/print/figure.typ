// Some cards in a grid, a few of them perhaps marked.

#let figure-of(this, ink) = {
  let width = this.card * 1pt
  let is-map = this.block != 0
  let has-letters = this.cards.any(((letter, ..)) => letter != "")
  // A place with no letter has the room for one, so that all rows are equally tall.
  let label(letter, is-marked) = if letter == "" { hide("A") } else {
    text(weight: if is-marked { "bold" } else { "regular" }, letter)
  }
  let card((letter, picture, is-marked)) = stack(
    spacing: width * 0.085,
    box(outset: width * 0.035, radius: width * 0.09, stroke: if is-marked { width * 0.028 + ink }, image(picture, width: width)),
    ..if has-letters { (label(letter, is-marked),) },
  )
  set align(center)
  let cells = this.cards.map(each => block(breakable: false, card(each)))
  // The spaces of a map are wider between its blocks, and together no wider than those of a plain grid.
  let space-before(index) = {
    let share = if not is-map { 0.12 } else if calc.rem(index, this.block) == 0 { 0.24 } else { 0.07 }
    share * width
  }
  let spaces(count) = range(1, calc.max(count, 2)).map(space-before)
  let rows = calc.ceil(cells.len() / this.columns)
  let whole = grid(columns: (width,) * this.columns, column-gutter: spaces(this.columns), row-gutter: spaces(rows), ..cells)
  let has-caption = this.title != ""
  block(breakable: not is-map, sticky: is-map and has-caption, text(dir: ltr, whole))
  if has-caption { block(above: 0.9em, emph(this.title)) }
}
