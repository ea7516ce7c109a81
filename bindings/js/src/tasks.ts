// The tasks that may take long, as the package runs them on either thread.
import { type Engine, collect } from "./engine.js";
import type { Options } from "./types.js";

export interface Task {
  name:
    | "solve"
    | "count"
    | "check"
    | "repair"
    | "minimize"
    | "explain"
    | "sheet"
    | "generate"
    | "compose"
    | "discover";
  text: string;
  options: Options;
}

export function perform(engine: Engine, { name, text, options }: Task): unknown {
  if (name === "generate" || name === "discover") return collect(engine[name](options));
  return name === "compose" ? collect(engine.compose(text, options)) : engine[name](text, options);
}
