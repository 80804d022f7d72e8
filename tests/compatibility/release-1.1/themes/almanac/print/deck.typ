// Sheets of cards to cut out. Lengths in the data are millimetres.

#let data = json("data.json")
#let (width, height) = data.sheet.map(side => side * 1mm)
#let (card-width, card-height) = data.card.map(side => side * 1mm)
#let clearance = 1mm
#let unprintable = 5mm // at the paper's edge

// Two marks for every cut, in the margins at its ends.
#let cut-marks(cards) = {
  let xs = cards.map(card => (card.x * 1mm, card.x * 1mm + card-width)).flatten().dedup()
  let ys = cards.map(card => (card.y * 1mm, card.y * 1mm + card-height)).flatten().dedup()
  let mark = calc.min(4mm, calc.min(..xs, ..ys) - unprintable - clearance)
  let ends(cuts) = (calc.min(..cuts) - clearance - mark, calc.max(..cuts) + clearance)
  set line(length: mark, stroke: 0.4pt)
  for x in xs { for y in ends(ys) { place(line(start: (x, y), angle: 90deg)) } }
  for y in ys { for x in ends(xs) { place(line(start: (x, y))) } }
}

#set document(title: data.title, date: none)
#set page(width: width, height: height, margin: 0pt)
#set text(font: data.font, size: 8pt)

#for sheet in data.pages {
  page({
    place(image(sheet.outlines, width: width, height: height))
    for card in sheet.cards {
      place(dx: card.x * 1mm, dy: card.y * 1mm, image(card.picture, width: card-width))
    }
    cut-marks(sheet.cards)
    let margin = sheet.cards.first().x * 1mm
    if margin > 13mm {
      place(horizon, dx: margin - 8mm, rotate(-90deg, reflow: true, sheet.caption))
    }
  })
}
