/** What every part of Gaam may know of a language. It is in every page, so it holds nothing large. */
export interface Facts {
  readonly name: string;
  /** Of its files. A lesson's listing has the first. */
  readonly endings: readonly string[];
  /** Its engine is then a compiler, which a lesson's own listing does without. */
  readonly isCompiled: boolean;
  /** How it spells nothing, false and true. */
  readonly constants: readonly [string, string, string];
  /** Around text. With none, it is chosen as Python's `repr` chooses. */
  readonly quote?: string;
  /** Whether a local hides a global only from its declaration to the end of its block. */
  readonly hasBlockScope: boolean;
  /** Whether filling a list with a container gives each item that very one, and not a copy. */
  readonly fillsWithAliases: boolean;
  readonly strings: RegExp;
  readonly comments: RegExp;
  /** A word of any program that reads its input. */
  readonly reading: RegExp;
  /** A line that gives a pasted program away. */
  readonly telltale: RegExp;
  /** Matches its names in a link of Python Tutor's. */
  readonly tutorMode?: RegExp;
}
