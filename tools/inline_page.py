"""inline_page.py PARTS WORDS OUTPUT: join the page, its styles and scripts, and the engine."""
import base64
import hashlib
import html
import json
import sys
import zlib
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "web/src"
MOST_BYTES = 900 * 1024


def main(parts: Path, catalogue: Path, output: Path) -> None:
    script = (parts / "main.js").read_text()
    engine = zlib.compress((parts / "engine.wasm").read_bytes(), 9)
    pieces = {
        "STYLE": (SOURCES / "style.css").read_text(),
        "HASH": base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        "ENGINE": base64.b64encode(engine).decode(),
        "CANNOT_START": "".join(f'<p lang="{code}">{html.escape(words["cannotStart"])}</p>'
                                for code, words in json.loads(catalogue.read_bytes()).items()),
        "WORKER": (parts / "worker.js").read_text(),
        "SCRIPT": script,
    }
    page = (SOURCES / "index.html").read_text()
    for name, text in pieces.items():
        page = page.replace(f"@{name}@", text)
    size = len(page.encode())
    if size > MOST_BYTES:
        raise SystemExit(f"the page has {size} bytes; the limit is {MOST_BYTES}")
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(page)
    print(f"{output}: {size / 1024:.0f} KiB")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
