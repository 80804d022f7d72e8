// Draws an SVG file on a clear page, stretched to a size in points, and notes the file's own size.
#let (width, height) = json(bytes(sys.inputs.size))
#let drawing = image.with(bytes(sys.inputs.svg), format: "svg")

#set page(width: width * 1pt, height: height * 1pt, margin: 0pt, fill: none)
#place(context {
  let own = measure(drawing())
  [#metadata((own.width.pt(), own.height.pt())) <size>]
})
#drawing(width: 100%, height: 100%, fit: "stretch")
