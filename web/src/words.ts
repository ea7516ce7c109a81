// The page's own words, from po/*/page.po. The library words its steps, notes and errors.
import catalogues from "../../build/words.json";
import { state } from "./state.js";

export type Word = keyof typeof catalogues.en;
/** A message and its values, which is worded when it is drawn. */
export type Phrase = [Word, ...(string | number)[]];

export const LANGUAGES: Record<string, Record<Word, string>> = catalogues;

/** The chosen one, or else the first of the browser's that the page has. */
export function language(): string {
  const wanted = [state.lang, ...navigator.languages].flatMap((tag) => [
    tag,
    tag.split("-")[0] ?? "",
  ]);
  return wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** A message of the form "one|many" is chosen by its first value. */
export function sayIn(code: string, ...[word, ...values]: Phrase): string {
  const [one = "", many = one] = (
    Object.hasOwn(LANGUAGES, code) ? (LANGUAGES[code] as Record<Word, string>) : catalogues.en
  )[word].split("|");
  return (values[0] === 1 ? one : many).replace(/%(\d)/g, (_, place: string) =>
    String(values[Number(place) - 1]),
  );
}

export function say(...phrase: Phrase): string {
  return sayIn(language(), ...phrase);
}

/** The library's messages start in lower case, to follow a file's name. */
export function sentence(text: string): string {
  return (
    text.charAt(0).toUpperCase() + text.slice(1) + (/[.。]$/.test(text) ? "" : say("fullStop"))
  );
}
