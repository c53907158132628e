def weighings(pile):
    if not pile:
        return 0
    lighter = [weight for weight in pile if weight < pile[0]]
    heavier = [weight for weight in pile if weight > pile[0]]
    return len(pile) - 1 + weighings(lighter) + weighings(heavier)


n = int(input())
weights = list(map(int, input().split()))

print(weighings(weights))
