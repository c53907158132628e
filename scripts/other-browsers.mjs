// Tries the site in Firefox or WebKit, by plain WebDriver. A second argument names a file for the results.
//   node scripts/other-browsers.mjs firefox          needs Firefox and geckodriver, or micromamba to install them
//   xvfb-run node scripts/other-browsers.mjs webkit  needs Debian's webkit2gtk-driver
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import sirv from "sirv";
import { installed, onPath } from "./installed.mjs";
import { slowLink } from "./slow-link.mjs";

const PORT = 4567;
/** The compiler then takes over a minute, and Firefox ends an idle service worker after half of one. */
const SLOW = { bitsASecond: 2_800_000, delayMs: 50 };
const PATIENCE_MS = 300_000;
const DRIVERS = {
  firefox: () => [
    installed("geckodriver"),
    { "moz:firefoxOptions": { args: ["-headless"], binary: onPath("firefox-esr") ?? installed("firefox") } },
  ],
  webkit: () => [onPath("WebKitWebDriver"), {}],
};
const [name, report] = process.argv.slice(2);
const [program, capabilities] = DRIVERS[name]();
if (!program) throw new Error(`No driver for ${name}: see the top of ${process.argv[1]}.`);

async function ask(path, body) {
  const response = await fetch(
    `http://127.0.0.1:${PORT}${path}`,
    body === "DELETE"
      ? { method: body }
      : body && {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify(body),
        },
  );
  const { value } = await response.json();
  if (!response.ok) throw new Error(value.message);
  return value;
}

const link = (language, source, setup) =>
  `en/playground/#p=2${gzipSync(JSON.stringify({ language, source, stdin: "1\n1\n", setup: JSON.stringify(setup) })).toString("base64url")}&step=999`;
const press = (label) =>
  `[...document.querySelectorAll("button")].find((button) => button.textContent.trim() === "${label}" && !button.disabled)?.click()`;
const shows = (selector, text) => `document.querySelector("${selector}")?.textContent.includes("${text}")`;
const CATCH_FILE = "window.caught ??= URL.createObjectURL = (file) => { window.saved = file; return '#'; }";
const MODEL = JSON.stringify(readFileSync("lessons/dijkstra/problem/solution.py", "utf8"));
const TYPE_MODEL = `document.querySelector(".cm-content").focus(), document.execCommand("selectAll"), document.execCommand("insertText", false, ${MODEL})`;
const SUM = "input()\nprint(sum(map(int, input().split())))";

/** Each has an address, and what is true once it has worked. Before that may come things to press meanwhile. */
const TRIALS = {
  "a lesson, on a new input in Python": ["fa/dijkstra/?source=3&step=last", shows(".narration", "از رأس ۳")],
  "a lesson in C++": ["en/hanoi/?n=5&code=cpp&step=last", shows(".narration", "31 moves")],
  "Python, from its snapshot": [link("python", "print(sum(range(10)) * 1001)"), shows(".printed", "45045")],
  "C++, over a slow link": [
    link(
      "cpp",
      "#include <bits/stdc++.h>\nint main() {\n  std::vector<int> a(7, 8);\n  std::cout << a.size() * a[0] * 1001;\n}",
    ),
    `${press("Download")}, ${shows(".printed", "56056")}`,
  ],
  "a search for a failing input": [
    link("python", SUM.replace("map(", "set(map(").replace(")))", "))))"), {
      sure: { language: "python", source: SUM },
    }),
    `${shows(".found", "Wrong answer")} || void (${shows(".printed", "1")} && ${press("Edit")}, ${press("Find a failing input")}, ${press("Search")})`,
  ],
  "a problem": [
    "en/dijkstra/solve.html",
    `${shows(".side .told", "Accepted")} || void (${shows(".cm-content", "heappop")} ? ${press("Submit")} : document.querySelector(".cm-content") && (${TYPE_MODEL}))`,
  ],
  "a PDF": [
    "en/hanoi/?n=3&code=cpp&step=last",
    `${shows(".narration", "7 moves")} && (${CATCH_FILE}, document.querySelector(".export-dialog") || document.querySelector(".bar .export").click(), window.saved ?? ${press("Download PDF")}, window.saved?.size > 50000)`,
  ],
  "saving for offline": [
    "en/offline/",
    `document.querySelector(".part:nth-child(2) .primary")?.click(), ${shows(".part:nth-child(2)", "Saved")}`,
  ],
};

const book = mkdtempSync(join(tmpdir(), "gaam-book-"));
writeFileSync(join(book, "book.yaml"), "include: [dijkstra, hanoi]");
const site = join(book, ".site");
execFileSync("node", ["bin/gaam.js", "build", book, "-o", site]);
const server = createServer(sirv(site, { dev: true }));
const driver = spawn(program, [`--port=${PORT}`], { stdio: "ignore" });
const worked = {};
try {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  const slow = await slowLink(new URL(url), SLOW);
  while (!(await ask("/status").catch(() => false))) await sleep(100);
  const session = await ask("/session", { capabilities: { alwaysMatch: capabilities } });
  const at = `/session/${session.sessionId}`;
  const evaluate = (expression) => ask(`${at}/execute/sync`, { script: `return (${expression})`, args: [] });
  console.log(session.capabilities.browserName, session.capabilities.browserVersion);
  for (const [what, [path, isDone]] of Object.entries(TRIALS)) {
    const root = what.includes("slow link") ? slow.url : url;
    for (const address of ["about:blank", root + path]) await ask(`${at}/url`, { url: address });
    const start = Date.now();
    const isHopeless = async () =>
      Date.now() - start > PATIENCE_MS || (await evaluate('document.querySelector(".problem")?.textContent'));
    do worked[what] = (await sleep(500).then(() => evaluate(isDone))) === true;
    while (!worked[what] && !(await isHopeless()));
    console.log(
      worked[what]
        ? `✓ ${what} (${Math.round((Date.now() - start) / 1000)} s)`
        : `✗ ${what}: ${await evaluate('(document.querySelector(".problem, .notice, .told, .narration") ?? document.body).innerText')}`,
    );
  }
  await ask(at, "DELETE");
  if (report) writeFileSync(report, JSON.stringify(worked));
  process.exitCode = Object.values(worked).every(Boolean) ? 0 : 1;
} finally {
  driver.kill();
  rmSync(book, { recursive: true });
}
// The server and the slow link may still hold connections.
process.exit();
