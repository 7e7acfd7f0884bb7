/** How to read the boards that a learner printed. */
export interface DumpReader<_Input = unknown, _State = unknown> {}
