// What `article/maths/typst.ts` builds a formula from. It brings its own spaces, so every piece is of the class that gets none.
#let plain = math.class.with("normal")
#let row(..pieces) = pieces.pos().sum(default: [])

#let faces = (
  upright: math.upright,
  italic: math.italic,
  bold: body => math.bold(text(weight: "bold", body)),
  bb: math.bb,
  cal: math.cal,
  frak: math.frak,
  sans: math.sans,
  mono: math.mono,
)
#let in-faces(body, names) = names.fold(body, (inner, name) => faces.at(name)(inner))
#let glyph(character) = [#symbol(character)]
#let sign(characters, ..names) = plain(in-faces(row(..characters.clusters().map(glyph)), names.pos()))
#let words(source, ..names) = plain(if "mono" in names.pos() {
  let weight = if "bold" in names.pos() { "bold" } else { "regular" }
  box(text(font: ("JetBrains Mono", "Vazirmatn"), features: (calt: 0, liga: 0), weight: weight, bottom-edge: "baseline", source))
} else {
  // Persian keeps the size of the prose around it.
  in-faces(text(size: if source.contains(regex("\p{Arabic}")) { 1.1em } else { 1em }, source), names.pos())
})
#let large(character) = plain(math.class("large", glyph(character)))

#let styled(style, body) = (display: math.display, text: math.inline, script: math.script, scriptscript: math.sscript).at(style)(body, cramped: false)
// With no leading to reach into, a formula's box holds all of it.
#let tight(body) = {
  set par(leading: 0pt)
  set text(top-edge: "bounds", bottom-edge: "bounds")
  body
}
// A box stands on its lower edge, so it is lowered by its depth, which a far deeper neighbour lets us measure.
#let seated(body, raised: 0pt, inset: 0pt, ..style) = context {
  let deep = 1000pt
  let height = measure(tight(body + box(height: deep, baseline: deep))).height - deep
  box(baseline: measure(tight(body)).height - height + inset - raised, inset: inset, ..style, tight(body))
}
#let apart(style, body) = math.equation(styled(style, body))

#let scripts(base, above, below) = math.attach(math.scripts(base), t: above, b: below)
#let limits(base, above, below) = math.attach(math.limits(base), t: above, b: below)
#let arrow(character, above, below) = {
  let padded(label) = if label != [] { h(0.4em) + label + h(0.4em) }
  plain(math.attach(math.stretch(glyph(character)), t: padded(above), b: padded(below)))
}

#let fenced(left, body, right) = if left == none and right == none { body } else {
  let side(class, character) = if character == none { h(0.1em) } else { math.class(class, glyph(character)) }
  plain(math.lr(side("opening", left) + body + side("closing", right)))
}
#let middle(character) = if character != none { plain(math.mid(glyph(character))) } else { [] }
#let big(character, size) = if character != none { plain(math.lr(math.class("opening", glyph(character)), size: size)) } else { [] }
#let stacked(left, above, below, right) = plain(if (left, right) == ("(", ")") { math.binom(above, below) } else {
  fenced(left, math.vec(delim: none, above, below), right)
})

#let bar(width, height, shift) = context box(width: width, height: height, baseline: -shift, fill: text.fill)
#let negated(body) = math.cancel(body, angle: 25deg, length: 1em)
#let cancelled(body, command) = math.cancel(body, inverted: command == "bcancel", cross: command == "xcancel")
#let struck(body) = context {
  let width = measure(body).width
  seated(body) + h(-width) + bar(width, 0.05em, 0.25em)
}
#let framed(body, border, fill) = context seated(
  body,
  inset: 0.3em,
  fill: fill,
  stroke: if border != none { 0.05em + if border == auto { text.fill } else { border } },
)
#let circled(body) = context seated(body, inset: 0.22em, radius: 1em, stroke: 0.05em + text.fill)
#let overlap(body, side) = context {
  let (width, share) = (measure(body).width, (llap: 1, clap: 0.5, rlap: 0).at(side))
  h(-width * share) + seated(body) + h(-width * (1 - share))
}

#let cells(rows, columns, struts, gap, across, down) = {
  let point = $&$.body
  let cell(body, (side, before, after), (height, depth)) = {
    let padded = math.inline(h(before) + body + box(height: height + depth, baseline: depth) + h(after))
    (l: point + padded, c: padded, r: padded + point).at(side)
  }
  plain(math.mat(
    delim: none,
    row-gap: gap,
    column-gap: 0pt,
    augment: (hline: across, vline: down, stroke: 0.05em),
    ..rows.zip(struts).map(((row, strut)) => row.zip(columns).map(((body, column)) => cell(body, column, strut))),
  ))
}

#let formula(body) = {
  show math.equation: set text(font: ("DejaVu Math TeX Gyre", "Vazirmatn", "DejaVu Sans"), weight: "regular")
  set text(size: 0.9em, dir: ltr)
  body
}
// Only a long formula may break, and then in a box of its own: in Persian its lines would be read out of order.
#let inline(..lines) = formula(context {
  let whole = math.equation(row(..lines.pos().flatten()))
  if lines.pos().len() == 1 and measure(whole).width < 140mm { whole } else {
    box(lines.pos().map(pieces => pieces.map(math.equation).join("\u{200b}")).join(linebreak()))
  }
})
// The page scrolls a wide formula. Paper shrinks it.
#let display(..lines) = formula(for (line,) in lines.pos().filter(line => line != ([],)) {
  layout(room => {
    let whole = box(tight(apart("display", line)))
    let width = measure(whole).width
    align(center, if width <= room.width { whole } else { scale(room.width / width * 100%, reflow: true, box(width: width, whole)) })
  })
})
