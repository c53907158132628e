samples:
  - input: |
      7 3
      aabaabc
    output: |
      3
edges:
  - |
    1 1
    c
  - |
    6 6
    abccba
  - |
    8 2
    abcacbaa
  - |
    9 4
    ababababa
large:
  - |
    n=10^5 60
    word n of abc
  - |
    n=10^5 n/2
    word n of a
