/** Formats to start from. */
export const COMMON_FORMATS = {
  array: "n=1..2*10^5\nrow n of 1..10^9\n",
  target: "n=1..100 x=1..10^6\nrow n of 1..10^6 distinct\n",
  cases: "t=1..100\nrepeat t:\n  n=1..1000\n  row n of -10^9..10^9\n",
  pairs: "n=1..2*10^5\nrepeat n:\n  a=1..10^9 a..10^9\n",
  queries:
    "n=1..2*10^5 q=1..2*10^5\nrow n of 1..10^9\nrepeat q:\n  either:\n    1 1..n 1..10^9\n    2 l=1..n l..n\n",
  permutation: "n=1..2*10^5\npermutation n\n",
  word: "word 1..10^5 of a-z\n",
  grid: "n=1..1000 m=1..1000\ngrid n m of .#\n",
  tree: "n=1..2*10^5\ntree n\n",
  graph: "n=2..10^5 m=n-1..2*10^5\ngraph n m connected simple weights 1..10^9\n",
};
