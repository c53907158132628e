// Writes what native g++ prints for each contest program in the tests.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const scratch = mkdtempSync(join(tmpdir(), "gaam-expected-"));
for (const name of readdirSync("tests/contest").filter((each) => each.endsWith(".cpp"))) {
  const stem = join("tests/contest", name.slice(0, -4));
  const input = existsSync(`${stem}.in`) ? readFileSync(`${stem}.in`) : "";
  execFileSync("g++", ["-std=gnu++20", "-w", "-DSHOW(x)=", "-o", join(scratch, "run"), `${stem}.cpp`]);
  // For a program that opens files.
  writeFileSync(join(scratch, "input.txt"), input);
  writeFileSync(join(scratch, "output.txt"), "");
  const printed = execFileSync("./run", { cwd: scratch, input });
  writeFileSync(`${stem}.out`, Buffer.concat([printed, readFileSync(join(scratch, "output.txt"))]));
}
rmSync(scratch, { recursive: true });
