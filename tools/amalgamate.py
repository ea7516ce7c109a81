"""amalgamate.py OUTPUT: join the contest solver's sources into one file for an online judge."""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = [
    "src/contest/case.c",
    "src/contest/tables.c",
    "src/contest/solver.c",
    "cli/case_stream.c",
    "tools/judge.c",
]
PREAMBLE = """\
/* UVa 12107, Digit Puzzle. Generated from the digitpuzzle sources by `make submission`.
 * Submit it as C++11. It is C99 too, but not "ANSI C". */
#define __STDC_FORMAT_MACROS
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("O2")
#ifdef _WIN32
#define DPZ_WITHOUT_AVX /* for which GCC cannot align the stack here */
#endif
#endif
"""


def expand(path: Path, seen: set[Path]) -> str:
    """The file with its own includes in place: headers once, the kernel each time."""
    if path.suffix == ".h" and path in seen:
        return ""
    seen.add(path)

    def included(match: re.Match[str]) -> str:
        candidates = (ROOT / folder / match[1] for folder in ("include", "src", "cli"))
        return expand(next(file for file in candidates if file.exists()), seen)

    return re.sub(r'^#include "(.+)".*\n', included, path.read_text(), flags=re.MULTILINE)


def tightened(line: str) -> str:
    """Without the space after a comma or around an assignment, where no string is near."""
    return line if re.search("[\"']", line) else line.replace(", ", ",").replace(" = ", "=")


def main(output: str) -> None:
    seen: set[Path] = set()
    text = "\n".join(expand(ROOT / source, seen) for source in SOURCES)
    # Judges limit the size of a file, some to 40 KB, so comments and indentation are left out.
    lines = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL).splitlines()
    Path(output).write_text(
        PREAMBLE + "".join(f"{tightened(line)}\n" for line in map(str.strip, lines) if line)
    )


if __name__ == "__main__":
    main(sys.argv[1])
