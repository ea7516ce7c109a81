// The fields that ask for new puzzles, which Play and Print both have.
import type { Options } from "../../bindings/js/src/types.js";
import { controlsIn, element, showFields, watchFields } from "./dom.js";
import { voice } from "./library.js";
import { Runner } from "./runner.js";
import { type Fields, state, update } from "./state.js";
import { language } from "./words.js";

const trials = new Runner("tryOut", true);

const COUNTRIES: Record<string, string | undefined> = { zh: "china", ja: "japan" };
/** These pick all else, so they start the other choices afresh. */
const SCHOOL_FIELDS = ["curriculum", "year", "age"];

type Form = "playRequest" | "printRequest";

/** Until the user chooses, the country follows the language. No country means by age. */
function withDefaults(fields: Fields): Fields {
  const country = COUNTRIES[language()] ?? (navigator.language === "en-US" ? "us" : "england");
  return { curriculum: "age" in fields ? "" : country, year: "3", age: "8", ...fields };
}

export function requestOf(form: Form): Fields {
  return asked(withDefaults(state[form]));
}

function asked({ year = "", age = "", ...fields }: Fields): Fields {
  return fields.curriculum ? { ...fields, year } : { ...fields, age };
}

export function startRequest(id: string, form: Form): void {
  element(id).prepend(element<HTMLTemplateElement>("request-fields").content.cloneNode(true));
  watchFields(id, "input", (name, value) =>
    update(() => {
      const kept = SCHOOL_FIELDS.includes(name)
        ? Object.entries(withDefaults(state[form])).filter(([field]) =>
            [...SCHOOL_FIELDS, "count", "sheets"].includes(field),
          )
        : Object.entries(state[form]);
      state[form] = { ...Object.fromEntries(kept), [name]: value };
    }),
  );
  // A choice that is left from an earlier visit must not be folded away.
  const more = element(id).querySelector("details") as HTMLDetailsElement;
  more.open = [...more.querySelectorAll<HTMLSelectElement>("select")].some(
    ({ name }) => state[form][name],
  );
}

/** The library takes any option as the text that a form holds. */
export function optionsFrom(fields: Fields): Options {
  return { ...voice(), ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) };
}

/** Each folded choice is tried with the rest as they are, and one that gives no puzzle is greyed. */
export function showRequest(id: string, form: Form): void {
  const fields = withDefaults(state[form]);
  showFields(id, fields);
  element(id).classList.toggle("by-age", !fields.curriculum);
  const selects = controlsIn(id)
    .filter((control) => control instanceof HTMLSelectElement)
    .filter((select) => select.name !== "sheets" && select.closest("details[open]"));
  const choices = selects.flatMap((select) =>
    [...select.options].map((option) => ({
      option,
      tried: { ...asked(fields), count: "", seed: "", sheets: "", [select.name]: option.value },
    })),
  );
  const failing = trials.answerTo(choices.map(({ tried }) => optionsFrom(tried))).value ?? [];
  for (const [index, { option }] of choices.entries())
    option.disabled = failing.includes(index) && !option.selected;
}
