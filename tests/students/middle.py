class ListNode:
    def __init__(self, val, next=None):
        self.val = val
        self.next = next


head = None
for x in range(7, 0, -1):
    head = ListNode(x * 10, head)

prev = None
slow = fast = head
while fast and fast.next:
    prev = slow
    slow = slow.next
    fast = fast.next.next
prev.next = slow.next
print(slow.val)
