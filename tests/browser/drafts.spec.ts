// What the reader has typed outlives other tabs, a full store and a closed tab.
import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, narration, open, test } from "./fixtures.ts";
import { editor, linkTo, paste } from "./playground.ts";

const sample = (name) => JSON.parse(readFileSync(`tests/samples/${name}.json`, "utf8"));
const stdin = (page) => page.locator("#stdin");
const storedSize = (page) => page.evaluate(() => JSON.stringify(localStorage).length);
const store = (page, items, area = "localStorage") =>
  page.evaluate(
    ([items, area]) => {
      for (const [key, value] of Object.entries(items)) window[area].setItem(key, JSON.stringify(value));
    },
    [items, area],
  );

/** Long lines, since a text area is slow to lay out many. */
const inputOf = (size) => `${"7".repeat(99_999)}\n`.repeat(size / 100_000);
const openInput = (page, text) =>
  page
    .getByLabel("Open an input file")
    .setInputFiles({ name: "in.txt", mimeType: "", buffer: Buffer.from(text) });
const expectInput = (page, text) =>
  expect.poll(async () => (await stdin(page).inputValue()) === text).toBe(true);

async function startDraft(page, source) {
  await open(page, "en/playground/");
  await button(page, "Edit").click();
  await paste(page, source);
}

async function pick(page, menu, label) {
  await page.getByLabel(menu, { exact: true }).focus();
  await page.getByLabel(menu, { exact: true }).selectOption({ label });
}

async function reopened(context) {
  const page = await context.newPage();
  await page.goto("en/playground/");
  return page;
}

test("two tabs on one playground draft keep both texts, and each its own", async ({ page, context }) => {
  await startDraft(page, "both = 0");
  const other = await reopened(context);
  await expect(editor(other)).toHaveText("both = 0");
  await paste(page, "first = 1");
  await paste(other, "second = 2");
  await expect(other.getByRole("status")).toContainText("Both are kept");
  await paste(page, "first = 11");
  await paste(other, "second = 22");
  await page.reload();
  await expect(editor(page)).toHaveText("first = 11");
  await expect(page.locator("optgroup[label='Your drafts'] option")).toHaveText([
    "second = 22",
    "first = 11",
  ]);
  await pick(page, "Programs", "second = 22");
  await expect(editor(page)).toHaveText("second = 22");
});

for (const [activity, path, opener] of [
  ["Edit", "en/hanoi/", "Edit"],
  ["Find the bug", "en/hanoi/?bug", "Mend it"],
])
  test(`two tabs in ${activity} keep both texts`, async ({ page, context }) => {
    const other = await context.newPage();
    const edit = async (tab) => {
      await open(tab, path);
      await button(tab, opener).first().click();
      await expect(editor(tab)).toBeVisible();
    };
    for (const tab of [page, other]) await edit(tab);
    await paste(page, "first = 1");
    await paste(other, "second = 2");
    await edit(page);
    await expect(editor(page)).toHaveText("first = 1");
    await expectAccessible(page);
    await pick(page, "Drafts", "second = 2");
    await expect(editor(page)).toHaveText("second = 2");
    await pick(page, "Drafts", "first = 1");
    await expect(editor(page)).toHaveText("first = 1");
    await open(other, "en/playground/");
    await expect(button(other, "Edit")).toBeVisible();
  });

test("cutting all the code keeps the input, and emptying everything removes the draft", async ({ page }) => {
  await startDraft(page, "n = input()");
  await stdin(page).fill("5 6 7");
  await editor(page).press("ControlOrMeta+a");
  await editor(page).press("Delete");
  await page.reload();
  await expect(editor(page)).toHaveText("");
  await expect(stdin(page)).toHaveValue("5 6 7");
  await stdin(page).fill("");
  await page.reload();
  await expect(button(page, "Edit")).toBeVisible();
});

test("an input larger than local storage is kept, and two tabs each keep theirs", async ({
  page,
  context,
}) => {
  const large = inputOf(6_000_000);
  await startDraft(page, "both = 0");
  await openInput(page, large);
  await expectInput(page, large);
  const other = await reopened(context);
  await expectInput(other, large);
  await paste(page, "first = 1");
  await stdin(page).fill("small");
  await paste(other, "second = 2");
  expect(await storedSize(page)).toBeLessThan(5_000);
  await pick(page, "Programs", "second = 2");
  await expectInput(page, large);
  await pick(page, "Programs", "first = 1");
  await expect(stdin(page)).toHaveValue("small");
});

test("what is typed as the tab closes is kept, though IndexedDB never got it", async ({ page, context }) => {
  const large = inputOf(200_000);
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => ({});
  });
  await startDraft(page, "last = 1");
  await openInput(page, large);
  await expectInput(page, large);
  await editor(page).press("2");
  await page.close();
  const next = await reopened(context);
  await expect(editor(next)).toHaveText("last = 12");
  await expectInput(next, large);
});

test("a draft of version 1 opens whole, and its large input leaves local storage", async ({ page }) => {
  const draft = { ...sample("draft-v1"), stdin: inputOf(4_000_000) };
  await page.goto("en/");
  await store(page, { "gaam.draft.1-2": draft, "gaam.draft.lesson.hanoi.python": sample("draft-v1") });
  await open(page, "en/hanoi/");
  await button(page, "Edit").click();
  await expect(editor(page)).toContainText("سلام");
  await expect.poll(() => storedSize(page)).toBeLessThan(5_000);
  await page.goto("en/playground/");
  await expect(editor(page)).toContainText("سلام");
  await expect(page.locator("#expected")).toHaveValue(draft.expected);
  await expectInput(page, draft.stdin);
});

test("a draft of version 2 names a text that is gone, and opens whole once it is there", async ({ page }) => {
  const { record, texts } = sample("draft-v2");
  await page.goto("en/");
  await store(page, { "gaam.draft.1-2": record });
  await page.goto("en/playground/");
  await expect(page.getByRole("status")).toContainText("no longer has a long text");
  await page.locator("#expected").fill("16");
  await page.evaluate(async (text) => {
    const opening = indexedDB.open("gaam.drafts");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const writing = opening.result.transaction("texts", "readwrite");
    writing.objectStore("texts").put(text, ["1-2", "stdin"]);
    await new Promise((resolve) => writing.addEventListener("complete", resolve));
  }, texts.stdin);
  await page.reload();
  await expect(editor(page)).toHaveText(record.source);
  await expect(stdin(page)).toHaveValue(texts.stdin);
});

test("what a tab remembered in version 1 opens", async ({ page }) => {
  const draft = sample("draft-v1");
  await page.goto("en/");
  await store(page, sample("tab-v1"), "sessionStorage");
  await store(page, {
    "gaam.draft.older": draft,
    "gaam.draft.newer": { ...draft, source: "newer", savedAt: draft.savedAt + 1 },
  });
  await page.goto("en/playground/");
  await expect(editor(page)).toContainText("سلام");
  await open(page, "en/tromino/?predict");
  await button(page, "Show me").click();
  await expect(page.locator(".prompt")).toContainText("1 of 2");
  await open(page, "en/bfs/");
  await button(page, "Draw").click();
  await button(page, "Bring back my drawing").click();
  await expect(button(page, "Vertex 1").locator("circle")).toHaveAttribute("cx", "300");
});

test("persistent storage is asked for once, at the first work and no sooner", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  for (const path of ["en/hanoi/?step=last", "en/playground/"]) {
    await open(page, path);
    await button(page, "Edit").click();
    await editor(page).click();
    expect(await page.evaluate("asked")).toBe(0);
    await page.keyboard.type("abc");
    await expect.poll(() => page.evaluate("asked")).toBe(1);
  }
});

test("after a link, picking a draft takes the link out of the address", async ({ page }) => {
  await startDraft(page, "mine = 1");
  await page.goto(linkTo({ source: "theirs = 2" }));
  await expect(narration(page)).toHaveText("theirs becomes 2.");
  await pick(page, "Programs", "mine = 1");
  await expect(editor(page)).toHaveText("mine = 1");
  expect(new URL(page.url()).hash).toBe("");
});

test("progress that another tab writes over, from a stale reading, is put back", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto("en/");
  await open(page, "en/hanoi/?step=last");
  const stored = () => other.evaluate(() => JSON.parse(localStorage.getItem("gaam.progress.hanoi")));
  await expect.poll(stored).toMatchObject({ isWatched: true });
  await store(other, { "gaam.progress.hanoi": { ...sample("progress-v1"), isWatched: false } });
  await expect.poll(stored).toMatchObject({ isWatched: true, isRepaired: true, predicted: { right: 7 } });
});
