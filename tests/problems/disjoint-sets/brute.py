n, m = map(int, input().split())
water = list(map(int, input().split()))
tunnels = [{int(well) - 1 for well in input().split()} for _ in range(m)]
for fallen in range(1, m + 1):
    totals = []
    for start in range(n):
        network = {start}
        for _ in range(n):
            network = network.union(*(ends for ends in tunnels[fallen:] if ends & network))
        totals.append(sum(water[well] for well in network))
    print(max(totals))
