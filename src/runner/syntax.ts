/** Just enough of a language to tell code from comments and string literals. */
export type Syntax = RegExp;

const SLASH_COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/;
const QUOTED = /"(?:\\[^]|[^"\\\n])*"|'(?:\\[^]|[^'\\\n])*'/;
const TRIPLE_QUOTED = /"""(?:\\[^]|[^\\])*?"""|'''(?:\\[^]|[^\\])*?'''/;
const BACKQUOTED = /`(?:\\[^]|[^`\\])*`/;

const either = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join("|");

const syntax = (comment: RegExp, ...literals: RegExp[]): Syntax =>
  new RegExp(`(${comment.source})|${either(...literals)}`, "g");

export const C_SYNTAX = syntax(SLASH_COMMENT, QUOTED);
export const JAVA_SYNTAX = syntax(SLASH_COMMENT, TRIPLE_QUOTED, QUOTED);
export const PYTHON_SYNTAX = syntax(/#.*/, TRIPLE_QUOTED, QUOTED);
export const JAVASCRIPT_SYNTAX = syntax(SLASH_COMMENT, BACKQUOTED, QUOTED);

const blank = (text: string): string => text.replace(/[^\n]/g, " ");

/** The text with its comments and literals blanked out, and all else where it was. */
export const codeOnly = (text: string, language: Syntax): string => text.replace(language, blank);

/** Replaces each string literal, quotes included, by what `change` returns for it. */
export function mapLiterals(
  text: string,
  language: Syntax,
  change: (literal: string, offset: number) => string,
): string {
  return text.replace(language, (token, comment: string | undefined, offset: number) =>
    comment === undefined ? change(token, offset) : token,
  );
}
