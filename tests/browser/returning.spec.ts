// Coming back to a page that was being read.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { test as base, expect, PHONE } from "./fixtures.ts";
import { ownHost } from "./host.ts";
import { scrollToRest, topOf } from "./scrolling.ts";

const test = base.extend(ownHost);

/** From now on a page arrives a paragraph at a time, and its fonts after it, as on a slow link. */
function slowDown(site) {
  let pageSent = Promise.resolve();
  const trickle = async (html, response) => {
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
    for (const piece of html.split(/(?<=<\/(?:p|li)>)/)) {
      response.write(piece);
      await pause(40);
    }
    response.end();
  };
  site.intercept = (path, response) => {
    const file = () => readFileSync(join(site.folder, path));
    if (path.endsWith(".html")) pageSent = trickle(`${file()}`, response);
    else if (path.endsWith(".woff2")) pageSent.then(() => response.end(file()));
    else return false;
    return true;
  };
}

for (const [screen, device] of Object.entries({ desktop: {}, phone: PHONE }))
  test.describe(`on a ${screen}`, () => {
    test.use(device);

    for (const [path, landmark] of [
      ["en/dijkstra/", "article h2 >> nth=6"],
      ["fa/knapsack/", "article h2 >> nth=6"],
      ["fa/", ".lesson-card >> nth=-1"],
    ])
      test(`a slow reload and Back keep the reader's place in ${path}`, async ({ page, site }) => {
        await page.goto(path);
        const place = page.locator(landmark);
        await place.evaluate(scrollToRest, 0.3);
        const before = await topOf(place);
        const expectSamePlace = async () => {
          await expect(page.locator(".measuring")).toHaveCount(0);
          expect(Math.abs((await topOf(place)) - before)).toBeLessThan(20);
        };
        slowDown(site);
        await page.reload();
        await expectSamePlace();
        await page.goto("notices.txt");
        await page.goBack();
        await expectSamePlace();
      });
  });
