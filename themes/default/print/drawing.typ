// A figure alone, on a page of its own size.

#import "figure.typ": figure-of

#let data = json("data.json")
#let margin = 4mm
#let gap = 0.12 * data.card // as in figure.typ
#let figure-width = (data.columns * (data.card + gap) - gap) * 1pt

#set document(date: none)
#set page(width: figure-width + 2 * margin, height: auto, margin: margin)
#set text(font: data.font, size: 10pt, fill: rgb(data.ink), dir: if data.direction == "rtl" { rtl } else { ltr })
#figure-of(data, rgb(data.ink))
