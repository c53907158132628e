samples:
  - input: |
      10
      ()([])(][]
    output: |
      5
edges:
  - |
    1
    )
  - |
    4
    ([)]
  - |
    8
    [(])(])]
  - |
    12
    ()(()[])
    [](]
large:
  - |
    200000
    repeat 10^5:
      either:
        "()"
        "[]"
  - |
    150000
    word 50000 of "("
    word 50000 of "()"
    word 50000 of ")"
