// The page's own words. The library words its steps, notes and errors.
import { state } from "./state.js";
import { en } from "./words/en.js";
import { ja } from "./words/ja.js";
import { zh } from "./words/zh.js";

export type Word = keyof typeof en;
/** A message and its values, which is worded when it is drawn. */
export type Phrase = [Word, ...(string | number)[]];

export const LANGUAGES: Record<string, Record<Word, string>> = { en, zh, ja };

/** The chosen one, or else the first of the browser's that the page has. */
export function language(): string {
  const wanted = [state.lang, ...navigator.languages].map((tag) => tag.split("-")[0] ?? "");
  return wanted.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
}

/** A message of the form "one|many" is chosen by its first value. */
export function say(...[word, ...values]: Phrase): string {
  const [one = "", many = one] = (LANGUAGES[language()] ?? en)[word].split("|");
  return (values[0] === 1 ? one : many).replace(/%(\d)/g, (_, place: string) => String(values[Number(place) - 1]));
}

/** The library's messages start in lower case, to follow a file's name. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.。]$/.test(text) ? "" : say("fullStop"));
}
