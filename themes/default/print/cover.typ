// The cover, and the page behind it.

#import "shared.typ": *

#let fan(cards, width) = block(width: width * 2, height: width * 2.15, {
  for (index, picture) in cards.enumerate() {
    let turn = index - (cards.len() - 1) / 2
    let card = rotate(turn * 9deg, image(picture, width: width))
    place(center + horizon, dx: turn * width * 0.42, dy: turn * width * 0.62, card)
  }
})

#let cover(this) = {
  let (width, height) = (frame.body_width * 1pt, frame.body_height * 1pt)
  let tint = data.colours.tint
  let inner = width * 0.84
  let title(size) = block(width: 100%, {
    set par(leading: 0.35em)
    // A word too long for its line would run off the page, so it makes this version too tall to choose.
    let words = data.title.split(" ").map(word => text(size, weight: "bold", word))
    context if words.any(word => measure(word).width > inner) and data.title.contains(regex("[A-Za-z]")) {
      v(height)
    }
    text(size, weight: "bold", data.title)
    v(0.5 * size + 0.6em)
    line(length: 14%, stroke: heavy)
    v(1.2em)
    text(1.45em, style: "italic", this.subtitle)
    if this.span != "" {
      v(0.9em)
      text(this.span)
    }
  })
  let sizes = (0.115, 0.095, 0.075, 0.06, 0.045, 0.03).map(share => calc.max(share * width, frame.text * 1pt))
  let author(scale) = block(width: 100%, text(scale * 1em, data.author))
  set align(center)
  block(
    width: 100%,
    height: 100%,
    inset: (x: (width - inner) / 2, top: height * 0.09, bottom: height * 0.04),
    fill: if tint != none { rgb(tint) },
    stroke: if tint == none { heavy },
    grid(
      rows: (1fr, height * 0.47, height * 0.12),
      columns: 100%,
      first-that-fits(sizes.map(title), "The title doesn't fit on the cover. Shorten it."),
      align(horizon, fan(this.cards, this.card * 1pt)),
      align(horizon, first-that-fits((1.5, 1).map(author), "The author doesn't fit on the cover. Shorten it.")),
    ),
  )
}

#let colophon(this) = align(bottom, {
  set text(small(frame.text), fill: muted)
  // Each option stays on one line, so that the command can be copied.
  show regex("--[a-z]+ \S{1,24}"): box
  stack(spacing: 1.3em, ..this.lines.map(par))
})
