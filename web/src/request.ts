// The fields that ask for new puzzles, which Play and Print both have.
import type { Options } from "../../bindings/js/src/types.js";
import { controlsIn, element, showFields } from "./dom.js";
import { voice } from "./library.js";
import { Runner } from "./runner.js";
import type { Fields } from "./state.js";

const trials = new Runner("tryOut", true);

export function addRequestFields(id: string): void {
  element(id).prepend(element<HTMLTemplateElement>("request-fields").content.cloneNode(true));
}

/** The library takes any option as the text that a form holds. */
export function optionsFrom(fields: Fields): Options {
  return { ...voice(), ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) };
}

/** Each other choice is tried with the rest as they are, and one that gives no puzzle is greyed. */
export function showRequest(id: string, request: Fields): void {
  showFields(id, request);
  const asked = { ...request, count: "", seed: "" };
  const selects = controlsIn(id).filter((control) => control instanceof HTMLSelectElement).filter((select) => !select.closest("details:not([open])"));
  const choices = selects.flatMap((select) => [...select.options].map((option) => ({ option, fields: { ...asked, [select.name]: option.value } })));
  const failing = trials.answerTo(choices.map(({ fields }) => optionsFrom(fields))).value ?? [];
  for (const [index, { option }] of choices.entries()) option.disabled = failing.includes(index) && !option.selected;
}
