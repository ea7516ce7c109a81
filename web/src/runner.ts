// The page's side of the workers. Each runner has its own, and a new job replaces its last.
import type { Report, Request } from "../../bindings/js/src/serve.js";
import type { Problem } from "../../bindings/js/src/types.js";
import { element } from "./dom.js";
import type { Ask, JobName, Reply } from "./jobs.js";
import { compiled } from "./library.js";
import { redraw } from "./state.js";

export interface Outcome<Name extends JobName> {
  status: "running" | "done" | "cancelled" | "replaced";
  /** The last that the job yielded. */
  value?: Reply<Name>;
  problem?: Problem;
}

const workerUrl = URL.createObjectURL(
  new Blob([element("worker").textContent], { type: "text/javascript" }),
);
/** Those that have kept the user waiting, and for how many seconds. */
export const slowRunners = new Map<{ cancel(): void }, number>();

export class Runner<Name extends JobName> {
  outcome: Outcome<Name> = { status: "replaced" };
  private worker?: Worker;
  private key = "";
  private settle?: (outcome: Outcome<Name>) => void;

  /** Nobody waits for a quiet one. */
  constructor(
    private readonly name: Name,
    private readonly isQuiet = false,
  ) {}

  /** For what follows from the state. It starts the job if the question is new, and the page is redrawn as answers come. */
  answerTo(ask: Ask<Name>): Outcome<Name> {
    if (JSON.stringify(ask) !== this.key) void this.run(ask);
    return this.outcome;
  }

  /** For what the user has asked to be done. */
  run(ask: Ask<Name>): Promise<Outcome<Name>> {
    this.drop();
    this.key = JSON.stringify(ask);
    this.outcome = { status: "running" };
    this.worker ??= new Worker(workerUrl);
    this.worker.onmessage = ({ data }: MessageEvent<Report>) => this.receive(data);
    this.worker.postMessage({ module: compiled, name: this.name, ask } satisfies Request);
    return new Promise((resolve) => (this.settle = resolve));
  }

  /** The question no longer matters. */
  drop(): void {
    this.stop("replaced");
    this.key = "";
    this.outcome = { status: "replaced" };
  }

  cancel(): void {
    this.stop("cancelled");
  }

  private stop(status: Outcome<Name>["status"]): void {
    if (this.outcome.status !== "running") return;
    this.endWorker();
    this.finish(status);
  }

  // A page opened from disk cannot share memory with a worker, so the only way to stop one is to end it.
  private endWorker(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
  }

  private finish(status: Outcome<Name>["status"]): void {
    slowRunners.delete(this);
    this.outcome.status = status;
    this.settle?.(this.outcome);
  }

  private receive({ seconds, value, isDone, problem, failure }: Report): void {
    if (seconds && !this.isQuiet) slowRunners.set(this, seconds);
    this.outcome.value = (value as Reply<Name> | undefined) ?? this.outcome.value;
    this.outcome.problem = problem;
    if (failure) this.endWorker();
    if (isDone) this.finish("done");
    queueMicrotask(redraw); // after whoever waits for the outcome has put it in the state
  }
}
