// The Print view. The sheet is part of the page, so that the browser prints just what is shown.
import { drawItems } from "./arrange.js";
import { create, element, isStale, setEnabled, setText, setValue, showFields, showHistory, showProblem, watchFields, watchHistory } from "./dom.js";
import { type Link, share, showShared } from "./links.js";
import { optionsFrom, showRequest, startRequest } from "./request.js";
import { Runner } from "./runner.js";
import { addToSheet, changeSheet, makePuzzles, maker, openFile, openSheet, readPuzzles, redrawItems, redrawer, sheetFile, sheetPlace } from "./sheet.js";
import { notices, redraw, state, update } from "./state.js";
import { say, sentence } from "./words.js";

const SHEET_PIXELS = 740; // its text is 180 mm wide, and this leaves a margin

const [typesetter, doubter] = [new Runner("sheet"), new Runner("doubt", true)];
const typed = element<HTMLTextAreaElement>("typed");
const preview = element("preview").attachShadow({ mode: "open" });
/** What the user asked to do with the sheet, which waits until that is as it will be. */
let waiting: (() => void) | undefined;

/** The markup comes from the library, which escapes all that users wrote. */
function showSheet(markup: string): void {
  const sheet = new DOMParser().parseFromString(markup, "text/html");
  const styles = [...sheet.querySelectorAll("style")];
  element("preview").lang = sheet.documentElement.lang;
  preview.replaceChildren(...styles, sheet.body);
  // Page rules only work in the document itself.
  const rules = styles.flatMap((style) => [...(style.sheet?.cssRules ?? [])]).filter((rule) => rule instanceof CSSPageRule);
  element("page-rules").textContent = rules.map(({ cssText }) => cssText).join("");
}

function drawPreview(): void {
  const { text, look } = sheetPlace();
  const set = text ? typesetter.answerTo({ text, options: optionsFrom(look) }) : { status: "done", value: "", problem: undefined };
  if (set.value !== undefined && isStale(element("preview"), set.value)) showSheet(set.value);
  const isSettled = [set, maker.outcome, redrawer.outcome].every(({ status }) => status !== "running");
  element("preview-holder").ariaBusy = String(!isSettled);
  element("no-puzzles").hidden = text !== "" || !isSettled;
  showProblem("print-problem", notices.remark ?? set.problem);
  if (!isSettled) return;
  if (waiting && set.value) setTimeout(waiting);
  waiting = undefined;
}

function drawRequest(): void {
  const count = Number(state.printRequest.count) || 0;
  showRequest("print-request", "printRequest");
  setText(element("make-sheet"), say("makeSheet", count));
  setText(element("add-puzzles"), say("addPuzzles", count));
  showProblem("request-problem", notices.request);
  element("sheet-unchanged").hidden = !notices.request;
  if (isStale(element("request-outcome"), notices.request) && notices.request) element("request-outcome").scrollIntoView({ block: "nearest" });
}

function drawTyped(): void {
  const { puzzles, problem, notes } = readPuzzles(state.typed);
  setValue(typed, state.typed);
  showProblem("typed-problem", problem);
  setText(element("typed-notes"), notes.map(sentence).join(" "));
  setEnabled(["add-typed"], puzzles.length > 0 && !problem);
}

export function drawPrint(): void {
  const { items, look } = state.sheet.now;
  drawPreview();
  drawRequest();
  drawTyped();
  drawItems(items);
  showFields("look", look);
  setText(element("print-notes"), (notices.notes ?? []).map(sentence).join(" "));
  const doubtful = doubter.answerTo(items.map(({ puzzle }) => puzzle)).value ?? [];
  showProblem("doubtful", doubtful.length ? ["notAllGood", doubtful.length, doubtful.join(", ")] : undefined);
  setEnabled(["print-now", "print-share", "other-version", "clear", "save"], items.length > 0);
  showHistory("print", state.sheet, state.otherSheets);
  showShared("print-link");
}

/** Only a sheet that has never held anything is filled unasked. */
export function openPrint(link: Link): void {
  const { now, past, future } = state.sheet;
  if (link.text || link.fault) openSheet(link);
  else if (!now.items.length && !past.length && !future.length) void makePuzzles("replace");
}

function saveFile(): void {
  const href = URL.createObjectURL(new Blob([sheetFile()], { type: "text/plain" }));
  Object.assign(create("a"), { href, download: `${state.sheet.now.look.title || "digitpuzzle"}.txt` }).click();
}

export function startPrint(): void {
  const picker = element<HTMLInputElement>("open-file");
  const whenSettled = (use: () => void) => () => {
    waiting = use;
    redraw();
  };
  startRequest("print-request", "printRequest");
  element("print-request").querySelector("details")?.append(element("seed-field"));
  element("print-request").querySelector(".pair")?.append(element("count-field"));
  watchHistory("print", state.sheet, () => state.otherSheets);
  watchFields("look", "input", (name, value) => update(() => changeSheet({ look: { ...state.sheet.now.look, [name]: value } }, name === "title" ? name : "")));
  typed.oninput = () => update(() => (state.typed = typed.value));
  element("add-typed").onclick = () => {
    const { puzzles, notes } = readPuzzles(state.typed);
    update(() => {
      addToSheet(puzzles);
      state.typed = "";
    }, { notes });
  };
  element("make-sheet").onclick = () => void makePuzzles("replace");
  element("add-puzzles").onclick = () => void makePuzzles("add");
  element("other-version").onclick = () => void redrawItems(state.sheet.now.items, true);
  element("clear").onclick = () => update(() => changeSheet({ items: [] }));
  element("print-now").onclick = whenSettled(() => print());
  element("print-share").onclick = whenSettled(() => void share(sheetPlace()));
  element("save").onclick = whenSettled(saveFile);
  picker.onchange = () => void picker.files?.[0]?.text().then(openFile).then(() => (picker.value = ""));
  const holder = element("preview-holder");
  new ResizeObserver(() => holder.style.setProperty("--scale", String(Math.min(1, holder.clientWidth / SHEET_PIXELS) || 1))).observe(holder);
}
