def read_lists(n):
    """Numbers everyone from 0."""
    return [[int(word) - 1 for word in input().split()] for _ in range(n)]


n = int(input())
interns = read_lists(n)
firms = read_lists(n)

# Print each intern's sure firm, numbered from 1, or -1.
