def celebrity(knows):
    # Returns the celebrity, or -1 if there is none.
    candidate = 0
    for person in range(1, len(knows)):
        # Yes rules out the candidate; no, the person.
        if ask(knows, candidate, person):
            candidate = person
    if not is_celebrity(knows, candidate):
        candidate = -1
    return candidate


def is_celebrity(knows, candidate):
    for other in range(len(knows)):
        if other == candidate:
            continue
        if ask(knows, candidate, other):
            return False
        if not ask(knows, other, candidate):
            return False
    return True


def ask(knows, a, b):
    # One question: does a know b?
    return knows[a][b] == 1
