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
  private ops: Float64Array[] = [];
  private tables: Record<string, unknown[]> = {};
  private stderr = "";
  private sentAt = now();

  constructor(private readonly send: (chunk: Chunk) => void) {}

  add(ops: Float64Array, { stderr = "", ...tables }: ChunkTables, isUrgent: boolean): void {
    this.ops.push(ops);
    this.stderr += stderr;
    for (const [name, entries] of Object.entries(tables)) {
      const table = this.tables[name] ?? [];
      for (const entry of entries) table.push(entry);
      this.tables[name] = table;
    }
    if (isUrgent || now() - this.sentAt > CHUNK_MS) this.flush();
  }

  private flush(): void {
    const ops = new Float64Array(this.ops.reduce((sum, piece) => sum + piece.length, 0));
    let at = 0;
    for (const piece of this.ops) {
      ops.set(piece, at);
      at += piece.length;
    }
    const chunk = { ...this.tables, ...(this.stderr && { stderr: this.stderr }), ops, hasRead: this.hasRead };
    [this.ops, this.tables, this.stderr] = [[], {}, ""];
    this.send(chunk);
    this.sentAt = now();
  }
}
