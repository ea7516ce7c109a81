// Small steps from the state to the screen. Each leaves alone what is already right, so that focus,
// selections and screen readers are not disturbed.
import type { Problem } from "../../bindings/js/src/types.js";
import type { Direction, Track } from "./history.js";
import { type Fields, travel } from "./state.js";
import { type Phrase, say, sentence } from "./words.js";

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type Tone = "good" | "bad" | "plain";

const drawnFrom = new WeakMap<Element, string>();

export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

export function button(text: string, label: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(create("button", text), { ariaLabel: label, title: label, onclick });
}

export function setText(holder: Element, text: string): void {
  if (holder.textContent !== text) holder.textContent = text;
}

export function setValue(control: Control, value: string): void {
  if (control.value !== value) control.value = value;
}

export function setEnabled(ids: string[], isEnabled: boolean): void {
  for (const id of ids) element<HTMLButtonElement>(id).disabled = !isEnabled;
}

/** Whether the holder was last drawn from other data, or in another language. */
export function isStale(holder: Element, data: unknown): boolean {
  const key = JSON.stringify([document.documentElement.lang, data]);
  const wasDrawn = drawnFrom.get(holder) === key;
  drawnFrom.set(holder, key);
  return !wasDrawn;
}

export function setChildren(
  holder: Element,
  data: unknown,
  children: () => (Node | string)[],
): void {
  if (isStale(holder, data)) holder.replaceChildren(...children());
}

/** Rows whose keys have not changed stay, so that a click on one is not lost while others arrive. */
export function setRows<Item>(
  holder: Element,
  items: Item[],
  rowFor: (item: Item, index: number) => Element,
): void {
  for (const [index, item] of items.entries()) {
    const old = holder.children[index];
    if (old && !isStale(old, item)) continue;
    const row = rowFor(item, index);
    isStale(row, item);
    if (old) old.replaceWith(row);
    else holder.append(row);
  }
  while (holder.children.length > items.length) holder.lastElementChild?.remove();
}

export function action(text: string, onclick: () => void): HTMLButtonElement {
  return Object.assign(create("button", text), { onclick });
}

/** Phone and Chinese keyboards give full-width forms. */
export function narrowed(text: string): string {
  return text.replace(/[\u3000！-～]/g, (wide) => wide.normalize("NFKC"));
}

export function setStatus(id: string, tone: Tone, text: string): void {
  element(id).dataset.tone = tone;
  setText(element(id), text);
}

export function inWords(said?: Phrase | Problem): string {
  return !said ? "" : Array.isArray(said) ? say(...said) : sentence(said.message);
}

/** Shows a problem beside what caused it, or clears the last one. */
export function showProblem(id: string, problem?: Phrase | Problem): void {
  const { line = 0, excerpt = "" } = Array.isArray(problem) || !problem ? {} : problem;
  const text = line > 1 ? say("onLine", line, inWords(problem)) : inWords(problem);
  const holder = element(id);
  if (!isStale(holder, [text, excerpt])) return;
  const caret = create("span", "^");
  const quoted = create("pre", excerpt.replace(/\^$/, ""), excerpt.endsWith("^") ? caret : "");
  quoted.tabIndex = 0;
  holder.replaceChildren(...(text ? [create("p", text)] : []), ...(excerpt ? [quoted] : []));
  quoted.scrollLeft = caret.offsetLeft - quoted.clientWidth / 2;
}

export function controlsIn(id: string): Control[] {
  return [...element(id).querySelectorAll<Control>("[name]")];
}

function isTick(control: Control): control is HTMLInputElement {
  return control.type === "checkbox";
}

function valueOf(control: Control): string {
  if (isTick(control)) return control.checked ? "on" : "";
  return control.matches(".prose") ? control.value : narrowed(control.value).replaceAll("、", ",");
}

export function showFields(id: string, fields: Fields): void {
  for (const control of controlsIn(id)) {
    if (isTick(control)) control.checked = Boolean(fields[control.name]);
    // What is being typed reaches the state later, if its control waits for "change".
    else if (
      control !== document.activeElement ||
      (isStale(control, fields[control.name] ?? "") && valueOf(control) !== fields[control.name])
    )
      setValue(control, fields[control.name] ?? "");
  }
}

export function watchFields(
  id: string,
  event: "input" | "change",
  take: (name: string, value: string) => void,
): void {
  element(id).addEventListener(event, ({ target }) => {
    const control = target as Control;
    if (control.name) take(control.name, valueOf(control));
  });
}

export function watchUndoKeys(view: string, go: (to: Direction) => void): void {
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const hasOwnHistory = (event.target as Element).matches(".own-undo");
    if (
      element(view).hidden ||
      hasOwnHistory ||
      !(event.ctrlKey || event.metaKey) ||
      (key !== "z" && key !== "y")
    )
      return;
    event.preventDefault();
    go(key === "y" || event.shiftKey ? "future" : "past");
  });
}

export function watchHistory(view: string, current: () => Track<unknown>): void {
  element(`${view}-undo`).onclick = () => travel(current(), "past");
  element(`${view}-redo`).onclick = () => travel(current(), "future");
  watchUndoKeys(view, (to) => travel(current(), to));
}

export function showHistory(view: string, { past, future }: Track<unknown>): void {
  setEnabled([`${view}-undo`], past.length > 0);
  setEnabled([`${view}-redo`], future.length > 0);
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(create("a"), { href, download: `${name || "digitpuzzle"}.txt` }).click();
}
