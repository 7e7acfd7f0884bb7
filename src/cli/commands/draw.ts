import { lstatSync } from "node:fs";
import { extname } from "node:path";
import { UserError } from "../../core/errors.ts";
import { sum } from "../../core/lists.ts";
import { excerpt, harmless, type Text } from "../../core/text.ts";
import { makeGif, MOST_GIF_FRAMES, SPEEDS } from "../../draw/gif.ts";
import { MOST_STRIP_FRAMES, Picture, type PictureOptions, WIDTHS } from "../../draw/picture.ts";
import { drawSvg, svgMedium as medium } from "../../draw/svg.ts";
import type { Form } from "../../kit/mistake.ts";
import type { Problem } from "../../kit/problem.ts";
import type { Shot } from "../../kit/shot.ts";
import { choiceOption, numberOption } from "../arguments.ts";
import { type Call, type Command, EXIT } from "../command.ts";
import { checkWritable, readText, writeWhole } from "../files.ts";
import { findProblem, parseInput, readInput } from "../problems.ts";
import { findForm, mistakenShots, rightShots } from "../shots.ts";
import { readSteps } from "../steps.ts";

const FORMATS = [".svg", ".png", ".gif"];
const MOST_CAPTION = 500;
/** Pieces of all frames together. Beyond this a picture takes minutes, and shows nothing. */
const MOST_PIECES = 600_000;

const text = {
  needsOutput: {
    en: "Name the picture with -o, ending in .svg, .png or .gif",
    ko: "-o 뒤에 .svg, .png, .gif로 끝나는 그림 파일 이름을 써 주세요",
  },
  exists: (path: string): Text => ({
    en: `${harmless(path)} exists already. --force replaces it`,
    ko: `${harmless(path)} 파일이 이미 있습니다. 덮어쓰려면 --force를 붙이세요`,
  }),
  longCaption: (caption: string): Text => ({
    en: `The caption "${excerpt(caption)}" is longer than ${MOST_CAPTION} characters`,
    ko: `설명("${excerpt(caption)}")이 ${MOST_CAPTION}자를 넘습니다`,
  }),
  columnsOfGif: {
    en: "--columns arranges a strip, but a GIF shows one frame at a time",
    ko: "GIF는 한 번에 한 장면씩 보여 주므로 --columns를 쓸 수 없습니다",
  },
  speedOfStill: {
    en: "--speed is for a GIF. Name the picture with .gif at the end",
    ko: "--speed는 GIF에만 쓸 수 있습니다. 파일 이름이 .gif로 끝나게 해 주세요",
  },
  noFrame: {
    en: "The run has no such frame. shark trace lists its frames",
    ko: "그런 장면이 없습니다. shark trace로 어떤 장면이 있는지 볼 수 있습니다",
  },
  tooMany: (most: number): Text => ({
    en: `That is more than the ${most} frames that this format takes. Choose fewer with --steps or --phase`,
    ko: `이 형식에는 장면을 ${most}개까지 담을 수 있습니다. --steps나 --phase로 줄여 주세요`,
  }),
  tooFull: {
    en: "These frames hold too much to draw. Choose fewer, or a smaller input",
    ko: "그릴 것이 너무 많습니다. 장면을 줄이거나 더 작은 입력을 써 주세요",
  },
  cut: (most: number): Text => ({
    en: `Only the first ${most} frames are drawn. --steps chooses others.`,
    ko: `처음 ${most}개 장면만 그렸습니다. 다른 장면은 --steps로 고를 수 있습니다.`,
  }),
  written: (path: string, frames: number): Text => ({
    en: `Wrote ${harmless(path)} (${frames === 1 ? "1 frame" : `${frames} frames`}).`,
    ko: `${harmless(path)}에 저장했습니다(장면 ${frames}개).`,
  }),
};

function readOutput({ value, has }: Call): { path: string; format: string } {
  const path = value("output") ?? "";
  const format = extname(path).toLowerCase();
  if (!FORMATS.includes(format)) throw new UserError(text.needsOutput);
  checkWritable(path);
  if (!has("force") && lstatSync(path, { throwIfNoEntry: false }))
    throw new UserError(text.exists(path));
  return { path, format };
}

/** The file or what is piped in; else the input that shows the mistake, or the best example. */
async function inputOf(
  problem: Problem,
  { operands, terminal }: Call,
  form?: Form,
): Promise<unknown> {
  if (operands[1] !== undefined) return readInput(problem, operands[1], terminal);
  const piped = form || process.stdin.isTTY ? "" : await readText(undefined, terminal);
  const stock = form?.witness ?? (await problem.presentation()).examples[0]!.input;
  return parseInput(problem, piped || stock);
}

async function render(
  shots: readonly Shot[],
  format: string,
  options: PictureOptions & { withMotion: boolean; speed: number | undefined },
): Promise<string | Uint8Array> {
  const still = (scale: number): string => {
    const picture = new Picture(shots, options, { medium, scale });
    return drawSvg(picture.width, picture.height, (pen) => picture.draw(pen, shots));
  };
  if (format === ".svg") return still(1);
  const rasterise = await (await import("../rasterise.ts")).openRasteriser();
  if (format === ".png") return rasterise(still(shots.length > 4 ? 1 : 2), "png");
  const making = makeGif(shots.length, (index) => shots[index]!, {
    ...options,
    medium,
    rasterise: (...drawing) => rasterise(drawSvg(...drawing), "pixels"),
  });
  for (;;) {
    const { done, value } = making.next();
    if (done) return value;
  }
}

export const command: Command = {
  operands: ["<problem>", "[file]"],
  summary: {
    en: "Draw frames as SVG or PNG, or a run as GIF",
    ko: "장면을 SVG나 PNG로, 실행 전체를 GIF로 그립니다",
  },
  options: {
    output: {
      value: "FILE",
      short: "o",
      help: { en: "The picture: .svg, .png or .gif", ko: "저장할 그림: .svg, .png, .gif" },
    },
    steps: {
      value: "A-B",
      help: {
        en: "These steps; 0 is the start. By default step 1, and all for a GIF",
        ko: "그릴 턴. 0턴은 시작 상태. 기본값은 1턴이고 GIF는 전체",
      },
    },
    phase: {
      value: "NAME",
      repeats: true,
      help: { en: "Only this phase of each step", ko: "턴 안에서 이 단계만 그립니다" },
    },
    mistake: {
      value: "ID",
      help: {
        en: "Draw this mistake beside the right run",
        ko: "이 실수를 했을 때의 격자를 올바른 격자 옆에 그립니다",
      },
    },
    size: { value: "PIXELS", help: { en: "The picture's width", ko: "그림의 너비(픽셀)" } },
    cells: {
      value: "COUNT",
      help: {
        en: "Only this many rows and columns, around what happens",
        ko: "변화가 생긴 곳 주변만 가로세로 이 칸 수만큼 그립니다",
      },
    },
    columns: {
      value: "COUNT",
      help: { en: "This many frames in each row of a strip", ko: "한 줄에 놓을 장면의 수" },
    },
    speed: {
      value: "TIMES",
      help: {
        en: "The speed of a GIF: 2 is twice as fast, 0.5 half",
        ko: "GIF의 재생 속도. 2는 두 배, 0.5는 절반",
      },
    },
    theme: { value: "NAME", help: { en: "light or dark", ko: "light(밝게) 또는 dark(어둡게)" } },
    caption: {
      value: "TEXT",
      help: { en: "Your own caption, in place of ours", ko: "기본 설명 대신 넣을 설명" },
    },
    "no-caption": { help: { en: "No caption", ko: "설명을 넣지 않습니다" } },
    numbers: { help: { en: "Number the cells of the spiral", ko: "나선의 칸 번호를 표시합니다" } },
    "no-motion": {
      help: {
        en: "A GIF without the movement between frames",
        ko: "GIF에서 장면 사이의 움직임을 뺍니다",
      },
    },
    force: { help: { en: "Replace the file if it exists", ko: "파일이 이미 있으면 덮어씁니다" } },
  },
  examples: [
    "shark draw blizzard input.txt --steps 2 --numbers -o step2.png",
    "shark draw fireball input.txt --steps 1 --phase merge -o merge.svg",
    "shark draw tornado input.txt --steps 1-8 --theme dark -o run.gif",
    "shark draw blizzard --mistake stale-tail -o mistake.png",
  ],
  async run(call) {
    const { terminal, value, values, has } = call;
    const problem = await findProblem(call.operands[0]!);
    const { phases } = await problem.simulation();
    const caption = has("no-caption") ? false : value("caption");
    if (caption && caption.length > MOST_CAPTION) throw new UserError(text.longCaption(caption));
    const options = {
      phases,
      caption,
      language: terminal.language,
      theme: choiceOption(call, "theme", ["light", "dark"]) ?? "light",
      width: numberOption(call, "size", { ...WIDTHS, whole: true }),
      span: numberOption(call, "cells", { least: 2, most: 500, whole: true }),
      columns: numberOption(call, "columns", { least: 1, most: MOST_STRIP_FRAMES, whole: true }),
      speed: numberOption(call, "speed", SPEEDS),
      numbers: has("numbers"),
      withMotion: !has("no-motion"),
    } as const;
    const { path, format } = readOutput(call);
    if (has("columns") && format === ".gif") throw new UserError(text.columnsOfGif);
    if (has("speed") && format !== ".gif") throw new UserError(text.speedOfStill);
    const most = format === ".gif" ? MOST_GIF_FRAMES : MOST_STRIP_FRAMES;
    const ids = phases.map(({ id }) => id);
    const selection = {
      steps: has("steps") ? readSteps(value("steps")!) : undefined,
      phases: values("phase").map((given) => choiceOption({ value: () => given }, "phase", ids)!),
      isAnimated: format === ".gif",
      most: most + 1,
    };
    const form = has("mistake") ? findForm(await problem.mistakes(), value("mistake")!) : undefined;
    const input = await inputOf(problem, call, form);

    const { shots: all, titles } = await (form
      ? mistakenShots(problem, input, form, selection)
      : rightShots(problem, input, selection));
    if (all.length === 0) throw new UserError(text.noFrame);
    if (all.length > most && selection.steps) throw new UserError(text.tooMany(most));
    const shots = all.slice(0, most);
    const pieces = sum(shots, ({ panels }) => sum(panels, ({ scene }) => scene.pieces.length));
    if (pieces > MOST_PIECES) throw new UserError(text.tooFull);

    writeWhole(path, await render(shots, format, { ...options, titles }));
    if (all.length > most) terminal.note(text.cut(most));
    terminal.note(text.written(path, shots.length));
    return EXIT.success;
  },
};
