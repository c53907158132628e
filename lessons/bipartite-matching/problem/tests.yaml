samples:
  - input: |
      3 3 4
      9 5 7
      1 1
      1 2
      2 1
      3 1
    output: |
      16
edges:
  - |
    1 1 0
    5
  - |
    3 3 6
    1000000000 1000000000 1000000000
    1 1
    1 2
    2 2
    2 3
    3 1
    3 1
large:
  - |
    n=400 k=300 m=3000
    row n of 1..10^9
    repeat m: 1..n 1..k
  - |
    n=400 k=400 m=1200
    row n of 1..10^9
    repeat m: 1..n 1..k
