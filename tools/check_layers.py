"""Checks that includes, and calls of the public functions, only ever point down the layers."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# The lowest first, as in docs/architecture.md.
LAYERS = ["base", "words", "contest", "puzzle", "syntax", "model", "search", "tasks", "draw",
          "read", "api"]
# The command words its answers as the library does, and grades a stream as it comes.
OPEN_TO_COMMAND = {"digitpuzzle", "base", "words", "contest"}
INCLUDE = re.compile(r'^#include "(\w+)/', re.MULTILINE)
DEFINITION = re.compile(r"^\w[^;(\n]*\b(dpz_\w+)\([^;{]*\{", re.MULTILINE)
CALL = re.compile(r"\b(dpz_\w+)\(")


def faults() -> Iterator[str]:
    sources = {path: path.read_text("utf-8") for path in sorted((ROOT / "src").rglob("*.*"))}
    layer_of = {path: path.relative_to(ROOT / "src").parts[0] for path in sources}
    homes = {name: layer_of[path] for path in sources for name in DEFINITION.findall(sources[path])}
    if not homes:
        yield "no public function was found"
    for path, text in sources.items():
        own = LAYERS.index(layer_of[path])
        used = INCLUDE.findall(text) + [homes[name] for name in CALL.findall(text) if name in homes]
        for layer in sorted(set(used) - {"digitpuzzle"}):
            if LAYERS.index(layer) > own:
                yield f"{path.relative_to(ROOT)} uses {layer}, which is above it"
    for path in (ROOT / "cli").iterdir():
        for layer in set(INCLUDE.findall(path.read_text("utf-8"))) - OPEN_TO_COMMAND:
            yield f"{path.relative_to(ROOT)} uses {layer}, where it should use the public header"


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or None)
