def n_queens(n):
    solutions = []
    queens = [-1] * n  # the column of each row's queen
    # Which lines of the board have a queen on them.
    column = [False] * n
    rising = [False] * (2 * n - 1)
    falling = [False] * (2 * n - 1)

    def solve(row):
        # Finds every way to fill this row and those below.
        if row == n:
            solutions.append(queens.copy())
            return
        for col in range(n):
            up, down = row + col, row - col + n - 1
            if column[col] or rising[up] or falling[down]:
                continue
            column[col] = rising[up] = falling[down] = True
            queens[row] = col
            solve(row + 1)
            column[col] = rising[up] = falling[down] = False
            queens[row] = -1

    solve(0)
    return solutions
