// Puts the pages on the paper. setpress has settled what each page holds, and every page is a box of
// fixed size, so that page references are right and a folded booklet is just two boxes to a side.

#import "shared.typ": *
#import "cover.typ": colophon, cover
#import "rules.typ": rules
#import "puzzles.typ": puzzles
#import "answers.typ": answers, divider

#let notes(_) = {
  block(height: frame.top_line * 1pt, text(1.4em, weight: "bold", data.words.notes))
  let pitch = frame.text * 2.4
  for _ in range(int((frame.body_height - frame.top_line) / pitch)) {
    block(width: 100%, height: pitch * 1pt, stroke: (bottom: hairline))
  }
}

#let layouts = (
  cover: cover,
  colophon: colophon,
  rules: rules,
  puzzles: puzzles,
  divider: divider,
  answers: answers,
  notes: notes,
  blank: _ => none,
)

// The page number on the outside, and as much of the imprint as fits on the inside.
#let foot(number, is-right) = context {
  set text(small(frame.text), fill: muted)
  let versions = range(data.imprint.len(), 0, step: -1).map(count => data.imprint.slice(0, count).join(" · "))
  let imprint = versions.find(version => measure(text(small(frame.text), version)).width < frame.body_width * 0.85pt)
  if is-right [#imprint #h(1fr) #number] else [#number #h(1fr) #imprint]
}

#let leaf(number) = {
  let this = data.pages.at(number - 1)
  let is-right = calc.odd(number)
  let (width, height) = (frame.body_width * 1pt, frame.body_height * 1pt)
  let left-margin = if is-right { frame.inside } else { frame.outside }
  block(width: frame.width * 1pt, height: frame.height * 1pt, inset: (left: left-margin * 1pt, top: frame.top * 1pt), {
    block(width: width, height: height, layouts.at(this.kind)(this))
    if this.kind not in ("cover", "colophon", "blank") {
      block(width: width, height: frame.text * 2pt, align(bottom, foot(number, is-right)))
    }
  })
}

#import "keys.typ": keys-of
#set document(keywords: keys-of(data))
#set document(title: data.title, author: if data.author == "" { () } else { data.author }, date: none)
#set page(width: frame.width * data.sides.first().len() * 1pt, height: frame.height * 1pt, margin: 0pt)
#set text(font: data.font, size: frame.text * 1pt, fill: ink, lang: data.language.split("-").first())
#set text(hyphenate: false, ligatures: false)
// A very long word may break anywhere, rather than run off the page.
#show regex("\S{26,}"): word => word.text.clusters().map(box).join()
#set block(spacing: 0pt)
#set par(spacing: 0pt)

#for side in data.sides {
  page(stack(dir: ltr, ..side.map(leaf)))
}
