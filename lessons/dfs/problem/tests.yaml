samples:
  - input: |
      6 6
      3 2 5 1 1 4
      2 1
      3 1
      1 4
      4 5
      5 4
      5 6
    output: |
      8 2 5 -1 -1 -1
edges:
  - |
    1 0
    7
  - |
    3 2
    1 2 3
    2 2
    2 1
  - |
    4 5
    1000000000 1000000000 1000000000 1000000000
    4 2
    4 3
    2 1
    3 1
    3 1
large:
  - |
    n=2000 m=60000
    row n of 1..10^9
    graph n m directed acyclic
  - |
    n=2000 30*(n-1)+1
    row n of 10^8..10^9
    repeat n-1 as i:
      i+1 i
      repeat 29: i+1..n i
    500 501
