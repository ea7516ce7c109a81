// The library on the page's own thread. It only reads and draws here; tasks go to a worker.
import { Engine, orError } from "../../bindings/js/src/engine.js";
import type { Options, Puzzle, PuzzleError } from "../../bindings/js/src/types.js";
import { element } from "./dom.js";
import { language } from "./words.js";

export let compiled: WebAssembly.Module;
export let engine: Engine;

export async function loadLibrary(): Promise<void> {
  const bytes = Uint8Array.from(atob(element("engine").textContent), (byte) => byte.charCodeAt(0));
  // It is stored compressed, to keep the page small enough to mail.
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  compiled = await WebAssembly.compile(await new Response(inflated).arrayBuffer());
  engine = await Engine.load(compiled);
}

/** How the library is to word things. */
export function voice(): Options {
  return { lang: language(), optionNames: "labels" };
}

export function parse(text: string): Puzzle | PuzzleError {
  return orError(() => engine.parse(text, voice()));
}
