def fewest_edits(gene, strand):
    # dist[j]: the fewest edits from the gene so far to a piece
    # that ends after j letters. The piece may start anywhere.
    dist = [0] * (len(strand) + 1)
    for i, letter in enumerate(gene, 1):
        above = dist
        dist = [i]
        for j, other in enumerate(strand, 1):
            cost = 0 if letter == other else 1
            dist.append(min(above[j - 1] + cost, above[j] + 1, dist[j - 1] + 1))
    return min(dist)


gene = input().strip()
strand = input().strip()
print(fewest_edits(gene, strand))
