samples:
  - input: |
      4 5
      #..#.
      #..##
      #.#..
      ###..
    output: |
      10
edges:
  - |
    1 1
    #
  - |
    2 3
    ...
    ...
  - |
    3 3
    #.#
    .#.
    #.#
  - |
    4 5
    .#.#.
    .#.#.
    .#.#.
    .....
large:
  - |
    n=300 m=300
    repeat n:
      either:
        word m of .
        word m of .#
  - |
    n=300 m=300
    grid n m of .#
