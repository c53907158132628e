OPENER = {")": "(", "]": "[", "}": "{"}


def first_error(text):
    stack = []  # indexes of the openers that are waiting
    for i in range(len(text)):
        if text[i] in "([{":
            stack.append(i)
        elif stack and text[stack[-1]] == OPENER[text[i]]:
            stack.pop()
        else:
            return i
    if stack:
        return len(text)  # the text ends too soon
    return -1
