// The handout, the worksheet and the slides. `compose.ts` supplies the data, and `plan.ts` relies on these sizes.
#import "maths.typ"
#let data = json("data.json")
#let missing = json("missing.json")
#let tone(name) = rgb(data.colours.at(name))
#let label(key) = data.labels.at(key)
#let is-slides = data.kind == "slides"
#let number(value) = numbering(if data.lang == "fa" { "۱" } else { "1" }, value)

#set document(title: data.title, description: data.summary, author: label("book"), date: none)
#set text(
  font: ("Vazirmatn", "DejaVu Sans"),
  size: 10pt,
  lang: data.lang,
  dir: if data.direction == "rtl" { rtl } else { ltr },
  fill: tone("ink"),
  top-edge: 0.75em,
)
#set par(leading: if data.lang == "fa" { 0.97em } else { 0.72em }, spacing: 1.35em)

// Text

#let mono(body, ..style) = text(
  font: ("JetBrains Mono", "Vazirmatn", "DejaVu Sans"),
  features: (calt: 0, liga: 0),
  ..style,
  body,
)
#let isolated(body) = "\u{2066}" + body + "\u{2069}"
// Each Persian run is isolated, or it would pull the brackets and numbers around it.
#let persian-run = regex("\p{Arabic}[\p{Arabic}\p{M}\u{200c}]*( \p{Arabic}[\p{Arabic}\p{M}\u{200c}]*)*")
// In a comment or a string, the whole stretch of Persian is one sentence.
#let persian-prose = regex("\p{Arabic}(.*\p{Arabic})?[\p{M})]*")
#let tamed(code, is-prose: false) = code.replace(if is-prose { persian-prose } else { persian-run }, run => "\u{2067}" + run.text + "\u{2069}\u{200e}")
// A short piece stays on one line; a long one may break anywhere.
#let left-to-right(source, style) = if source.clusters().len() <= 30 {
  box(style(text(dir: ltr, source)))
} else {
  style(isolated(source.replace(regex("[!-~]{16}"), piece => piece.text + "\u{200b}")))
}
#let code(source) = left-to-right(tamed(source), mono.with(size: 0.9em))
#let sentence(phrase) = for part in phrase {
  let kind = part.at("as", default: none)
  if kind == "code" { code(part.text) } else if kind == "maths" { left-to-right(part.text, it => it) } else { part.text }
}
#let picture(svg, ..size) = image(bytes(svg), format: "svg", fit: "contain", ..size)
#let muted = text.with(fill: tone("muted"))

// Listings

#let token-styles = (
  keyword: (fill: tone("keyword")),
  literal: (fill: tone("readInk")),
  string: (fill: tone("good")),
  comment: (fill: tone("muted")),
  definition: (weight: "bold"),
)
#let tokens(row) = for (source, style) in row { text(..token-styles.at(style, default: (:)), tamed(source, is-prose: style in ("comment", "string"))) }
#let code-block(size, body) = {
  set text(dir: ltr)
  set align(left)
  mono(size: size, body)
}
// The bar marks the current line in greyscale too.
#let marked(is-marked, height, body) = block(
  width: 100%,
  height: height,
  spacing: 0pt,
  fill: if is-marked { tone("nowSoft") },
  stroke: if is-marked { (left: 2pt + tone("now")) },
  align(horizon, body),
)
#let listing(rows, size, height, current: (0, 0)) = code-block(size, for row in rows {
  marked(row.line >= current.first() and row.line <= current.last(), height, grid(
    columns: (2.3em, 200%),
    column-gutter: 0.8em,
    align(right, muted(if row.isFirst { str(row.line) })),
    tokens(row.tokens),
  ))
})
#let plain-rows(rows) = code-block(8.5pt, for row in rows { marked(false, 4mm, box(width: 200%, tamed(row))) })

// Steps

#let variables(state, size) = {
  let row(is-marked, name, value) = marked(is-marked, 1.42em, pad(x: 0.5em, grid(columns: (1fr, auto), name, value)))
  let more(words) = if words != none { marked(false, size * 1.42, pad(x: 0.5em, muted(size: size, words))) }
  code-block(size, for each in state.variables {
    row(each.changed, tamed(each.name), if each.old != none { muted(strike(tamed(each.old))) + " " } + tamed(each.value))
  })
  more(state.moreVariables)
}
#let calls(state, size) = {
  code-block(size, for call in state.calls {
    marked(false, 1.42em, pad(x: 0.5em, grid(columns: (1fr, auto), tamed(call.text), muted(":" + str(call.line)))))
  })
  if state.moreCalls != none { marked(false, size * 1.42, pad(x: 0.5em, muted(size: size, state.moreCalls))) }
}
#let state-panel(state, size) = {
  set block(spacing: 0pt)
  let title(key) = block(inset: (y: size * 0.45), muted(size: size * 0.92, weight: "bold", label(key)))
  title("variables")
  variables(state, size)
  title("stack")
  calls(state, size)
}
#let pictures(frame) = {
  let room = data.storyboard.picture
  let count = frame.pictures.len()
  let tracks = if room.width > room.height * 1.2 { (columns: (1fr,) * count, rows: 100%) } else { (columns: 100%, rows: (1fr,) * count) }
  set text(dir: ltr)
  block(width: 100%, height: 100%, grid(..tracks, gutter: 4mm, ..frame.pictures.map(picture.with(width: 100%, height: 100%))))
}
#let step-label(frame) = {
  let words = sentence(frame.label)
  if frame.at("url", default: none) == none { words } else { link(frame.url, words) }
}
#let narration(frame) = if frame.isBroken { text(fill: tone("bad"), "✗ " + sentence(frame.narration)) } else { sentence(frame.narration) }

#let blank-line(words) = grid(columns: (auto, 1fr), gutter: 2mm, muted(size: 8.5pt, words), box(width: 100%, height: 3.4mm, stroke: (bottom: 0.5pt + tone("shade"))))
#let answer-lines = pad(top: 2mm, stack(spacing: 5mm, blank-line(label("print.answer")), blank-line(label("print.because")), blank-line(none)))

#let storyboard-frame(frame, foot: none) = block(width: 100%, height: 100%, inset: 3mm, radius: 2mm, stroke: 0.6pt + tone("shade"), grid(
  rows: (auto, auto, 1fr, auto),
  columns: 100%,
  row-gutter: 2mm,
  text(size: 8pt, weight: "bold", fill: tone("nowInk"), step-label(frame)),
  {
    set par(leading: 0.68em)
    // At least three lines high, so that the pictures of a page line up.
    grid(columns: (0pt, 1fr), box(height: if data.storyboard.columns > 1 and frame.state == none { 11.5mm } else { 7.5mm }), text(size: 8.5pt, narration(frame)))
  },
  if frame.state == none { pictures(frame) } else if frame.pictures.len() == 0 { state-panel(frame.state, 7.5pt) } else {
    grid(columns: (58%, 1fr), rows: 100%, gutter: 3mm, pictures(frame), state-panel(frame.state, 7.5pt))
  },
  if "rows" in frame { listing(frame.rows, 7pt, 3.6mm, current: (frame.line, frame.line)) } else { foot },
))

#let missing-note = if missing.len() > 0 { text(size: 8pt, label("print.missing") + " " + code(missing.join(" "))) }

// The handout

#let verdict(each) = {
  let (sign, ink, fill) = (
    holds: ("✓", "good", "goodSoft"),
    broken: ("✗", "bad", "badSoft"),
  ).at(each.state, default: ("?", "ink", "doubtSoft"))
  set par(leading: 0.75em)
  block(width: 100%, inset: (x: 3mm, y: 2.6mm), radius: 2mm, spacing: 1.6mm, fill: tone(fill), grid(
    columns: (6mm, 1fr),
    text(fill: tone(ink), weight: "bold", sign),
    {
      sentence(each.statement)
      if "status" in each {
        linebreak()
        text(size: 8.5pt, fill: tone(ink), sentence(each.status) + if each.reason.len() > 0 { ": " + sentence(each.reason) })
      }
    },
  ))
}

#let title-block = block(width: 100%, below: 4mm, {
  heading(data.title)
  if data.summary != "" { block(below: 4mm, muted(size: 11pt, data.summary)) }
  // Its height is fixed, so that the article breaks at the same places for every input.
  if data.description.len() > 0 {
    block(width: 100%, height: 13mm, inset: (x: 3mm), radius: 2mm, fill: tone("blank"), align(horizon, {
      set par(leading: 0.68em)
      strong(label("input") + ": ") + sentence(data.description)
    }))
  }
})

// A short block stays on one page. A long one would run off it.
#let kept-together(body, ..style) = layout(room => block(
  width: 100%,
  breakable: measure(block(width: room.width, ..style, body)).height > 90mm,
  ..style,
  body,
))
// The typeface has no italic. A box has no direction, so marks give it its word's.
#let slanted(words) = {
  show regex("[\p{L}\p{M}\u{200c}]+(['’]\p{L}+)*"): word => {
    let mark = if word.text.contains(regex("\p{Arabic}")) { "\u{200f}" } else { "\u{200e}" }
    mark + box(skew(ax: -11deg, word)) + mark
  }
  words
}
#let article-table(sides, head, ..rows) = kept-together(table(
  columns: sides.len(),
  align: sides.map(side => side + horizon),
  inset: (x: 2.5mm, y: 2.2mm),
  stroke: (_, y) => (bottom: if y == 0 { 0.8pt } else { 0.4pt + luma(200) }),
  table.header(..head.map(strong)),
  ..rows.pos().flatten(),
))

#let article() = {
  // The usual second marker is an arrow, which points the wrong way in Persian.
  set list(spacing: 1.15em, indent: 2mm, marker: ("•", "–"))
  set enum(indent: 2mm, numbering: value => number(value) + ".")
  show link: set text(fill: tone("readInk"))
  show "C++": name => box(text(dir: ltr, name))
  eval(read("article.typ"), mode: "markup", scope: dictionary(maths) + (
    code: code,
    slanted: slanted,
    article-table: article-table,
    // The gap keeps two marks from reading as one number.
    mark: number => h(0.08em) + super(typographic: false, size: 0.7em, number) + h(0.08em),
    aside: body => block(muted(size: 8.5pt, body)),
    notes: (..entries) => text(size: 9pt, grid(
      columns: (auto, 1fr),
      column-gutter: 0.5em,
      row-gutter: 1.15em,
      ..entries.pos().map(((name, body)) => (align(end, h(2mm) + name + "."), body)).flatten(),
    )),
    listing: rows => kept-together(inset: 3mm, radius: 2mm, stroke: 0.6pt + tone("shade"), {
      set par(leading: 0.72em)
      show regex("[!-~]{80}"): stretch => stretch + "\u{200b}"
      code-block(8.5pt, rows.map(tokens).join(linebreak()))
    }),
    claim: kept-together.with(inset: (x: 4mm, y: 3.6mm), radius: 1mm, fill: tone("goodSoft"), stroke: (
      (if data.direction == "rtl" { "right" } else { "left" }): 2pt + tone("good"),
    )),
    run-figure: (index, caption) => block(width: 100%, breakable: false, spacing: 6.5mm, align(center, {
      let figure = data.figures.at(index)
      picture(figure.svg, width: calc.min(figure.width * 0.2, 150, 78 * figure.width / figure.height) * 1mm, alt: caption)
      block(above: 3mm, muted(size: 8.5pt, caption))
    })),
  ))
  // How many pages it took is the one thing that cannot be worked out beforehand.
  context [#metadata(here().page())<article-pages>]
}

#let ending(end) = {
  heading(level: 2, label("print.result"))
  if end.result.len() > 0 { block(width: 100%, inset: 3mm, radius: 2mm, fill: tone("blank"), strong(plain-rows(end.result))) }
  if end.stop.len() > 0 { par(text(fill: tone("bad"), sentence(end.stop))) }
  par(muted(sentence(end.totals)))
  for (key, rows) in (("input", end.inputs), ("print.output", end.output)) {
    if rows.len() > 0 { heading(level: 3, outlined: false, label(key)) + block(plain-rows(rows)) }
  }
  if end.tree != none {
    heading(level: 2, label("tree"))
    picture(end.tree, width: 100%)
  }
  if end.link != none {
    heading(level: 2, label("print.live"))
    grid(
      columns: (1fr, auto),
      gutter: 5mm,
      align: horizon,
      link(end.link.url, code-block(8.5pt, text(fill: tone("readInk"), end.link.text.replace(regex(".{72}"), row => row.text + "\n")))),
      if end.qr != none { picture(end.qr, width: 30mm) },
    )
  }
  missing-note
}

#let paper(body) = {
  let (width, height) = if data.paper == "letter" { (8.5in, 11in) } else { (210mm, 297mm) }
  let spare = height - 238mm
  set page(
    width: width,
    height: height,
    margin: (x: (width - 174mm) / 2, top: spare * 0.45, bottom: spare * 0.55),
    footer: context muted(size: 8pt, grid(columns: (1fr, auto), label("book") + " · " + data.title, number(here().page()))),
  )
  show heading.where(level: 1): set text(size: 22pt)
  show heading.where(level: 1): set block(below: 5.5mm)
  show heading.where(level: 2): set text(size: 13pt)
  show heading.where(level: 2): set block(above: 6mm, below: 4mm)
  show heading.where(level: 3): set text(size: 10pt)
  show heading.where(level: 3): set block(above: 5mm, below: 3.4mm)
  body
}

#let handout() = {
  // One page, whatever is put on it.
  let sheet(body) = pagebreak(weak: true) + block(width: 100%, height: 100%, breakable: false, body)

  let has-article = read("article.typ") != ""
  if has-article { title-block + article() }
  let listing-pages(version: none) = for (index, rows) in data.listing.enumerate() {
    sheet({
      if index == 0 and version != none {
        place(top + start, dy: -8mm, muted(size: 8.5pt, version))
        place(top + end, dy: -8mm, box(width: 70mm, blank-line(label("print.name"))))
      }
      if index == 0 and not has-article { title-block }
      if index == 0 { heading(level: 2, label("code")) }
      block(listing(rows, 9pt, 4.4mm))
      if index == data.listing.len() - 1 and data.answer != none { v(3mm) + verdict(data.answer) }
      if index == data.listing.len() - 1 and data.verdicts.len() > 0 {
        heading(level: 2, label("invariant"))
        data.verdicts.map(verdict).join()
      }
    })
  }
  let (columns, rows) = data.storyboard
  let storyboard(title, all, note: none, foot: none) = for (index, frames) in all.chunks(columns * rows).enumerate() {
    sheet({
      let name = if index == 0 { heading(level: 2, label(title)) } else { muted(label(title)) }
      block(height: 12mm, spacing: 0pt, grid(columns: (1fr, auto), name, muted(size: 8.5pt, note)))
      grid(columns: (1fr,) * columns, rows: (230mm / rows - 4mm,) * rows, gutter: 4mm, ..frames.map(storyboard-frame.with(foot: foot)))
    })
  }
  if data.kind == "worksheet" {
    for version in data.worksheet.versions {
      if data.worksheet.isKey { storyboard("print.key", version.frames, note: version.name) } else {
        listing-pages(version: version.name)
        let note = version.name + if version.isOneRun { " · " + label("print.cover") }
        storyboard("print.questions", version.frames, note: note, foot: answer-lines)
      }
    }
  } else {
    listing-pages()
    storyboard("print.run", data.frames)
    sheet(ending(data.ending))
  }
}

// The slides

#let slides() = {
  set page(width: 1280pt * 0.75, height: 720pt * 0.75, margin: (x: 11mm, top: 9mm, bottom: 6mm))
  for (index, frame) in data.frames.enumerate() {
    let source = listing(frame.rows, 10pt, 5.6mm, current: (frame.line, frame.lastLine))
    pagebreak(weak: true)
    block(width: 100%, height: 100%, breakable: false, grid(
      rows: (25mm, 1fr, auto),
      columns: 100%,
      row-gutter: 3mm,
      {
        set par(leading: 0.68em)
        text(size: 21pt, weight: "bold", narration(frame))
      },
      grid(
        columns: (1fr, 148mm),
        rows: 100%,
        gutter: 5mm,
        if frame.pictures.len() > 0 { pictures(frame) } else { state-panel(frame.state, 14pt) },
        if frame.state != none and frame.pictures.len() > 0 { block(height: 70mm, spacing: 0pt, source) + state-panel(frame.state, 10.5pt) } else { source },
      ),
      muted(size: 11pt, grid(
        columns: (1fr, auto),
        gutter: 8mm,
        strong(data.title) + if data.description.len() > 0 { " · " + sentence(data.description) } + " " + missing-note,
        {
          show heading: it => text(size: 11pt, fill: tone("nowInk"), it.body)
          heading(step-label(frame))
        },
      )),
    ))
  }
}

#if is-slides { slides() } else if data.kind == "article" { paper(article()) } else { paper(handout()) }
