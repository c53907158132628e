n = int(input())
books = list(map(int, input().split()))

holder = {}
levels = []
for key in books:
    path = ""
    while holder.setdefault(path, key) != key:
        path += "L" if key < holder[path] else "R"
    levels.append(len(path) + 1)
print(*levels)
