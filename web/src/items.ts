// A sheet's items as the lines of a file of puzzles, which carry the request as the command's do.
import type { Options } from "../../bindings/js/src/types.js";
import type { Item } from "./state.js";

const REQUEST = "# digitpuzzle generate";

/** A request holds for the puzzles below it, up to the next. One that asks for nothing ends it. */
export function itemsOf(
  puzzles: { puzzle: string; heading?: string | null; comment?: string | null }[],
): Item[] {
  let request: string | undefined;
  return puzzles.map(({ puzzle, heading, comment }) => {
    const lines = comment?.split("\n") ?? [];
    request = lines.filter((line) => line.startsWith(REQUEST)).pop() ?? request;
    const opening = lines.find((line) => !line.startsWith(REQUEST));
    return {
      puzzle,
      heading: heading ?? undefined,
      request: request === REQUEST ? undefined : request,
      opening,
    };
  });
}

export function linesOf(items: Item[]): string {
  const lines = items.flatMap(({ puzzle, heading, request, opening }, index) => [
    request !== items[index - 1]?.request && (request ?? REQUEST),
    opening,
    heading?.trim() && `## ${heading}`,
    puzzle,
  ]);
  return lines.filter(Boolean).join("\n");
}

/** The library takes an option by the name of its flag too. */
export function optionsIn(request: string): Options {
  const words = request
    .slice(REQUEST.length)
    .matchAll(/--([a-z-]+)(?:[= ](?!--)('[^']*'|\S+))?|(\S+)/g);
  return Object.fromEntries(
    [...words].map(([, name, value = "on", kind]) =>
      name ? [name, value.replace(/^'|'$/g, "")] : ["kind", kind],
    ),
  );
}
