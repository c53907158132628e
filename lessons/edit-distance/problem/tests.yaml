samples:
  - input: |
      GATTA
      CCGATCTAGG
    output: |
      1
edges:
  - |
    A
    C
  - |
    GAAAT
    AT
  - |
    ACCGT
    TTACGTTT
  - |
    CAT
    GGGGCAT
large:
  - |
    word 100 of ACGT
    word 6000 of ACGT
