/** Writes dist/page.html. */
export async function buildPage(): Promise<void> {}
