// The look of a printed sheet. sheet.typ and blocks.typ call these with the sheet's text.
#let grey = luma(85)
#let margin = 18mm
#let label-width = 24pt
#let points-width = 46pt
#let small(body) = text(size: 9pt, fill: grey, body)

#let sheet(title: "", code: "", name: "", total: "", paper: "a4", kind: "Sheet", body) = {
  set document(title: title + " (" + code + ")", date: none)
  set text(font: ("Libertinus Serif", "DejaVu Sans"), size: 11pt, lang: "en", hyphenate: false)
  set par(spacing: 0.95em)
  set page(
    paper: paper,
    margin: (x: margin, top: 17mm, bottom: 20mm),
    footer: context small[#kind #code #h(1fr) Page #here().page() of #counter(page).final().first()],
  )
  show heading: set text(size: 12pt)
  show heading: set block(above: 1.7em, below: 0.8em)
  show link: underline
  block(stroke: (bottom: 1.2pt), inset: (bottom: 9pt), grid(
    columns: (1fr, auto),
    column-gutter: 14pt,
    row-gutter: 15pt,
    align: (left + bottom, right + bottom),
    text(size: 16pt, weight: "bold", title),
    box(stroke: 0.6pt, radius: 3pt, inset: 6pt)[#small[Sheet] #text(font: "DejaVu Sans Mono", size: 12pt, code)],
    [#small[Name] #h(4pt) #if name == "" { box(width: 250pt, stroke: (bottom: 0.5pt)) } else { name }],
    small(total),
  ))
  body
}

#let exercise(title, points) = heading[#title #h(1fr) #box(text(weight: "regular", small(points)))]
#let note(body) = block(sticky: true, text(size: 10pt, fill: grey, style: "italic", body))
#let opening(lines, body) = block(breakable: lines > 26, sticky: lines <= 26, width: 100%, body)

#let part(label, points, whole, body) = block(breakable: not whole, above: 1.3em, grid(
  columns: (label-width, 1fr, points-width),
  strong(label), body, align(right, small(points)),
))
#let options(..pairs) = grid(
  columns: (20pt, 1fr),
  row-gutter: 0.8em,
  ..pairs.pos().map(((marker, body)) => (strong(marker), body)).flatten(),
)
#let answer-line(room, unit) = block(breakable: false, width: 100%, {
  v(room * 12pt + 6pt)
  align(right)[#small[Answer] #box(width: 130pt, stroke: (bottom: 0.5pt)) #small(unit)]
})
#let writing-lines(room) = block(breakable: false, width: 100%, above: 0pt, {
  for _ in range(room) { block(width: 100%, height: 23pt, spacing: 0pt, stroke: (bottom: 0.4pt + luma(150))) }
})
#let right-answer(body) = block(width: 100%, fill: luma(242), stroke: (left: 2pt), inset: (x: 8pt, y: 6pt), body)
#let worked(body) = {
  block(sticky: true, above: 1.6em, width: 100%, stroke: (top: 0.5pt + grey), inset: (top: 8pt))[*Worked solution*]
  body
}

#let data(columns, sides, whole, header, ..cells) = block(breakable: not whole, table(
  columns: columns,
  align: sides,
  stroke: none,
  inset: (x: 5.5pt, y: 4pt),
  table.header(..header.map(strong)),
  table.hline(stroke: 0.6pt),
  ..cells,
  table.hline(stroke: 0.4pt + grey),
))
#let listing(size, code) = block(width: 100%, fill: luma(245), inset: 5pt, breakable: code.matches("\n").len() > 30, {
  show raw: set text(size: size)
  raw(code, block: true)
})
#let quotation(body) = block(inset: (left: 12pt, y: 2pt), stroke: (left: 1pt + luma(180)), body)
#let tall(body) = text(top-edge: "bounds", bottom-edge: "bounds", body)
#let boxed(body) = box(stroke: 0.5pt, outset: (y: 3pt), inset: (x: 3pt), body)

// A formula that may be longer than a line: it breaks between its pieces, and shrinks until the widest piece fits.
#let line-width() = page.width - 2 * margin - label-width - points-width - 20pt
#let shrunk(width, body) = text(size: 1em * calc.min(1, line-width() / calc.max(width, 1pt)), body)
#let long-inline(whole, ..pieces) = context shrunk(calc.max(..pieces.pos().map(piece => measure(piece).width)), whole)
#let long-display(whole, ..pieces) = context {
  let width = measure(whole).width
  if width * 0.85 < line-width() or pieces.pos().len() == 1 {
    shrunk(width, math.equation(block: true, whole.body))
  } else {
    block(inset: (left: 12pt), par(leading: 1em, long-inline(whole, ..pieces)))
  }
}
