// A puzzle that has given cards, laid out as a question: those cards, one to be found, and the choices.

// A card with a question mark, in place of one that isn't known.
#let unknown-card(width, ink) = block(
  width: width,
  height: width / 1.4,
  radius: width / 16,
  stroke: (dash: "dashed", paint: ink, thickness: 0.8pt),
  align(center + horizon, text(width / 2.2, weight: "bold", fill: ink, "?")),
)

// `rows` lays out some lettered cards in so many columns. The unknown card is left out where there are no `columns` for it.
#let question(cards, given, columns, rows, width, gap, space, ink) = {
  let known = rows(cards.slice(0, given), given)
  let asked = if columns > given { stack(dir: ltr, spacing: gap, known, unknown-card(width, ink)) } else { known }
  let divider = line(length: columns * (width + gap) - gap, stroke: (dash: "dotted", paint: ink, thickness: 0.9pt))
  let choices = cards.slice(given)
  let even-columns = calc.ceil(choices.len() / calc.ceil(choices.len() / columns))
  grid(align: center, row-gutter: space, asked, divider, rows(choices, even-columns))
}

// In a key, the letter that was to be circled. The circle takes no room of its own.
#let circled(letter) = box({
  place(center + horizon, circle(radius: 0.62em, stroke: 0.8pt))
  strong(letter)
})

// The letters of a question's answer, in which the last is the choice.
#let with-choice(letters) = {
  let (..given, choice) = letters.split(" ")
  given.join(" ") + " " + h(0.4em) + circled(choice)
}
