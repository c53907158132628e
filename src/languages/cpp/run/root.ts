import { Key, Op } from "../../../trace/format.ts";
import type { Kind, MirrorRegion, World } from "./mirror.ts";
import { type ByteRange, EVERYTHING, type Held, type LocatedSlot, Mirror, release } from "./mirror.ts";
import { RecordMirror } from "./record.ts";

/** Holds one value that lies in nothing else, and watches its bytes. */
export abstract class Root extends Mirror {
  held: Held | undefined;
  private region: MirrorRegion | undefined;
  private kind: Kind | undefined;

  override get hasCells(): boolean {
    return false;
  }

  hold(kind: Kind, address: number): void {
    this.kind = kind;
    this.region = this.world.watch.add(address, kind.type.size, this);
    this.refresh(address, EVERYTHING);
  }

  refresh(address: number, span: ByteRange): void {
    this.address = address;
    this.held = this.sync(this.key, this.kind as Kind, address, this.held, span);
  }

  release(): void {
    this.world.watch.remove(this.region);
    release(this.held);
  }

  placeAt(): LocatedSlot {
    return {
      holder: this,
      key: this.key,
      kind: this.kind as Kind,
      address: this.address,
      held: this.held ?? null,
    };
  }
}

/** What was made with `new` or `malloc`. No variable names it, and it lasts until it is freed. */
export class HeapRoot extends Root {
  /** `isOwned`: a smart pointer frees it, as its scope ends and on no line of the listing. */
  constructor(
    world: World,
    private readonly isOwned: boolean,
  ) {
    super(world, -1, 0);
  }

  override write(): void {}

  override freed(): void {
    this.release();
    if (this.isOwned || !(this.held instanceof Mirror)) return;
    if (this.held instanceof RecordMirror) this.held.empty();
    else this.held.write(Key.Length, 0, true);
    this.world.stream.op(Op.Freed, this.held.object);
  }

  accessor(): string {
    return "…";
  }
}
