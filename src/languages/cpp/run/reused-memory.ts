// A new memory for each test of a search would take most of its time, as the engine collects the old ones.
import { LinkedModule, Section, unsigned } from "../compile/wasm.ts";
import { MOST_MEMORY, STACK_BYTES, WATCH_BYTES } from "../layout.ts";
import { PAGE_BYTES } from "./memory.ts";

/** A run that needs more fails, and is made again in a new memory. */
export const SMALL_STACK_BYTES = 1 << 20;
const MOST_CLEARED_BYTES = 48 << 20;
/** Below a program's data, for a write that is just outside it. */
const MARGIN_BYTES = 1 << 16;

/** A program, changed so that it is handed its memory, and the memory that its runs share. */
export class ReusedMemory {
  readonly module: WebAssembly.Module;
  readonly firstBytes: number;
  private memory: WebAssembly.Memory | undefined;
  private readonly start: number;

  constructor(wasm: Uint8Array, isChecked: boolean) {
    const linked = new LinkedModule(wasm);
    const [pages = 0] = linked.items(Section.Memory, (limits) => limits.byte() && limits.number());
    const names = ["env", "memory"].flatMap((name) => [name.length, ...new TextEncoder().encode(name)]);
    linked.append(Section.Import, [[...names, 2, 0, ...unsigned(pages)]]);
    this.module = new WebAssembly.Module(linked.without(Section.Memory));
    this.firstBytes = pages * PAGE_BYTES;
    this.start = STACK_BYTES + (isChecked ? WATCH_BYTES : 0) - MARGIN_BYTES;
  }

  /** All zeros, as a new one is. */
  take(): WebAssembly.Memory {
    if (this.memory && this.memory.buffer.byteLength - this.start <= MOST_CLEARED_BYTES)
      new Uint8Array(this.memory.buffer).fill(0, 0, SMALL_STACK_BYTES + MARGIN_BYTES).fill(0, this.start);
    else
      this.memory = new WebAssembly.Memory({
        initial: this.firstBytes / PAGE_BYTES,
        maximum: MOST_MEMORY / PAGE_BYTES,
      });
    return this.memory;
  }
}
