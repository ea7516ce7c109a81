// The Print view. The sheet is part of the page, so that the browser prints just what is shown.
import { button, create, element, isStale, setChildren, setEnabled, setText, setValue, showFields, showHistory, showProblem, watchFields, watchHistory } from "./dom.js";
import { type Place, share, showShared } from "./links.js";
import { addRequestFields, optionsFrom, showRequest } from "./request.js";
import { Runner } from "./runner.js";
import { addToSheet, answerRequest, changeSheet, maker, moveItem, onlyKept, readPuzzles, redrawItem, removeItem, sheetText } from "./sheet.js";
import { type Item, freshSeed, notices, state, update } from "./state.js";
import { say } from "./words.js";

const SHEET_PIXELS = 740; // its text is 180 mm wide, and this leaves a margin

const [typesetter, doubter] = [new Runner("sheet"), new Runner("doubt", true)];
const typed = element<HTMLTextAreaElement>("typed");
const preview = element("preview").attachShadow({ mode: "open" });

export function sheetPlace(): Place {
  return { view: "print", text: sheetText(), look: state.sheet.now.look };
}

/** The markup comes from the library, which escapes all that users wrote. */
function showSheet(markup: string): void {
  const sheet = new DOMParser().parseFromString(markup, "text/html");
  const styles = [...sheet.querySelectorAll("style")];
  preview.replaceChildren(...styles, sheet.body);
  // Page rules only work in the document itself.
  const rules = styles.flatMap((style) => [...(style.sheet?.cssRules ?? [])]).filter((rule) => rule instanceof CSSPageRule);
  element("page-rules").textContent = rules.map(({ cssText }) => cssText).join("");
}

function itemRow(item: Item, index: number, items: Item[]): HTMLElement {
  const act = (sign: string, word: "moveUp" | "moveDown" | "drawAfresh" | "remove", action: () => void, thenAt = index) => {
    const made = button(sign, say(word, index + 1), () => {
      action();
      const rows = element("items").children;
      rows[Math.min(thenAt, rows.length - 1)]?.querySelector<HTMLElement>(`.${word}`)?.focus();
    });
    return Object.assign(made, { className: word, disabled: thenAt < 0 || thenAt === items.length });
  };
  return create("li", create("div", create("code", item.puzzle),
    act("↑", "moveUp", () => update(() => moveItem(index, index - 1)), index - 1),
    act("↓", "moveDown", () => update(() => moveItem(index, index + 1)), index + 1),
    act("↻", "drawAfresh", () => void redrawItem(state.sheet.now.items[index] as Item)),
    act("×", "remove", () => update(() => removeItem(index)))));
}

export function drawPrint(): void {
  answerRequest();
  const { items, request, look } = state.sheet.now;
  const made = maker.outcome;
  const set = items.length ? typesetter.answerTo({ text: sheetText(), options: optionsFrom(look) }) : { status: "done", value: "", problem: undefined };
  if (set.value !== undefined && isStale(element("preview"), set.value)) showSheet(set.value);
  const isSettled = made.status !== "running" && set.status !== "running";
  element("preview-holder").ariaBusy = String(!isSettled);
  element("no-puzzles").hidden = items.length > 0 || !isSettled;
  showRequest("print-request", request);
  showFields("look", look);
  setValue(typed, state.typed);
  showProblem("print-problem", notices.remark ?? made.problem ?? set.problem ?? (made.value?.complete === false ? ["noPuzzleInTime"] : undefined));
  const doubtful = doubter.answerTo(items.map(({ puzzle }) => puzzle)).value ?? [];
  showProblem("doubtful", doubtful.length ? ["notAllGood", doubtful.length, doubtful.join(", ")] : undefined);
  setText(element("new-puzzles"), say(items.some(({ isKept }) => !isKept) ? "newPuzzles" : "addNewPuzzles"));
  showProblem("typed-problem", readPuzzles(state.typed).problem);
  setChildren(element("items"), items.map(({ puzzle }) => puzzle), () => items.map(itemRow));
  setEnabled(["print-now"], isSettled && Boolean(set.value));
  setEnabled(["print-share", "keep", "clear"], items.length > 0);
  setEnabled(["add-typed"], readPuzzles(state.typed).puzzles.length > 0 && !readPuzzles(state.typed).problem);
  showHistory("print", state.sheet);
  showShared("print-link");
}

function newPuzzles(items: Item[]): void {
  const { request } = state.sheet.now;
  update(() => changeSheet({ items, request: { ...request, count: Number(request.count) ? (request.count as string) : "12", seed: freshSeed() } }));
}

export function startPrint(): void {
  addRequestFields("print-request");
  element("print-request").querySelector("details")?.append(element("seed-field"));
  element("print-request").querySelector(".pair")?.append(element("count-field"));
  watchHistory("print", state.sheet);
  watchFields("print-request", "change", (name, value) => update(() => changeSheet({ request: { ...state.sheet.now.request, [name]: value } })));
  watchFields("look", "input", (name, value) => update(() => changeSheet({ look: { ...state.sheet.now.look, [name]: value } }, name === "title" ? name : "")));
  typed.oninput = () => update(() => (state.typed = typed.value));
  element("add-typed").onclick = () => update(() => {
    addToSheet(readPuzzles(state.typed).puzzles);
    state.typed = "";
  });
  element("new-puzzles").onclick = () => newPuzzles(state.sheet.now.items);
  element("keep").onclick = () => newPuzzles(state.sheet.now.items.map((item) => ({ ...item, isKept: true })));
  element("clear").onclick = () => update(() => changeSheet(onlyKept([])));
  element("print-now").onclick = () => print();
  element("print-share").onclick = () => void share(sheetPlace());
  const holder = element("preview-holder");
  new ResizeObserver(() => holder.style.setProperty("--scale", String(Math.min(1, holder.clientWidth / SHEET_PIXELS) || 1))).observe(holder);
}
