// The URL fragment. Links are stored by users, so version 1 must always open: see docs/web.md.
import { element } from "./dom";

export const VIEWS = ["set", "play", "print"] as const;
export type View = (typeof VIEWS)[number];
export interface Place { view: View; puzzle: string }

function fragmentFor({ view, puzzle }: Place): string {
  // Chat programs take a star for emphasis, and would cut it out of the link.
  return "#" + new URLSearchParams({ v: "1", view, ...(puzzle && { puzzle }) }).toString().replaceAll("*", "%2A");
}

/** Null for a link from a later version. */
export function readFragment(): Place | null {
  const fields = new URLSearchParams(location.hash.slice(1));
  const view = VIEWS.find((name) => name === fields.get("view")) ?? "set";
  return (fields.get("v") ?? "1") === "1" ? { view, puzzle: fields.get("puzzle") ?? "" } : null;
}

export function remember(place: Place): void {
  history.replaceState(null, "", fragmentFor(place));
}

/** Shows the link that plays this puzzle, and copies it where the browser allows that. */
export async function share(holder: string, puzzle: string): Promise<void> {
  const label = element(holder);
  const link = label.querySelector("input") as HTMLInputElement;
  link.value = new URL(fragmentFor({ view: "play", puzzle }), location.href).href;
  label.hidden = false;
  link.select();
  const copied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
  (label.firstElementChild as HTMLElement).textContent = copied ? "Copied this link:" : "Copy this link:";
}
