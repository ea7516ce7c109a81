// Runs jobs off the page's thread, one at a time.
import { Engine } from "../../bindings/js/src/engine.js";
import { type Problem, PuzzleError } from "../../bindings/js/src/types.js";
import { type JobName, jobs } from "./jobs.js";

export interface Request { module: WebAssembly.Module; name: JobName; ask: unknown }
/** Any field may be missing. After a crash the worker is of no more use. */
export interface Report { seconds?: number; value?: unknown; isDone?: boolean; problem?: Problem; hasCrashed?: boolean }

const REPORT_EVERY_MS = 250;
let loading: Promise<Engine> | undefined;

function report(message: Report): void {
  postMessage(message);
}

function progressReporter(): () => void {
  const started = performance.now();
  let nextReport = REPORT_EVERY_MS;
  return () => {
    const elapsed = performance.now() - started;
    if (elapsed < nextReport) return;
    nextReport = elapsed + REPORT_EVERY_MS;
    report({ seconds: elapsed / 1000 });
  };
}

async function serve({ module, name, ask }: Request): Promise<void> {
  try {
    const engine = await (loading ??= Engine.load(module));
    engine.onProgress = progressReporter();
    for (const value of jobs[name](engine, ask as never)) report({ value });
    report({ isDone: true });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const place = error instanceof PuzzleError ? error : { line: 0, column: 0, excerpt: "" };
    report({ isDone: true, problem: { ...place, message }, hasCrashed: place !== error });
  }
}

onmessage = (event: MessageEvent<Request>) => void serve(event.data);
