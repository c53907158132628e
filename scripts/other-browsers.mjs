// Runs a lesson, Python, C++ and a PDF in Firefox or WebKit, by plain WebDriver.
//   node scripts/other-browsers.mjs firefox          needs firefox-esr and geckodriver
//   xvfb-run node scripts/other-browsers.mjs webkit  needs Debian's webkit2gtk-driver
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const PORT = 4567;
const DRIVERS = {
  firefox: ["geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  webkit: ["WebKitWebDriver", {}],
};
const [name, screenshot] = process.argv.slice(2);
const [program, capabilities] = DRIVERS[name];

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

const link = (language, source) =>
  `en/playground/#p=1${gzipSync(JSON.stringify({ language, source })).toString("base64url")}&step=999`;
const press = (label) =>
  `[...document.querySelectorAll("button")].find((button) => button.textContent === "${label}" && !button.disabled)?.click()`;
const shows = (selector, text) => `document.querySelector("${selector}")?.textContent.includes("${text}")`;
const CATCH_FILE = "window.caught ??= URL.createObjectURL = (file) => { window.saved = file; return '#'; }";

/** Each has an address, and what is true once it has worked. Before that may come things to press meanwhile. */
const TRIALS = {
  "a lesson, on a new input in Python": ["fa/dijkstra/?source=3&step=last", shows(".narration", "از رأس ۳")],
  "a lesson in C++": ["en/hanoi/?n=5&code=cpp&step=last", shows(".narration", "31 moves")],
  "Python, from its snapshot": [link("python", "print(sum(range(10)) * 1001)"), shows(".printed", "45045")],
  "C++": [
    link(
      "cpp",
      "#include <bits/stdc++.h>\nint main() {\n  std::vector<int> a(7, 8);\n  std::cout << a.size() * a[0] * 1001;\n}",
    ),
    `${press("Download")}, ${shows(".printed", "56056")}`,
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

const server = spawn("node", ["bin/gaam.js", "serve", "--port", "0", "--json"]);
const driver = spawn(program, [`--port=${PORT}`], { stdio: "ignore" });
try {
  const { url } = JSON.parse(await once(server.stdout, "data"));
  // Listing the site makes all of it, which can take longer than a page would wait.
  const [, version] = /name="gaam" content="(\w+)/.exec(await (await fetch(`${url}en/offline/`)).text());
  await fetch(`${url}data/${version}/offline.json`);
  const session = await ask("/session", { capabilities: { alwaysMatch: capabilities } });
  const at = `/session/${session.sessionId}`;
  const evaluate = (expression) => ask(`${at}/execute/sync`, { script: `return (${expression})`, args: [] });
  console.log(session.capabilities.browserName, session.capabilities.browserVersion);
  for (const [what, [path, isDone]] of Object.entries(TRIALS)) {
    for (const address of ["about:blank", url + path]) await ask(`${at}/url`, { url: address });
    let hasWorked = false;
    for (
      let tries = 0;
      tries < 240 && !hasWorked && !(await evaluate('document.querySelector(".problem")?.textContent'));
      tries++
    )
      hasWorked = await sleep(500).then(() => evaluate(isDone));
    console.log(
      hasWorked
        ? `✓ ${what}`
        : `✗ ${what}: ${await evaluate('document.querySelector(".problem, .notice, .narration")?.textContent')}`,
    );
    if (!hasWorked) process.exitCode = 1;
    if (screenshot && path.startsWith("fa/"))
      writeFileSync(screenshot, await ask(`${at}/screenshot`), "base64");
  }
  await ask(at, "DELETE");
} finally {
  driver.kill();
  server.kill();
}
