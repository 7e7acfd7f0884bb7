import cpp from "./solution.cpp?raw";

export const programs = { cpp };
