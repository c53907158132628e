import * as v from "valibot";
import { OutcomeSchema, TablesSchema } from "../trace/schema.ts";
import type { Spawn, WorkerMessage } from "./protocol.ts";

/** Starts workers where they can reach no network, no storage and no part of the page. */
export interface Sandbox {
  /** The worker's first message is `port`. What stops it from running is posted to `errors`. */
  open(id: number, script: Blob, port: MessagePort, errors: MessagePort): void;
  close(id: number): void;
}

const Message = v.variant("type", [
  v.object({ type: v.literal("ready") }),
  v.object({
    type: v.literal("chunk"),
    chunk: v.object({ ...v.partial(TablesSchema).entries, ops: v.instance(Float64Array) }),
  }),
  v.object({ type: v.literal("done"), outcome: OutcomeSchema }),
  v.object({ type: v.literal("died"), reason: v.string() }),
]);

let opened = 0;

/**
 * A program can post whatever it likes from inside its worker, so nothing is taken on trust. A snapshot
 * is taken only from a worker that has not yet been given a program.
 */
export function sandboxedWorkers(
  sandbox: Sandbox,
  script: () => Blob,
  files: () => unknown,
  onSnapshot: (snapshot: Blob) => void,
): Spawn {
  return (onMessage) => {
    const id = ++opened;
    const [channel, errors] = [new MessageChannel(), new MessageChannel()];
    const died = (reason: string): WorkerMessage => ({ type: "died", reason });
    let isUnused = true;
    channel.port1.onmessage = ({ data }) => {
      if (isUnused && data instanceof Uint8Array)
        return onSnapshot(new Blob([data as Uint8Array<ArrayBuffer>]));
      const { success, output } = v.safeParse(Message, data);
      onMessage(success ? output : died("the program sent a message that the recorder would not"));
    };
    errors.port1.onmessage = ({ data }) => onMessage(died(String(data)));
    sandbox.open(id, script(), channel.port2, errors.port2);
    channel.port1.postMessage(files());
    return {
      post(job) {
        isUnused = false;
        channel.port1.postMessage(job);
      },
      terminate() {
        for (const { port1 } of [channel, errors]) port1.close();
        sandbox.close(id);
      },
    };
  };
}
