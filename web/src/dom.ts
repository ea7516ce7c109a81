import type { Problem } from "./library";

export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

export function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = ""): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text });
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export type Tone = "good" | "bad" | "plain";

export function setStatus(id: string, tone: Tone, text: string): void {
  element(id).dataset.tone = tone;
  element(id).textContent = text;
}

/** Shows a problem beside what caused it, or clears the last one. */
export function showProblem(id: string, problem?: Problem): void {
  const parts = problem ? [create("p", (problem.line > 1 ? `Line ${problem.line}: ` : "") + sentence(problem.message))] : [];
  element(id).replaceChildren(...parts, ...(problem?.excerpt ? [create("pre", problem.excerpt)] : []));
}
