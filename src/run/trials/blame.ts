const ERROR_PLACE =
  /^(.+?)[:(](\d+)\b.*(?:\berror\b([^;\n]*)|required from here|in instantiation|in expansion of)/gm;

/** What a compiler's complaint is about. `owners` gives, for a file, what each line from 0 belongs to. */
export function blame<Part>(
  complaint: string,
  owners: (file: string) => readonly (Part | undefined)[] | undefined,
): Part[] {
  const found = [...complaint.matchAll(ERROR_PLACE)].flatMap(([, file, line, said]) => {
    const upTo = owners(file!)?.slice(0, Number(line));
    // An error outside every part is held against the nearest one above it.
    return upTo ? { part: upTo.findLast(Boolean), isSure: Boolean(upTo.at(-1)), said } : [];
  });
  // What is also said of the original's text follows from an earlier error, such as in a declaration.
  const followOn = new Set(found.filter(({ isSure }) => !isSure).map(({ said }) => said));
  const sure = found.filter(({ isSure, said }) => isSure && !(said && followOn.has(said)));
  return (sure.length > 0 ? sure : found).flatMap(({ part }) => (part ? [part] : []));
}
