samples:
  - input: |
      7 4
      1
      1
      2
      3
      4
      5
      6 7 2
      6 7 5
      2 6 7
      7 4 0
    output: |
      2
      5
      6
      7
edges:
  - |
    1 2
    1 1 0
    1 1 1
  - |
    5 4
    1
    2
    3
    4
    5 1 4
    1 5 3
    3 3 2
    4 2 3
  - |
    8 3
    1
    2
    2
    3
    4
    5
    6
    7 8 3
    7 8 4
    8 7 6
large:
  - |
    n=70000 q=25000
    repeat 34999 as i: i
    1
    repeat 34999 as i: 35000+i
    repeat q: 30000..35000 65000..n 0..n
  - |
    n=70000 q=20000
    repeat n-1 as i: max(1,i-60)..i
    repeat q: 1..n 1..n 0..1500
