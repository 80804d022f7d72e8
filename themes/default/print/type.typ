// Setting words as a book does, and making titles fit.

#let data = json("data.json")
#let is-right-to-left = data.direction == "rtl"

// Whether a page lies on the right of its spread. A right-to-left book is bound on the right.
#let is-on-right(number) = calc.odd(number) != is-right-to-left

// Running text, with the language's quotation marks, and with real dashes. Titles stay as they were typed.
#let typeset(words) = {
  let dashed = words.replace("---", "—").replace("--", "–").replace(" - ", " – ").replace("...", "…")
  // An apostrophe before a number, as in '90, opens no quotation.
  dashed = dashed.replace(regex("'(\\d\\d)\\b"), match => "’" + match.captures.first())
  if data.language.starts-with("fr") {
    dashed = dashed.replace(regex("(\\p{L}) ?([;!?])"), match => match.captures.join("\u{202f}")).replace(" :", "\u{a0}:")
  }
  let double = dashed.split("\"").map(part => part.split("'").intersperse(smartquote(double: false)).join())
  double.intersperse(smartquote(double: true)).join()
}

// The lines that a word takes with hyphens, or none if a part of it would still stick out. It needs a context.
#let lines-for(word, width) = {
  let whole = measure(word)
  if whole.width <= width { return 1 }
  let broken = measure(par(leading: 0pt, text(hyphenate: true, word)), width: width)
  let lines = calc.round(broken.height / whole.height)
  if lines >= whole.width / width { lines }
}

// Words in the largest of some `sizes` that fits the room. Sizes down to `least-whole` are tried with no word
// broken. Then all are tried with one hyphen in a word, then with several, and last with a word broken anywhere.
#let fitted(words, sizes, problem, least-whole: 0pt, leading: 0.35em, ..style) = layout(room => {
  if words == "" { return }
  let version(size, most-lines, may-break) = {
    let parts = words.split(" ").filter(word => word != "").map(word => {
      let lines = lines-for(text(size, ..style, word), room.width)
      if lines != none and lines <= most-lines {
        text(hyphenate: lines > 1, word)
      } else if may-break {
        word.clusters().map(box).join()
      }
    })
    if none not in parts { block(width: 100%, text(size, ..style, par(leading: leading, parts.join(" ")))) }
  }
  let tries = (
    ..sizes.filter(size => size >= least-whole).map(size => (size, 1, false)),
    ..sizes.map(size => (size, 2, false)),
    ..sizes.map(size => (size, 4, false)),
    ..sizes.map(size => (size, 4, true)),
  )
  for each in tries {
    let candidate = version(..each)
    if candidate != none and measure(candidate, width: room.width).height <= room.height { return candidate }
  }
  assert(false, message: problem)
})
