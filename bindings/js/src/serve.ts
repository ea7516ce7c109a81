// The inside of a worker, for the package and for the page. It runs jobs one at a time.
import { Engine } from "./engine.js";
import { type Problem, PuzzleError } from "./types.js";

/** A job yields what it knows so far, and then what it found. */
export type Jobs = Record<string, (engine: Engine, ask: never) => Iterable<unknown>>;
export interface Request {
  module: WebAssembly.Module;
  name: string;
  ask: unknown;
}
/** Any field may be missing. A `failure` is any error but bad input, and may leave the worker of no more use. */
export interface Report {
  seconds?: number;
  value?: unknown;
  isDone?: boolean;
  problem?: Problem;
  failure?: Error;
}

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

async function run(jobs: Jobs, { module, name, ask }: Request): Promise<void> {
  try {
    const engine = await (loading ??= Engine.load(module));
    engine.onProgress = progressReporter();
    for (const value of jobs[name]?.(engine, ask as never) ?? []) report({ value });
    report({ isDone: true });
  } catch (error) {
    const failure = error instanceof Error ? error : new Error(String(error));
    const place = error instanceof PuzzleError ? error : { line: 0, column: 0, excerpt: "" };
    report({
      isDone: true,
      problem: { ...place, message: failure.message },
      ...(place !== error && { failure }),
    });
  }
}

export function serve(jobs: Jobs): void {
  globalThis.onmessage = (event: MessageEvent<Request>) => void run(jobs, event.data);
}
