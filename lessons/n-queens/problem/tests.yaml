samples:
  - input: |
      4 6
      1 1 2
      1 1 3
      1 1 4
      1 2 3
      1 2 4
      1 3 4
    output: |
      2
  - input: |
      4 0
    output: |
      48
edges:
  - |
    4 4
    4 4 1
    4 4 2
    4 4 3
    4 4 4
  - |
    5 3
    3 3 2
    3 3 2
    5 1 4
  - |
    5 0
large:
  - |
    n=5 k=8
    repeat k: 3..n 1..n 1..n
