// The answers, and the page that keeps them from facing a puzzle.

#import "shared.typ": *

#let fit = data.answer_fit

#let divider(_) = align(center + horizon, {
  text(2.4em, weight: "bold", data.words.answers)
  v(1.4em)
  line(length: 14%, stroke: heavy)
  v(1.4em)
  emph(data.words.divider)
})

#let answer(item) = block(width: 100%, height: fit.block_height * 1pt, {
  block(width: 100%, height: fit.head * 1pt, inset: (top: 0.6em), {
    text(1.3em, weight: "bold", str(item.number))
    h(0.8em)
    text(fill: muted, item.reference)
    v(0.4em)
    line(length: 100%, stroke: hairline)
  })
  emph(item.at("none"))
  grid(
    columns: fit.sets_across,
    rows: fit.set_height * 1pt,
    column-gutter: 1.4em,
    ..item.sets.map(cards => lettered(cards, fit.card * 1pt, fit.cards_across, fit.gap * 1pt, fit.text * 1.25pt)),
  )
})

#let answers(this) = {
  block(width: 100%, height: frame.top_line * 1pt, {
    text(1.4em, weight: "bold", data.words.answers)
    v(0.5em)
    line(length: 100%, stroke: heavy)
  })
  set text(fit.text * 1pt)
  let pitch = (frame.body_height - frame.top_line) / fit.blocks_down - 0.01
  grid(
    columns: (1fr,) * fit.blocks_across,
    rows: calc.min(pitch, fit.block_height + 2 * fit.text) * 1pt,
    column-gutter: 1.4em,
    ..this.blocks.map(answer),
  )
}
