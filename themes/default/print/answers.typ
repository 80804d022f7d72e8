// The answers as cards, and the page that keeps them from facing a puzzle.

#import "shared.typ": *
#import "page.typ": page-title
#import "parts.typ": part-title
#import "question.typ": circled

#let fit = data.answer_fit

#let divider(this) = part-title(data.words.answers, this)

#let with-choice-circled(cards) = {
  let (..given, (letter, picture)) = cards
  (..given, (circled(letter), picture))
}

#let answer(item, fit) = block(width: 100%, height: fit.block_height * 1pt, {
  block(width: 100%, height: fit.head * 1pt, inset: (top: 1.1em), {
    text(1.3em, weight: "bold", str(item.number))
    h(1fr)
    text(fill: muted, item.reference)
    if item.date != "" { v(0.45em) + text(fill: muted, item.date) }
    v(0.4em)
    line(length: 100%, stroke: hairline)
  })
  emph(item.at("none"))
  let sets = if item.is_choice { item.sets.map(with-choice-circled) } else { item.sets }
  align(center, grid(
    align: start,
    rows: fit.set_height * 1pt,
    ..sets.map(cards => lettered(cards, fit.card * 1pt, fit.cards_across, fit.gap * 1pt, fit.text * 1.25pt)),
  ))
})

#let answers(this) = {
  page-title(data.words.answers)
  set text(fit.text * 1pt)
  let width = fit.cards_across * (fit.card + fit.gap) - fit.gap
  let spare = frame.body_width - fit.blocks_across * width
  let aisle = calc.min(1.2 * fit.card, spare / calc.max(1, fit.blocks_across - 1))
  grid(
    columns: (1fr,) * fit.blocks_across,
    rows: ((frame.body_height - frame.top_line) / fit.blocks_down - 0.01) * 1pt,
    column-gutter: aisle * 1pt,
    ..this.blocks.map(item => answer(item, fit)),
  )
}
