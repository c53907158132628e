// Which of the library's functions need not report their writes. Most of what it does is theirs.

/** Rebalancing a tree changes nothing that is shown: neither its items nor their order. */
const REBALANCING = /__tree_(left_rotate|right_rotate|balance_after_insert)|__tree_node_base.*__set_parent/;

/** Nothing watches its own variables while it runs. A 128-bit result may be written straight to its place. */
function writesOnlyItsOwn(body: readonly string[]): boolean {
  const own = new Set<string>();
  return body.every((line) => {
    const [, made, base] =
      /^ {2}(%\S+) = (?:alloca |getelementptr .*, ptr (%[^,]+), i32 0, i32 \d+(?:,|$))/.exec(line) ?? [];
    if (made && (!base || own.has(base))) own.add(made);
    const target = /^ {2}store .*, ptr (%[^,]+), align /.exec(line)?.[1];
    return target
      ? own.has(target)
      : !/^ {2}store |@llvm\.(mem|va_)|atomicrmw|cmpxchg|va_arg|\b(i|fp)128\b/.test(line);
  });
}

export const isUnwatched = (name: string, body: readonly string[]): boolean =>
  REBALANCING.test(name) || writesOnlyItsOwn(body);
