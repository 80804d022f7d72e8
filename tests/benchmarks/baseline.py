"""The simple dealer: sample 12 cards, test all 220 triples, and repeat until there are 6 sets."""

import random
import sys
from itertools import combinations, product

DECK = list(product(range(3), repeat=4))


def deal():
    while True:
        board = random.sample(DECK, 12)
        sets = 0
        for a, b, c in combinations(board, 3):
            if not (
                (a[0] + b[0] + c[0]) % 3
                or (a[1] + b[1] + c[1]) % 3
                or (a[2] + b[2] + c[2]) % 3
                or (a[3] + b[3] + c[3]) % 3
            ):
                sets += 1
        if sets == 6:
            return board


if __name__ == "__main__":
    for _ in range(int(sys.argv[1])):
        print(deal())
