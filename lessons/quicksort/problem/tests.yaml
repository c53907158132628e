samples:
  - input: |
      6
      4 7 2 7 5 9
    output: |
      8
edges:
  - |
    1
    1000000000
  - |
    5
    3 3 3 3 3
  - |
    8
    1 8 2 7 3 6 4 5
large:
  - |
    n=8*10^4
    row n of 1..10^9 sorted
  - |
    n=8*10^4
    row n of 1..30000
