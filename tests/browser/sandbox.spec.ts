// A link carries a stranger's program. These use the plain test, since the sandbox's refusals are console errors.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { record } from "../../dist/node/index.js";
import { elifs, sum } from "../support/chains.ts";
import { CHANCE } from "../support/chance.ts";
import { button, narration } from "./fixtures.ts";
import { finding, linkTo, output, toEnd, write } from "./playground.ts";

const address = (program) => process.env.SITE_URL + linkTo(program);

/** Python has no way to JavaScript, so the frame around it is tried by the test's own code in its worker. */
async function pythonWorker(page) {
  await page.goto(address({ source: "print(1)" }));
  await toEnd(page);
  return page.workers().find((worker) => worker.url().startsWith("blob:"));
}

test("a link's program has no JavaScript", async ({ page }) => {
  await page.goto(address({ source: "import js" }));
  await expect(finding(page)).toContainText("The module js is not available");
});

test("Python's worker reaches no network, no storage and no part of the page", async ({ page }) => {
  const heard = [];
  const server = createServer((request, response) => {
    heard.push(request.url);
    response
      .writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" })
      .end("");
  }).on("upgrade", (request, socket) => {
    heard.push(request.url);
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const target = `http://127.0.0.1:${server.address().port}`;
  try {
    const worker = await pythonWorker(page);
    const found = await worker.evaluate(async (url) => {
      const script = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));
      const settled = (source) =>
        new Promise((resolve, reject) => Object.assign(source, { onopen: resolve, onerror: reject }));
      const ways = {
        xhr() {
          const request = new XMLHttpRequest();
          request.open("GET", `${url}/xhr`, false);
          request.send();
        },
        fetch: () => fetch(`${url}/fetch`),
        importScripts: () => importScripts(`${url}/importScripts`),
        import: () => import(`${url}/import`),
        socket: () => settled(new WebSocket(`${url.replace("http", "ws")}/socket`)),
        events: () => settled(new EventSource(`${url}/events`)),
        font: () => new FontFace("f", `url(${url}/font)`).load(),
        indexedDB: () => indexedDB.open("stolen"),
        caches: () => caches.open("stolen"),
        localStorage: () => localStorage,
        document: () => document,
        parent: () => parent,
      };
      const open = [];
      for (const [name, way] of Object.entries(ways)) {
        try {
          await way();
          open.push(name);
        } catch {}
      }
      new Worker(script(`fetch("${url}/nested")`));
      return { open, origin };
    }, target);
    expect(found).toEqual({ open: [], origin: "null" });
    // What was started has had time to arrive once a later request of the page's own has.
    await page.waitForTimeout(1500);
    await page.evaluate((url) => fetch(url), `${target}/control`);
    expect(heard).toEqual(["/control"]);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test("what a worker sends is not taken on trust", async ({ page }) => {
  const worker = await pythonWorker(page);
  await worker.evaluate(() => {
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function () {
      post.call(this, { type: "done", outcome: { status: "error", kind: {} } });
    };
  });
  // The worker is ended, and the program is replayed in another.
  const closed = worker.waitForEvent("close");
  await write(page, "print(2)");
  await closed;
  await toEnd(page);
  await expect(output(page)).toHaveText("2");
});

test("a run changes nothing for the next, though they share a worker", async ({ page }) => {
  const worker = await pythonWorker(page);
  await write(page, "import math\nmath.pi = 3\nopen('left', 'w')\nprint('changed')");
  await toEnd(page);
  await expect(output(page)).toHaveText("changed");
  await write(page, "import math, os\nprint(math.pi > 3, os.listdir())");
  await toEnd(page);
  await expect(output(page)).toHaveText("True []");
  expect(page.workers()).toContain(worker);
});

test.describe("far from here", () => {
  test.use({ timezoneId: "Asia/Tehran", locale: "fa-IR" });

  test("a link replays the run that the command made, with a snapshot or without", { tag: "@sweep" }, async ({
    page,
  }) => {
    const { stdout } = await record({ source: CHANCE });
    for (let visit = 0; visit < 2; visit++) {
      await page.goto("about:blank");
      await page.goto(address({ source: CHANCE }));
      await toEnd(page);
      await expect(output(page).getByRole("button")).toHaveText(stdout.trim().split("\n"));
    }
  });
});

test("long chains of elifs and of terms record, and a longer one is called our limit", {
  tag: "@sweep",
}, async ({ page }) => {
  await page.goto(address({ source: elifs(600) }));
  await toEnd(page);
  await expect(output(page)).toHaveText("599");
  await write(page, sum(600));
  await toEnd(page);
  await expect(output(page)).toHaveText("600");
  await write(page, sum(90_000));
  await expect(page.getByText("That is a limit of ours").first()).toBeVisible();
});

test("markup in a string, a name or the output stays text", async ({ page }) => {
  const markup = "<img src=x onerror=document.title='hit'>";
  const source = `text = "${markup}"\ntable = {text: [text]}\nprint(text)\nraise type(text, (Exception,), {})(text)`;
  await page.goto(address({ source, expected: "<b>x</b>" }));
  await toEnd(page);
  await expect(output(page)).toHaveText(markup);
  await expect(narration(page)).toContainText(`${markup}: ${markup}`);
  await expect(finding(page)).toContainText("<b>x</b>");
  await expect(page.locator(".picture .scene")).toContainText("<img src=x");
  await button(page, "Edit").click();
  await expect(page.locator("img")).toHaveCount(0);
  await expect(page).toHaveTitle("Playground · Gaam");
});
