// The Play view: fill a puzzle in, with hints from the grid as it stands.
import type { Puzzle, Step } from "../../bindings/js/src/types.js";
import { type Tone, create, element, setChildren, setStatus, setText, showProblem, watchFields } from "./dom.js";
import { Grid } from "./grid.js";
import type { Reply } from "./jobs.js";
import { engine, fillOf, parse, voice } from "./library.js";
import { type Link, share, showShared } from "./links.js";
import { addRequestFields, optionsFrom, showRequest } from "./request.js";
import { Runner } from "./runner.js";
import { type Game, announce, freshSeed, notices, state, update } from "./state.js";
import { type Phrase, language, say } from "./words.js";

const MOST_GAMES = 20;
/** A plan of this many puzzles has all the kinds of an age, and one of them is played. */
const PUZZLES_TO_PICK_FROM = 6;
const DOUBTS = { none: "playHasNone", many: "playHasMany", unknown: "playUnknown" } as const;

const [maker, rater, judge, hinter] = [new Runner("generate"), new Runner("rate", true), new Runner("judge"), new Runner("hints")];
const grid = new Grid(element("play-grid"), {
  editable: ".box",
  accepts: (key) => parseInt(key, engine.parse(state.playing).base) >= 0,
  onType(cell, value) {
    update(() => enter(currentGame(), cell, value || " "));
    return true;
  },
});

/** Goes on with this puzzle where it was left, or starts it. */
export function play(text: string): void {
  const read = parse(text);
  state.view = "play";
  state.playing = "puzzle" in read ? read.puzzle : text;
  if (!("puzzle" in read)) return;
  const game = state.games.find(({ puzzle }) => puzzle === read.puzzle) ?? { puzzle: read.puzzle, entered: " ".repeat(read.cells.length), checked: "", hints: [] };
  state.games = [game, ...state.games.filter((other) => other !== game && (other.entered.trim() || other.hints.length))].slice(0, MOST_GAMES);
}

function currentGame(): Game {
  return state.games[0] as Game;
}

/** A letter has the same digit in all its boxes. */
function enter(game: Game, cell: number, digit: string): void {
  const { cells } = engine.parse(game.puzzle);
  const letter = cells[cell]?.kind === "letter" ? cells[cell].text : undefined;
  game.entered = cells.map(({ text }, other) => (other === cell || text === letter ? digit : game.entered[other])).join("");
}

function emptyCells({ entered }: Game, { cells }: Puzzle): number[] {
  return [...cells.keys()].filter((cell) => entered[cell] === " " && !["digit", "constant"].includes(cells[cell]?.kind ?? ""));
}

async function newPuzzle(): Promise<void> {
  const count = state.playRequest.age || state.playRequest.kind?.includes(",") ? PUZZLES_TO_PICK_FROM : 1;
  const { value, problem, status } = await maker.run({ ...optionsFrom(state.playRequest), count, seed: freshSeed() });
  const picked = value?.puzzles[Math.floor(Math.random() * value.puzzles.length)];
  if (picked && state.view === "play") update(() => play(picked.puzzle));
  else if (!picked && status === "done") announce({ remark: problem ?? ["noPuzzleInTime"] });
}

/** Where no step is forced, any digit that leads to a solution will do. */
function stepsOrChoice(game: Game, { steps, example }: Reply<"hints">): Step[] {
  const [cell] = emptyCells(game, engine.parse(game.puzzle));
  if (steps.some(({ cells }) => cells.some(({ digits }) => digits.length === 1)) || !example || cell === undefined) return steps;
  const digits = fillOf(example)[cell] ?? "";
  return [{ rule: "choice", text: say("freeChoice", digits), cells: [{ cell, digits }], reads: [] }];
}

function takeHint(game: Game, [step, ...later]: Step[]): void {
  if (!step) return;
  game.hints = [step, ...game.hints];
  for (const { cell, digits } of step.cells) if (digits.length === 1) enter(game, cell, digits);
  game.plan = { entered: game.entered, lang: language(), steps: later };
}

async function hint(): Promise<void> {
  const game = currentGame();
  const { puzzle: text, entered, plan } = game;
  if (plan?.entered === entered && plan.lang === language() && plan.steps.length) return update(() => takeHint(game, plan.steps));
  const { value } = await hinter.run({ text, options: { ...voice(), entered } });
  if (!value || game.entered !== entered) return;
  // With a wrong digit in the grid, the best hint is to point at it.
  if (entered.trim() && !value.example) update(() => (game.checked = entered));
  else update(() => takeHint(game, stepsOrChoice(game, value)));
}

function verdictOn(game: Game, empty: number, judged?: Reply<"judge">): [Tone, ...Phrase] {
  const { verdict, level, steps = 0 } = rater.answerTo({ text: game.puzzle, options: {} }).value ?? {};
  if (verdict !== "none" && (game.checked === game.entered || !empty)) {
    if (!judged) return ["plain", "checking"];
    if (!judged.isSure) return ["plain", "verdictUnknown"];
    if (judged.wrong.length) return ["bad", "lookAgain", judged.wrong.length];
    return empty ? ["good", "rightSoFar", empty] : ["good", "solved"];
  }
  return verdict && verdict !== "unique" ? ["plain", DOUBTS[verdict]] : level ? ["plain", "levelAndSteps", steps, level] : ["plain", "nothing"];
}

function hintItem({ text, steps = [] }: Step): HTMLElement {
  const cases = steps.map((suppose) => create("p", [suppose, ...(suppose.steps ?? [])].map((step) => step.text).join(" ")));
  return create("li", text, cases.length ? create("details", create("summary", say("theCases")), ...cases) : "");
}

function drawGame(game: Game, puzzle: Puzzle): void {
  const { entered, checked, hints, plan } = game;
  const empty = emptyCells(game, puzzle).length;
  const judged = judge.answerTo({ text: game.puzzle, entered }).value;
  const [tone, ...verdict] = verdictOn(game, empty, judged);
  setStatus("play-verdict", tone, say(...verdict));
  const lit = plan?.entered === entered ? hints[0] : undefined;
  const [read, found, wrong] = [new Set(lit?.reads), new Set(lit?.cells.map(({ cell }) => cell)), new Set(judged?.wrong)];
  grid.show(engine.draw(game.puzzle, { ...voice(), style: "html", names: hints.length > 0 }), puzzle.base > 10, (cell) => ({
    value: entered[cell]?.trim(),
    flags: { read: read.has(cell), marked: found.has(cell), wrong: wrong.has(cell) && (!empty || checked[cell] === entered[cell]) },
  }));
  setText(element("play-rules"), `${say("playTask")} ${engine.draw(game.puzzle, { ...voice(), style: "rules" })}`);
  setChildren(element("hints"), [game.puzzle, hints.length], () => hints.map(hintItem));
  element<HTMLButtonElement>("hint").disabled = !empty && !wrong.size;
}

function drawEarlierGames(): void {
  const earlier = state.games.filter(({ puzzle }) => puzzle !== state.playing).map(({ puzzle }) => puzzle);
  element("earlier").hidden = earlier.length === 0;
  setChildren(element("earlier-games"), earlier, () => earlier.map((puzzle) =>
    create("li", Object.assign(create("button", puzzle), { onclick: () => update(() => play(puzzle)) }))));
}

export function drawPlay(): void {
  const puzzle = state.playing ? parse(state.playing) : undefined;
  const isRead = puzzle !== undefined && "puzzle" in puzzle;
  showRequest("play-request", state.playRequest);
  showProblem("play-problem", notices.remark ?? (isRead ? undefined : puzzle));
  showShared("play-link");
  drawEarlierGames();
  element("play-board").hidden = !isRead;
  if (isRead) drawGame(currentGame(), puzzle);
}

export function openPlay({ text, fault }: Link): void {
  if (fault) state.playing = "";
  else if (text) play(text);
  else if (!state.playing) void newPuzzle();
}

export function startPlay(): void {
  addRequestFields("play-request");
  watchFields("play-request", "change", (name, value) => update(() => (state.playRequest = { ...state.playRequest, [name]: value })));
  element("new-puzzle").onclick = () => void newPuzzle();
  element("check").onclick = () => update(() => (currentGame().checked = currentGame().entered));
  element("hint").onclick = () => void hint();
  element("play-share").onclick = () => void share({ view: "play", text: state.playing });
}
