samples:
  - input: |
      3 6
      aba
      ababac
    output: |
      7
edges:
  - |
    1 1
    a
    b
  - |
    4 6
    aaaa
    aaabaa
  - |
    5 2
    abcab
    ab
  - |
    8 16
    abacabab
    abacabacababacac
large:
  - |
    m=5*10^4 n=15*10^4
    word m of a
    word n of a
  - |
    m=1000 n=5*10^4
    word m of ab
    word n of ab
