samples:
  - input: |
      5 3
      1 1 3
      2
      1 2 5
    output: |
      5 2 4 1 3
edges:
  - |
    1 2
    1 1 1
    2
  - |
    3 3
    1 2 1
    1 3 3
    1 3 2
  - |
    4 5
    1 1 4
    2
    1 2 1
    1 1 2
    2
large:
  - |
    n=150000 q=70000
    repeat q:
      either:
        1 1..n 1..n
        2
