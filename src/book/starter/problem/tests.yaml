samples:
  - input: |
      4
      150 120 150 110
    output: |
      4
edges:
  - |
    1
    100
