// The cover that wraps around a bound book: back, spine and front on one sheet, with a bleed all round.

#import "shared.typ": *
#import "page.typ": *

#let this = data.wrapper
#let (width, height, bleed, spine) = (frame.width, frame.height, this.bleed, this.spine).map(length => length * 1pt)
#let (ground, paper) = (rgb(this.ground), rgb(this.paper))
#let margin = 0.1 * width
#let barcode = (width: 2in, height: 1.2in, clear: 0.25in)
#let spine-clear = 0.0625in

#let fitted(words, sizes, problem, ..style) = first-that-fits(
  sizes.map(size => block(width: 100%, context {
    // A word too long for the line makes this size too tall to be chosen.
    let short = words.split(" ").filter(word => word.clusters().len() < 26)
    if short.any(word => measure(text(size, ..style, word)).width > width - 2 * margin) { v(height) }
    text(size, ..style, par(leading: 0.35em, words))
  })),
  problem,
)

#let front = block(width: width, height: height, inset: (x: margin, top: 0.09 * height, bottom: 0.06 * height), {
  set align(center + horizon)
  let card = this.card * 1pt
  let shares(..all) = all.pos().map(share => calc.max(7pt, share * width))
  grid(
    columns: 100%,
    rows: (1fr, 0.09 * height, 0.46 * height, 0.08 * height),
    fitted(data.title, shares(0.135, 0.11, 0.09, 0.07, 0.05, 0.035), "The title doesn't fit on the cover. Shorten it.", weight: "bold"),
    fitted(this.subtitle, shares(0.042, 0.034, 0.024), "The subtitle doesn't fit on the cover. Shorten it.", style: "italic"),
    for (index, picture) in this.cards.enumerate() {
      let turn = 2 * index / (this.cards.len() - 1) - 1
      place(center + horizon, dx: turn * card * 0.45, dy: turn * card * 0.62, rotate(turn * 9deg, image(picture, width: card)))
    },
    fitted(data.author, shares(0.05, 0.035, 0.022), "The author doesn't fit on the cover. Shorten it."),
  )
})

#let back = block(width: width, height: height, {
  let room = height - margin * 1.4 - barcode.height - 2 * barcode.clear
  let version(size) = block(width: 100%, {
    set text(size)
    text(1.6em, weight: "bold", par(leading: 0.4em, data.title))
    v(1em)
    line(length: 14%, stroke: 1.4pt + paper)
    for paragraph in this.back { v(1.5em) + par(paragraph) }
  })
  let sizes = (0.033 * width, 11pt, 9pt)
  place(dx: margin * 1.2, dy: margin * 1.4, block(width: width - 2.4 * margin, height: room, first-that-fits(sizes.map(version), "The back_cover doesn't fit. Shorten it.")))
  place(bottom + right, dx: -barcode.clear, dy: -barcode.clear, rect(width: barcode.width, height: barcode.height, fill: white))
})

// It reads downwards, and is left bare where not even the smallest type would keep clear of the folds.
#let along-spine = {
  let size = calc.min(16pt, spine - 2 * spine-clear)
  let length = height - 2 * margin
  set text(size, top-edge: "ascender", bottom-edge: "descender")
  if this.has_spine_text and size >= 7pt {
    let words = context {
      let author = if measure(strong(data.title) + data.author).width < 0.9 * length { h(1fr) + data.author }
      strong(cut-to(data.title, length)) + author
    }
    block(width: spine, height: height, align(center + horizon, rotate(90deg, reflow: true, block(width: length, align(left, words)))))
  }
}

#show: typed
#set page(width: 2 * (width + bleed) + spine, height: height + 2 * bleed, margin: bleed, fill: ground)
#set text(fill: paper)
#place(top + left, back)
#place(top + left, dx: width, along-spine)
#place(top + left, dx: width + spine, front)
