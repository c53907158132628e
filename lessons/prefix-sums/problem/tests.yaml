samples:
  - input: |
      5 3
      3 1 4 2 5
      2 4
      1 5
      3 3
    output: |
      8
      35
      0
edges:
  - |
    1 1
    7
    1 1
  - |
    4 3
    9 0 0 1000000
    1 3
    1 4
    3 4
large:
  - |
    n=10^5 q=5*10^4
    row n of 0..10^6
    repeat q:
      1..1000 n-1000..n
  - |
    n=10^5 q=10^4
    row n of 999000..10^6
    repeat q:
      l=1..n l..n
