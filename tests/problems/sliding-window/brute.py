n, k = map(int, input().split())
kinds = list(map(int, input().split()))

tours = [kinds[i:j] for j in range(n + 1) for i in range(j)]
print(sum(max(map(tour.count, tour)) <= k for tour in tours))
