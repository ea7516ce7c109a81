// The page's side of the worker. A new job replaces the one that is running.
import { element } from "./dom";
import type { Ask, JobName, Reply } from "./jobs";
import type { Problem } from "./library";
import type { Report, Request } from "./worker";

/** With no reply and no problem, the job was replaced, or else cancelled by the user. */
export interface Outcome<Name extends JobName> { reply?: Reply<Name>; problem?: Problem; cancelled?: boolean }

const engineBytes = Uint8Array.from(atob(element("engine").textContent ?? ""), (byte) => byte.charCodeAt(0));
// It is stored compressed, to keep the page small enough to mail.
const inflated = new Blob([engineBytes]).stream().pipeThrough(new DecompressionStream("deflate"));
const compiling = new Response(inflated).arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
const workerUrl = URL.createObjectURL(new Blob([element("worker").textContent ?? ""], { type: "text/javascript" }));
let worker = new Worker(workerUrl);
let settle: ((outcome: Outcome<never>) => void) | undefined;

function finish(outcome: Outcome<never>): void {
  element("busy").hidden = true;
  settle?.(outcome);
  settle = undefined;
}

// A page opened from disk cannot share memory with its worker, so the only way to stop one is to end it.
function restart(): void {
  worker.terminate();
  worker = new Worker(workerUrl);
}

function receive({ data }: MessageEvent<Report>): void {
  if ("seconds" in data) {
    element("busy").hidden = false;
    element("busy-time").textContent = `${Math.floor(data.seconds)} s`;
    return;
  }
  if ("crashed" in data && data.crashed) restart();
  finish(data as Outcome<never>);
}

export function cancel(byUser: boolean): void {
  if (!settle) return;
  worker.onmessage = null;
  restart();
  finish({ cancelled: byUser });
}

export async function run<Name extends JobName>(name: Name, ask: Ask<Name>): Promise<Outcome<Name>> {
  const module = await compiling;
  cancel(false);
  worker.onmessage = receive;
  worker.postMessage({ module, name, ask } satisfies Request);
  return new Promise((resolve) => (settle = resolve));
}
