import { inputsIn, isAddressWord } from "../../lesson/address.ts";
import type { InputRequest } from "../../worker/lesson-service.ts";

export function requestIn(search: string, usualCode: string): InputRequest {
  const query = new URLSearchParams(search);
  const [step, seed] = [query.get("step") ?? undefined, query.get("random")];
  const code = query.get("code") ?? usualCode;
  return seed === null
    ? { step, code, typed: inputsIn(query).filter(([name]) => !isAddressWord(name)) }
    : { step, code, seed };
}

/** Safari refuses more than 100 changes of address in half a minute. */
const BURST = { changes: 60, ms: 30_000 };
const PAUSE_MS = 900;

/** Keeps the address in step with the player: at once, unless it has been changing very fast. */
export class Address {
  /** The query as this last saw or set it. */
  current = "";
  private recent: number[] = [];
  private waiting: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  replace(query: string): void {
    this.waiting = query;
    this.recent = this.recent.filter((time) => time > performance.now() - BURST.ms);
    if (this.recent.length < BURST.changes) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), PAUSE_MS);
  }

  /** Makes an entry that Back returns from. */
  push(query: string): void {
    this.flush();
    if (query !== location.search) history.pushState(null, "", query);
    this.current = location.search;
  }

  /** The reader has gone back or forward, so a waiting change belongs to the entry that they left. */
  arrived(): void {
    this.current = location.search;
    this.waiting = undefined;
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.waiting !== undefined && this.waiting !== location.search) {
      this.recent.push(performance.now());
      history.replaceState(null, "", this.waiting + location.hash);
      this.current = location.search;
    }
    this.waiting = undefined;
  }
}
