// The Set view: write a puzzle, and see at once whether it is good.
import type { Check, Puzzle, Verdict } from "../../bindings/js/src/types.js";
import classics from "../../examples/classics.txt";
import { create, element, inWords, setChildren, setEnabled, setStatus, setText, setValue, showHistory, showProblem, watchHistory } from "./dom.js";
import { withFill } from "./edits.js";
import { play } from "./game.js";
import { Grid, showGrid } from "./grid.js";
import { drawRepairs, improve, improver } from "./improve.js";
import { engine, parse, voice } from "./library.js";
import { type Link, share, showShared } from "./links.js";
import { drawReadings } from "./readings.js";
import { showRules, startRules } from "./rules.js";
import { Runner } from "./runner.js";
import { addToSheet } from "./sheet.js";
import { type Draft, announce, notices, record, state, update } from "./state.js";
import { type Phrase, type Word, say, sentence } from "./words.js";

const VERDICTS = { unique: "oneSolution", none: "noSolution", many: "manySolutions", unknown: "verdictUnknown" } as const;
const [LEAST_ROWS, MOST_ROWS] = [3, 24];

const source = element<HTMLTextAreaElement>("source");
const [checker, solver] = [new Runner("check"), new Runner("fills")];
const grid = new Grid(element("set-grid"), { editable: ":not(.fixed, .sign, .whole)", meaning: (key) => /^[0-9A-Z]$/.exec(key)?.[0], onType: changeCell });

export function setLine(): string {
  const puzzle = parse(state.draft.now.text);
  return "puzzle" in puzzle ? puzzle.puzzle : "";
}

/** Another puzzle takes the place of this one, which Undo brings back. */
export function replaceDraft(text: string): void {
  record(state.draft, { text, locks: [], was: {} });
}

function changeCell(cell: number, value: string): boolean {
  const { text, locks } = state.draft.now;
  const puzzle = parse(text);
  if (!("puzzle" in puzzle)) return false;
  const isLeadingZero = value === "0" && !puzzle.cells[cell]?.point && puzzle.numbers.some(({ first, length }) => first === cell && length > 1);
  const changed = !isLeadingZero && withFill(text, puzzle, " ".repeat(cell) + (value || "*"));
  if (!changed) announce({ remark: [isLeadingZero ? "noLeadingZero" : "cannotWriteThere"] });
  else if (changed !== text) update(() => record(state.draft, { text: changed, locks, was: {} }));
  return Boolean(changed);
}

/** Locks go by position, so they only last while it is the same puzzle, give or take a cell. */
function retype(text: string): void {
  const [before, after] = [parse(state.draft.now.text), parse(text)];
  const isSame = "cells" in before && "cells" in after && JSON.stringify(before.numbers) === JSON.stringify(after.numbers)
    && before.cells.filter((cell, index) => cell.text !== after.cells[index]?.text).length <= 1;
  record(state.draft, { text, locks: isSame ? state.draft.now.locks : [], was: {} }, "source");
}

function drawSolutions(text: string, { solutions = [], loose = [] }: Partial<Check>): void {
  const holder = element<HTMLDetailsElement>("set-solutions");
  const fills = (holder.open && solutions.length > 0 && solver.answerTo({ text, options: { limit: solutions.length } }).value) || [];
  holder.hidden = solutions.length === 0;
  setText(element("set-solutions-name"), say("itsSolutions", solutions.length));
  setChildren(element("set-solutions-grids"), [text, fills], () => fills.map((fill) => {
    const drawn = create("div");
    for (const cell of showGrid(drawn, engine.draw(text, { ...voice(), style: "html", fill })))
      cell.classList.toggle("marked", loose.includes(Number(cell.dataset.cell)));
    return drawn;
  }));
}

function verdictIn(verdict: Verdict, answers?: string[]): Phrase {
  return answers?.length && verdict !== "unknown" ? [verdict === "unique" ? "oneAnswer" : "manyAnswers", answers.join(", ")] : [VERDICTS[verdict]];
}

function drawGrid({ text, was, locks }: Draft, puzzle: Puzzle, loose: number[]): void {
  const emptied = puzzle.cells.map(({ kind }) => (["digit", "blank", "letter", "class"].includes(kind) ? "*" : " ")).join("");
  const markup = engine.draw(text, { ...voice(), style: "html", fill: emptied });
  const locked = new Set(puzzle.numbers.flatMap(({ first, length }, index) =>
    (locks.includes(index + 1) ? Array.from({ length }, (_, place) => first + place) : [])));
  const marked = new Set(Object.keys(was).length ? Object.keys(was).map(Number) : loose);
  grid.show(markup, puzzle.cells.some(({ kind }) => kind === "letter"), (cell) => {
    const { kind = "blank", text: value = "" } = puzzle.cells[cell] ?? {};
    const flags = { box: kind !== "digit" && kind !== "constant", marked: marked.has(cell), locked: locked.has(cell) };
    return { value: kind === "blank" ? "" : value, was: was[cell], flags };
  });
}

function drawPuzzle(draft: Draft, puzzle: Puzzle): void {
  const { value, status, problem } = checker.answerTo({ text: puzzle.puzzle, options: voice() });
  if (value) setStatus("set-verdict", value.verdict === "unique" ? "good" : "bad", say(...verdictIn(value.verdict, value.answers)));
  else setStatus("set-verdict", "plain", inWords(problem ?? [status === "cancelled" ? "cancelled" : "checking"]));
  drawGrid(draft, puzzle, value?.loose ?? []);
  drawSolutions(puzzle.puzzle, value ?? {});
  drawReadings(draft.text, puzzle, value?.verdict === "none");
  drawRepairs(draft, puzzle.puzzle);
  element("letter-hints").hidden = value?.verdict !== "many" || puzzle.cells.every(({ kind }) => kind !== "letter");
  showRules(puzzle, draft.locks);
  const notes = new Set([puzzle.note, value?.note].flatMap((note) => note?.split("\n") ?? []));
  const rules = engine.draw(draft.text, { ...voice(), style: "rules" });
  setText(element("set-remark"), [inWords(notices.remark ?? draft.remark), ...[...notes].map(sentence), rules].join(" ").trim());
}

let lastDrawn: Draft | undefined;

export function drawSet(): void {
  const draft = state.draft.now;
  const puzzle = parse(draft.text);
  const isRead = "puzzle" in puzzle;
  if (draft !== lastDrawn) improver.drop();
  lastDrawn = draft;
  setValue(source, draft.text);
  source.rows = Math.min(Math.max(draft.text.split("\n").length + 1, LEAST_ROWS), MOST_ROWS);
  source.ariaInvalid = String(!isRead);
  showProblem("set-problem", isRead ? undefined : puzzle);
  setEnabled(["repair", "minimize", "set-play", "set-add", "set-share", "rules"], isRead);
  showHistory("set", state.draft, state.otherDrafts);
  showShared("set-link");
  element("set-puzzle").hidden = !isRead;
  if (isRead) return drawPuzzle(draft, puzzle);
  checker.drop();
  drawSolutions("", {});
  setStatus("set-verdict", "plain", say("notAPuzzle"));
}

export function openSet({ text }: Link): void {
  if (text && text !== setLine()) replaceDraft(text);
}

function addClassics(): void {
  for (const [, author = "", name, text] of classics.matchAll(/^# (.*): (.*)\n(.*)$/gm)) {
    const option = element("classics").appendChild(new Option("", text));
    Object.assign(option.dataset, { say: `classic: ${name}` as Word, value: author });
  }
}

export function startSet(): void {
  addClassics();
  startRules();
  watchHistory("set", state.draft, () => state.otherDrafts);
  const starts = element<HTMLSelectElement>("starts");
  starts.onchange = () => {
    update(() => replaceDraft(starts.value));
    starts.value = "";
  };
  source.oninput = () => update(() => retype(source.value));
  element("repair").onclick = () => void improve("repair");
  element("minimize").onclick = () => void improve("minimize");
  element("letter-hints").onclick = () => void improve("hints");
  element("set-play").onclick = () => update(() => play(setLine()));
  element("set-add").onclick = () => update(() => addToSheet([{ puzzle: setLine() }]), { remark: ["addedToSheet"] });
  element("set-share").onclick = () => void share({ view: "play", text: setLine() });
}
