from itertools import permutations


def all_orders(items):
    # The order "BCA" says that B < C < A.
    return ["".join(each) for each in permutations(items)]


def adversary(items, questions):
    orders = all_orders(items)
    answers = []
    for x, y in questions:
        # The sorter asks: is x < y?
        yes, no = [], []
        for order in orders:
            if order.index(x) < order.index(y):
                yes.append(order)
            else:
                no.append(order)
        if len(yes) >= len(no):
            orders = yes
            answers.append(x + "<" + y)
        else:
            orders = no
            answers.append(y + "<" + x)
    return answers, len(orders)
