// A figure's caption, on a strip that goes below its picture.

#let data = json("data.json")
#let size = data.size * 1pt
#set page(width: data.width * 1pt, height: auto, margin: (x: 0.6 * size, y: 0.9 * size), fill: rgb(data.paper))
#set text(font: data.font, size: size, fill: rgb(data.ink), lang: data.language.split("-").first(), hyphenate: true)
#align(center, emph(data.title))
