samples:
  - input: |
      3
      5
      1
      8
    output: |
      14
      0
      35
edges:
  - |
    2
    2
    3
  - |
    4
    65537
    536870912
    536870913
    1000000000
large:
  - |
    t=10^4
    repeat t:
      1..10^9
