// A global install from git runs this with no dependencies in place.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/typescript"))
  execSync("npm ci --include=dev --ignore-scripts --global=false --location=project --prefix .", {
    stdio: ["ignore", 2, 2],
  });
await import("./build.mjs");
