// The arithmetic in a format: `2*10^5`, `n-1`, `min(n,5)`.

export interface Expression {
  readonly names: readonly string[];
  value(of: (name: string) => bigint): bigint;
}

/** Far above any bound of a problem, and small enough to compute at once. */
const LARGEST_POWER = 200n;

const OPERATORS: Record<string, (a: bigint, b: bigint) => bigint> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "^": (a, b) => {
    if (b > LARGEST_POWER || a > 2n ** 64n || a < -(2n ** 64n)) throw new RangeError();
    return a ** b;
  },
  min: (a, b) => (a - b < 0n ? a : b),
  max: (a, b) => (a - b > 0n ? a : b),
};

const constant = (value: bigint): Expression => ({ names: [], value: () => value });

function joined(operator: string, left: Expression, right: Expression): Expression {
  const apply = OPERATORS[operator] as (typeof OPERATORS)[string];
  const both: Expression = {
    names: [...left.names, ...right.names],
    value: (of) => apply(left.value(of), right.value(of)),
  };
  return both.names.length > 0 ? both : constant(both.value(() => 0n));
}

/** Nothing if the text is not one. Its value throws a `RangeError` where it cannot be computed. */
export function parseExpression(text: string): Expression | undefined {
  const tokens: string[] = text.match(/\d+(?:e\d+)?|[\p{L}_][\p{L}\d_]*|\*\*|./giu) ?? [];
  const take = (...wanted: string[]) => (wanted.includes(tokens[0] ?? "") ? tokens.shift() : undefined);
  const then = <T>(value: T, closer: string): T => {
    if (!take(closer)) throw new SyntaxError();
    return value;
  };
  const chain = (operand: () => Expression, ...operators: string[]) => {
    let left = operand();
    for (let operator = take(...operators); operator; operator = take(...operators))
      left = joined(operator, left, operand());
    return left;
  };
  const sum = (): Expression => chain(() => chain(power, "*", "/"), "+", "-");
  const power = (): Expression => {
    if (take("-")) return joined("-", constant(0n), power());
    const base = atom();
    return take("^", "**") ? joined("^", base, power()) : base;
  };
  const atom = (): Expression => {
    if (take("(")) return then(sum(), ")");
    const token = tokens.shift() ?? "";
    const [, digits, zeros = "0"] = /^(\d+)(?:e(\d+))?$/i.exec(token) ?? [];
    if (digits)
      return joined("*", constant(BigInt(digits)), joined("^", constant(10n), constant(BigInt(zeros))));
    if (/^m(in|ax)$/.test(token) && take("(")) return joined(token, then(sum(), ","), then(sum(), ")"));
    if (!/^[\p{L}_]/u.test(token)) throw new SyntaxError();
    return { names: [token], value: (of) => of(token) };
  };
  try {
    const whole = sum();
    return tokens.length === 0 ? whole : undefined;
  } catch {
    return undefined;
  }
}
