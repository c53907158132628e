// Checks the file that `npm pack` makes, with publint and Are the Types Wrong.
import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "gaam-pack-"));
try {
  execSync(`npm pack --silent --pack-destination "${folder}"`);
  const file = join(folder, readdirSync(folder)[0]);
  execSync(`publint run "${file}" --strict && attw "${file}" --profile esm-only --no-definitely-typed`, {
    stdio: "inherit",
  });
} finally {
  rmSync(folder, { recursive: true });
}
