from collections import deque


def match(students, mentors):
    # Each row lists the other side, best first.
    n = len(students)
    rank = [[0] * n for _ in range(n)]
    for m in range(n):
        for place in range(n):
            rank[m][mentors[m][place]] = place
    held = [-1] * n
    asked = [0] * n
    free = deque(range(n))
    while free:
        student = free.popleft()
        mentor = students[student][asked[student]]
        asked[student] += 1
        rival = held[mentor]
        if rival == -1:
            held[mentor] = student
        elif rank[mentor][student] < rank[mentor][rival]:
            held[mentor] = student
            free.append(rival)
        else:
            free.append(student)
    return held
