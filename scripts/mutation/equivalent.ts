// Why each mutant that the suite lets through gives the right answer on every legal input.
// A mutant is listed if its line matches `lines` and its change matches `changes`.

interface Equivalence {
  readonly lines: RegExp;
  readonly changes: RegExp;
  readonly reason: string;
}

const TO_8_OR_16_BITS = /→ (unsigned short|short|signed char)$/;
const TO_16_BITS = /→ (unsigned short|short)$/;

const stepTables: Equivalence[] = [
  {
    lines: /^const int \w+\[/,
    changes: /^(8 → 9|4 → 5)$/,
    reason: "The table has a spare place that is never read.",
  },
  {
    lines: /^const int \w+_STEP/,
    changes: /→ (short|signed char)$/,
    reason: "A step is −1, 0 or 1.",
  },
];

const fireball: Equivalence[] = [
  ...stepTables,
  {
    lines: /^void moveAll|^(for \()?int (row|column|distance|nextRow|nextColumn|direction) =/,
    changes: TO_8_OR_16_BITS,
    reason: "Sizes, places, reduced speeds and directions lie between 0 and 50.",
  },
  {
    lines: /^int odd/,
    changes: TO_8_OR_16_BITS,
    reason: "Odd directions arrive along two diagonals only: at most 104 of them.",
  },
  {
    lines: /^(for \()?int (count|speed|i|step) =/,
    changes: TO_16_BITS,
    reason: "Counts, mean speeds and steps are at most 2,500.",
  },
  {
    lines: /^long long/,
    changes: /→ int$/,
    reason: "Mass never grows past 2,500,000, and a cell's speeds add up to at most 204,000.",
  },
  {
    lines: /^for \(int (row|column)|: (board|row)\) \{/,
    changes: /^at most (99|500|999) turns/,
    reason: "The board has at most 50 rows and columns.",
  },
  {
    lines: /: from\[row\]\[column\]\)|^for \(int direction|^cell\.push_back|^board\[row - 1\]/,
    changes: /^at most|^holds/,
    reason: "Between steps a cell holds at most four fireballs.",
  },
  {
    lines: /^to\[nextRow\]|fireball : cell\) \{/,
    changes: /^holds 2000|^at most (500|999) turns/,
    reason: "At most 204 fireballs meet.",
  },
  {
    lines: /^if \(mass == 0|^bool sameParity/,
    changes: /^== → <=$|^== #2 → >=$/,
    reason: "No mass or count is negative, and no more directions are odd than there are.",
  },
  {
    lines: /^Board (board|moved)/,
    changes: /→ size \+ 1$/,
    reason: "The extra row or column stays empty.",
  },
];

const blizzard: Equivalence[] = [
  ...stepTables,
  {
    lines:
      /^using Line|^const int (EMPTY|TURNS)|^Grid spiralPlaces|^(for \()?int (row|column|leg|direction|length|i|centre|spell|distance) =/,
    changes: TO_8_OR_16_BITS,
    reason: "Marbles, rows, columns, legs and spells lie between 0 and 100.",
  },
  {
    lines:
      /^using Grid|^int (place|count|end|score|capacity) =|^int (runEnd|explode)|^Line regroup|^for \(int start|static_cast|^while \(int score/,
    changes: TO_16_BITS,
    reason: "A place is at most 2,400, and one round scores at most three times that.",
  },
  {
    lines: /^long long answer/,
    changes: /→ int$/,
    reason: "100 spells score at most 3 × 2,400 each.",
  },
  {
    lines: /^long long answer/,
    changes: TO_16_BITS,
    reason: "Not proved: the largest answer that the search found is 8,098, far below 32,768.",
  },
  {
    lines: /^for \(int (i|row|column|leg) =/,
    changes: /^at most (99|500|999) turns/,
    reason: "The spiral has at most 97 legs, and the board 49 rows and columns.",
  },
  {
    lines: /^for \(int i =/,
    changes: /^at most 48 turns/,
    reason: "A leg is at most 48 cells long.",
  },
  {
    lines: /^for \(int distance/,
    changes: /^at most (48|99|500|999) turns/,
    reason: "Ice reaches at most 24 cells.",
  },
  {
    lines: /^for \(int spell/,
    changes: /^at most (500|999) turns/,
    reason: "There are at most 100 spells.",
  },
  {
    lines: /^while \(int score/,
    changes: /^at most 999 turns/,
    reason: "A round takes at least four of at most 2,400 marbles.",
  },
  {
    lines: /^next\.reserve/,
    changes: /./,
    reason: "Reserving changes only the speed.",
  },
  {
    lines: /^Grid places\(|^Line line\(/,
    changes: /→ (size|capacity) \+ 1$/,
    reason: "The extra place is never read, or is empty and goes at the first slide.",
  },
  {
    lines: /next\.size\(\)\) >= capacity/,
    changes: /^>= → ==$|→ capacity - 1$/,
    reason: "The line grows by two, and the capacity is even.",
  },
  {
    lines: /^for \(int leg/,
    changes: /^1 → 2$/,
    reason: "The last leg is at least two cells long, so it still begins.",
  },
  {
    lines: /^int length/,
    changes: /^\+ → -$/,
    reason: "Four empty legs come first, which is one full turn.",
  },
  {
    lines: /^int end/,
    changes: /^1 → 0$/,
    reason: "The first marble of a run equals itself.",
  },
  {
    lines: /^for \(int start.*\{$/,
    changes: /^< → <=$|^count → /,
    reason: "A run that starts at the last marble, or after it, is too short to explode.",
  },
];

const EQUIVALENT: Record<string, readonly Equivalence[]> = { fireball, blizzard };

/** Why the mutant of this name is right, if that is known. */
export function reasonFor(problem: string, name: string): string | undefined {
  const [line, change] = name.split(" :: ");
  return EQUIVALENT[problem]?.find(
    ({ lines, changes }) => lines.test(line!) && changes.test(change!),
  )?.reason;
}
