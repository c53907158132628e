n, q = map(int, input().split())
districts = list(map(int, input().split()))
questions = [tuple(map(int, input().split())) for _ in range(q)]

for first, last, k in questions:
    print(sorted((districts[parcel - 1], parcel) for parcel in range(first, last + 1))[k - 1][1])
