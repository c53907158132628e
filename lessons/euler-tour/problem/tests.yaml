samples:
  - input: |
      5 5
      2 4
      1 3
      5 2
      1 2
      2 5
    output: |
      3 1 2 5 2 4
edges:
  - |
    3 1
    3 3
  - |
    4 4
    1 2
    2 1
    3 4
    4 3
  - |
    4 3
    1 2
    1 3
    1 4
  - |
    6 6
    2 3
    3 4
    4 2
    3 5
    5 6
    6 3
large:
  - |
    n=2000 m=59998
    repeat 19999:
      a=1..n b=1..n
      b c=1..n
      c a
    1..n 1..n
