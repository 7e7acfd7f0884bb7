import { writeFileSync } from "node:fs";
import { problems } from "../src/problems/index.ts";
import { pageName, problemPage } from "./problem-pages.ts";

for (const problem of problems)
  for (const language of ["en", "ko"] as const)
    writeFileSync(`docs/${pageName(problem, language)}`, await problemPage(problem, language));
