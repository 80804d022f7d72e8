// A logo alone on white paper, with its longer side of a given length.

#let data = json("data.json")
#set page(width: auto, height: auto, margin: 0pt, fill: white)
#set text(font: data.font)
#context {
  let own = measure(image(data.logo))
  if own.width > own.height { image(data.logo, width: data.side * 1pt) } else { image(data.logo, height: data.side * 1pt) }
}
