import { spawnSync } from "node:child_process";

/** The interpreter itself, if there is one. A version manager's shim takes longer to start than it does. */
export const PYTHON = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], {
  encoding: "utf8",
}).stdout?.trim();
