samples:
  - input: |
      7 1
      ....#..
      2
    output: |
      2
edges:
  - |
    1 1
    #
    1
  - |
    7 2
    ...#...
    1 2
  - |
    14 2
    ....#......#..
    2 1
  - |
    16 3
    .........#......
    3 1 4
large:
  - |
    n=500 k=5
    word n of .
    row k of 1..9 distinct
  - |
    n=499 k=2
    word n of .
    row k of 2..5 distinct
