def solve(words, queries):
    # Node 0 is the root, so a child of 0 means "no child".
    child = [[0] * 26]
    passing = [0]
    ending = [0]

    def insert(word):
        node = 0
        for letter in word:
            c = ord(letter) - ord("a")
            if child[node][c] == 0:
                child[node][c] = len(child)
                child.append([0] * 26)
                passing.append(0)
                ending.append(0)
            node = child[node][c]
            passing[node] += 1
        ending[node] += 1

    def look_up(text):
        node = 0
        for letter in text:
            node = child[node][ord(letter) - ord("a")]
            if node == 0:
                return 0, 0
        return passing[node], ending[node]

    for word in words:
        insert(word)
    answers = []
    for query in queries:
        answers.append(look_up(query))
    return answers
