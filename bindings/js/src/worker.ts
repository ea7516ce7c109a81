// The package's worker. The build puts its text into index.js, so that no bundler has to find it.
import { serve } from "./serve.js";
import { type Task, perform } from "./tasks.js";

serve({ task: (engine, task: Task) => [perform(engine, task)] });
