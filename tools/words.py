"""words.py FOLDER: turns po/ into the library's messages.h and catalogue.c in that folder.

gettext's own tools read the files, so an entry that is fuzzy, empty or not in English is left out.
"""
import gettext
import io
import json
import subprocess
import sys
from pathlib import Path

CATALOGUES = Path(__file__).resolve().parent.parent / "po"
NOTICE = "/* `make words` writes this file from po/. */\n"

Words = dict[str, str]


def run_on(file: Path, *command: str) -> bytes:
    # Editors on Windows add a byte order mark, which gettext refuses.
    text = file.read_text("utf-8-sig").encode()
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        raise SystemExit(f"{file} cannot be read")
    return done.stdout


def words_in(file: Path, ids: list[str]) -> Words:
    """gettext gives back the id of a message that it lacks."""
    compiled = gettext.GNUTranslations(io.BytesIO(run_on(file, "msgfmt", "-o", "-", "-")))
    return {name: text for name in ids if (text := compiled.gettext(name)) != name}


def read_words(for_page: bool) -> dict[str, Words]:
    """By the tag that HTML has for each language, with English first."""
    found: dict[str, Words] = {}
    for english in sorted(CATALOGUES.glob("en/*.po")):
        if (english.name == "page.po") != for_page:
            continue
        ids = run_on(english, "msgexec", "printenv", "MSGEXEC_MSGID").decode().split("\n")[1:-1]
        found.setdefault("en", {}).update({name: name for name in ids})
        for file in sorted(CATALOGUES.glob(f"*/{english.name}")):
            found.setdefault(file.parent.name.replace("_", "-"), {}).update(words_in(file, ids))
    return found


def as_literal(text: str) -> str:
    """Two question marks could start a trigraph."""
    return json.dumps(text, ensure_ascii=False).replace("??", "?\\?").replace("??", "?\\?")


def header(words: dict[str, Words]) -> str:
    constants = "".join(f"MSG_{name},\n" for name in words["en"])
    return f"{NOTICE}typedef enum {{\nMSG_NONE,\n{constants}MESSAGE_COUNT\n}} Message;\n"


def tables(words: dict[str, Words]) -> str:
    lines = ['#include "words/words.h"', 'const char *const message_names[MESSAGE_COUNT] = {"",']
    lines += [f'"{name}",' for name in words["en"]]
    lines += ["};", "const Language languages[] = {"]
    for tag, own in words.items():
        lines += [f'{{"{tag}", {{[MSG_NONE] = "",']
        lines += [f"[MSG_{name}] = {as_literal(text)}," for name, text in own.items()]
        lines += ["}},"]
    return NOTICE + "\n".join([*lines, "};", "const int language_count = COUNT_OF(languages);\n"])


def main(folder: Path) -> None:
    words = read_words(for_page=False)
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in ("messages.h", header(words)), ("catalogue.c", tables(words)):
        file = folder / name
        if not file.exists() or file.read_text("utf-8") != text:  # or all would be built again
            file.write_text(text, "utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
