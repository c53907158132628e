import { type Code, linkOf, referenceTo, UNSET } from "../../../trace/format.ts";
import type { VariableLayout } from "../layout.ts";
import type { Kind } from "./mirror.ts";
import { Mirror } from "./mirror.ts";
import { Root } from "./root.ts";
import type { MirroredMemory } from "./world.ts";

/** A variable that is in scope. Those of one name share a slot, which shows the innermost. */
export class LiveVariable extends Root {
  /** The one that it hides, and whether one hides it. */
  outer: LiveVariable | undefined;
  isHidden = false;
  private code = UNSET;
  /** If it is another name for a slot: that slot's key. */
  private link = UNSET;

  constructor(
    protected override readonly world: MirroredMemory,
    frame: number,
    key: number,
    private readonly name: string,
    readonly index = -1,
    readonly scope = 0,
  ) {
    super(world, frame, 0, undefined, key);
  }

  accessor(): string {
    return this.name;
  }

  override write(_key: number, code: Code): void {
    this.code = code;
    if (!this.isHidden) this.world.stream.write(this.object, this.key, code);
  }

  /** Starts to show it, given the address at which it was declared. */
  bind({ path }: VariableLayout, kind: Kind, declared: number): void {
    const { world } = this;
    const follow = (address: number) => (world.memory.holds(address, 4) ? world.memory.word(address) : 0);
    const address = path.reduce((at: number, step) => (step === "follow" ? follow(at) : at + step), declared);
    if (!world.memory.holds(address, kind.type.size)) this.write(this.key, world.codeOf(kind, null));
    else if (kind.type.kind === "function" || kind.type.kind === "opaque")
      this.write(this.key, world.codeOf(kind, 0));
    else {
      const place = path.includes("follow") ? world.pointers.find(kind, address) : undefined;
      if (!place) this.hold(kind, address);
      else if (place.held instanceof Mirror) this.write(this.key, referenceTo(place.held.object));
      else {
        place.holder.read(place.key);
        this.write(this.key, referenceTo(place.holder.object));
        this.setLink(place.key);
      }
    }
  }

  /** Takes its slot from the variable of the same name that had it. */
  hide(outer: LiveVariable | undefined): void {
    this.outer = outer;
    if (!outer) return;
    outer.isHidden = true;
    if (outer.link !== UNSET) this.setLink(UNSET);
  }

  /** Gives its slot back. */
  leaveScope(): void {
    const { outer, world } = this;
    this.release();
    world.stream.isQuiet = true;
    world.stream.write(this.object, this.key, outer?.code ?? UNSET);
    if (this.link !== (outer?.link ?? UNSET)) this.setLink(outer?.link ?? UNSET);
    world.stream.isQuiet = false;
    if (outer) outer.isHidden = false;
  }

  private setLink(link: Code): void {
    this.link = link;
    this.world.stream.write(this.object, linkOf(this.key), link);
  }
}
