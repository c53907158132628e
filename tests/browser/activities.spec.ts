import { readdirSync, readFileSync } from "node:fs";
import { IS_SWEEP } from "../support/sweep.ts";
import {
  button,
  expect,
  expectAccessible,
  expectStep,
  field,
  narration,
  open,
  PHONE,
  test,
  type,
  usedPython,
} from "./fixtures.ts";
import { editor, paste } from "./playground.ts";

const spot = (page, name) => page.getByRole("checkbox", { name, exact: true });
const prompt = (page) => page.locator(".prompt");
const timeline = (page) => page.getByRole("slider", { name: "Timeline" });

async function drag(page, handle, x, y) {
  const box = await handle.boundingBox();
  const [fromX, fromY] = [box.x + box.width / 2, box.y + box.height / 2];
  await page.mouse.move(fromX, fromY);
  await page.mouse.down();
  await page.mouse.move(fromX + x, fromY + y, { steps: 3 });
  await page.mouse.up();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("predicting holds the player at each question, and gives a reason for a wrong answer", async ({
    page,
    requests,
  }) => {
    await open(page, "en/tromino/");
    await button(page, "Predict").tap();
    await expect(prompt(page)).toContainText("Pick 3 on the picture");
    const held = await timeline(page).inputValue();
    await button(page, "Last step").tap();
    await button(page, "Previous step").tap();
    await button(page, "Back to the question").tap();
    await expectStep(page, held);
    await expectAccessible(page);
    // The missing cell (2, 5) is in the upper right quarter, so the tile takes the other three.
    for (const cell of ["(4, 4)", "(3, 3)", "(4, 3)"]) await spot(page, cell).tap();
    await expect(prompt(page)).toContainText("Right. 1 of 1");
    await button(page, "Next").tap();
    for (const cell of ["(0, 0)", "(0, 1)", "(1, 0)"]) await spot(page, cell).tap();
    await expect(prompt(page)).toContainText("No. The answer: (1, 1), (1, 2), (2, 1). 1 of 2");
    await expect(narration(page)).toContainText("quarter");
    expect(usedPython(requests)).toBe(false);
  });

  test("a graph is drawn by touch", async ({ page }) => {
    await open(page, "en/dijkstra/?edges=0+1+5,0+2+1,2+1+2&code=cpp");
    await button(page, "Draw").tap();
    await page.locator(".ground").tap({ position: { x: 20, y: 20 } });
    for (const name of ["Vertex 1", "Vertex 3", "More weight"]) await button(page, name).tap();
    await expectAccessible(page);
    await button(page, "Vertex 0").tap();
    await button(page, "Delete").tap();
    await button(page, "Run").tap();
    await expect(field(page, "edges")).toHaveValue("1 0 2, 0 2 2");
    await expect(page.locator(".description")).toContainText("3 vertices and 2 edges");
  });
});

test("a tie is acknowledged on the reader's own input, and the round is remembered", async ({ page }) => {
  await open(page, "en/dijkstra/?edges=0+1+4,0+2+4&code=cpp&predict");
  const [giveUp, again] = [button(page, "Show me"), button(page, "Start again")];
  const answer = page.getByRole("textbox", { name: "Your answer" });
  for (await expect(giveUp).toBeVisible(); await answer.isVisible(); await expect(giveUp).toBeVisible()) {
    await answer.fill("۴");
    await page.keyboard.press("Enter");
    await expect(prompt(page)).toContainText("Right.");
    await button(page, "Next").press("Enter");
  }
  await spot(page, "2").press("Space");
  await expect(prompt(page)).toContainText("Also right. This run takes 1.");
  await button(page, "Next step").click();
  await expect(again).toBeVisible();
  const [, right, asked] = /(\d+) of (\d+)/.exec(await prompt(page).textContent());
  expect(right).toBe(asked);
  await page.locator(".brand").click();
  await expect(page.locator("[data-slug=dijkstra] .predicted")).toHaveText(`Predicted ${right}/${asked}`);
  await expect(page.getByRole("link", { name: /^Continue: Dijkstra/ })).toBeVisible();
});

test("a round goes on after Watch, C++ and a reload, and asks no question twice", async ({ page }) => {
  await open(page, "en/tromino/?predict");
  for (const cell of ["(4, 4)", "(3, 3)", "(4, 3)"]) await spot(page, cell).click();
  await expect(prompt(page)).toContainText("1 of 1");
  const interruptions = [
    async () => {
      for (const name of ["Watch", "First step", "Predict"]) await button(page, name).click();
    },
    () => button(page, "C++").click(),
    () => page.reload(),
  ];
  for (const [index, interrupt] of interruptions.entries()) {
    await interrupt();
    await button(page, "Show me").click();
    await expect(prompt(page)).toContainText(`1 of ${index + 2}`);
  }
  await type(page, "k", "2");
  await button(page, "Show me").click();
  await expect(prompt(page)).toContainText("0 of 1");
});

test("a round that began part of the way through is saved only once it is whole", async ({ page }) => {
  const best = () => page.evaluate(() => JSON.parse(localStorage.getItem("gaam.progress.tromino")).predicted);
  await open(page, "en/tromino/?k=2&row=0&col=0&code=cpp&step=centre:1&predict");
  // The centre tile is asked about, and the first 2 × 2 square.
  for (const name of ["Show me", "Next"]) await button(page, name).click();
  await expect(prompt(page)).toContainText("0 of 1");
  expect(await best()).toBe(null);
  await button(page, "Ask those").click();
  for (const cell of ["(1, 2)", "(2, 1)", "(2, 2)"]) await spot(page, cell).click();
  await expect.poll(best).toEqual({ right: 1, asked: 2 });
  for (const name of ["Next", "Start again", "Show me"]) await button(page, name).click();
  await expect(prompt(page)).toContainText("0 of 1");
});

test("the projector view takes a number for an answer, and then a presenter's remote", async ({ page }) => {
  await open(page, "en/dijkstra/?edges=0+1+4,1+2+3,2+3+1&code=cpp&predict&present");
  const answer = page.getByRole("textbox", { name: "Your answer" });
  await answer.fill("7");
  await answer.press("Enter");
  await expect(prompt(page).getByText("Right.")).toBeInViewport();
  await page.keyboard.press("PageDown");
  await answer.press("Escape");
  await expect(page.locator(".presenting")).toHaveCount(0);
});

test("in an embed, the projector view gives most of its room to the picture", async ({ page }) => {
  await open(page, "en/tromino/?embed&present");
  expect((await page.locator(".picture .scene").boundingBox()).height).toBeGreaterThan(600);
});

test("a graph that is being drawn stays, in its place, through a new source and C++", async ({ page }) => {
  await open(page, "en/bfs/?edges=0+1&code=cpp");
  await button(page, "Draw").click();
  for (const name of ["Add a vertex", "Vertex 1", "Vertex 2"]) await button(page, name).click();
  const place = () =>
    button(page, "Vertex 2")
      .locator("circle")
      .evaluate((circle) => circle.outerHTML);
  const drawnAt = await place();
  await type(page, "source", "2");
  await expect(page).toHaveURL(/edges=0\+1,\+1\+2&source=2/);
  expect(await place()).toBe(drawnAt);

  await open(page, "en/bfs/");
  await button(page, "Draw").click();
  await button(page, "Add a vertex").click();
  const count = await page.locator(".board .vertex").count();
  await button(page, "C++").click();
  await expect(page.locator(".description")).toContainText(`${count} vertices`);
  await expect(page.locator(".board .vertex")).toHaveCount(count);
});

for (const [path, handle, drawn] of [
  ["en/binary-search/?values=1+3+5&code=cpp", "Item 0", "2 3 5"],
  ["en/interval-scheduling/?intervals=2+4&code=cpp", "End of interval 0", "2 5"],
])
  test(`a drawing is brought back after a random input, the bug or a reload: ${handle}`, async ({ page }) => {
    await open(page, path);
    await button(page, "Draw").click();
    await page.getByRole("slider", { name: handle }).press("ArrowUp");
    const list = page.locator(".field textarea");
    for (const replacer of [page.locator(".random"), button(page, "Find the bug")]) {
      const before = await list.inputValue();
      await replacer.click();
      await expect(list).not.toHaveValue(before);
      await expect(page.locator(".field.draft")).toHaveCount(0);
      for (const name of ["Draw", "Bring back my drawing"]) await button(page, name).click();
    }
    await page.reload();
    for (const name of ["Draw", "Bring back my drawing"]) await button(page, name).click();
    await button(page, "Run").click();
    await expect(list).toHaveValue(drawn);
  });

test("what is drawn while a run is on its way is not undone by its arrival", async ({ page, context }) => {
  await open(page, "en/insertion-sort/");
  await button(page, "Draw").click();
  await expect(button(page, "Add one")).toBeVisible();
  const held = [];
  await context.route("**", (route) => held.push(route));
  await button(page, "C++").click();
  await expect.poll(() => held.length).toBeGreaterThan(0);
  const count = (await page.locator(".board .handle").count()) + 1;
  await button(page, "Add one").click();
  await context.route("**", (route) => route.continue());
  for (const route of held) await route.continue();
  await expect(page).toHaveURL(/code=cpp/);
  await button(page, "Run").click();
  await expect(page.locator(".field textarea")).toHaveValue(new RegExp(`^(\\S+ ){${count - 1}}\\S+$`));
});

test("the bug opens without Python, a repair for one input is refused, and a true one is accepted", async ({
  page,
  requests,
}) => {
  const listing = readFileSync("lessons/tromino/listing.py", "utf8");
  await open(page, "en/tromino/?bug");
  await expectStep(page, 1);
  await expect(page.locator(".picture > .verdict")).toContainText("broken at step");
  await button(page, "C++").click();
  await expect(page).toHaveURL(/code=cpp.*&bug/);
  await expect(page.locator(".picture > .verdict")).toContainText("broken at step");
  expect([usedPython(requests), requests.some((request) => request.url().includes("/cpp/"))]).toEqual([
    false,
    false,
  ]);
  await button(page, "Python").click();
  await expect(page).not.toHaveURL(/code=cpp/);
  const mend = async (source) => {
    await button(page, "Mend it").first().click();
    await paste(page, source);
    await button(page, "Check the repair").click();
  };
  await mend(
    listing.replace("board[row][col] = 0", "row, col = 2 % size, 5 % size\n    board[row][col] = 0"),
  );
  await expect(page.locator(".notice.problem")).toContainText("Not mended yet");
  await expect(field(page, "k")).not.toHaveValue("3");
  await mend(listing.replace("2**k", "1 << k"));
  await expect(page.locator(".notice.good")).toContainText("right on all 36 inputs");
  await button(page, "Watch").click();
  await button(page, "Edit").click();
  await expect(editor(page)).toContainText("2**k");
  await page.locator(".brand").click();
  await expect(page.locator("[data-slug=tromino] .repaired")).toBeVisible();
  // A repair is not one of the playground's drafts, which would open in the editor.
  await open(page, "en/playground/");
  await expect(page.locator(".listing")).not.toContainText("tromino");
});

test("bars and intervals are dragged, and a sorted list stays sorted", async ({ page }) => {
  await open(page, "en/binary-search/?values=1+3+5&code=cpp");
  await button(page, "Draw").click();
  await drag(page, page.getByRole("slider", { name: "Item 1" }), 0, -500);
  await page.getByRole("slider", { name: "Item 0" }).press("ArrowUp");
  await button(page, "Add one").click();
  await button(page, "Run").click();
  await expect(field(page, "values")).toHaveValue("2 10 10 10");

  await open(page, "en/interval-scheduling/?intervals=2+4,3+6&code=cpp");
  await button(page, "Draw").click();
  await drag(page, page.getByRole("slider", { name: "Interval 1", exact: true }), -400, 0);
  await page.getByRole("slider", { name: "End of interval 0" }).press("ArrowRight");
  await button(page, "Watch").click();
  await expect(field(page, "intervals")).toHaveValue("2 5, 0 3");
});

test("a contest's input pastes in, and a broken premise is named", async ({ page }) => {
  await open(page, "en/bfs/?code=cpp");
  await type(page, "edges", "4 2\n1 2\n2 3\n");
  await expect(field(page, "edges")).toHaveValue("0 1, 1 2, 3");
  await expect(page.getByRole("status")).toContainText("each is one less");
  await open(page, "fa/binary-search/");
  await type(page, "values", "1 5 3");
  await expect(page.getByRole("alert")).toContainText("مرتب");
  await expect(field(page, "values")).toHaveValue("1 5 3");
});

test("the front page plays a run, and finds a lesson however its name is typed", async ({ page }) => {
  await page.goto("fa/");
  const first = await narration(page).textContent();
  await expect(narration(page)).not.toHaveText(first);
  await page.getByRole("slider").press("End");
  // It plays the book's first lesson: counting steps or, in the small book, the tiling.
  await expect(narration(page)).toContainText(IS_SWEEP ? "۴۵" : "۲۱");
  const built = readdirSync(`${process.env.SITE_FOLDER}/book/lessons`);
  await expect(page.locator(".lesson-card .thumbnail > *")).toHaveCount(built.length);
  await page.getByRole("searchbox").fill("qqq");
  await expect(page.getByRole("status").first()).toContainText("پیدا نشد");
  await page.getByRole("searchbox").fill("كوله پشتي");
  await expect(page.locator(".lesson-card:visible").first()).toHaveAttribute("data-slug", "knapsack");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/\/fa\/knapsack\/$/);
});
