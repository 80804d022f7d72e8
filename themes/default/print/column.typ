// A day's puzzle, or its solution alone, for a newspaper's column. Its type and thin lines are plain
// black, so that a press can't blur them.

#import "question.typ": question, with-choice

#let data = json("data.json")
#let size = calc.clamp(data.width / 29, 6.8, 14) * 1pt
#let small = calc.max(6pt, size * 0.86)
#let accent = if data.accent == none { black } else { rgb(data.accent) }

#let pips(level) = box(stack(
  dir: ltr,
  spacing: 0.2em,
  ..range(5).map(pip => circle(radius: 0.23em, stroke: 0.5pt, fill: if pip < level { accent })),
))

#let board(this) = {
  set text(dir: ltr)
  let width = this.card * 1pt
  let card((letter, picture)) = stack(spacing: 0.3em, image(picture, width: width), text(small, letter))
  let rows(cards, columns) = grid(
    columns: (width,) * calc.min(columns, cards.len()),
    column-gutter: width * 0.06,
    row-gutter: 0.5em,
    ..cards.map(card),
  )
  align(center, if this.given == 0 { rows(this.cards, this.columns) } else {
    question(this.cards, this.given, this.columns, rows, width, width * 0.06, 0.6em, black)
  })
}

#let rule(words, example) = text(small, if example == none { words } else {
  let width = example.card * 1pt
  let cards = stack(dir: ltr, spacing: width * 0.06, ..example.cards.map(picture => image(picture, width: width)))
  let pictured = grid(align: center, row-gutter: 0.35em, cards, emph(example.label))
  grid(columns: (1fr, auto), column-gutter: 0.9em, words, pictured)
})

#let blanks(count) = {
  let across = calc.clamp(calc.min(count, int(data.width / (7.5 * size.pt()))), 2, 3)
  let blank(number) = block(width: 100%, height: 2.1em, inset: (bottom: 0.25em), stroke: (bottom: 0.5pt), {
    if count > 1 { align(bottom, text(small, str(number))) }
  })
  grid(columns: (1fr,) * across, column-gutter: 0.9em, ..range(1, count + 1).map(blank))
}

// A line of an address may break before a slash, and nowhere else.
#let address(whole) = {
  let (host, ..folders) = whole.split("/")
  text(dir: ltr, box(host) + folders.map(folder => box("/" + folder)).join())
}

// The code has clear paper around it, as scanners need.
#let link(this) = grid(
  columns: (auto, 1fr),
  column-gutter: 1em,
  align: horizon,
  image(this.qr, width: calc.max(14mm, 5 * size)),
  text(small, strong(this.invitation) + v(0.55em) + address(this.address)),
)

#let solution(this) = {
  set text(small)
  let width = this.card * 1pt
  let pictured((letters, pictures)) = stack(
    spacing: 0.35em,
    stack(dir: ltr, spacing: width * 0.06, ..pictures.map(picture => image(picture, width: width))),
    if this.is_choice { with-choice(letters) } else { letters },
  )
  strong(this.title)
  v(0.7em)
  let (_, first-pictures) = this.sets.first()
  if first-pictures == () {
    this.sets.map(((letters, _)) => box(letters)).join(h(0.25em) + " · " + h(0.25em))
  } else {
    grid(columns: (auto,) * this.across, column-gutter: width * 0.55, row-gutter: 0.7em, ..this.sets.map(pictured))
  }
}

// As tall as two lines of the title, unless that would make it too wide.
#let logo(file) = context {
  let tall = image(file, height: 2.6 * size)
  if measure(tall).width > data.width * 1pt { image(file, width: 100%) } else { tall }
}

#set document(title: data.title + " " + data.number, date: none)
#let foot = 0.35 * size
#set page(width: data.width * 1pt, height: if data.height == none { auto } else { data.height * 1pt }, margin: (x: 0pt, top: 0pt, bottom: foot))
#set text(font: data.font, size: size, fill: black, lang: data.language.split("-").first(), ligatures: false)
#set text(region: data.region, dir: if data.direction == "rtl" { rtl } else { ltr })
#show regex("\S{22,}"): word => word.text.clusters().map(box).join()
#set block(spacing: 0pt)
#set par(spacing: 0pt, leading: 0.4em)

// `grid-of-cards` may change the board's columns and cards. `slack` is room to spare above it, and again below.
#let column(grid-of-cards, slack) = {
  if data.logo != none { logo(data.logo) + v(0.6em) }
  rect(width: 100%, height: 0.3em, fill: accent)
  v(0.7em)
  grid(columns: (1fr, auto), column-gutter: 0.5em, align: bottom, text(1.7em, weight: "bold", data.title), data.number)
  v(0.7em)
  text(small, if data.board == none { data.date } else [#data.date #h(1fr) #box[#pips(data.difficulty) #data.level]])
  if data.board != none {
    if data.note != "" { v(0.9em) + strong(data.note) }
    v(0.9em)
    text(1.1em, style: "italic", data.task)
    v(0.55em)
    rule(data.rule, data.example)
    v(0.9em + slack)
    board(data.board + grid-of-cards)
    v(slack)
    if data.blanks > 0 { v(0.2em) + blanks(data.blanks) }
    if data.link != none { v(1.3em) + link(data.link) + v(0.4em) }
  }
  if data.solution != false {
    v(0.8em)
    rect(width: 100%, height: 0.5pt, fill: black)
    v(0.7em)
    solution(data.solution)
  }
}

// In a slot of a fixed height, the cards are as large as fit.
#if data.height == none { column((:), 0pt) } else {
  context {
    let needed(choice) = measure(block(width: data.width * 1pt, column(choice, 0pt))).height + foot
    let choice = data.grids.find(choice => needed(choice) <= data.height * 1pt)
    if choice == none {
      let least = calc.min(..data.grids.map(needed))
      assert(false, message: data.too_tall.replace("{mm}", str(calc.ceil(least.mm()))))
    }
    block(width: 100%, height: 100%, breakable: false, column(choice, (data.height * 1pt - needed(choice)) / 2))
  }
}
