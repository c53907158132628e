import * as v from "valibot";
import { OutcomeSchema, TablesSchema } from "../trace/schema.ts";
import type { Spawn, WorkerHandle } from "./protocol.ts";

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
    chunk: v.object({
      ...v.partial(TablesSchema).entries,
      ops: v.instance(Float64Array),
      hasRead: v.optional(v.boolean()),
    }),
  }),
  v.object({ type: v.literal("done"), outcome: OutcomeSchema, seconds: v.optional(v.number(), 0) }),
  v.object({ type: v.literal("died"), reason: v.string() }),
]);

/** Starts a worker that may post anything. */
export type UntrustedSpawn = (
  onMessage: (message: unknown) => void,
  onDeath: (reason: string) => void,
) => WorkerHandle;

/**
 * A program that took its worker over could post whatever it liked, so nothing is taken on trust. A snapshot
 * is taken only from a worker that has not yet been given a program.
 */
export function distrusting(spawn: UntrustedSpawn, onSnapshot: (snapshot: Uint8Array) => void): Spawn {
  return (onMessage) => {
    const died = (reason: string) => onMessage({ type: "died", reason });
    let isUnused = true;
    const worker = spawn((message) => {
      if (isUnused && message instanceof Uint8Array) return onSnapshot(message);
      const { success, output } = v.safeParse(Message, message);
      if (success) onMessage(output);
      else died("the program sent a message that the recorder would not");
    }, died);
    return {
      ...worker,
      post(job) {
        isUnused = false;
        worker.post(job);
      },
    };
  };
}

let opened = 0;

export function sandboxedWorkers(sandbox: Sandbox, script: () => Blob, files: () => unknown): UntrustedSpawn {
  return (onMessage, onDeath) => {
    const id = ++opened;
    const [channel, errors] = [new MessageChannel(), new MessageChannel()];
    channel.port1.onmessage = ({ data }) => onMessage(data);
    errors.port1.onmessage = ({ data }) => onDeath(String(data));
    sandbox.open(id, script(), channel.port2, errors.port2);
    channel.port1.postMessage(files());
    return {
      post: (job) => channel.port1.postMessage(job),
      terminate() {
        for (const { port1 } of [channel, errors]) port1.close();
        sandbox.close(id);
      },
    };
  };
}
