// Runs jobs off the page's thread, one at a time.
import { type JobName, jobs } from "./jobs";
import { Library, type Problem, Refusal } from "./library";

export interface Request { module: WebAssembly.Module; name: JobName; ask: unknown }
export type Report = { seconds: number } | { reply: unknown } | { problem: Problem; crashed: boolean };

const REPORT_EVERY_MS = 250;
let loading: Promise<Library> | undefined;
let started = 0;
let nextReport = 0;

function report(message: Report): void {
  postMessage(message);
}

function reportProgress(): void {
  const elapsed = performance.now() - started;
  if (elapsed < nextReport) return;
  nextReport = elapsed + REPORT_EVERY_MS;
  report({ seconds: elapsed / 1000 });
}

async function serve({ module, name, ask }: Request): Promise<void> {
  try {
    const library = await (loading ??= Library.load(module, reportProgress));
    library.release();
    started = performance.now();
    nextReport = REPORT_EVERY_MS;
    report({ reply: jobs[name](library, ask as never) });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    const refused = error instanceof Refusal;
    report({ problem: refused ? error.problem : { message, line: 0, excerpt: "" }, crashed: !refused });
  }
}

onmessage = (event: MessageEvent<Request>) => void serve(event.data);
