samples:
  - input: |
      3 3 2
      6 2 4
      4 1 5
    output: |
      7
edges:
  - |
    1 1 1
    1
    1000000000
  - |
    3 3 3
    5 5 5
    5 5 5
  - |
    3 4 3
    9 1 1
    1 2 3 4
  - |
    5 4 3
    8 1 6 3 6
    6 2 3 7
large:
  - |
    n=600 m=600 500
    row n of 1..10^9
    row m of 1..10^9
  - |
    n=600 m=600 600
    row n of 30..100
    row m of 1..60
