import cpp from "./solution.cpp?raw";

export const programs = {
  cpp,
  constraints: `static void checkConstraints(const Input& input) {
  // The board lies in one array, inside a frame to which no border opens.
  const int width = 52, strides[] = {-width, width, -1, 1};
  int people[width * width], seenOn[width * width] = {}, cells[width * width];
  for (int& each : people) each = 1000;
  for (int row = 0; row < input.size; row++)
    for (int at = 0; at < input.size; at++) people[(row + 1) * width + at + 1] = input.people[row][at];
  for (int day = 1, moved = 1; moved > 0; day++) {
    moved = 0;
    for (int first = width; first < (input.size + 1) * width; first++) {
      if (seenOn[first] == day || people[first] > 100) continue;
      int count = 0, total = 0;
      seenOn[cells[count++] = first] = day;
      for (int at = 0; at < count; total += people[cells[at++]]) {
        for (int stride : strides) {
          const int next = cells[at] + stride, gap = people[next] - people[cells[at]];
          const int difference = gap < 0 ? -gap : gap;
          if (seenOn[next] != day && difference >= input.least && difference <= input.most)
            seenOn[cells[count++] = next] = day;
        }
      }
      for (int at = 0; at < count; at++) people[cells[at]] = total / count;
      moved += count - 1;
    }
    strict::require(moved == 0 || day <= 2000, "people move on more than 2000 days");
  }
}
`,
};
