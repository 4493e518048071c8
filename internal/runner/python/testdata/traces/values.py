from collections import defaultdict, deque
from enum import Enum

class Way(Enum):
    UP, DOWN = 5, 6

class Shark:
    count = 0
    def __init__(self):
        self.at = (1, 2)

sharks = {1: Shark()}
sharks[1].way = Way.DOWN
Shark.count += 1
queue, seen, word, far = deque([(0, 1)]), {3}, "a b\n", float("inf")
same = queue
same += [(2, 3)]
cells = defaultdict(list)
if cells[0, 0]:
    pass
word = [0] * 4001
word.clear()
