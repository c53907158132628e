samples:
  - input: |
      5 2
      night
      light
      cat
      flight
      at
    output: |
      0
      4
      2
      6
      3
edges:
  - |
    1 1
    z
  - |
    4 2
    aaaaaaaa
    aaaaaaaa
    aaaaaaaa
    aaaaaaaa
  - |
    5 1
    ab
    az
    b
    ab
    zab
large:
  - |
    n=50000 k=30000
    repeat n: word 5..7 of ab
  - |
    n=20000 k=10000
    repeat n: word 1..8 of a-z
