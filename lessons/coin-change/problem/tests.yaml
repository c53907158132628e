samples:
  - input: |
      4 11 14
      1 4 6 15
    output: |
      3
edges:
  - |
    2 7 100
    4 6
  - |
    3 10 10
    2 5 6
  - |
    2 1 15
    5 7
  - |
    1 50000 50000
    1
large:
  - |
    n=10 5000..9000 50000
    row n of 100..900 distinct
  - |
    n=3 1..2000 50000
    row n of 300..900 distinct
