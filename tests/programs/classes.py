from collections import namedtuple
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from types import SimpleNamespace

Point = namedtuple("Point", "x y")


class Colour(Enum):
    RED = 1


class Node:
    __slots__ = ("next", "value")

    def __init__(self, value, next=None):
        super().__init__()
        self.value, self.next = value, next


@dataclass
class Bag:
    items: list = field(default_factory=list)

    def add(self, item):
        self.items += [item]
        self.__secret = item

    @property
    def size(self):
        return len(self.items)

    @cached_property
    def first(self):
        return self.items[0]


class Key:
    def __init__(self, name):
        self.name = name

    def __hash__(self):
        print("hash")
        return len(self.name)

    def __eq__(self, other):
        return self.name == other.name


class Stack(list):
    def push(self, item):
        self.append(item)


head = Node(1, Node(2))
head.next.value *= 5
head.next.next = head
del head.value
bag = Bag()
bag.add(Point(1, 2))
setattr(bag, "extra", Colour.RED)
bag.__dict__.update(more=[1])
state = vars(bag)
state["late"] = 2
print(bag.size, bag.first)
table = {Key("a"): 1}
table[Key("bc")] = 2
table[Key("a")] += 1
stack = Stack()
stack.push(3)
stack[0] = 4
space = SimpleNamespace(a=1)
space.b = space.a
print(Point, Enum("Side", "LEFT").__module__)
print(stack, len(table), space)
