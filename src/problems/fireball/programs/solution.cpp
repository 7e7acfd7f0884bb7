// Fireball (20056): a plain simulation with a list of fireballs in each cell.
#include <cstdio>
#include <vector>

struct Fireball {
    int mass, speed, direction;
};

using Cell = std::vector<Fireball>;
using Board = std::vector<std::vector<Cell>>;

// Direction 0 is up, and the rest follow clockwise.
const int ROW_STEP[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int COLUMN_STEP[8] = {0, 1, 1, 1, 0, -1, -1, -1};

// Empties one board into the other. Rows and columns wrap, each by itself.
void moveAll(Board& from, Board& to, int size) {
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            for (const Fireball& fireball : from[row][column]) {
                int distance = fireball.speed % size;
                int nextRow = (row + ROW_STEP[fireball.direction] * distance + size) % size;
                int nextColumn = (column + COLUMN_STEP[fireball.direction] * distance + size) % size;
                to[nextRow][nextColumn].push_back(fireball);
            }
            from[row][column].clear();
        }
    }
}

// The fireballs of a cell become one, which becomes four. Pieces of mass 0 vanish.
void mergeAndSplit(Cell& cell) {
    int count = static_cast<int>(cell.size());
    long long totalMass = 0;
    long long totalSpeed = 0;
    int odd = 0;
    for (const Fireball& fireball : cell) {
        totalMass += fireball.mass;
        totalSpeed += fireball.speed;
        odd += fireball.direction % 2;
    }
    cell.clear();

    int mass = static_cast<int>(totalMass / 5);
    int speed = static_cast<int>(totalSpeed / count);
    if (mass == 0) return;
    bool sameParity = odd == 0 || odd == count;
    for (int direction = sameParity ? 0 : 1; direction < 8; direction += 2) {
        cell.push_back({mass, speed, direction});
    }
}

int main() {
    int size, count, steps;
    if (std::scanf("%d %d %d", &size, &count, &steps) != 3) return 1;
    Board board(size, std::vector<Cell>(size));
    Board moved(size, std::vector<Cell>(size));
    for (int i = 0; i < count; i++) {
        int row, column, mass, speed, direction;
        if (std::scanf("%d %d %d %d %d", &row, &column, &mass, &speed, &direction) != 5) return 1;
        board[row - 1][column - 1].push_back({mass, speed, direction});
    }

    for (int step = 0; step < steps; step++) {
        moveAll(board, moved, size);
        board.swap(moved);
        for (std::vector<Cell>& row : board) {
            for (Cell& cell : row) {
                if (cell.size() >= 2) mergeAndSplit(cell);
            }
        }
    }

    long long answer = 0;
    for (const std::vector<Cell>& row : board) {
        for (const Cell& cell : row) {
            for (const Fireball& fireball : cell) answer += fireball.mass;
        }
    }
    std::printf("%lld\n", answer);
    return 0;
}
