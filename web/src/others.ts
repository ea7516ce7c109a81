// The lists of the drafts, games and sheets that are kept but not open.
import { action, create, element, setChildren } from "./dom.js";
import type { Track } from "./history.js";
import { type Word, language, say } from "./words.js";

const TYPESET: Record<string, string> = {
  "*": "□",
  "@": "○",
  " x ": " × ",
  " / ": " ÷ ",
  " - ": " − ",
  " r ": " … ",
};

const TIME = { dateStyle: "short", timeStyle: "short" } as const;

export function figureIn(line: string): Word | undefined {
  return /^(crossword|pyramid|arithmagon|magic) \[/.exec(line)?.[1] as Word | undefined;
}

/** A canonical line without what only the notation needs, so that it reads in any language. */
export function shortName(line: string): string {
  const figure = figureIn(line);
  if (figure) return `${say(figure)} ${line.replace(/\].*/, "").match(/\d+/g)?.join(", ") ?? ""}`;
  const bare = line.replace(/ \{.*| \[.*?\]|; find .*|^find \w+ /g, "");
  return bare.replace(/[*@]| [x/r-] /g, (mark) => TYPESET[mark] ?? mark);
}

export function drawOthers<Value>(
  view: string,
  others: Track<Value>[],
  nameOf: (value: Value) => string,
  open: (track: Track<Value>) => void,
): void {
  const list = element(`${view}-others`);
  (list.parentElement as HTMLElement).hidden = others.length === 0;
  setChildren(
    list,
    others.map(({ key, changedAt }) => [key, changedAt]),
    () =>
      others.map((track) =>
        create(
          "li",
          action(nameOf(track.now), () => open(track)),
          create("small", " ", new Date(track.changedAt).toLocaleString(language(), TIME)),
        ),
      ),
  );
}
