// The pages that lead through a book: its contents, and the openings of its parts.

#import "shared.typ": *
#import "page.typ": *

#let contents(this) = {
  page-title(data.words.contents)
  v(frame.text * 1pt)
  let room = (frame.body_width - 3 * frame.text) * 1pt
  for entry in this.entries {
    block(width: 100%, height: frame.text * 3.2pt, {
      text(1.15em, cut-to(entry.title, room) + h(1fr) + str(entry.page))
      v(0.5em)
      text(small(frame.text), fill: muted, cut-to(entry.about, room))
    })
  }
}

#let opener(this) = {
  let width = this.card * 1pt
  let version(size, has-cards) = block(width: 100%, inset: (x: 8%), align(center, {
    text(size, weight: "bold", par(leading: 0.4em, this.section))
    v(1.4em)
    line(length: 14%, stroke: heavy)
    v(1.4em)
    emph(this.about)
    if has-cards {
      v(3em)
      stack(dir: ltr, ..this.cards.enumerate().map(((index, picture)) => {
        let turn = 2 * index / (this.cards.len() - 1) - 1
        box(width: width * 1.12, move(dy: turn * turn * width * 0.06, rotate(turn * 7deg, image(picture, width: width))))
      }))
    }
    v(2em)
    for goal in this.goals { v(1em) + par(goal) }
    if has-cards { v(4em) }
  }))
  let versions = (version(2.4em, true), version(1.5em, true), version(1.2em, false))
  align(horizon, first-that-fits(versions, "A section's title doesn't fit on its page. Shorten it."))
}

#let part-title(words, this) = align(center + horizon, {
  text(2.4em, weight: "bold", words)
  v(1.4em)
  line(length: 14%, stroke: heavy)
  v(1.4em)
  if calc.odd(this.number) { emph(data.words.divider) }
})

#let notes(_) = {
  block(height: frame.top_line * 1pt, text(1.4em, weight: "bold", data.words.notes))
  let pitch = frame.text * 2.4
  for _ in range(int((frame.body_height - frame.top_line) / pitch)) {
    block(width: 100%, height: pitch * 1pt, stroke: (bottom: hairline))
  }
}
