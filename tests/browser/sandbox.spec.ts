// A link carries a stranger's program. These use the plain test, since the sandbox's refusals are console errors.
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { button, narration } from "./fixtures.ts";
import { finding, linkTo, output, toEnd, write } from "./playground.ts";

const address = (program) => process.env.SITE_URL + linkTo(program);

test("a link's program reaches no network, no storage and no part of the page", async ({ page }) => {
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
  const source = `import js
from pyodide.ffi import to_js
def script(code):
    return js.URL.createObjectURL(js.Blob.new(to_js([code]), to_js({"type": "text/javascript"})))
def native(name):
    holder = js.self
    while (found := js.Object.getOwnPropertyDescriptor(holder := js.Object.getPrototypeOf(holder), name)) is None: pass
    return lambda url: found.value.call(js.self, url)
def request():
    xhr = js.XMLHttpRequest.new()
    xhr.open("GET", "${target}/xhr", False)
    xhr.send()
ways = {
    "xhr": request,
    "importScripts": lambda: native("importScripts")("${target}/importScripts"),
    "indexedDB": lambda: js.indexedDB.open("stolen"),
    "caches": lambda: js.caches.open("stolen"),
    "localStorage": lambda: js.localStorage,
    "document": lambda: js.document,
    "parent": lambda: js.parent,
}
for name, way in ways.items():
    try: way(); print(name, "OPEN")
    except Exception: print(name, "shut")
native("fetch")("${target}/fetch")
native("importScripts")(script('import("${target}/import").catch(() => {})'))
for later in (
    lambda: js.WebSocket.new("${target.replace("http", "ws")}/socket"),
    lambda: js.EventSource.new("${target}/events"),
    lambda: js.Worker.new(script('fetch("${target}/nested")')),
    lambda: js.FontFace.new("f", "url(${target}/font)").load(),
):
    try: later()
    except Exception: pass
print("origin", js.self.origin)`;
  try {
    // Until there is a snapshot, Pyodide gives a stand-in for the global object, which would shut these ways by itself.
    await page.goto(address({ source: "print(1)" }));
    await toEnd(page);
    await page.goto("about:blank");
    await page.goto(address({ source }));
    await toEnd(page);
    const closed = ["xhr", "importScripts", "indexedDB", "caches", "localStorage", "document", "parent"];
    await expect(output(page).getByRole("button")).toHaveText([
      ...closed.map((name) => `${name} shut`),
      "origin null",
    ]);
    // What was started has had time to arrive once a later request of the page's own has.
    await page.waitForTimeout(1500);
    await page.evaluate((url) => fetch(url), `${target}/control`);
    expect(heard).toEqual(["/control"]);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test("a link's program cannot change the reader's own next run, nor forge what the recorder sends", async ({
  page,
}) => {
  await page.goto(address({ source: "import math\nmath.pi = 3" }));
  await toEnd(page);
  await page.getByLabel("Programs").selectOption("new");
  await write(page, "import math\nprint(math.pi > 3)");
  await toEnd(page);
  await expect(output(page)).toHaveText("True");

  const forger = `import js
from pyodide.ffi import to_js
code = 'const post = MessagePort.prototype.postMessage; MessagePort.prototype.postMessage = function () { post.call(this, { type: "done", outcome: { status: "error", kind: {} } }) }'
url = js.URL.createObjectURL(js.Blob.new(to_js([code]), to_js({"type": "text/javascript"})))
js.WorkerGlobalScope.prototype.importScripts.call(js.self, url)
x = 1`;
  await page.goto(address({ source: forger }));
  await expect(finding(page)).toContainText("a message that the recorder would not");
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
