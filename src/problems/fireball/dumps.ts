export const dumps = {};
