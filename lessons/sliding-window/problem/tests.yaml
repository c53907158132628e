samples:
  - input: |
      6 2
      1 2 2 1 2 1
    output: |
      17
edges:
  - |
    1 1
    1
  - |
    4 1
    1 2 2 1
  - |
    7 3
    7 7 7 7 7 7 7
  - |
    9 2
    1 1 2 2 2 1 3 1 2
large:
  - |
    n=120000 k=400
    row n of 1..300
  - |
    n=120000 k=3
    row n of 1..n
