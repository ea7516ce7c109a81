// Runs the page's jobs off its thread.
import { serve } from "../../bindings/js/src/serve.js";
import { jobs } from "./jobs.js";

serve(jobs);
