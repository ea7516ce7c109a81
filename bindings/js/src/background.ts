// Runs tasks in one worker, in the order of their calls. The only way to stop a worker is to end it.
import source from "digitpuzzle-worker";
import type { Report, Request } from "./serve.js";
import { PuzzleError, type Signal } from "./types.js";

/** A browser's worker, or that of Node.js, which has the last three. */
interface Thread {
  postMessage(request: Request): void;
  terminate(): unknown;
  on?(event: string, listener: (data: never) => void): void;
  ref?(): void;
  unref?(): void;
}

/** Gives a worker of Node.js the two globals that a browser's has. */
const NODE_PRELUDE = `import("node:worker_threads").then(({ parentPort }) => {
  globalThis.postMessage = (report) => parentPort.postMessage(report);
  parentPort.on("message", (data) => globalThis.onmessage({ data }));
});`;

/** Each worker has its own listener, so that a late report of one that was ended reaches no other task. */
interface Line {
  worker: Thread;
  receive: (report: Report) => void;
}

let line: Line | undefined;
let queue: Promise<unknown> = Promise.resolve();

async function startWorker(receive: (report: Report) => void): Promise<Thread> {
  const fail = (failure: Error): void => receive({ isDone: true, failure });
  if (typeof Worker !== "undefined") {
    const worker = new Worker(
      URL.createObjectURL(new Blob([source], { type: "text/javascript" })),
      { type: "module" },
    );
    worker.onmessage = ({ data }: MessageEvent<Report>) => receive(data);
    worker.onerror = ({ message }) => fail(new Error(message || "the worker could not start"));
    return worker;
  }
  const name = "node:worker_threads"; // in a variable, so that a bundler for browsers leaves it alone
  const node = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as {
    Worker: new (source: string, options: object) => Thread;
  };
  const worker = new node.Worker(NODE_PRELUDE + source, { eval: true });
  worker.on?.("message", receive);
  worker.on?.("error", fail);
  return worker;
}

async function openLine(): Promise<Line> {
  const opened: Line = {
    worker: await startWorker((report) => opened.receive(report)),
    receive: () => {},
  };
  return opened;
}

function answerTo(request: Request, current: Line): Promise<unknown> {
  return new Promise((resolve, reject) => {
    current.receive = ({ value, problem, failure }) => {
      if (value !== undefined)
        current.receive = () => resolve(value); // the next report is the task's last
      else if (failure) reject(failure);
      else if (problem) reject(new PuzzleError(problem));
    };
    current.worker.postMessage(request);
  });
}

async function run(request: Request, aborted: Promise<never>): Promise<unknown> {
  const { worker } = (line ??= await openLine());
  try {
    worker.ref?.();
    return await Promise.race([answerTo(request, line), aborted]);
  } catch (error) {
    if (error instanceof PuzzleError) throw error;
    worker.terminate();
    line = undefined;
    throw error;
  } finally {
    worker.unref?.(); // an idle worker must not keep Node.js running
  }
}

/** An abort rejects at once, even if the task is still waiting for its turn. */
export async function inWorker(request: Request, signal?: Signal): Promise<unknown> {
  let abort = (): void => {};
  const aborted = new Promise<never>((_, reject) => {
    if (signal) abort = () => reject(signal.reason);
  });
  signal?.throwIfAborted();
  signal?.addEventListener("abort", abort);
  const turn = queue.then(() => (signal?.aborted ? aborted : run(request, aborted)));
  queue = turn.catch(() => {});
  try {
    return await Promise.race([turn, aborted]);
  } finally {
    signal?.removeEventListener("abort", abort);
  }
}
