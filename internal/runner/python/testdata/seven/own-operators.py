from dataclasses import dataclass

class Piece:
    __slots__ = ("at", "next")
    def __init__(self, at):
        self.at, self.next = at, self
    def __eq__(self, other):
        print("compared")
        return self.at == other.at
    def __repr__(self):
        raise ValueError

@dataclass(order=True)
class Fish:
    size: int
    def __len__(self):
        print("measured")

pieces, fish = [0, Piece(1)], [Fish(1)]
pieces[0] = Piece(2)
pieces[1] = Piece(3)
fish[0] = Fish(7)
huge, wide = 10**5000, [[0] * 100 for _ in range(100)]
loop = []
loop.append(loop)
print(fish[0].size)
