// The blocks of a Markdown text.

#import "figure.typ": figure-of
#import "type.typ": typeset

#let tick-box(this) = box({
  let tick = curve(stroke: 1.4pt, curve.move((0.15em, 0.45em)), curve.line((0.4em, 0.75em)), curve.line((0.95em, -0.05em)))
  box(width: 0.9em, height: 0.9em, baseline: 0.12em, stroke: 0.8pt, if this.is_ticked { place(tick) })
  h(0.35em)
  text(0.9em, this.box)
})

// An address may break after a slash or a dot, and is never hyphenated.
#let address(whole) = text(dir: ltr, hyphenate: false, whole.matches(regex("[^/.]+[/.]*|[/.]+")).map(part => box(part.text)).join(sym.zws))

#let span(this) = if "cards" in this {
  let card(picture) = box(baseline: 32%, inset: (x: 0.08em), image(picture, width: this.card * 1pt))
  if this.cards.len() <= 4 { box(this.cards.map(card).join()) } else { this.cards.map(card).join() }
} else if "picture" in this {
  let width = if this.width == none { auto } else { this.width * 1pt }
  block(width: 100%, spacing: 1.2em, align(center, image(this.picture, width: width)))
} else if "empty_card" in this {
  let width = this.empty_card * 1pt
  box(baseline: 32%, width: width, height: width / 1.4, radius: width / 16, stroke: (dash: "dashed", thickness: 0.8pt))
} else if "box" in this {
  tick-box(this)
} else if "address" in this {
  address(this.address)
} else {
  text(typeset(this.text), ..if "strong" in this { (weight: "bold") }, ..if "em" in this { (style: "italic") })
}

// A column's width if nothing in it may break but at a space, and its width if nothing breaks at all.
#let widths-of(cells) = {
  let width(content) = measure(content).width + 1.2em.to-absolute()
  let pieces(each) = if "text" in each { each.text.split(" ").map(word => strong(word)) } else if "cards" in each { (span(each),) } else { () }
  let line(cell) = strong(cell.filter(each => "footnote" not in each).map(span).join(default: []))
  let least = calc.max(width([]), ..cells.flatten().map(pieces).flatten().map(width))
  (least: least, whole: calc.max(least, ..cells.map(cell => width(line(cell)))))
}

// Each column gets the least that it needs, and its share of what is left.
#let column-widths(this, room) = {
  let columns = range(this.aligns.len()).map(column => widths-of((this.head, ..this.rows).map(row => row.at(column))))
  let (least, whole) = (columns.map(each => each.least).sum(), columns.map(each => each.whole).sum())
  if whole <= room { return columns.map(_ => auto) }
  let words = this.head.flatten().map(each => each.at("text", default: "")).join(" ", default: "")
  assert(least <= room, message: "The table that is headed '" + words + "' is too wide for the page. Split it in two.")
  columns.map(each => each.least + (room - least) * ((each.whole - each.least) / (whole - least)))
}

// `spans` sets a cell's text.
#let table-of(this, spans, ink) = layout(room => {
  set par(justify: false, leading: 0.55em)
  set text(hyphenate: false)
  let rule = 0.8pt + ink
  let sides = ("": start, left: left, center: center, right: right)
  let has-cards(column) = this.rows.any(row => row.at(column).any(each => "cards" in each or "empty_card" in each))
  let form-widths = range(this.aligns.len()).map(column => if has-cards(column) { auto } else { 1fr })
  align(center, table(
    columns: if this.is_form { form-widths } else { column-widths(this, room.width) },
    inset: if this.is_form { (x: 0.5em, y: 0.85em) } else { (x: 0.6em, y: 0.5em) },
    align: this.aligns.map(side => sides.at(side) + horizon),
    stroke: if this.is_form { rule },
    table.hline(stroke: rule),
    table.header(..this.head.map(cell => strong(spans(cell)))),
    table.hline(stroke: rule),
    ..this.rows.map(row => row.map(cell => table.cell(breakable: false, spans(cell)))).flatten(),
    table.hline(stroke: rule),
  ))
})

#let blocks(these, ink) = for this in these {
  let note(mark) = {
    let name = label("note-" + str(mark.id))
    if mark.footnote == none { return footnote(name) }
    // The note's number and its first paragraph share a line.
    let runs-in = mark.footnote != () and "spans" in mark.footnote.first()
    let opening = if runs-in { mark.footnote.first().spans.map(span).join() }
    [#footnote(opening + blocks(mark.footnote.slice(int(runs-in)), ink))#name]
  }
  let spans(some) = some.map(each => if "footnote" in each { note(each) } else { span(each) }).join()
  if "rows" in this {
    block(width: 100%, spacing: 1.5em, table-of(this, spans, ink))
  } else if "quoted" in this {
    block(width: 100%, spacing: 1.5em, inset: (x: 1.2em, y: 0.4em), stroke: (left: 2pt + ink), blocks(this.quoted, ink))
  } else if "lines" in this {
    block(below: 1.6em, range(this.lines).map(_ => block(width: 100%, height: 1.9em, stroke: (bottom: 0.8pt + ink))).join())
  } else if "figure" in this {
    let is-short = this.figure.cards.len() <= 4 * this.figure.columns
    block(width: 100%, spacing: 1.8em, breakable: not is-short, figure-of(this.figure, ink))
  } else if "items" in this {
    let items = this.items.map(item => blocks(item, ink))
    let style = (indent: 0.6em, spacing: 0.9em, tight: false)
    block(spacing: 1.1em, if this.start == none { list(..style, ..items) } else { enum(start: this.start, ..style, ..items) })
  } else if this.level > 0 {
    let size = (1.5em, 1.25em, 1.1em).at(this.level - 1, default: 1em)
    block(above: 2em, below: 1em, sticky: true, text(size, weight: "bold", hyphenate: false, par(justify: false, spans(this.spans))))
  } else {
    block(spacing: 1.15em, spans(this.spans))
  }
}
