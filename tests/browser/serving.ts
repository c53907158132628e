import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs `gaam serve` on a folder for as long as `use` has its address. */
export async function serving(folder, use, options = []) {
  const server = spawn("node", ["bin/gaam.js", "serve", folder, "--port", "0", "--json", ...options]);
  try {
    await use(JSON.parse(await once(server.stdout, "data")).url);
  } finally {
    server.kill();
  }
}
