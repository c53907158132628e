import { h } from "preact";
import { render } from "preact-render-to-string";
import { expect, test } from "vitest";
import { editsBetween } from "./html-changes.ts";

const edits = (before, after) => editsBetween(render(before), render(after));

test("an attribute is edited in place, as the text that it stands for", () => {
  const title = `a > b & "c" <d> &lt; e="f"/>`;
  const row = (attributes) => h("p", null, h("input", { title }), "x", h("b", attributes, "y"));
  expect(edits(row({ class: "now" }), row({ title, hidden: true }))).toEqual([
    [[0, 1], null, "class"],
    [[0, 1], title, "title"],
    [[0, 1], "", "hidden"],
  ]);
});

test("only the innermost element whose text or tags differ gets new content, which stays escaped", () => {
  const list = (...items) => h("div", null, h("h2", null, "same"), h("ol", null, ...items));
  const item = (text) => h("li", null, text);
  expect(edits(list(item("a"), item("b")), list(item("a"), item("<b>")))).toEqual([[[0, 1, 1], "&lt;b>"]]);
  expect(edits(list(item("a")), list(item("a"), item("b")))).toEqual([[[0, 1], "<li>a</li><li>b</li>"]]);
  expect(edits(list(item("a")), list(item("a")))).toEqual([]);
});
