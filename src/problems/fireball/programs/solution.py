#!/usr/bin/env python3
ROW_STEP = (-1, -1, 0, 1, 1, 1, 0, -1)
COLUMN_STEP = (0, 1, 1, 1, 0, -1, -1, -1)


def move(size, fireballs):
    cells = {}
    for row, column, mass, speed, direction in fireballs:
        row = (row + ROW_STEP[direction] * speed) % size
        column = (column + COLUMN_STEP[direction] * speed) % size
        cells.setdefault(row * size + column, []).append((row, column, mass, speed, direction))
    return cells.values()


def split(group):
    rows, columns, masses, speeds, directions = zip(*group)
    mass = sum(masses) // 5
    speed = sum(speeds) // len(group)
    if mass == 0:
        return []
    same_parity = len({direction % 2 for direction in directions}) == 1
    first = 0 if same_parity else 1
    return [(rows[0], columns[0], mass, speed, direction) for direction in range(first, 8, 2)]


def main():
    size, count, steps = map(int, input().split())
    fireballs = [tuple(map(int, input().split())) for _ in range(count)]
    while steps > 0:
        if not fireballs:
            break
        groups = move(size, fireballs)
        fireballs = []
        for group in groups:
            fireballs += group if len(group) == 1 else split(group)
        steps -= 1
    print(sum(fireball[2] for fireball in fireballs))


main()
