interface Equivalence {
  readonly names: RegExp;
  readonly reason: string;
}
export const EQUIVALENT: Record<string, readonly Equivalence[]> = {};
