samples:
  - input: |
      3 10
      6 4 5
    output: |
      18
edges:
  - |
    1 2
    1
  - |
    6 7
    6 5 4 3 2 1
  - |
    4 1000000000
    1 2 999999998 999999999
large:
  - |
    n=150 L=10^9
    row n of 1..L-1 distinct
