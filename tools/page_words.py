"""page_words.py OUTPUT: the page's words of every language in po/, as JSON."""
import json
import re
import sys
from pathlib import Path

CATALOGUES = Path(__file__).resolve().parent.parent / "po"
STRING = r'"(?:[^"\\\n]|\\.)*"'
ENTRY = re.compile(rf'^msgid "(.+)"\nmsgstr((?:\s*{STRING})+)', re.MULTILINE)


def page_words() -> dict[str, dict[str, str]]:
    """A word that a language lacks is in English."""
    found = {
        file.parent.name: {
            name: "".join(map(json.loads, re.findall(STRING, strings)))
            for name, strings in ENTRY.findall(file.read_text("utf-8"))
        }
        for file in sorted(CATALOGUES.glob("*/page.po"))
    }
    return {code: {name: words.get(name) or english for name, english in found["en"].items()}
            for code, words in found.items()}


if __name__ == "__main__":
    output = Path(sys.argv[1])
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(json.dumps(page_words(), ensure_ascii=False), "utf-8")
