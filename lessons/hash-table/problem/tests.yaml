samples:
  - input: |
      4 4
      3 7 11 4
    output: |
      12
edges:
  - |
    1 2
    1000000000000
  - |
    2 2
    1 3
  - |
    5 10
    9 19 29 0 1
  - |
    9 3
    23 47 71 95 119 143 167 191 0
large:
  - |
    n=100000 2
    repeat n as i:
      i*262144-1
  - |
    n=40000 100
    row n of 0..10^12 distinct
