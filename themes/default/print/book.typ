// Pages of fixed size. setpress has settled what each holds, so that page references are right, and hands
// them over a few at a time: `data.sides` has their numbers.

#import "shared.typ": *
#import "page.typ": *
#import "type.typ": is-on-right
#import "cover.typ": colophon, cover
#import "parts.typ": contents, notes, opener, part-title
#import "rules.typ": rules
#import "puzzles.typ": puzzles
#import "times.typ": times
#import "answers.typ": answers, divider

#let layouts = (
  cover: cover,
  colophon: colophon,
  contents: contents,
  opener: opener,
  rules: rules,
  puzzles: puzzles,
  hints-divider: this => part-title(data.words.hints, this),
  divider: divider,
  answers: answers,
  times: times,
  notes: notes,
  blank: _ => none,
)

#show: typed
#set page(width: frame.width * 1pt, height: frame.height * 1pt, margin: 0pt)

#for (number,) in data.sides {
  let this = data.pages.at(number - 1)
  let margin = if is-on-right(number) { frame.inside } else { frame.outside }
  let body = block(width: frame.body_width * 1pt, height: frame.body_height * 1pt, layouts.at(this.layout)(this))
  page({
    place(top + left, dx: margin * 1pt, dy: frame.top * 1pt, align(start, body))
    if this.layout not in ("cover", "colophon", "blank") {
      furniture(number, if this.layout in ("rules", "puzzles", "answers") { this.section })
    }
  })
}
