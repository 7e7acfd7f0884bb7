/** How to change an input by clicking on its board. */
export interface Editor<_Input = unknown> {}
