export type Language = "en" | "ko";

/** Something a person reads. The type makes a missing translation a compile error. */
export type Text = Readonly<Record<Language, string>>;

/** Builds a text out of other texts, once for each language. */
export function inBoth(write: (language: Language) => string): Text {
  return { en: write("en"), ko: write("ko") };
}

/** An English count with its noun: "1 marble", "2 marbles". */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Spells out control and text-direction characters, so that foreign text cannot steer a terminal. */
export function harmless(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(
      /(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
}

/** The start of a foreign text, safe to quote inside a one-line message. */
export function excerpt(text: string, length = 30): string {
  const start = harmless(text.slice(0, length)).replaceAll("\n", " ");
  return text.length > length ? `${start}…` : start;
}

/** Any text as one word for a POSIX shell. */
export const shellWord = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;
