samples:
  - input: |
      5 5
      1 2 2
      2 3 1
      1 3 3
      3 4 7
      2 4 9
    output: |
      -1 10 3 1 0
edges:
  - |
    1 0
  - |
    4 5
    1 1 1
    1 2 1000000000
    2 3 1000000000
    3 2 999999999
    3 4 1000000000
  - |
    4 4
    1 2 1
    3 4 2
    2 4 3
    1 3 4
large:
  - |
    n=30000 m=45000
    graph n m connected weights 1..10^9
  - |
    n=30000 n-1
    repeat n-1 as i:
      either:
        1 i+1 10^8+i
        i+1 1 10^8+i
