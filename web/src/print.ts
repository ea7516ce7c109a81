// The Print view. The sheet is part of the page, so that the browser prints just what is shown.
import { drawItems } from "./arrange.js";
import {
  download,
  element,
  isStale,
  setEnabled,
  setText,
  setValue,
  showFields,
  showHistory,
  showProblem,
  watchFields,
  watchHistory,
} from "./dom.js";
import { type Link, share, showShared } from "./links.js";
import { drawOthers, shortName } from "./others.js";
import { optionsFrom, showRequest, startRequest } from "./request.js";
import { Runner } from "./runner.js";
import {
  addToSheet,
  changeSheet,
  makePuzzles,
  maker,
  openFile,
  openSheet,
  readPuzzles,
  redrawItems,
  redrawer,
  sheetFile,
  sheetPlace,
} from "./sheet.js";
import { type Fields, type Sheet, notices, redraw, state, tracksOf, update } from "./state.js";
import { LANGUAGES, language, say, sayIn, sentence } from "./words.js";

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
  const rules = styles
    .flatMap((style) => [...(style.sheet?.cssRules ?? [])])
    .filter((rule) => rule instanceof CSSPageRule);
  element("page-rules").textContent = rules.map(({ cssText }) => cssText).join("");
}

function titleOf({ title = "", version, lang }: Fields): string {
  const code = lang || language();
  return version ? sayIn(code, "versionTitle", title || sayIn(code, "untitled")) : title;
}

function drawOtherSheets(): void {
  const others = tracksOf("sheet").filter(
    (track) => track !== state.sheet && track.now.items.length,
  );
  const nameOf = ({ items, look }: Sheet) =>
    `${titleOf(look) || shortName(items[0]?.puzzle ?? "")} (${items.length})`;
  drawOthers("print", others, nameOf, (sheet) => update(() => (state.sheet = sheet)));
}

function drawPreview(): void {
  const { text, look } = sheetPlace(state.sheet.now);
  // The library refuses what is meant for a part that is left out.
  const idle = look.part && { [look.part === "key" ? "instructions" : "steps"]: "" };
  const options = optionsFrom({ ...look, ...idle, title: titleOf(look), version: "" });
  const set = text
    ? typesetter.answerTo({ text, options })
    : { status: "done", value: "", problem: undefined };
  if (set.value !== undefined && isStale(element("preview"), set.value)) showSheet(set.value);
  const isSettled = [set, maker.outcome, redrawer.outcome].every(
    ({ status }) => status !== "running",
  );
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
  setText(
    element("make-sheet"),
    Number(state.printRequest.sheets) > 1
      ? say("makeSheets", count, state.printRequest.sheets ?? "")
      : say("makeSheet", count),
  );
  setText(element("add-puzzles"), say("addPuzzles", count));
  showProblem("request-problem", notices.request);
  element("sheet-unchanged").hidden = !notices.request;
  if (isStale(element("request-outcome"), notices.request) && notices.request)
    element("request-outcome").scrollIntoView({ block: "nearest" });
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
  showProblem(
    "doubtful",
    doubtful.length ? ["notAllGood", doubtful.length, doubtful.join(", ")] : undefined,
  );
  setEnabled(["print-now", "print-share", "other-version", "clear", "save"], items.length > 0);
  showHistory("print", state.sheet);
  drawOtherSheets();
  showShared("print-link");
}

/** Only a sheet that has never held anything is filled unasked. */
export function openPrint(link: Link): void {
  const { now, past, future } = state.sheet;
  if (link.text || link.fault) openSheet(link);
  else if (!now.items.length && !past.length && !future.length) void makePuzzles("replace");
}

/** The sheet keeps its width and is scaled down to fit, so that it wraps as it will on paper. */
function fitPreview(): void {
  const holder = element("preview-holder");
  holder.style.setProperty("--scale", String(Math.min(1, holder.clientWidth / SHEET_PIXELS) || 1));
  holder.style.setProperty("--height", `${element("preview").offsetHeight}px`);
}

export function startPrint(): void {
  const picker = element<HTMLInputElement>("open-file");
  const whenSettled = (use: () => void) => () => {
    waiting = use;
    redraw();
  };
  startRequest("print-request", "printRequest");
  element("print-request")
    .querySelector("details")
    ?.append(element("sheets-field"), element("seed-field"));
  for (const [code, words] of Object.entries(LANGUAGES))
    element("sheet-language").append(new Option(words.languageName, code));
  element("print-request").querySelector(".pair")?.append(element("count-field"));
  watchHistory("print", () => state.sheet);
  watchFields("look", "input", (name, value) =>
    update(() =>
      changeSheet(
        { look: { ...state.sheet.now.look, [name]: value } },
        ["title", "instructions"].includes(name) ? name : "",
      ),
    ),
  );
  typed.oninput = () => update(() => (state.typed = typed.value));
  element("add-typed").onclick = () => {
    const { puzzles, notes } = readPuzzles(state.typed);
    update(
      () => {
        addToSheet(puzzles);
        state.typed = "";
      },
      { notes },
    );
  };
  element("make-sheet").onclick = () => void makePuzzles("replace");
  element("add-puzzles").onclick = () => void makePuzzles("add");
  element("other-version").onclick = () => void redrawItems(state.sheet.now.items, true);
  element("clear").onclick = () => update(() => changeSheet({ items: [] }));
  element("print-now").onclick = whenSettled(() => print());
  element("print-share").onclick = whenSettled(() => void share(sheetPlace(state.sheet.now)));
  element("save").onclick = whenSettled(() => download(titleOf(state.sheet.now.look), sheetFile()));
  picker.onchange = () =>
    void picker.files?.[0]
      ?.arrayBuffer()
      .then(openFile)
      .then(() => (picker.value = ""));
  const sizes = new ResizeObserver(() => requestAnimationFrame(fitPreview));
  for (const id of ["preview-holder", "preview"]) sizes.observe(element(id));
}
