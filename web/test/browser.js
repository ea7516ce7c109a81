// Opens the built page from disk in Chromium, which is found on PATH or named by CHROMIUM.
import { execFileSync, execSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const PAGE = new URL("../../build/web/index.html", import.meta.url).href;
const PROGRAM = fileURLToPath(new URL("../../build/digitpuzzle", import.meta.url));

export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
  });
}

/** What the native command prints, whatever its exit status. */
export function native(args, input = "") {
  try {
    return execFileSync(PROGRAM, args, { input, stdio: "pipe" }).toString();
  } catch (error) {
    return error.stdout.toString();
  }
}

export function nativeJson(args, input) {
  return native([...args, "--json"], input)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
