def bishop_placements(N, K):
    # D[i][j] counts the ways to put j bishops on the
    # diagonals i, i - 2, i - 4, ..., all of one colour.
    if K > 2 * N - 1:
        return 0
    D = [[0] * (K + 1) for _ in range(2 * N)]
    for i in range(2 * N):
        D[i][0] = 1
    if K > 0:
        D[1][1] = 1

    for i in range(2, 2 * N):
        length = squares(i)
        for j in range(1, K + 1):
            free = max(length - (j - 1), 0)
            D[i][j] = D[i - 2][j] + D[i - 2][j - 1] * free

    # Bishops on different colours never attack each other.
    ans = 0
    for black in range(K + 1):
        ans += D[2 * N - 1][black] * D[2 * N - 2][K - black]
    return ans


def squares(i):
    # Diagonals 1, 2, 3, ... have 1, 2, 1, 2, 3, 4, 3, 4, ...
    return (i - 1) // 4 * 2 + 2 - i % 2
