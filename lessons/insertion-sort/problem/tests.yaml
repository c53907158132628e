samples:
  - input: |
      6
      50
      58
      47
      50
      53
      60
    output: |
      0 1 0 1 4 2
edges:
  - |
    1
    1000000
  - |
    4
    7
    7
    7
    7
  - |
    5
    1000000
    4
    3
    2
    1
large:
  - |
    n=10^5
    repeat n as i: i..i+5
  - |
    n=10^5
    repeat 2: 900000..10^6
    repeat n-4 as i: 9*i..9*i+12
    repeat 2: 1..400000
