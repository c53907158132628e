import sys

n = int(input())
text = "".join(sys.stdin.read().split())


def is_balanced(piece):
    while "()" in piece or "[]" in piece:
        piece = piece.replace("()", "").replace("[]", "")
    return not piece


print(sum(is_balanced(text[i:j]) for j in range(n + 1) for i in range(j)))
