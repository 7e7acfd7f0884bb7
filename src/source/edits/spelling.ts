/** All that the edits know of each language's words. */
import type { SourceLanguage } from "../../core/run.ts";

export interface Spelling {
  /** It checks types, and a name must be declared before its use. */
  readonly isTyped: boolean;
  readonly and: string;
  readonly or: string;
  readonly not: string;
  readonly true: string;
  readonly false: string;
  /** What ends a statement. */
  readonly end: string;
  /** A statement that does nothing. */
  readonly nothing: string;
  /** Words and operators, each group of which are taken for one another. */
  readonly alike: readonly string[];
  /** Whether a list of counts holds any. */
  readonly hasAny?: (list: string) => string;
  readonly ifThen: (test: string) => string;
  /** These get an expression with its declared type, and give null where they do not apply. */
  readonly lengthOf: (list: string, type: string) => string | null;
  readonly emptied: (list: string, type: string, source: string) => string | null;
  /** A list of numbers of the same shape, all 0, where emptying one would lose its shape. */
  zerosLike?(list: string, depth: number): string;
  readonly copyOf: (list: string, type: string, depth: number) => string | null;
}

const ALIKE = ["< <= > >= == !=", "+ -", "* / %", "+= -= =", "break continue", "min max"];
const isArray = (type: string): boolean => type.endsWith("]");
const isCollection = (type: string): boolean => /^(?!pair|tuple)\w+<.*>$/.test(type);

const braced = {
  isTyped: true,
  and: "&&",
  or: "||",
  not: "!",
  true: "true",
  false: "false",
  end: ";",
  nothing: "{}",
  ifThen: (test: string) => `if (${test})`,
};
const BRACED_ALIKE = [...ALIKE, "&& ||", "++ --", "true false"];

const cpp: Spelling = {
  ...braced,
  alike: [
    ...BRACED_ALIKE,
    "front back",
    "push_back push_front",
    "pop_back pop_front",
    "less greater",
  ],
  lengthOf: (list, type) => (isCollection(type) ? `(int)${list}.size()` : null),
  emptied(list, type, source) {
    const memset = /<(cstring|string.h|memory.h|bits.stdc...h)>/.test(source)
      ? "memset"
      : "__builtin_memset";
    if (/^(bool|char|short|int|long ?long|ll)\[.*\]$/.test(type))
      return `${memset}(${list}, 0, sizeof(${list}));`;
    if (!isCollection(type)) return null;
    return /^(\w*queue|stack)</.test(type) ? `${list} = {};` : `${list}.clear();`;
  },
  copyOf: () => null,
};

export const SPELLINGS: Readonly<Record<SourceLanguage, Spelling>> = {
  cpp,
  c: { ...cpp, true: "1", false: "0", alike: BRACED_ALIKE },
  java: {
    ...braced,
    alike: [
      ...BRACED_ALIKE,
      "addFirst addLast",
      "offerFirst offerLast",
      "pollFirst pollLast",
      "peekFirst peekLast",
      "removeFirst removeLast",
      "getFirst getLast",
      "poll peek",
      "floor ceil round",
    ],
    lengthOf: (list, type) =>
      isArray(type) ? `${list}.length` : isCollection(type) ? `${list}.size()` : null,
    emptied: (list, type) => (isCollection(type) ? `${list}.clear();` : null),
    copyOf(list, type, depth) {
      if (!isArray(type) || depth > 2) return null;
      if (depth === 1) return `${list}.clone()`;
      return `java.util.Arrays.stream(${list}).map(row_ -> row_.clone()).toArray(${type}::new)`;
    },
  },
  javascript: {
    ...braced,
    isTyped: false,
    alike: [...BRACED_ALIKE, "< <= > >= === !==", "push unshift", "pop shift", "floor ceil round"],
    hasAny: (list) => `${list}.some(Boolean)`,
    lengthOf: (list) => `${list}.length`,
    emptied: (list) => `${list}.length = 0;`,
    zerosLike: (list, depth) =>
      depth > 1 ? `${list}.map((row) => row.map(() => 0))` : `${list}.map(() => 0)`,
    copyOf: (list) => `JSON.parse(JSON.stringify(${list}))`,
  },
  python: {
    isTyped: false,
    and: "and",
    or: "or",
    not: "not ",
    true: "True",
    false: "False",
    end: "",
    nothing: "pass",
    alike: [
      ...ALIKE,
      "* / // %",
      "/= //=",
      "and or",
      "True False",
      "append appendleft extend",
      "pop popleft",
      "floor ceil",
      "round int",
      "any all",
    ],
    ifThen: (test) => `if ${test}:`,
    hasAny: (list) => `any(${list})`,
    lengthOf: (list) => `len(${list})`,
    emptied: (list) => `${list}.clear()`,
    zerosLike: (list, depth) =>
      depth > 1 ? `[[0] * len(row) for row in ${list}]` : `[0] * len(${list})`,
    copyOf: (list, _type, depth) => (depth > 1 ? `[row[:] for row in ${list}]` : `${list}[:]`),
  },
};
