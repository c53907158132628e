n, q, m = map(int, input().split())
dishes = [0] * (n + 1)
for _ in range(q):
    left, right, a, b = map(int, input().split())
    for i in range(left, right + 1):
        dishes[i] = a * dishes[i] + b
    print(sum(dishes[left : right + 1]) % m)
