// A book's data, and the pieces that several layouts use. Lengths in the data are points.

#let data = json("data.json")
#let frame = data.frame
#let ink = rgb(data.colours.ink)
#let muted = rgb(data.colours.muted)

// Print-on-demand presses take no line thinner than 0.75 pt.
#let hairline = 0.8pt + rgb(data.colours.rule)
#let heavy = 1.4pt + ink

// Large print allows nothing smaller than its running text.
#let small(size) = if data.large_print { size * 1pt } else { calc.max(7.5pt, size * 0.85pt) }

// Cards in rows, each with its letter beneath. They run from the left in any language, as their letters do.
#let lettered(cards, width, columns, gap, label, leading: 0pt) = text(dir: ltr, grid(
  columns: (width,) * calc.min(columns, cards.len()),
  column-gutter: gap,
  row-gutter: leading,
  ..cards.map(((letter, picture)) => stack(
    image(picture, width: width),
    block(width: width, height: label, inset: (top: label * 0.2), align(center, letter)),
  )),
))

// The first of some versions of a page that fits it.
#let first-that-fits(versions, problem) = layout(room => {
  let fitting = versions.find(version => measure(version, width: room.width).height <= room.height)
  assert(fitting != none, message: problem)
  fitting
})
