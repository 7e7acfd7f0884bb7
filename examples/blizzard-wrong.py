# A Blizzard solution with one mistake. Find it with: shark judge blizzard examples/blizzard-wrong.py
from itertools import groupby

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]

# The spiral: left 1, down 1, right 2, up 2, left 3, ...
spiral = []
row = column = centre = n // 2
for turn in range(2 * n):
    down, right = [(0, -1), (1, 0), (0, 1), (-1, 0)][turn % 4]
    for _ in range(turn // 2 + 1):
        row, column = row + down, column + right
        spiral.append((row, column))
spiral = spiral[: n * n - 1]


def runs_of(marbles):
    return [(len(list(run)), marble) for marble, run in groupby(marbles)]


score = 0
for _ in range(m):
    direction, reach = map(int, input().split())
    down, right = [(-1, 0), (1, 0), (0, -1), (0, 1)][direction - 1]
    for distance in range(1, reach + 1):
        board[centre + down * distance][centre + right * distance] = 0

    runs = runs_of(board[r][c] for r, c in spiral if board[r][c])
    while any(length >= 4 for length, _ in runs):
        score += sum(length * marble for length, marble in runs if length >= 4)
        runs = runs_of(marble for length, marble in runs if length < 4 for _ in range(length))

    line = [number for run in runs for number in run]
    for (r, c), marble in zip(spiral, line):
        board[r][c] = marble

print(score)
