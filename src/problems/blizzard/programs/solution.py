#!/usr/bin/env python3
import re
from itertools import groupby

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}
LONG_RUN = re.compile("1111+|2222+|3333+")


def spiral(size):
    """The cells from the centre outward, as rows and columns away from it."""
    cells = []
    row = column = leg = 0
    while len(cells) < size * size:
        row_step, column_step = STEPS[(3, 2, 4, 1)[leg % 4]]
        for _ in range(leg // 2 + 1):
            row, column = row + row_step, column + column_step
            cells.append((row, column))
        leg += 1
    return cells[: size * size - 1]


def ice(line, targets):
    marbles = list(line)
    for index in sorted(targets, reverse=True):
        if index < len(marbles):
            del marbles[index]
    return "".join(marbles)


def explode(line):
    score = 0
    runs = LONG_RUN.findall(line)
    while runs:
        score += sum(len(run) * int(run[0]) for run in runs)
        line = LONG_RUN.sub("", line)
        runs = LONG_RUN.findall(line)
    return line, score


def regroup(line):
    return "".join(str(len(list(run))) + marble for marble, run in groupby(line))


def main():
    size, spells = map(int, input().split())
    board = [input().split() for _ in range(size)]
    cells = spiral(size)
    index_of = {cell: index for index, cell in enumerate(cells)}
    centre = size // 2
    line = "".join(board[centre + row][centre + column] for row, column in cells).rstrip("0")

    total = 0
    for _ in range(spells):
        direction, reach = map(int, input().split())
        row_step, column_step = STEPS[direction]
        targets = [index_of[row_step * far, column_step * far] for far in range(1, reach + 1)]
        line, score = explode(ice(line, targets))
        total += score
        line = regroup(line)[: len(cells)]
    print(total)


main()
