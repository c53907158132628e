import { Op } from "../../trace/format.ts";
import type { Api } from "./emscripten.ts";
import type { Objects } from "./objects.ts";

const FIRST_ROOM = 1 << 12;
/** One line can read for ever. Any more of its operations wait in the interpreter's memory, which has a limit. */
const MOST_HELD = 1 << 20;

/**
 * A run's operations that have not been sent. Python appends its own to a list, and they are copied
 * from there before each of ours. Having Python pack them would take a sixth of a recording's time.
 */
export class Operations {
  /** The address of `Stream.ops`, once it is known. */
  list = 0;
  private numbers = new Float64Array(FIRST_ROOM);
  private length = 0;
  private copied = 0;
  private taken = 0;

  constructor(
    private readonly api: Api,
    private readonly objects: Objects,
  ) {}

  get isFull(): boolean {
    return this.length > MOST_HELD;
  }

  /** How many numbers there have been in the whole run. */
  get total(): number {
    return this.taken + this.length + (this.list && this.objects.lengthOf(this.list) - this.copied);
  }

  create(type: number): void {
    const at = this.claim(2);
    this.numbers[at] = Op.New;
    this.numbers[at + 1] = type;
  }

  read(object: number, key: number): void {
    const at = this.claim(3);
    const { numbers } = this;
    numbers[at] = Op.Read;
    numbers[at + 1] = object;
    numbers[at + 2] = key;
  }

  write(object: number, key: number, code: number): void {
    const at = this.claim(4);
    const { numbers } = this;
    numbers[at] = Op.Write;
    numbers[at + 1] = object;
    numbers[at + 2] = key;
    numbers[at + 3] = code;
  }

  /** Empties Python's list too. They stay good only until the next operation. */
  take(): Float64Array {
    this.claim(0);
    this.api._PyList_Clear(this.list);
    const numbers = this.numbers.subarray(0, this.length);
    if (this.isFull) this.numbers = new Float64Array(FIRST_ROOM);
    this.taken += this.length;
    this.length = this.copied = 0;
    return numbers;
  }

  /** Where `count` numbers go, after all that Python has appended. */
  private claim(count: number): number {
    const { objects, list } = this;
    const appended = objects.lengthOf(list);
    const needed = this.length + appended - this.copied + count;
    if (needed > this.numbers.length) {
      const room = new Float64Array(Math.max(needed, 2 * this.length));
      room.set(this.numbers);
      this.numbers = room;
    }
    let at = this.length;
    for (let index = this.copied; index < appended; index++)
      this.numbers[at++] = objects.numberIn(objects.itemOf(list, index));
    this.copied = appended;
    this.length = needed;
    return at;
  }
}
