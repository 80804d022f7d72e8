// Pages whose number isn't known beforehand. setpress reads the marks to learn the page of each entry, and last
// of all how many pages there are.

#import "shared.typ": *
#import "page.typ": furniture, typed
#import "type.typ": is-on-right

#let flow = data.flow
#let mark(place) = context [#metadata((place, here().page())) <mark>]

#let flowing(body) = {
  show: typed
  set page(
    width: frame.width * 1pt,
    height: frame.height * 1pt,
    binding: if is-on-right(flow.first) { left } else { right },
    margin: (
      inside: frame.inside * 1pt,
      outside: frame.outside * 1pt,
      top: frame.top * 1pt,
      bottom: (frame.height - frame.top - frame.body_height) * 1pt,
    ),
    background: context {
      set text(frame.text * 1pt)
      furniture(flow.first + here().page() - 1, if here().page() > 1 { flow.title })
    },
  )
  body
  mark(none)
}
