import { host } from "../tests/browser/host.ts";
import { DESKTOP, inChromium, open, renderers, timeInput } from "./chromium.ts";
import { medians, quantile } from "./figures.ts";

const RUNS = 200;

export const starting = inChromium(async function* (browser, site) {
  const context = await browser.newContext(DESKTOP);
  const [page, plain] = [await context.newPage(), await host("node_modules/pyodide")];
  const visit = async () => {
    await open(page, `${site}en/tromino/`);
    return timeInput(page, "row", "1");
  };
  await visit();
  plain.intercept = (path, response) =>
    path === "/index.html" &&
    response.writeHead(200, { "content-type": "text/html" }).end("<title>Plain</title>") !== undefined;
  const plainBoot = async () => {
    await page.goto(plain.origin);
    return page.evaluate(async () => {
      const source = `const { loadPyodide } = await import("${location.origin}/pyodide.mjs"); await loadPyodide(); postMessage(0);`;
      const start = performance.now();
      const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), {
        type: "module",
      });
      await new Promise((resolve) => worker.addEventListener("message", resolve));
      return performance.now() - start;
    });
  };
  const [value = 0, ours = 0] = await medians(plainBoot, visit);
  plain.stop();
  yield {
    what: "Pyodide's plain boot",
    value,
    unit: "ms",
    baseline: { what: "a second visit's first new input, to its first step", value: ours },
    atLeast: 3,
  };

  const [times, held]: [number[], number[]] = [[], []];
  const collect = await context.newCDPSession(page);
  for (let run = 1; run <= RUNS; run++) {
    times.push(
      await timeInput(page, run % 2 ? "col" : "row", `${(Math.floor(run / 2) % 2 ? 3 : 6) + (run % 2)}`),
    );
    if (run % (RUNS / 4) > 0) continue;
    await collect.send("HeapProfiler.collectGarbage");
    held.push((await renderers(browser)).reduce((sum, { now }) => sum + now, 0));
  }
  yield {
    what: "From a lesson's new input to its first step, warm, median",
    value: quantile(times, 0.5),
    unit: "ms",
    atMost: 100,
  };
  yield {
    what: `The browser's memory after ${RUNS} runs`,
    value: held.at(-1) ?? 0,
    unit: "MB",
    baseline: { what: `after ${RUNS / 4}`, value: held[0] ?? 0 },
    atMost: 1.15,
  };
});
