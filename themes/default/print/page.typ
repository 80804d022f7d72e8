// What every page has: its type, its running head and its foot.

#import "shared.typ": *
#import "type.typ": is-on-right, is-right-to-left

#let typed(body) = {
  set document(title: data.title, author: if data.author == "" { () } else { data.author }, date: none)
  set text(font: data.font, size: frame.text * 1pt, fill: ink, lang: data.language.split("-").first())
  set text(region: data.region, dir: if is-right-to-left { rtl } else { ltr }, hyphenate: false, ligatures: false)
  // A very long word is hyphenated, and anything else so long may break anywhere, rather than run off the page.
  show regex("\S{26,}"): word => {
    if word.text.contains(regex("^\W?[\p{L}\u{ad}-]{1,45}\W{0,2}$")) { text(hyphenate: true, word) } else { word.text.clusters().map(box).join() }
  }
  set block(spacing: 0pt)
  set par(spacing: 0pt)
  body
}

// As much of some words as fits on one line. setpress reads the mark, to tell of a title that was cut.
#let cut-to(words, width) = context {
  let letters = words.clusters()
  let version(count) = if count == letters.len() { words } else { letters.slice(0, count).join().trim() + "…" }
  let count = range(letters.len(), 0, step: -1).find(count => measure(version(count)).width <= width)
  if count != none { version(count) }
  if count != none and count < letters.len() [#metadata(words)<cut>]
}

// The page number on the outside, and as much of the imprint as fits on the inside.
#let foot(number) = context {
  set text(small(frame.text), fill: muted)
  let versions = range(data.imprint.len(), 0, step: -1).map(count => data.imprint.slice(0, count).join(" · "))
  let imprint = versions.find(version => measure(text(small(frame.text), version)).width < frame.body_width * 0.85pt)
  if imprint == none and data.imprint != () { imprint = cut-to(data.imprint.first(), frame.body_width * 0.85pt) }
  set text(dir: ltr)
  if is-on-right(number) [#imprint #h(1fr) #number] else [#number #h(1fr) #imprint]
}

// The running head and the foot, placed from the page's corner. The book's title heads an even page, and `head`
// an odd one.
#let furniture(number, head) = {
  let is-right = is-on-right(number)
  let at(y, body) = place(top + left, dx: if is-right { frame.inside } else { frame.outside } * 1pt, dy: y * 1pt, body)
  let width = frame.body_width * 1pt
  at(frame.top + frame.body_height, block(width: width, height: frame.text * 2pt, align(bottom, foot(number))))
  if data.is_bound and head != none {
    set text(small(frame.text), fill: muted, style: "italic")
    let words = if calc.odd(number) { head } else { data.title }
    at(frame.outside - frame.text * 0.6, block(width: width, align(if is-right { right } else { left }, cut-to(words, width))))
  }
}

#let page-title(words) = block(width: 100%, height: frame.top_line * 1pt, {
  text(1.4em, weight: "bold", cut-to(words, frame.body_width * 1pt))
  v(0.5em)
  line(length: 100%, stroke: heavy)
})

#let sentence(words) = {
  let (first, ..rest) = words.clusters()
  upper(first) + rest.join()
}
