// The Play view: fill a puzzle in. The library says whether what was entered is right.
import type { Puzzle } from "../../bindings/js/src/types.js";
import {
  type Tone,
  action,
  element,
  inWords,
  setChildren,
  setEnabled,
  setStatus,
  setText,
  setValue,
  showProblem,
  watchUndoKeys,
} from "./dom.js";
import {
  allowedSigns,
  drawExpression,
  faultIn,
  rowOf,
  startExpression,
  taskOf,
} from "./expression.js";
import {
  changeGame,
  currentGame,
  enter,
  fillOf,
  isBegun,
  isShared,
  openCells,
  play,
  spanOf,
  startAgain,
} from "./game.js";
import { Grid } from "./grid.js";
import { drawHints, freshHint, giveHint } from "./hints.js";
import { engine, parse, voice } from "./library.js";
import { type Link, share, showShared } from "./links.js";
import { isSameNumber, numberIn } from "./numbers.js";
import { drawOthers, shortName } from "./others.js";
import { optionsFrom, requestOf, showRequest, startRequest } from "./request.js";
import { Runner } from "./runner.js";
import {
  type Game,
  announce,
  freshSeed,
  notices,
  redraw,
  state,
  tracksOf,
  travel,
  update,
} from "./state.js";
import { type Phrase, say } from "./words.js";

/** A plan of this many puzzles has all the kinds of a year, and one of them is played. */
const PUZZLES_TO_PICK_FROM = 8;
const DOUBTS = { none: "playHasNone", many: "playHasMany", unknown: "playUnknown" } as const;
/** By what a fill has for it: how a sign is shown, and then the other keys that type it. */
const SIGNS: Record<string, string | undefined> = {
  "+": "+",
  "-": "−-",
  x: "×X*",
  "/": "÷/:",
  "~": "‿~",
};

type Verdict = [Tone, Phrase?];
/** `wrong` is missing until the library has spoken. */
interface Progress {
  empty: number;
  wrong?: number[];
  isSure?: boolean;
}

const [maker, rater, judge] = [
  new Runner("generate"),
  new Runner("rate", true),
  new Runner("judge"),
];
const answerField = element<HTMLInputElement>("answer");
/** The game as it was when Check was last pressed. */
let checked: Game | undefined;

const grid = new Grid(element("play-grid"), {
  editable: ".box",
  meaning(key, cell) {
    const { cells, base } = engine.parse(state.playing);
    if (cells[cell]?.kind === "sign")
      return Object.keys(SIGNS).find((sign) => SIGNS[sign]?.includes(key));
    return parseInt(key, base) >= 0 ? key : undefined;
  },
  onType(cell, value) {
    update(() => enter(cell, value));
    return true;
  },
  skips: (cell) =>
    Boolean(currentGame().now.values[cell]) && isShared(engine.parse(state.playing), cell),
});

async function newPuzzle(): Promise<void> {
  const before = state.playing;
  const { value, problem, status } = await maker.run({
    options: {
      ...optionsFrom(requestOf("playRequest")),
      count: PUZZLES_TO_PICK_FROM,
      seed: freshSeed(),
    },
  });
  const picked = value?.puzzles[Math.floor(Math.random() * value.puzzles.length)];
  if (picked && state.view === "play" && state.playing === before) show(picked.puzzle);
  else if (!picked && status === "done") announce({ remark: problem ?? ["noPuzzleInTime"] });
}

function show(puzzle: string): void {
  update(() => play(puzzle));
  element("play-board").scrollIntoView({ block: "nearest" });
}

function check(): void {
  update(() => (checked = currentGame().now));
}

function isChecked(game: Game): boolean {
  return JSON.stringify(checked) === JSON.stringify(game);
}

/** With a wrong digit in the grid, the best hint is to point at it. */
async function hint(): Promise<void> {
  const [game, puzzle] = [currentGame().now, engine.parse(state.playing)];
  const { fill, misfits } = fillOf(puzzle, game);
  const { value } = fill.trim() ? await judge.run(questionFor(puzzle, fill)) : {};
  if (misfits.length || value?.wrong.length) check();
  else if (state.playing === game.puzzle) await giveHint(puzzle);
}

function questionFor(puzzle: Puzzle, entered: string) {
  const spans = openCells(puzzle).map((cell): [number, number] => [cell, spanOf(puzzle, cell)]);
  // Under `join`, a circle that is left empty may be meant as one.
  const joined = puzzle.cells
    .map(({ kind }, cell) => (kind === "sign" && entered[cell] === " " ? "~" : entered[cell]))
    .join("");
  const isWhole = puzzle.rules.includes("join") && spans.every(([cell]) => joined[cell] !== " ");
  return {
    text: puzzle.puzzle,
    entered,
    spans,
    joined: isWhole && entered.trim() ? joined : undefined,
  };
}

function progressOf(game: Game, puzzle: Puzzle): Progress {
  const { fill, misfits } = fillOf(puzzle, game);
  const judged = judge.answerTo(questionFor(puzzle, fill)).value;
  const empty = judged?.isJoined
    ? 0
    : openCells(puzzle).filter((cell) => !game.values[cell]).length;
  return { empty, wrong: judged && [...misfits, ...judged.wrong], isSure: judged?.isSure };
}

/** A number that is still being typed is not yet wrong. */
function mayBlame(game: Game, { empty }: Progress): boolean {
  return isChecked(game) || (!empty && !document.activeElement?.matches("#play-grid .whole input"));
}

function verdictOnGrid(game: Game, progress: Progress, hasQuestion: boolean): Verdict | undefined {
  const { empty, wrong, isSure } = progress;
  if (!Object.values(game.values).some(Boolean) || (empty && !isChecked(game))) return undefined;
  if (!wrong) return ["plain", ["checking"]];
  if (!isSure) return ["plain", ["verdictUnknown"]];
  if (wrong.length)
    return mayBlame(game, progress) ? ["bad", ["lookAgain", wrong.length]] : undefined;
  return empty ? ["good", ["rightSoFar", empty]] : ["good", [hasQuestion ? "nowAnswer" : "solved"]];
}

function verdictOnExpression(game: Game, puzzle: Puzzle): Verdict | undefined {
  const row = rowOf(puzzle);
  if (!row) return ["plain", ["cannotBePlayed"]];
  const fault = faultIn(game.expression, row);
  return !fault ? ["good", ["solved"]] : isChecked(game) ? ["bad", [fault, row.target]] : undefined;
}

function drawVerdict(game: Game, puzzle: Puzzle, progress?: Progress): boolean {
  const {
    verdict,
    level,
    steps = 0,
    answers,
  } = rater.answerTo({ text: game.puzzle, options: {} }).value ?? {};
  const isRight = answers?.some((answer) => isSameNumber(game.answer, answer));
  const onAnswer: Verdict | undefined =
    !answers || !game.answer || !isChecked(game)
      ? undefined
      : isRight
        ? ["good", ["rightAnswer"]]
        : ["bad", [numberIn(game.answer) ? "wrongAnswer" : "writeJustNumber"]];
  const onWork =
    verdict === "none"
      ? undefined
      : progress
        ? verdictOnGrid(game, progress, Boolean(answers))
        : verdictOnExpression(game, puzzle);
  const onPuzzle: Phrase | undefined =
    verdict && verdict !== "unique"
      ? [DOUBTS[verdict]]
      : level
        ? ["levelAndSteps", steps, level]
        : undefined;
  const [tone, words] = onAnswer ?? onWork ?? ["plain", onPuzzle];
  setStatus("play-verdict", tone, inWords(words));
  element("answer-field").hidden = !answers;
  return words?.[0] === "solved" || words?.[0] === "rightAnswer";
}

function drawSignKeys({ cells, rules }: Puzzle): void {
  const hasCircles = cells.some(({ kind }) => kind === "sign") && !rules.includes("brackets");
  const allowed = hasCircles ? allowedSigns(rules) + (rules.includes("join") ? "~" : "") : "";
  element("sign-keys").hidden = !allowed;
  setChildren(element("sign-keys"), allowed, () =>
    [...allowed].map((sign) =>
      action(sign === "~" ? say("joinSign") : (SIGNS[sign]?.[0] ?? ""), () =>
        grid.press(sign, ".sign"),
      ),
    ),
  );
}

function drawGrid(game: Game, puzzle: Puzzle, progress: Progress): void {
  const lit = freshHint(game);
  const [read, found] = [new Set(lit?.reads), new Set(lit?.cells.map(({ cell }) => cell))];
  const wasChecked = (cell: number) =>
    checked?.puzzle === game.puzzle && checked.values[cell] === game.values[cell];
  const wrong = new Set(
    progress.wrong?.filter((cell) => mayBlame(game, progress) || wasChecked(cell)),
  );
  const markup = engine.draw(game.puzzle, {
    ...voice(),
    style: "html",
    names: game.hints.length > 0,
  });
  grid.show(markup, puzzle.base > 10 || puzzle.rules.includes("any-number"), (cell) => {
    const typed = game.values[cell] ?? "";
    const value = (puzzle.cells[cell]?.kind === "sign" && SIGNS[typed]?.[0]) || typed;
    return {
      value,
      flags: { read: read.has(cell), marked: found.has(cell), wrong: wrong.has(cell) },
    };
  });
}

function drawTask(puzzle: Puzzle): void {
  const row = puzzle.rules.includes("brackets") ? rowOf(puzzle) : undefined;
  const hasDigits = puzzle.cells.some(({ kind }) => ["blank", "letter", "class"].includes(kind));
  const rules = engine.draw(puzzle.puzzle, { ...voice(), style: "rules" });
  setText(
    element("play-rules"),
    row ? taskOf(row) : `${say(hasDigits ? "playTask" : "playTaskWithoutDigits")} ${rules}`,
  );
  drawExpression(row);
}

function drawGame(game: Game, puzzle: Puzzle): void {
  const progress = puzzle.rules.includes("brackets") ? undefined : progressOf(game, puzzle);
  element("play-grid").hidden = !progress;
  if (progress) drawGrid(game, puzzle, progress);
  drawTask(puzzle);
  setValue(answerField, game.answer);
  drawSignKeys(puzzle);
  drawHints(game);
  setEnabled(["hint"], !drawVerdict(game, puzzle, progress));
  setEnabled(["play-undo"], currentGame().past.length > 0);
  setEnabled(["start-again"], isBegun(game));
}

export function drawPlay(): void {
  const puzzle = state.playing ? parse(state.playing) : undefined;
  const isRead = puzzle !== undefined && "puzzle" in puzzle;
  const others = tracksOf("game").filter(({ now }) => now.puzzle !== state.playing && isBegun(now));
  showRequest("play-request", "playRequest");
  showProblem("play-problem", notices.remark ?? (isRead ? undefined : puzzle));
  showShared("play-link");
  drawOthers(
    "play",
    others,
    (game) => shortName(game.puzzle),
    ({ now }) => show(now.puzzle),
  );
  element("play-board").hidden = !isRead;
  if (isRead) drawGame(currentGame().now, puzzle);
}

export function openPlay({ text, fault }: Link): void {
  if (fault) state.playing = "";
  else if (text || state.playing) play(text || state.playing);
  else void newPuzzle();
}

/** The puzzle, with what was written in below it. */
export function gameFile(): string {
  const { puzzle, values, expression, answer } = currentGame().now;
  return `${puzzle}\n# ${[...Object.values(values), expression, answer].join(" ").trim()}\n`;
}

export function startPlay(): void {
  startRequest("play-request", "playRequest");
  startExpression();
  watchUndoKeys("play", (to) => state.playing && travel(currentGame(), to));
  answerField.oninput = () => update(() => changeGame({ answer: answerField.value }, "answer"));
  element("play-board").onkeydown = ({ key, target }) =>
    void (key === "Enter" && target instanceof HTMLInputElement && check());
  element("play-grid").addEventListener("focusout", () => setTimeout(redraw));
  element("new-puzzle").onclick = () => void newPuzzle();
  element("check").onclick = check;
  element("hint").onclick = () => void hint();
  element("play-undo").onclick = () => travel(currentGame(), "past");
  element("start-again").onclick = () => {
    grid.startAfresh();
    update(startAgain);
  };
  element("play-share").onclick = () => void share({ view: "play", text: state.playing });
}
