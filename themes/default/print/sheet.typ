// What every style of cover shares: the sheet with its bleed, the spine, and the back.

#import "shared.typ": *
#import "page.typ": cut-to, typed
#import "prose.typ": blocks
#import "type.typ": is-right-to-left

#let this = data.wrapper
#let (width, height, bleed, spine) = (frame.width, frame.height, this.bleed, this.spine).map(length => length * 1pt)
#let colours = this.colours.pairs().map(((name, colour)) => (name, rgb(colour))).to-dict()
#let margin = 0.08 * width
#let barcode = (width: 2in, height: 1.2in, clear: 0.25in)
#let spine-clear = 0.0625in
#let display = (font: (data.display_font, data.font), weight: "black")

// Sizes of type, given as shares of the page's width. None is under KDP's least, which is 7 pt.
#let shares(..all) = all.pos().map(share => calc.max(7pt, share * width))

// A puzzle to try in the shop, on a panel.
#let sample(puzzle, card) = block(width: 100%, fill: colours.paper, stroke: 1.5pt + colours.around_paper, radius: 0.02 * width, inset: 0.035 * width, {
  set text(calc.max(7pt, 0.024 * width), fill: colours.ink)
  text(..display, 1.35em, puzzle.task)
  v(0.7em)
  par(leading: 0.45em, puzzle.rule + " " + emph(puzzle.answer))
  v(0.9em)
  align(center, lettered(puzzle.cards, card, puzzle.columns, card / 12, 1.25em))
})

// The blurb at the top, any sample under it, and room for the barcode beside the spine.
#let back(heading-style) = block(width: width, height: height, {
  let version(size, card) = block(width: 100%, {
    set text(size)
    text(1.6em, ..heading-style, par(leading: 0.4em, this.heading))
    v(0.8em)
    line(length: 14%, stroke: 2pt + if this.style == "plain" { colours.on_ground } else { colours.accent })
    v(1.1em)
    set par(leading: 0.55em)
    blocks(this.blurb, colours.on_ground)
    if card != none { v(1.3em) + sample(this.sample, card * width) }
  })
  let sizes = (..shares(0.034, 0.03, 0.026), 9pt)
  let with-sample = if this.sample == none { () } else {
    let largest = 0.68 / this.sample.columns
    let (large, medium, modest, least) = sizes
    // Each is a size of type, and a card's width as a share of the page's.
    let choices = ((large, largest), (large, 0.17), (medium, 0.17), (medium, 0.15), (modest, 0.15), (modest, 0.13), (least, 0.12))
    choices.map(choice => version(..choice))
  }
  let versions = (..with-sample, ..sizes.map(size => version(size, none)))
  let room = height - margin - barcode.height - 1.6 * barcode.clear
  let blurb = first-that-fits(versions, "The text for the back cover (back_cover, or the file in cover.back) doesn't fit even at 9 pt. Shorten it.")
  place(top + left, dx: margin, dy: margin, block(width: width - 2 * margin, height: room, align(start, blurb)))
  let (side, inwards) = if is-right-to-left { (left, 1) } else { (right, -1) }
  place(bottom + side, dx: inwards * barcode.clear, dy: -barcode.clear, rect(width: barcode.width, height: barcode.height, fill: white))
})

// The spine's lettering reads downwards. It is left out where not even the smallest type would keep clear of the folds.
#let along-spine(title-style) = context {
  let length = height - 2 * margin
  // Measured by the letters' own outlines, so that accents count.
  let outlines = (top-edge: "bounds", bottom-edge: "bounds")
  let number = if this.volume != none { " · " + this.volume.number }
  let title = text(..title-style, data.title + number)
  let tallness = measure(text(100pt, ..outlines, title + data.author)).height / 100pt
  let size = calc.min(18pt, (spine - 2 * spine-clear) / tallness)
  if not this.has_spine_text or size < 7pt { return }
  set text(size, ..outlines)
  let words = context {
    let author = if measure(title + data.author).width < 0.9 * length { h(1fr) + data.author }
    text(..title-style, cut-to(data.title, length - 3 * size) + number) + author
  }
  block(width: spine, height: height, align(center + horizon, rotate(90deg, reflow: true, block(width: length, align(start, words)))))
}

// The `front` is drawn from the corner of its trimmed page. A right-to-left book has it on the left.
#let sheet(front, title-style) = {
  show: typed
  set page(width: 2 * (width + bleed) + spine, height: height + 2 * bleed, margin: bleed, fill: colours.ground)
  set text(fill: colours.on_ground)
  let (front-at, back-at) = if is-right-to-left { (0pt, width + spine) } else { (width + spine, 0pt) }
  place(top + left, dx: front-at, front)
  place(top + left, dx: back-at, back(title-style))
  place(top + left, dx: width, along-spine(title-style))
}
