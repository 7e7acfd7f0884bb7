// Blizzard (21611): a plain simulation on the marbles, kept as one line in spiral order.
#include <algorithm>
#include <cstdio>
#include <vector>

using Line = std::vector<int>;
using Grid = std::vector<std::vector<int>>;

const int EMPTY = 0;

// Directions 1 to 4 are up, down, left and right.
const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COLUMN_STEP[4] = {0, 0, -1, 1};

// Each cell's place in the line. The spiral goes left 1, down 1, right 2, up 2, left 3, ...
Grid spiralPlaces(int size) {
    const int TURNS[4] = {2, 1, 3, 0};
    Grid places(size, std::vector<int>(size));
    int row = size / 2;
    int column = size / 2;
    int place = 0;
    for (int leg = 0; place < size * size - 1; leg++) {
        int direction = TURNS[leg % 4];
        int length = std::min(leg / 2 + 1, size - 1);
        for (int i = 0; i < length; i++) {
            row += ROW_STEP[direction];
            column += COLUMN_STEP[direction];
            places[row][column] = place++;
        }
    }
    return places;
}

// The marbles close the gaps, toward the centre.
void slide(Line& line) {
    line.erase(std::remove(line.begin(), line.end(), EMPTY), line.end());
}

// The place after the last of the equal marbles that begin at `start`.
int runEnd(const Line& line, int start) {
    int count = static_cast<int>(line.size());
    int end = start + 1;
    while (end < count && line[end] == line[start]) end++;
    return end;
}

// Every run of four or more explodes, all at the same moment. Returns what they score.
int explode(Line& line) {
    int count = static_cast<int>(line.size());
    int score = 0;
    for (int start = 0, end; start < count; start = end) {
        end = runEnd(line, start);
        if (end - start >= 4) {
            score += (end - start) * line[start];
            std::fill(line.begin() + start, line.begin() + end, EMPTY);
        }
    }
    return score;
}

// Each run becomes its length and then its number. What does not fit is lost.
Line regroup(const Line& line, int capacity) {
    int count = static_cast<int>(line.size());
    Line next;
    next.reserve(capacity);
    for (int start = 0, end; start < count; start = end) {
        if (static_cast<int>(next.size()) >= capacity) break;
        end = runEnd(line, start);
        next.push_back(end - start);
        next.push_back(line[start]);
    }
    return next;
}

int main() {
    int size, spells;
    if (std::scanf("%d %d", &size, &spells) != 2) return 1;
    int centre = size / 2;
    int capacity = size * size - 1;
    Grid places = spiralPlaces(size);
    Line line(capacity);
    for (int row = 0; row < size; row++) {
        for (int column = 0; column < size; column++) {
            int marble;
            if (std::scanf("%d", &marble) != 1) return 1;
            if (row != centre || column != centre) line[places[row][column]] = marble;
        }
    }

    long long answer = 0;
    for (int spell = 0; spell < spells; spell++) {
        int direction, reach;
        if (std::scanf("%d %d", &direction, &reach) != 2) return 1;
        for (int distance = 1; distance <= reach; distance++) {
            int row = centre + ROW_STEP[direction - 1] * distance;
            int column = centre + COLUMN_STEP[direction - 1] * distance;
            if (places[row][column] < static_cast<int>(line.size())) line[places[row][column]] = EMPTY;
        }
        slide(line);
        while (int score = explode(line)) {
            answer += score;
            slide(line);
        }
        line = regroup(line, capacity);
    }
    std::printf("%lld\n", answer);
    return 0;
}
