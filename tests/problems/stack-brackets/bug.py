import sys

n = int(input())
text = "".join(sys.stdin.read().split())

# before[k] counts the balanced pieces that end just before index k.
before = [0] * (n + 1)
stack = []
for i in range(n):
    if text[i] in "([":
        stack.append(i)
    elif stack:
        before[i + 1] = before[stack.pop()] + 1
    else:
        stack.clear()
print(sum(before))
