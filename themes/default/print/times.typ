// A page on which a reader logs the time that each puzzle took.

#import "shared.typ": *
#import "page.typ": page-title

#let times(this) = {
  page-title(this.title)
  let log(numbers) = table(
    columns: (auto, 1fr, 1fr),
    rows: this.row * 1pt,
    inset: (x: 0.3em, y: 0pt),
    align: (end + horizon, start + horizon, start + horizon),
    stroke: (x, y) => (bottom: hairline, left: if x > 0 and y > 0 { hairline }),
    ..("", data.words.date, this.time).map(words => text(small(frame.text), fill: muted, words)),
    ..numbers.map(number => (str(number), none, none)).flatten(),
  )
  let length = calc.ceil(this.numbers.len() / this.columns)
  grid(columns: (1fr,) * this.columns, column-gutter: 1.5em, ..this.numbers.chunks(length).map(log))
}
