// The fields that ask for new puzzles, which Play and Print both have.
import { element } from "./dom";
import type { Settings } from "./library";

export function addRequestFields(form: HTMLFormElement): void {
  form.prepend(element<HTMLTemplateElement>("request-fields").content.cloneNode(true));
  const field = (name: string) => form.elements.namedItem(name) as HTMLSelectElement;
  field("kind").onchange = () => {
    const usual = field("kind").selectedOptions[0]?.dataset ?? {};
    for (const name of ["first", "second", "level"]) field(name).value = usual[name] ?? "";
  };
}

export function fieldOf(form: HTMLFormElement, name: string): string {
  const value = new FormData(form).get(name);
  return typeof value === "string" ? value : "";
}

export function settingsFrom(form: HTMLFormElement): Settings {
  return {
    kind: fieldOf(form, "kind"),
    digits: `${fieldOf(form, "first")},${fieldOf(form, "second")}`,
    level: fieldOf(form, "level"),
    seed: fieldOf(form, "seed") || String(Math.floor(Math.random() * 1e9)),
  };
}
