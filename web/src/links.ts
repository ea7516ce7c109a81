// The URL fragment. Users store links, so every version must always open: see docs/web.md.
import { element, setText, setValue } from "./dom.js";
import { type Fields, VIEWS, type View, announce, notices } from "./state.js";
import { say } from "./words.js";

const LOOK_FIELDS = [
  "title",
  "steps",
  "part",
  "columns",
  "zeros",
  "layout",
  "paper",
  "lang",
  "instructions",
  "no-name",
  "version",
];

/** `text` is a puzzle, or for a sheet its puzzles and headings, one to a line. */
export interface Place {
  view: View;
  text: string;
  look?: Fields;
}
export interface Link extends Place {
  fault?: "linkTooNew" | "linkCutOff";
}

export function fragmentFor({ view, text, look }: Place): string {
  // Only a sheet needs version 2, so that older pages still open the other links.
  const isSheet = view === "print" && text !== "";
  const fields = {
    v: isSheet ? "2" : "1",
    view,
    ...look,
    ...(text && { length: String(text.length), [isSheet ? "puzzles" : "puzzle"]: text }),
  };
  // Chat programs take a star for emphasis, and would cut it out of the link.
  return (
    "#" +
    new URLSearchParams(Object.entries(fields).filter(([, value]) => value))
      .toString()
      .replaceAll("*", "%2A")
  );
}

/** A link in a sentence may have picked up its punctuation. */
export function readFragment(fragment: string): Link {
  const fields = new URLSearchParams(fragment.slice(1).replace(/[.,;:!?)>]+$/, ""));
  const isSheet = fields.get("v") === "2";
  const view = VIEWS.find((name) => name === fields.get("view")) ?? (isSheet ? "print" : "set");
  if (!["1", "2"].includes(fields.get("v") ?? "1"))
    return { view: "play", text: "", fault: "linkTooNew" };
  const length = Number(fields.get("length") ?? Infinity);
  const text = fields.get(view === "print" ? "puzzles" : "puzzle")?.slice(0, length) ?? "";
  const look = Object.fromEntries(LOOK_FIELDS.map((name) => [name, fields.get(name) ?? ""]));
  const isWhole = (length === Infinity || length === text.length) && (text !== "" || !isSheet);
  return { view, text, look, fault: isWhole ? undefined : "linkCutOff" };
}

/** Shows the link, and copies it where the browser allows that. */
export async function share(place: Place): Promise<void> {
  const url = new URL(fragmentFor(place), location.href).href;
  announce({ shared: { url, isCopied: false } });
  const isCopied = await navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  if (isCopied && notices.shared?.url === url) announce({ shared: { url, isCopied } });
}

export function showShared(id: string): void {
  const [label, { shared }] = [element(id), notices];
  const [wasHidden, input] = [label.hidden, label.querySelector("input") as HTMLInputElement];
  label.hidden = !shared;
  setText(label.firstElementChild as Element, say(shared?.isCopied ? "linkCopied" : "linkToCopy"));
  setValue(input, shared?.url ?? "");
  if (shared && wasHidden) input.select();
}
