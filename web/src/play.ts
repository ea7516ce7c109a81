// The Play view: fill a puzzle in, with hints from the grid as it stands.
import type { Puzzle, Step } from "../../bindings/js/src/types.js";
import { type Tone, action, create, element, inWords, narrowed, setChildren, setEnabled, setStatus, setText, setValue, showProblem, watchUndoKeys } from "./dom.js";
import { currentGame, enter, isNews, isShared, openCells, play, spanOf, startAgain, takeHint, undo } from "./game.js";
import { Grid } from "./grid.js";
import type { Reply } from "./jobs.js";
import { engine, parse, voice } from "./library.js";
import { type Link, share, showShared } from "./links.js";
import { optionsFrom, requestOf, showRequest, startRequest } from "./request.js";
import { Runner } from "./runner.js";
import { type Game, type Hint, announce, freshSeed, notices, state, update } from "./state.js";
import { type Phrase, language, say } from "./words.js";

/** A plan of this many puzzles has all the kinds of a year, and one of them is played. */
const PUZZLES_TO_PICK_FROM = 8;
const DOUBTS = { none: "playHasNone", many: "playHasMany", unknown: "playUnknown" } as const;
/** By what a fill has for it: how a sign is shown, and then the other keys that type it. */
const SIGNS: Record<string, string | undefined> = { "+": "+", "-": "−-", x: "×X*", "/": "÷/:", "~": "‿~" };

const [maker, rater, judge, hinter, translator] = [new Runner("generate"), new Runner("rate", true), new Runner("judge"), new Runner("hints"), new Runner("explain", true)];
const answerField = element<HTMLInputElement>("answer");
const grid = new Grid(element("play-grid"), {
  editable: ".box",
  meaning(key, cell) {
    const { cells, base, rules } = engine.parse(state.playing);
    if (cells[cell]?.kind === "sign") return Object.keys(SIGNS).find((sign) => SIGNS[sign]?.includes(key));
    return parseInt(key, base) >= 0 || (rules.includes("any-number") && "-./".includes(key)) ? key : undefined;
  },
  onType(cell, value) {
    let isTaken = false;
    update(() => (isTaken = enter(cell, value)));
    return isTaken;
  },
  skips: (cell) => currentGame().entered[cell] !== " " && isShared(engine.parse(state.playing), cell),
});

function emptyCells({ entered }: Game, puzzle: Puzzle): number[] {
  return openCells(puzzle).filter((cell) => entered[cell] === " ");
}

function shownIn(puzzle: Puzzle, fill: string, cell: number): string {
  const written = fill.slice(cell, cell + spanOf(puzzle, cell)).trim().replace(/^0+(?=[^.])/, "");
  return (puzzle.cells[cell]?.kind === "sign" && SIGNS[written]?.[0]) || written;
}

async function newPuzzle(): Promise<void> {
  const before = state.playing;
  const { value, problem, status } = await maker.run({ ...optionsFrom(requestOf("playRequest")), count: PUZZLES_TO_PICK_FROM, seed: freshSeed() });
  const picked = value?.puzzles[Math.floor(Math.random() * value.puzzles.length)];
  if (picked && state.view === "play" && state.playing === before) show(picked.puzzle);
  else if (!picked && status === "done") announce({ remark: problem ?? ["noPuzzleInTime"] });
}

function show(puzzle: string): void {
  update(() => play(puzzle));
  element("play-board").scrollIntoView({ block: "nearest" });
}

/** Where no step is forced, any digit that leads to a solution will do. */
function hintsFrom(game: Game, { steps, example }: Reply<"hints">): Hint[] {
  const puzzle = engine.parse(game.puzzle);
  const [first] = emptyCells(game, puzzle);
  if (steps.some(({ cells }) => cells.some(({ digits }) => digits.length === 1)) || !example || first === undefined)
    return steps.map((step, index) => ({ ...step, from: game.entered, index, lang: language() })).filter((step) => isNews(game, step));
  const { text } = puzzle.cells[first] ?? {};
  const starts = openCells(puzzle).filter((cell) => cell === first || (isShared(puzzle, first) && puzzle.cells[cell]?.text === text));
  const cells = starts.flatMap((start) => Array.from({ length: spanOf(puzzle, start) }, (_, place) => ({ cell: start + place, digits: example[start + place] ?? "" })));
  return [{ rule: "choice", text: shownIn(puzzle, example, first), cells, reads: [], lang: language() }];
}

async function hint(): Promise<void> {
  const { puzzle: text, entered, plan } = currentGame();
  if (plan?.entered === entered && plan.steps.length) return update(() => takeHint(plan.steps));
  const { value } = await hinter.run({ text, options: { ...voice(), entered } });
  if (!value || state.playing !== text || currentGame().entered !== entered) return;
  // With a wrong digit in the grid, the best hint is to point at it.
  if (entered.trim() && !value.example) update(() => (currentGame().checked = entered));
  else update(() => takeHint(hintsFrom(currentGame(), value)));
}

function verdictOn(game: Game, empty: number, judged?: Reply<"judge">): [Tone, Phrase?] {
  const { verdict, level, steps = 0, answers } = rater.answerTo({ text: game.puzzle, options: {} }).value ?? {};
  const [isChecked, answer] = [game.checked === game.entered, narrowed(game.answer ?? "").replace(/\s/g, "")];
  element("answer-field").hidden = !answers;
  if (answers && answer && isChecked) return answers.includes(answer) ? ["good", ["rightAnswer"]] : ["bad", ["wrongAnswer"]];
  if (verdict !== "none" && ((isChecked && game.entered.trim()) || !empty)) {
    if (!judged) return ["plain", ["checking"]];
    if (!judged.isSure) return ["plain", ["verdictUnknown"]];
    if (judged.wrong.length) return ["bad", ["lookAgain", judged.wrong.length]];
    return empty ? ["good", ["rightSoFar", empty]] : ["good", [answers ? "nowAnswer" : "solved"]];
  }
  return verdict && verdict !== "unique" ? ["plain", [DOUBTS[verdict]]] : level ? ["plain", ["levelAndSteps", steps, level]] : ["plain"];
}

function hintItem({ text, steps = [] }: Step): HTMLElement {
  const cases = steps.map((suppose) => create("p", [suppose, ...(suppose.steps ?? [])].map((step) => step.text).join(" ")));
  return create("li", text, cases.length ? create("details", create("summary", say("theCases")), ...cases) : "");
}

/** Hints that were given in another language are asked for again. */
function drawHints({ puzzle: text, hints }: Game): void {
  const grids = [...new Set(hints.flatMap(({ from, lang }) => (from && lang !== language() ? [from] : [])))];
  const stories = grids.length ? translator.answerTo(grids.map((entered) => ({ text, options: { ...voice(), entered } }))).value : undefined;
  const worded = hints.map((old) => (old.rule === "choice" && old.lang ? { ...old, text: say("freeChoice", old.text) } : (stories?.[grids.indexOf(old.from ?? "")]?.[old.index ?? 0] ?? old)));
  setChildren(element("hints"), worded, () => worded.map(hintItem));
}

function drawSignKeys({ cells, rules }: Puzzle): void {
  const allowed = cells.some(({ kind }) => kind === "sign") ? (/signs=([^,}]+)/.exec(rules)?.[1] ?? "+-x/") + (rules.includes("join") ? "~" : "") : "";
  element("sign-keys").hidden = !allowed;
  setChildren(element("sign-keys"), allowed, () => [...allowed].map((sign) => action(sign === "~" ? say("joinSign") : (SIGNS[sign]?.[0] ?? ""), () => grid.press(sign, ".sign"))));
}

function drawGame(game: Game, puzzle: Puzzle): void {
  const { entered, checked, hints, plan } = game;
  const empty = emptyCells(game, puzzle).length;
  const judged = judge.answerTo({ text: game.puzzle, entered, spans: openCells(puzzle).map((cell) => [cell, spanOf(puzzle, cell)]) }).value;
  const [tone, verdict] = verdictOn(game, empty, judged);
  setStatus("play-verdict", tone, inWords(verdict));
  const lit = plan?.entered === entered ? hints[0] : undefined;
  const [read, found, wrong] = [new Set(lit?.reads), new Set(lit?.cells.map(({ cell }) => cell)), new Set(judged?.wrong)];
  grid.show(engine.draw(game.puzzle, { ...voice(), style: "html", names: hints.length > 0 }), puzzle.base > 10, (cell) => {
    const value = shownIn(puzzle, entered, cell);
    return { value, flags: { read: read.has(cell), marked: found.has(cell), wrong: wrong.has(cell) && (!empty || shownIn(puzzle, checked, cell) === value) } };
  });
  setText(element("play-rules"), `${say(puzzle.cells.some(({ kind }) => ["blank", "letter", "class"].includes(kind)) ? "playTask" : "playTaskWithoutDigits")} ${engine.draw(game.puzzle, { ...voice(), style: "rules" })}`);
  setValue(answerField, game.answer ?? "");
  drawSignKeys(puzzle);
  drawHints(game);
  setEnabled(["hint"], empty > 0 || wrong.size > 0 || (plan?.entered === entered && plan.steps.length > 0));
  setEnabled(["play-undo"], Boolean(game.earlier?.length));
  setEnabled(["start-again"], Boolean(entered.trim() || hints.length || game.answer));
}

function drawEarlierGames(): void {
  const earlier = state.games.filter(({ puzzle }) => puzzle !== state.playing).map(({ puzzle }) => puzzle);
  element("earlier").hidden = earlier.length === 0;
  setChildren(element("earlier-games"), earlier, () => earlier.map((puzzle) => create("li", action(puzzle, () => show(puzzle)))));
}

export function drawPlay(): void {
  const puzzle = state.playing ? parse(state.playing) : undefined;
  const isRead = puzzle !== undefined && "puzzle" in puzzle;
  showRequest("play-request", "playRequest");
  showProblem("play-problem", notices.remark ?? (isRead ? undefined : puzzle));
  showShared("play-link");
  drawEarlierGames();
  element("play-board").hidden = !isRead;
  if (isRead) drawGame(currentGame(), puzzle);
}

export function openPlay({ text, fault }: Link): void {
  if (fault) state.playing = "";
  else if (text || state.playing) play(text || state.playing);
  else void newPuzzle();
}

export function startPlay(): void {
  startRequest("play-request", "playRequest");
  watchUndoKeys("play", (to) => to === "past" && state.playing && update(undo));
  answerField.oninput = () => update(() => Object.assign(currentGame(), { answer: answerField.value, checked: "", changedAt: Date.now() }));
  element("new-puzzle").onclick = () => void newPuzzle();
  element("check").onclick = () => update(() => (currentGame().checked = currentGame().entered));
  element("hint").onclick = () => void hint();
  element("play-undo").onclick = () => update(undo);
  element("start-again").onclick = () => update(startAgain);
  element("play-share").onclick = () => void share({ view: "play", text: state.playing });
}
