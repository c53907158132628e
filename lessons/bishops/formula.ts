/** The ways to split `items` things into `parts` groups: Stirling numbers of the second kind, for 0 to `n` things. */
function stirling(n: number): bigint[][] {
  const rows = [[1n]];
  for (let items = 1; items <= n; items++) {
    const above = rows[items - 1] ?? [];
    rows.push([0n, ...above.map((ways, fewer) => ways + BigInt(fewer + 1) * (above[fewer + 1] ?? 0n))]);
  }
  return rows;
}

/**
 * The answer by a closed form, which stays exact on boards too large to search. One colour holds b
 * bishops in Σ C(h, t) · S(n − t, n − b) ways, where h is n / 2, rounded up for black and down for white.
 */
export function countByFormula(n: number, k: number): bigint {
  const splits = stirling(n);
  function onColour(half: number, bishops: number): bigint {
    let [ways, choices] = [0n, 1n];
    for (let t = 0; t <= half; t++) {
      ways += choices * (splits[n - t]?.[n - bishops] ?? 0n);
      choices = (choices * BigInt(half - t)) / BigInt(t + 1);
    }
    return ways;
  }
  let total = 0n;
  for (let black = 0; black <= Math.min(k, n); black++)
    total += onColour(Math.ceil(n / 2), black) * onColour(Math.floor(n / 2), k - black);
  return total;
}
