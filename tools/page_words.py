"""page_words.py OUTPUT: the page's words of every language in po/, as JSON."""
import json
import re
import sys
from pathlib import Path

CATALOGUES = Path(__file__).resolve().parent.parent / "po"
STRING = r'"(?:[^"\\\n]|\\.)*"'
ENTRY = re.compile(rf'^((?:#.*\n)*)msgid "(.+)"\nmsgstr((?:\s*{STRING})+)', re.MULTILINE)
FUZZY = re.compile(r"^#,.*fuzzy", re.MULTILINE)


def entries_in(file: Path) -> list[tuple[str, str]]:
    """A fuzzy one is a guess that no translator has accepted, and is left out."""
    return [(name, "".join(map(json.loads, re.findall(STRING, strings))))
            for comments, name, strings in ENTRY.findall(file.read_text("utf-8"))
            if not FUZZY.search(comments)]


def page_words() -> dict[str, dict[str, str]]:
    """By the tag that HTML has for each language. A word that one lacks is in English."""
    found = {file.parent.name.replace("_", "-"): dict(entries_in(file))
             for file in sorted(CATALOGUES.glob("*/page.po"))}
    return {tag: {name: words.get(name) or english for name, english in found["en"].items()}
            for tag, words in found.items()}


if __name__ == "__main__":
    output = Path(sys.argv[1])
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(json.dumps(page_words(), ensure_ascii=False), "utf-8")
