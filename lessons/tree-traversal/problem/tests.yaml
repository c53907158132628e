samples:
  - input: |
      6 4
      1 2 3 1 2 1
      1
      1
      2
      2
      5
      2 1
      1 1
      3 1
      5 2
    output: |
      2
      3
      0
      1
edges:
  - |
    1 2
    1
    1 1
    1 1
  - |
    5 5
    2 2 2 2 2
    1
    2
    3
    4
    5 2
    3 2
    1 2
    1 5
    3 2
  - |
    4 4
    4 4 4 4
    1
    1
    1
    4 4
    3 4
    2 4
    1 4
large:
  - |
    n=30000 q=40000
    row n of 1..300
    repeat n-1 as i: i-i/150..i-i/300
    repeat q: 1..300 1..300
  - |
    n=30000 q=40000
    row n of 1..n
    repeat n-1 as i: 1..i-i/300
    repeat q: 1..20 1..n
