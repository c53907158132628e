from dataclasses import dataclass

@dataclass
class Node:
    value: int
    next: "Node | None"

def toggle(node, value):
    while node.next and node.next.value < value:
        node = node.next
    if node.next and node.next.value == value:
        node.next = node.next.next
    else:
        node.next = Node(value, node.next)

def reverse_list(rest):
    done = None
    while rest:
        after = rest.next
        rest.next = done
        done = rest
        rest = after
    return done

def inside(values):
    head = Node(0, None)  # a dummy before the first node
    for value in values:
        toggle(head, value)
    head.next = reverse_list(head.next)
    found = []
    node = head.next
    while node:
        found.append(node.value)
        node = node.next
    return found
