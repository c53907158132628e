// A run depends on its program and its input, and on nothing else.
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { afterAll, expect, test } from "vitest";
import { record } from "../src/index.ts";
import { CHANCE } from "./support/chance.ts";
import { folderWith, removeFolders } from "./support/folders.ts";
import { IS_SWEEP } from "./support/sweep.ts";

afterAll(removeFolders);

async function printed(source, language = "python") {
  const run = await record({ source, language });
  expect(run.error).toBe(null);
  return run.stdout;
}

test.each([
  ["decimal's precision", "decimal.getcontext().prec = 3", "decimal.Decimal(1) / 7"],
  ["builtins", "builtins.len = lambda _: 0; builtins.extra = 1", "len('ab'), hasattr(builtins, 'extra')"],
  ["a module's attributes", "math.pi = 3; json.dumps = None", "math.pi, json.dumps([])"],
  ["imported modules", "import colorsys; sys.modules['mine'] = sys", "{'colorsys', 'mine'} & {*sys.modules}"],
  [
    "the interpreter's settings",
    "sys.set_int_max_str_digits(0); gc.disable()",
    "sys.get_int_max_str_digits(), gc.isenabled()",
  ],
  ["files", "os.mkdir('made'); open('made/a', 'w').write('a'); open('b', 'w')", "os.listdir()"],
  ["the working folder", "os.chdir('/dev')", "os.path.exists('null')"],
  ["the environment", "os.environ['LEFT'] = '1'", "os.getenv('LEFT')"],
  ["descriptors", "os.close(0); os.open('/dev/null', 0); os.pipe()", "os.open('/dev/null', 0)"],
  [
    "the library's own file",
    "open(os.__file__.partition('.zip')[0] + '.zip', 'r+b').write(bytes(10 ** 7))",
    "__import__('colorsys').ONE_THIRD",
  ],
  [
    "the interpreter's memory",
    "import ctypes; ctypes.c_int.from_address(id(200) + 12).value = 7",
    "int('199') + 1",
  ],
])("a change to %s does not outlast its run", async (_, change, look) => {
  const start = "import builtins, decimal, gc, json, math, os, sys\n";
  const looking = `${start}print(${look})`;
  await printed(start + change);
  const native = execFileSync("python3", ["-I", "-c", looking], { cwd: folderWith(), encoding: "utf8" });
  expect(await printed(looking)).toBe(native);
});

test("a run that took much memory does not raise the next one's limit", async () => {
  const source = "print(len(bytes(2 * 10 ** 8)))";
  expect(await printed(source)).toBe("200000000\n");
  expect((await record({ source, limits: { memoryBytes: 1e8 } })).error.kind).toBe("memory");
});

test("clocks, chance and addresses are the same in each run, on any machine, however Python started", async () => {
  const first = await printed(CHANCE);
  await printed("import os, time\nos.urandom(99), time.time(), open('x', 'w')");
  expect(await printed(CHANCE)).toBe(first);

  const [cwd, cache] = [folderWith({ "chance.py": CHANCE }), folderWith()];
  const elsewhere = (TZ) => {
    const env = { ...process.env, TZ, HOME: cache, XDG_CACHE_HOME: cache };
    const words = [resolve("bin/gaam.js"), "trace", "chance.py", "--json"];
    return JSON.parse(execFileSync(process.execPath, words, { cwd, env, encoding: "utf8" })).stdout;
  };
  expect(elsewhere("Asia/Tehran")).toBe(first);
  const snapshot = readdirSync(cache, { recursive: true }).find((name) => name.endsWith(".snapshot"));
  expect(elsewhere("America/Lima")).toBe(first);
  writeFileSync(join(cache, snapshot), "damaged");
  expect(elsewhere("UTC")).toBe(first);
});

test("within a run, chance varies, and the clock follows the work and the sleep", async () => {
  const source = `import os, random, time
def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
def count(n):
    for _ in range(n): pass
print(random.Random().random() != random.Random().random(), len(set(os.urandom(10000))))
print(round(timed(lambda: count(20000)) / timed(lambda: count(2000))), round(timed(lambda: time.sleep(90))))`;
  expect(await printed(source)).toBe("True 256\n10 90\n");
});

test.runIf(IS_SWEEP)("a loop that waits for a clock ends", async () => {
  const waiting = (clock, seconds) => `end = ${clock} + ${seconds}\nwhile ${clock} < end: pass\n`;
  const clocks = ["time.time()", "time.process_time()", "datetime.datetime.now().timestamp()"];
  const source = `import datetime, time\n${clocks.map((clock) => waiting(clock, 2)).join("")}${waiting("time.monotonic()", 60)}`;
  expect(await printed(`${source}print("ended")`)).toBe("ended\n");
});

test("C++'s clocks and random_device repeat too, and a minute's wait ends", async () => {
  const source = `int main() {
  random_device device;
  int *made = new int;
  cout << device() << ' ' << device() << ' ' << made << ' ' << time(0) << ' ' << clock() << ' '
       << chrono::steady_clock::now().time_since_epoch().count() << ' '
       << chrono::system_clock::now().time_since_epoch().count() << endl;
  for (time_t end = time(0) + 60; time(0) < end;) {}
}`;
  const first = await printed(source, "cpp");
  expect(new Set(first.split(" ")).size).toBe(7);
  expect(await printed(source, "cpp")).toBe(first);
});
