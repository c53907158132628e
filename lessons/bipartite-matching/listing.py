def max_matching(workers, jobs, pairs):
    # Returns how many workers can each have a job of their own.
    can_do = [[] for _ in range(workers)]
    for a, b in pairs:
        can_do[a].append(b)
    owner = [-1] * jobs

    def place(u):
        # Finds u a job that this search has not yet seen.
        for job in can_do[u]:
            if not seen[job]:
                seen[job] = True
                if owner[job] == -1 or place(owner[job]):
                    owner[job] = u
                    return True
        return False

    size = 0
    for worker in range(workers):
        seen = [False] * jobs
        if place(worker):
            size += 1
    return size
