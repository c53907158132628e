import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import type { UntrustedSpawn } from "../sandbox.ts";
import type { Orders } from "./keeper.ts";
import type { Guested } from "./realm.ts";

/** Node refuses files, processes and native code. No path is excepted, since all arrives in messages. */
const FLAGS = [
  process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission",
];
/** These hold for a whole process. A thread is the only way to a large stack. */
const PROCESS_FLAGS = ["--disallow-code-generation-from-strings", "--allow-worker"];

/** Starts each worker in a process with no rights and no environment, which ends when this one does. */
export function confinedWorkers(scripts: URL, load: () => Promise<Guested>): UntrustedSpawn {
  const read = (name: string) => readFileSync(new URL(`confined-${name}.js`, scripts), "utf8");
  return (onMessage, onDeath) => {
    const child = spawn(process.execPath, [...FLAGS, ...PROCESS_FLAGS, "--eval", read("keeper")], {
      env: {},
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      serialization: "advanced",
      windowsHide: true,
    });
    child.on("message", onMessage);
    child.on("error", (error) => onDeath(String(error)));
    child.on("close", () => onDeath("the interpreter exited"));
    load()
      .then((guested) => child.send({ realm: read("realm"), flags: FLAGS, guested } satisfies Orders))
      .catch((error) => onDeath(String(error)));
    return {
      post: (job) => child.send(job),
      terminate: () => child.kill("SIGKILL"),
      keepAlive(needed) {
        for (const handle of [child, child.channel]) handle?.[needed ? "ref" : "unref"]();
      },
    };
  };
}
