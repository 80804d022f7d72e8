// A small puzzle, worked through. Where the page is tight, the pictures and then the reasons give way.

#import "shared.typ": *
#import "page.typ": sentence
#import "flowing.typ": flow, flowing
#import "question.typ": question

// `air` is the spacing, from 0 for tight to 1 for generous.
#let version(card, has-pictures: false, has-reasons: false, air: 0) = {
  set text(frame.text * if data.large_print { 1pt } else { 1.1pt })
  set par(leading: 0.45em + 0.2em * air)
  let step(number, body) = block(above: 0.9em + air * 1.1em, breakable: false, grid(columns: (1.4em, 1fr), strong(str(number)), body))
  text(1.3em + 0.6em * air, weight: "bold", flow.title)
  v(0.6em)
  line(length: 100%, stroke: heavy)
  v(0.8em + 0.6em * air)
  flow.task
  v(0.8em + air * 1em)
  let width = card * 1pt
  let gap = width / 12
  let rows(cards, columns) = lettered(cards, width, columns, gap, frame.text * 1.5pt, leading: air * 0.3em)
  align(center, if flow.given == 0 { rows(flow.cards, flow.columns) } else {
    question(flow.cards, flow.given, flow.columns, rows, width, gap, 0.7em, ink)
  })
  let misses = if flow.miss == "" { () } else { (flow.miss,) }
  let finds = flow.finds.map(find => {
    find.text
    if has-reasons { " " + emph(sentence(find.why) + ".") }
    if has-pictures {
      v(0.7em)
      let width = flow.step_card * 1pt
      box(text(small(frame.text), lettered(find.cards, width, find.cards.len(), width / 14, frame.text * 1.3pt)))
    }
  })
  for (index, body) in (..misses, ..finds).enumerate() { step(index + 1, body) }
}

#show: flowing
#context {
  let smaller = calc.max(flow.smallest_card, 0.8 * flow.card)
  let versions = (
    version(flow.card, has-pictures: true, has-reasons: true, air: 1),
    version(smaller, has-pictures: true, has-reasons: true, air: 0.4),
    version(flow.card, has-reasons: true, air: 0.6),
    version(smaller, has-reasons: true),
    version(flow.card, air: 0.3),
    version(smaller),
    version(flow.smallest_card),
  )
  let is-fitting(each) = measure(each, width: frame.body_width * 1pt).height <= frame.body_height * 1pt
  let fitting = versions.find(is-fitting)
  if fitting == none { versions.last() } else { fitting }
}
