samples:
  - input: |
      5 6
      4 1 5
      4 2 2
      4 3 3
      2 1 4
      3 1 3
      3 5 3
    output: |
      6 3
edges:
  - |
    3 1
    2 1 7
  - |
    3 4
    3 1 2
    3 1 2
    1 2 1
    1 2 1
  - |
    5 5
    5 2 1
    5 4 1000000000
    4 3 1000000000
    3 2 1000000000
    2 1 1
large:
  - |
    n=400 m=40000
    graph n m directed acyclic weights 1..2
  - |
    n=20001 m=40000
    repeat n-1 as i:
      i+1 i 999999999..10^9
      i+1 i 999999999..10^9
