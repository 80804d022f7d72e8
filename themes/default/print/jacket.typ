// The covers `pattern` and `band`, and either with a publisher's picture. Type always stands on a flat colour.
// Places on the front are given as shares of its height.

#import "sheet.typ": *
#import "type.typ": fitted, is-right-to-left

// A strip across the front. It runs into the bleed at the outer edge, and at the top or the foot if it reaches them.
#let strip(from, to, fill, body) = {
  let above = if from == 0 { bleed } else { 0pt }
  let below = if to == 1 { bleed } else { 0pt }
  let size = (width: width + bleed, height: (to - from) * height + above + below)
  let outwards = if is-right-to-left { -bleed } else { 0pt }
  place(top + left, dx: outwards, dy: from * height - above, block(..size, fill: fill, clip: true, body))
}

// Something in the middle of such a strip, within the margins.
#let between(from, to, body) = place(top + left, dx: margin, dy: from * height, block(
  width: width - 2 * margin,
  height: (to - from) * height,
  align(center + horizon, body),
))

#let title = {
  let sizes = shares(0.23, 0.2, 0.175, 0.155, 0.135, 0.12, 0.105, 0.09, 0.075, 0.06, 0.045, 0.03)
  fitted(data.title, sizes, "The title doesn't fit on the cover. Shorten it.", least-whole: sizes.at(7), leading: 0.3em, ..display)
}
// The usual subtitle is the number of puzzles, which has a sticker.
#let has-subtitle = this.subtitle not in ("", if this.count != none { this.count.whole })
#let subtitle = fitted(this.subtitle, shares(0.052, 0.046, 0.04, 0.034, 0.028, 0.022, 0.016), "The subtitle doesn't fit on the cover. Shorten it.", style: "italic")
#let author = fitted(data.author, shares(0.05, 0.04, 0.03, 0.02), "The author doesn't fit on the cover. Shorten it.", ..display)

#let titles(from, to) = {
  let split = if has-subtitle { to - 0.072 } else { to }
  between(from, split, title)
  if has-subtitle { between(split + 0.024, to, subtitle) }
}

// One line, as large as `size` or as fits the `room`.
#let one-line(words, size, room) = context {
  let natural = measure(text(size, ..display, words)).width
  text(calc.max(7pt, size * calc.min(1, room / calc.max(natural, 1pt))), ..display, words)
}

#let badge(at) = if this.badge != "" {
  let words = one-line(this.badge, 0.055 * width, 0.74 * width)
  between(at - 0.04, at + 0.04, box(fill: colours.accent, radius: width, inset: (x: 0.04 * width, y: 0.02 * width), text(fill: colours.on_accent, words)))
}

// A disc with a large number, and the words that go before and after it. Its middle is at `x` and `y`, which are
// shares of the front's width and height. `across` is its diameter, as a share of the width.
#let sticker(phrase, x, y, across, fill, ink, ring) = if phrase != none {
  let size = across * width
  let words(part) = if part != "" { (one-line(part, 0.16 * size, 0.68 * size),) } else { () }
  let number = if phrase.number != "" { (one-line(phrase.number, 0.5 * size, 0.7 * size),) } else { () }
  let lines = stack(spacing: 0.07 * size, ..words(phrase.before), ..number, ..words(phrase.after))
  let disc = block(width: size, height: size, radius: size, fill: fill, stroke: 0.012 * width + ring, align(center + horizon, text(fill: ink, lines)))
  let from-left = if is-right-to-left { 1 - x } else { x }
  place(top + left, dx: from-left * width - size / 2, dy: y * height - size / 2, disc)
}

#let stickers(y) = {
  sticker(this.count, 0.235, y, 0.33, colours.paper, colours.ink, colours.around_paper)
  sticker(this.volume, 0.8, y, 0.26, colours.accent, colours.on_accent, colours.ground)
}

// Rows of cards on a slant, like bricks.
#let scattered = {
  let card = 0.29 * width
  let gap = 0.04 * width
  let (across, down) = (6, 7)
  let row(number) = move(dx: calc.rem(number, 2) * card / 2, stack(dir: ltr, spacing: gap, ..range(across).map(column => {
    image(this.pattern.at(calc.rem(number * (across - 1) + column, this.pattern.len())), width: card)
  })))
  let size = (width: across * (card + gap), height: down * (card / 1.4 + gap))
  let all = block(..size, align(left, stack(spacing: gap, ..range(down).map(row))))
  layout(room => place(top + left, dx: (room.width - size.width) / 2, dy: (room.height - size.height) / 2, rotate(-12deg, all)))
}

// One set, on an arc.
#let fanned = {
  let count = this.cards.len()
  let card = 0.94 * width / count
  for (index, picture) in this.cards.enumerate() {
    let turn = 2 * index / (count - 1) - 1
    let drop = (turn * turn * 0.035 - 0.02) * width
    place(center + horizon, dx: turn * (0.88 * width - 0.94 * card) / 2, dy: drop, rotate(turn * 9deg, image(picture, width: 0.94 * card)))
  }
}

#let foot = if data.author != "" {
  strip(0.895, 1, colours.ground, none)
  between(0.905, 0.965, author)
}

#let pattern() = {
  let has-badge = this.badge != ""
  strip(0.52, 1, colours.accent, scattered)
  badge(0.075)
  titles(if has-badge { 0.125 } else { 0.055 }, 0.44)
  stickers(0.57)
  foot
}

#let band() = {
  strip(0, 0.32, colours.accent, fanned)
  titles(if this.volume == none { 0.355 } else { 0.385 }, 0.745)
  strip(0.79, 1, colours.paper, none)
  let is-pale = colours.around_paper != colours.ground
  sticker(this.count, 0.21, 0.855, 0.27, colours.ground, colours.on_ground, if is-pale { colours.accent } else { colours.paper })
  sticker(this.volume, 0.5, 0.31, 0.19, colours.paper, colours.ink, colours.around_paper)
  place(top + left, dx: if is-right-to-left { margin } else { 0.39 * width }, dy: 0.805 * height, block(
    width: 0.53 * width,
    height: 0.155 * height,
    align(center + horizon, grid(
      columns: 100%,
      rows: (if this.badge == "" { 0pt } else { 1fr }, if data.author == "" { 0pt } else { 1fr }),
      if this.badge != "" {
        box(fill: colours.accent, radius: width, inset: (x: 0.035 * width, y: 0.02 * width), text(fill: colours.on_accent, one-line(this.badge, 0.055 * width, 0.45 * width)))
      },
      text(fill: colours.ink, author),
    )),
  ))
}

#let pictured() = {
  strip(0, 1, none, image(this.picture, width: 100%, height: 100%, fit: "cover"))
  if this.style == "band" { strip(0.07, 0.35, colours.ground, none) } else {
    place(top + left, dx: margin * 0.6, dy: 0.07 * height, block(width: width - 1.2 * margin, height: 0.28 * height, radius: 0.03 * width, fill: colours.ground))
  }
  titles(0.105, if this.badge == "" { 0.315 } else { 0.3 })
  badge(0.355)
  sticker(this.count, 0.2, 0.775, 0.27, colours.paper, colours.ink, colours.around_paper)
  sticker(this.volume, 0.83, 0.795, 0.21, colours.accent, colours.on_accent, colours.ground)
  foot
}

#let front = if this.picture != none { pictured() } else if this.style == "band" { band() } else { pattern() }
#sheet(block(width: width, height: height, front), display)
