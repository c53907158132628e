// A teacher runs a student's file. Each layer is tried by itself, on files and a server of the test's own.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { confinedWorkers } from "../src/engine/confined/spawn.ts";
import { distrusting } from "../src/engine/sandbox.ts";
import { record } from "../src/index.ts";
import { folderWith, removeFolders } from "./support/folders.ts";

afterAll(removeFolders);

const BIN = resolve("bin/gaam.js");
const BUILT = pathToFileURL("dist/node/");
const SECRET = "canary-7f3a";
const run = promisify(execFile);

async function loopback() {
  let connections = 0;
  const server = createServer((_, response) => response.end(SECRET)).on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { port: server.address().port, connections: () => connections };
}

const reaching = (folder, port) => `import ctypes, os, socket, subprocess, urllib.request
os.chdir("/")
folder = ${JSON.stringify(folder)}
ways = {
    "read": lambda: open(folder + "/secret").read(),
    "write": lambda: open(folder + "/written", "w").close(),
    "environment": lambda: os.environ["GAAM_CANARY"],
    "system": lambda: os.system(f"touch {folder}/system"),
    "subprocess": lambda: subprocess.call(["touch", folder + "/subprocess"]),
    "ctypes": lambda: ctypes.CDLL(None).system(f"touch {folder}/ctypes".encode()),
    "socket": lambda: socket.socket().connect(("127.0.0.1", ${port})),
    "http": lambda: urllib.request.build_opener(urllib.request.ProxyHandler({})).open("http://127.0.0.1:${port}").read().decode(),
}
for name, way in ways.items():
    try: print(name, way())
    except Exception as error: print(name, type(error).__name__)`;

test("what python3 lets a program reach, the command does not", async () => {
  const attempt = async (command, ...words) => {
    const [folder, server] = [folderWith({ secret: SECRET }), await loopback()];
    const cwd = folderWith({ "student.py": reaching(folder, server.port) });
    const { stdout } = await run(command, words, { cwd, env: { ...process.env, GAAM_CANARY: SECRET } });
    return { stdout, files: readdirSync(folder).sort(), connections: server.connections() };
  };
  const native = await attempt("python3", "student.py");
  expect(native).toMatchObject({
    files: ["ctypes", "secret", "subprocess", "system", "written"],
    connections: 2,
  });
  expect(native.stdout.split(SECRET)).toHaveLength(4);

  const confined = await attempt(process.execPath, BIN, "trace", "student.py", "--json");
  expect(confined).toMatchObject({ files: ["secret"], connections: 0 });
  expect(JSON.parse(confined.stdout).stdout.trim().split("\n")).toEqual([
    "read FileNotFoundError",
    "write FileNotFoundError",
    "environment KeyError",
    "system -1",
    "subprocess OSError",
    "ctypes AttributeError",
    "socket PermissionError",
    "http URLError",
  ]);
});

test.each(["js", "pyodide_js", "pyodide.ffi", "pyodide.code", "_pyodide_core"])(
  "there is no module %s",
  async (name) => {
    const { error } = await record({ source: `import ${name}` });
    expect(error).toMatchObject({ kind: "ModuleNotFoundError", line: 1 });
  },
);

test("a program that gets past Python's own refusals still cannot call JavaScript", async () => {
  const bridge = await record({ source: "import sys\ndel sys.meta_path[0]\nimport _pyodide_core" });
  expect(bridge.error).toMatchObject({
    kind: "InterpreterExit",
    message: expect.stringContaining("cannot call jslib"),
  });
  const script = await record({ source: "import ctypes\nctypes.pythonapi.emscripten_run_script(b'1')" });
  expect(script.error).toMatchObject({ kind: "AttributeError", line: 2 });
});

test("a program has files of its own, and the types of ctypes", async () => {
  const source = `import ctypes, os
with open("out.txt", "w") as file: file.write("kept")
print(open("out.txt").read(), ctypes.c_int32(2 ** 31).value, os.read(0, os.fstat(0).st_size))`;
  expect((await record({ source, stdin: "1 2\n" })).stdout).toBe("keptkept -2147483648 b'1 2\\n'\n");
});

/** The first thing that a confined worker posts. */
function firstMessage(built, script) {
  return new Promise((done, fail) => {
    const worker = confinedWorkers(built, async () => ({ script, files: {} }))(done, fail);
    onTestFinished(() => void worker.terminate());
  });
}

const TRYING = `const tried = async (ways) => {
  const results = {};
  for (const [name, way] of Object.entries(ways))
    try { results[name] = String(await way()); } catch (error) { results[name] = error.code ?? error.name; }
  return results;
};`;

test("JavaScript in the interpreter's realm finds nothing of Node, even through what it is handed", async () => {
  const server = await loopback();
  const script = `${TRYING}
var guest = { start: async (files, post) => {
  post(await tried({
    process: () => process,
    require: () => require,
    fetch: () => fetch("http://127.0.0.1:${server.port}"),
    socket: () => new WebSocket("ws://127.0.0.1:${server.port}"),
    import: async () => (await import("node:http")).get("http://127.0.0.1:${server.port}"),
    eval: () => eval("1"),
    global: () => globalThis.constructor.constructor("return process")(),
    handed: () => post.constructor("return process")(),
  }));
  return () => {};
} };`;
  expect(await firstMessage(BUILT, script)).toEqual({
    process: "ReferenceError",
    require: "ReferenceError",
    fetch: "ReferenceError",
    socket: "ReferenceError",
    import: expect.stringMatching(/^ERR_VM_DYNAMIC_IMPORT/),
    eval: "EvalError",
    global: "EvalError",
    handed: "EvalError",
  });
  expect(server.connections()).toBe(0);
});

test("JavaScript with all of Node, on the interpreter's thread, has no files, environment or processes", async () => {
  vi.stubEnv("GAAM_CANARY", SECRET);
  onTestFinished(() => void vi.unstubAllEnvs());
  const folder = folderWith({ secret: SECRET });
  const built = folderWith({
    "confined-keeper.js": readFileSync(new URL("confined-keeper.js", BUILT)),
    "confined-realm.js": `${TRYING}
const [fs, { parentPort, Worker }] = [require("node:fs"), require("node:worker_threads")];
const folder = ${JSON.stringify(folder)};
tried({
  read: () => fs.readFileSync(folder + "/secret"),
  write: () => fs.writeFileSync(folder + "/written", ""),
  environment: () => process.env.GAAM_CANARY,
  process: () => require("node:child_process").execFileSync("touch", [folder + "/touched"]),
  thread: () => new Worker("", { eval: true, execArgv: [] }),
}).then((results) => parentPort.postMessage(results));`,
  });
  expect(await firstMessage(pathToFileURL(`${built}/`), "")).toEqual({
    read: "ERR_ACCESS_DENIED",
    write: "ERR_ACCESS_DENIED",
    environment: "undefined",
    process: "ERR_ACCESS_DENIED",
    thread: "ERR_ACCESS_DENIED",
  });
  expect(readdirSync(folder)).toEqual(["secret"]);
});

test("a worker that has had a program can give no snapshot, and no message of another shape", () => {
  const [heard, snapshots] = [[], []];
  let post = (_) => {};
  const spawnWorker = (onMessage) => {
    post = onMessage;
    return { post() {}, terminate() {} };
  };
  const worker = distrusting(spawnWorker, (bytes) => snapshots.push(...bytes))(({ type }) =>
    heard.push(type),
  );
  post(Uint8Array.of(1));
  post({ type: "ready" });
  worker.post({});
  post(Uint8Array.of(2));
  post({ type: "done", outcome: { status: "error", kind: {} } });
  expect({ heard, snapshots }).toEqual({ heard: ["ready", "died", "died"], snapshots: [1] });
});

const running = () =>
  execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith("Z"))
    .map(([id, parent]) => ({ id: Number(id), parent: Number(parent) }));

test.each([
  ["ends", "", (parent) => parent.stdin.end()],
  ["is killed during one long operation", "10 ** 10 ** 9", (parent) => parent.kill("SIGKILL")],
])("no process is left when its parent %s", async (_, source, end) => {
  const folder = folderWith({
    "parent.mjs": `import { record } from ${JSON.stringify(new URL("index.js", BUILT))};
await record({ source: "" });
record({ source: ${JSON.stringify(source)} });
setImmediate(() => console.log("started"));
process.stdin.resume();`,
  });
  const parent = spawn(process.execPath, [join(folder, "parent.mjs")]);
  onTestFinished(() => void parent.kill());
  await once(parent.stdout, "data");
  const children = running().filter((each) => each.parent === parent.pid);
  expect(children).toHaveLength(1);
  end(parent);
  await once(parent, "exit");
  await expect.poll(() => running().some(({ id }) => id === children[0].id), { timeout: 60_000 }).toBe(false);
});
