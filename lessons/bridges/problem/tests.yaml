samples:
  - input: |
      5 6
      1 2 3 4 5
      1 2
      2 3
      3 1
      3 4
      4 5
      5 4
    output: |
      0 0 0 54 0 0
edges:
  - |
    2 1
    100000 100000
    2 1
  - |
    3 4
    1 2 3
    1 1
    1 2
    3 3
    3 2
large:
  - |
    n=2000 m=40000
    row n of 1..10^5
    repeat n-1 as i: max(1,i-3)..i i+1
    repeat m-n+1: 500..1400 500..1400
