import type { Job } from "../../../engine/protocol.ts";
import { serveJobs } from "./serve.ts";

const take = serveJobs((message, transfer) => postMessage(message, { transfer }));
addEventListener("message", (event: MessageEvent<Job>) => take(event.data));
