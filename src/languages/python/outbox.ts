import { now } from "../../engine/fixed-world.ts";
import type { Chunk } from "../../trace/format.ts";

const CHUNK_MS = 50;

type ChunkTables = Omit<Chunk, "ops" | "hasRead">;

/**
 * Gathers the recorder's small pieces into chunks, by the real clock. Python itself must never go by that
 * clock: what it allocates would vary, and with it each `id` and the order of a set of objects.
 */
export class Outbox {
  hasRead = false;
  private ops = new Float64Array();
  private length = 0;
  private tables: Record<string, unknown[]> = {};
  private stderr = "";
  private sentAt = now();

  constructor(private readonly send: (chunk: Chunk) => void) {}

  add(ops: Float64Array, { stderr = "", ...tables }: ChunkTables, isUrgent: boolean): void {
    const length = this.length + ops.length;
    if (length > this.ops.length) {
      const room = new Float64Array(2 * length);
      room.set(this.ops.subarray(0, this.length));
      this.ops = room;
    }
    this.ops.set(ops, this.length);
    this.length = length;
    this.stderr += stderr;
    for (const [name, entries] of Object.entries(tables)) {
      const table = this.tables[name] ?? [];
      for (const entry of entries) table.push(entry);
      this.tables[name] = table;
    }
    if (isUrgent || now() - this.sentAt > CHUNK_MS) this.flush();
  }

  private flush(): void {
    const ops = this.ops.slice(0, this.length);
    const chunk = { ...this.tables, ...(this.stderr && { stderr: this.stderr }), ops, hasRead: this.hasRead };
    [this.length, this.tables, this.stderr] = [0, {}, ""];
    this.send(chunk);
    this.sentAt = now();
  }
}
