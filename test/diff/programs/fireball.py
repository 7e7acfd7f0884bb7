"""Prints its run in every style, each under a line `#### style`. With `wrong`, parity is by sum."""
import sys
from collections import Counter, defaultdict, deque, namedtuple
from dataclasses import dataclass
from pprint import pprint

STEPS = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
n, m, k = map(int, input().split())
given = [tuple(map(int, input().split())) for _ in range(m)]
Ball = namedtuple("Ball", "r c m s d")


@dataclass
class Fire:
    y: int
    x: int
    mass: int
    direction: int
    speed: int


def cells(balls):
    found = defaultdict(list)
    for r, c, *rest in balls:
        found[r, c].append(rest)
    return found


def grid(balls, show=list, size=n, shift=0):
    found = cells(balls)
    return [[show(found[(r - shift), (c - shift)]) for c in range(size)] for r in range(size)]


def each(items, show=print):
    for item in items:
        show(item)
    print()


def run(show):
    balls = [(r - 1, c - 1, m, s, d) for r, c, m, s, d in given]
    for step in range(k):
        moved = cells(((r + STEPS[d][0] * s) % n, (c + STEPS[d][1] * s) % n, m, s, d) for r, c, m, s, d in balls)
        balls = []
        for (r, c), here in moved.items():
            masses, speeds, ways = zip(*here)
            same = sum(ways) % 2 == 0 if "wrong" in sys.argv else len({d % 2 for d in ways}) == 1
            if len(here) == 1:
                balls.append((r, c, *here[0]))
            elif sum(masses) >= 5:
                balls += [(r, c, sum(masses) // 5, sum(speeds) // len(here), d + (not same)) for d in (0, 2, 4, 6)]
        show(balls, step)
    print(sum(ball[2] for ball in balls))


STYLES = {
    "list": lambda b, i: print(b),
    "step, list": lambda b, i: print(i, b),
    "step, length, list": lambda b, i: print(i + 1, len(b), b),
    "f-string": lambda b, i: print(f"{i + 1}번째 이동 후: {b=} total={sum(x[2] for x in b)}"),
    "starred": lambda b, i: print(*b),
    "starred lines": lambda b, i: print(f"--- turn {i} ---", *b, sep="\n"),
    "deque": lambda b, i: print("q:", deque(map(list, b))),
    "pprint": lambda b, i: pprint(b, width=40),
    "namedtuple": lambda b, i: print([Ball(*x) for x in b]),
    "dataclass": lambda b, i: print([Fire(r, c, m, d, s) for r, c, m, s, d in b]),
    "dicts": lambda b, i: print([dict(zip("rcmsd", x)) for x in b]),
    "by id": lambda b, i: print(dict(enumerate(map(list, b)))),
    "other order": lambda b, i: print([(m, d, s, r, c) for r, c, m, s, d in b]),
    "last row as 0": lambda b, i: print([((r + 1) % n, (c + 1) % n, *rest) for r, c, *rest in b]),
    "defaultdict": lambda b, i: print(cells(b)),
    "pprint dict": lambda b, i: pprint(cells(b), width=50),
    "dict items": lambda b, i: print(cells(b).items()),
    "key and value": lambda b, i: each(cells(b).items(), lambda kv: print(*kv)),
    "row, column, cell": lambda b, i: each(cells(b).items(), lambda kv: print(*kv[0], kv[1])),
    "grid": lambda b, i: print(grid(b)),
    "pprint grid": lambda b, i: pprint(grid(b)),
    "grid rows": lambda b, i: each(grid(b)),
    "starred grid rows": lambda b, i: each(grid(b), lambda row: print(*row)),
    "deques in cells": lambda b, i: each(grid(b, deque)),
    "0 for empty": lambda b, i: each(grid(b, lambda here: here or 0)),
    "None for empty": lambda b, i: each(grid(b, lambda here: here or None)),
    "padded grid": lambda b, i: each(grid(b, list, n + 1, 1)),
    "counts": lambda b, i: each(grid(b, len), lambda row: print(*row)),
    "counts with dots": lambda b, i: each(grid(b, lambda here: len(here) or "."), lambda row: print(*row)),
    "counter": lambda b, i: print(Counter(x[:2] for x in b)),
    "masses": lambda b, i: each(grid(b, lambda here: sum(x[0] for x in here)), lambda row: print("\t".join(map(str, row)))),
}
for name, style in STYLES.items():
    print("####", name)
    run(style)
