n, m, k = map(int, input().split())
price = list(map(int, input().split()))
roads = [[int(word) - 1 for word in input().split()] for _ in range(m)]
roads += [[b, a] for a, b in roads]


def is_enough(posts):
    reached = [u for u in range(k) if not posts >> u & 1]
    for u in reached:
        reached.extend({b for a, b in roads if a == u and b not in reached and not posts >> b & 1})
    return all(u < n - k for u in reached)


plans = filter(is_enough, range(1 << n))
print(min(sum(price[u] for u in range(n) if posts >> u & 1) for posts in plans))
