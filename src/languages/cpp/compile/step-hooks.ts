import type { LineFacts } from "../../../trace/format.ts";
import { hookCall, Test } from "../hooks.ts";
import { callIn, declarationIn, labelIn, targetsOf } from "./instructions.ts";
import type { Metadata, MetadataNode } from "./metadata.ts";
import { namesUsedIn, type Source, type Statement } from "./source.ts";

export const isDestructor = (callee: string): boolean => /D[012](B\d+\w+?)?Ev$/.test(callee);

/** Clang's own tidying up, which it places at the end of whatever statement came before. */
const CLEANUP = /%(cleanup\.dest|nrvo\.val|saved_stack|arraydestroy)|@llvm\.stackrestore| = phi /;
const JUMP = /^(break|continue|goto|return)$/;
const STRUCTURAL = /^(for|while|do|if|sw)\./;
/** The blocks that come first after a loop's test. */
const TESTED = /^(for|while)\.(body|exit|cond\.cleanup)/;
const HELD = /^(if\.then|for\.body|while\.body|do\.body)\d*$/;
const FAILED = /^(if\.else|if\.end|for\.end|for\.cond\.cleanup|while\.end|while\.exit|do\.end)\d*$/;

const startOf = (statement: Statement) => statement[0]?.line ?? 0;

/** What is known of each line, which is what the first statement that runs on it does. */
export class LineTable {
  private readonly owners = new Map<number, { statement: Statement; kind: LineFacts["kind"] }>();

  private readonly crowded = new Set<number>();

  /** Whether the statement is the one that speaks for its line. */
  note(statement: Statement, kind?: LineFacts["kind"]): boolean {
    const line = startOf(statement);
    const owner = this.owners.get(line) ?? {
      statement,
      kind: statement[0]?.text === "return" ? "return" : "other",
    };
    this.owners.set(line, owner);
    if (kind && owner.statement === statement && owner.kind !== "loop") owner.kind = kind;
    // With two conditions on a line, "the condition" would mislead.
    if (kind && owner.statement !== statement) this.crowded.add(line);
    return owner.statement === statement;
  }

  get facts(): LineFacts[] {
    return Array.from(this.owners, ([line, { statement, kind }]) => ({
      line,
      lastLine: statement.at(-1)?.line ?? line,
      kind: kind === "condition" && this.crowded.has(line) ? "other" : kind,
      uses: namesUsedIn(statement),
    }));
  }
}

interface StepHookContext {
  readonly metadata: Metadata;
  readonly source: Source;
  readonly lines: LineTable;
}

/** Places the hooks that start steps and report conditions in one function. Give it each line in order. */
export class StepHooks {
  /** The first and last line of each loop, in source order. */
  readonly loops: [number, number][] = [];
  /** The headers of loops such as `while (true)`, which have no instruction, by their first block. */
  private readonly endless = new Map<string, MetadataNode>();
  private readonly passed = new Set<string>();
  private readonly jumps = new Set<string>();
  private structure = "";
  private statement: Statement | undefined;
  /** The line that a hook in this block has already reported. */
  private reported = 0;
  private isSilent = false;
  private tests = 0;

  constructor(
    private readonly context: StepHookContext,
    body: readonly string[],
    private readonly scopeOf: (scope: MetadataNode | undefined) => number,
  ) {
    const structures = body.flatMap((line) => labelIn(line) ?? []).filter((label) => STRUCTURAL.test(label));
    const conditional = new Set(
      body.map(targetsOf).flatMap((targets) => (targets.length > 1 ? targets : [])),
    );
    const loops = new Map<MetadataNode, MetadataNode>();
    for (const line of body) {
      const [start, end] = (context.metadata.attached(line, "llvm.loop")?.items ?? []).filter(
        (item) => item?.kind === "DILocation",
      );
      const [target = ""] = targetsOf(line);
      if (!start || !end) continue;
      loops.set(start, end);
      const follower = structures[structures.indexOf(target) + 1] ?? "";
      const hasTest = TESTED.test(follower) && conditional.has(follower);
      if (target.startsWith("while.body") || (/^(for|while)\.cond/.test(target) && !hasTest))
        this.endless.set(target, start);
    }
    const order = (place: MetadataNode) => place.number("line") * 1e6 + place.number("column");
    for (const [start, end] of [...loops].sort(([a], [b]) => order(a) - order(b)))
      this.loops.push([start.number("line"), end.number("line")]);
  }

  before(line: string): string[] {
    if (this.isSilent) return [];
    const location = this.locationOf(line);
    return [...(location ? this.reach(location) : []), ...this.branch(line)];
  }

  after(line: string): string[] {
    const label = labelIn(line);
    if (label === undefined) return [];
    this.passed.add(label);
    this.isSilent = /^(handler\.|arraydestroy\.body)/.test(label);
    if (STRUCTURAL.test(label)) this.structure = label;
    // A sanitizer's check splits a block, but there is still only one way through it.
    if (!/^(cont\d*$|handler\.)/.test(label)) this.reported = 0;
    const header = this.endless.get(label);
    if (header) return [...this.reach(header), hookCall("test", Test.Held)];
    return label.startsWith("for.inc") ? [hookCall("again")] : [];
  }

  /** Nothing for a line that is no reason for a step. */
  private locationOf(line: string): MetadataNode | undefined {
    const { metadata, source } = this.context;
    const declaration = declarationIn(line);
    if (declaration) {
      const variable = metadata.node(declaration.variable) as MetadataNode;
      return variable.number("arg") || variable.has("Artificial")
        ? undefined
        : metadata.node(declaration.location);
    }
    const location = metadata.attached(line, "dbg");
    if (!location || CLEANUP.test(line) || isDestructor(callIn(line)?.callee ?? "")) return undefined;
    if (targetsOf(line).length !== 1) return location;
    // The branch that ends an enclosing statement borrows the place of a `break` that came last in it.
    const token = source.tokenAt(location.number("line"), location.number("column"));
    const place = `${token?.offset}`;
    if (!JUMP.test(token?.text ?? "") || this.jumps.has(place)) return undefined;
    this.jumps.add(place);
    return location;
  }

  private reach(location: MetadataNode): string[] {
    const statement = this.context.source.statementAt(location.number("line"), location.number("column"));
    if (!statement) return [];
    this.statement = statement;
    this.context.lines.note(statement);
    if (startOf(statement) === this.reported) return [];
    this.reported = startOf(statement);
    return [hookCall("line", this.reported, this.scopeOf(location.node("scope")))];
  }

  private branch(line: string): string[] {
    const targets = targetsOf(line);
    const hooks: string[] = [];
    // A `for` starts its next pass at its increment, and every other loop where it jumps back.
    const isBack = targets.some((target) => this.passed.has(target) && !target.startsWith("array"));
    if (isBack && !this.structure.startsWith("for.inc")) hooks.push(hookCall("again"));
    const results = targets.map((to) =>
      HELD.test(to) ? Test.Held : FAILED.test(to) ? Test.Failed : Test.Undecided,
    );
    if (targets.length < 2 || results.every((result) => result === Test.Undecided) || !this.statement)
      return hooks;
    const kind = targets.some((target) => target.startsWith("for.")) ? "loop" : "condition";
    if (!this.context.lines.note(this.statement, kind)) return hooks;
    const [condition, result] = [/br i1 ([^,]+)/.exec(line)?.[1], `%gaam.test${this.tests++}`];
    return [
      `  ${result} = select i1 ${condition}, i32 ${results[0]}, i32 ${results[1]}`,
      hookCall("test", result),
      ...hooks,
    ];
  }
}
