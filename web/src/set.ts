// The Set view: write a puzzle, and see at once whether it is good.
import type { Check, Puzzle } from "../../bindings/js/src/types.js";
import classics from "../../examples/classics.txt";
import { create, element, inWords, setChildren, setEnabled, setStatus, setText, setValue, showHistory, showProblem, watchHistory } from "./dom.js";
import { asLine, withFill } from "./edits.js";
import { Grid, showGrid } from "./grid.js";
import type { Reply } from "./jobs.js";
import { engine, fillOf, parse, voice } from "./library.js";
import { type Link, share, showShared } from "./links.js";
import { play } from "./play.js";
import { showRules, startRules } from "./rules.js";
import { type Outcome, Runner } from "./runner.js";
import { addToSheet } from "./sheet.js";
import { type Draft, announce, notices, record, state, update } from "./state.js";
import { type Phrase, type Word, say, sentence } from "./words.js";

const VERDICTS = { unique: "oneSolution", none: "noSolution", many: "manySolutions", unknown: "verdictUnknown" } as const;
const [LEAST_ROWS, MOST_ROWS] = [3, 24];

const source = element<HTMLTextAreaElement>("source");
const checker = new Runner("check");
const improver = new Runner("improve");
const grid = new Grid(element("set-grid"), { editable: ":not(.fixed)", accepts: (key) => /^[0-9A-Z]$/.test(key), onType: changeCell });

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

/** Locks go by position, so they only last while the layout does. */
function retype(text: string): void {
  const [before, after] = [state.draft.now.text, text].map(parse).map((read) => JSON.stringify("numbers" in read && read.numbers));
  record(state.draft, { text, locks: before === after ? state.draft.now.locks : [], was: {} }, "source");
}

function improved(draft: Draft, puzzle: Puzzle, better: string, remark: Phrase): Draft {
  const { cells } = engine.parse(better);
  if (cells.length > puzzle.cells.length) return { text: asLine(draft.text, puzzle, better), locks: draft.locks, was: {}, remark };
  const was = Object.fromEntries([...puzzle.cells.entries()].filter(([cell, { text }]) => text !== cells[cell]?.text)
    .map(([cell, { text }]) => [cell, text.replace("*", "□")]));
  const fill = cells.map(({ text }, cell) => (cell in was ? text : " ")).join("");
  return { text: withFill(draft.text, puzzle, fill) ?? better, locks: draft.locks, was, remark };
}

function whyUnchanged(task: "repair" | "minimize", { value, status }: Outcome<"improve">): Phrase {
  if (!value?.proven) return [status === "cancelled" ? "cancelledUnchanged" : "nothingBetterInTime"];
  if (value.better) return [task === "repair" ? "alreadyGood" : "noClueToDrop"];
  return task === "repair" ? ["noRepair", value.note?.split("\n").at(-1) ?? ""] : ["repairFirst"];
}

function whatChanged(task: "repair" | "minimize", { proven, cost, lower_bound, hasHints }: Reply<"improve">): Phrase {
  if (hasHints) return [proven ? "hinted" : "hintedSoFar", cost ?? 0];
  const words = task === "repair" ? (["repaired", "repairedSoFar"] as const) : (["minimized", "minimizedSoFar"] as const);
  return [words[proven ? 0 : 1], cost ?? 0, lower_bound ?? 0];
}

async function improve(task: "repair" | "minimize"): Promise<void> {
  const draft = state.draft.now;
  const puzzle = engine.parse(draft.text);
  const outcome = await improver.run({ task, text: draft.text, options: { ...voice(), lock: draft.locks } });
  const { value, problem, status } = outcome;
  if (status === "replaced" || draft !== state.draft.now) return;
  const better = value?.better;
  if (better && better !== puzzle.puzzle) update(() => record(state.draft, improved(draft, puzzle, better, whatChanged(task, value))));
  else announce({ remark: problem ?? whyUnchanged(task, outcome) });
}

function drawSolutions(text: string, { solutions = [], loose = [] }: Partial<Check>): void {
  element("set-solutions").hidden = solutions.length === 0;
  setText(element("set-solutions-name"), say("itsSolutions", solutions.length));
  setChildren(element("set-solutions-grids"), [text, solutions], () => solutions.map((solution) => {
    const holder = create("div");
    for (const cell of showGrid(holder, engine.draw(text, { ...voice(), style: "html", fill: fillOf(solution) })))
      cell.classList.toggle("marked", loose.includes(Number(cell.dataset.cell)));
    return holder;
  }));
}

function drawGrid({ text, was, locks }: Draft, puzzle: Puzzle, loose: number[]): void {
  const emptied = puzzle.cells.map(({ kind }) => (kind === "constant" ? " " : "*")).join("");
  const markup = engine.draw(text, { ...voice(), style: "html", fill: emptied }).replace(/<i>.*?<\/i>/g, "");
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
  if (value) setStatus("set-verdict", value.verdict === "unique" ? "good" : "bad", say(VERDICTS[value.verdict]));
  else setStatus("set-verdict", "plain", inWords(problem ?? [status === "cancelled" ? "cancelled" : "checking"]));
  drawGrid(draft, puzzle, value?.loose ?? []);
  drawSolutions(puzzle.puzzle, value ?? {});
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
  showHistory("set", state.draft);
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
  watchHistory("set", state.draft);
  const starts = element<HTMLSelectElement>("starts");
  starts.onchange = () => {
    update(() => replaceDraft(starts.value));
    starts.value = "";
  };
  source.oninput = () => update(() => retype(source.value));
  element("repair").onclick = () => void improve("repair");
  element("minimize").onclick = () => void improve("minimize");
  element("set-play").onclick = () => update(() => play(setLine()));
  element("set-add").onclick = () => update(() => addToSheet([{ puzzle: setLine() }]), { remark: ["addedToSheet"] });
  element("set-share").onclick = () => void share({ view: "play", text: setLine() });
}
