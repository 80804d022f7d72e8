// A figure alone, on a page of its own size.

#import "figure.typ": figure-of

#let data = json("data.json")
#set document(date: none)
#set page(width: (data.card * 1.12 * data.columns - data.card * 0.12) * 1pt + 8mm, height: auto, margin: 4mm)
#set text(font: data.font, size: 10pt, fill: rgb(data.ink), dir: if data.direction == "rtl" { rtl } else { ltr })
#figure-of(data, rgb(data.ink))
