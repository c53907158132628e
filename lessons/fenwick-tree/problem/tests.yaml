samples:
  - input: |
      4 4
      5 2 7 3
      3 2 2 4
    output: |
      7
      12
      0
      14
edges:
  - |
    1 2
    9
    1 1
  - |
    3 5
    1 10 100
    3 2 1 3 2
large:
  - |
    n=10^5 q=40000
    row n of 1..10^6
    row q of 20000..n
