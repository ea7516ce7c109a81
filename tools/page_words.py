"""page_words.py OUTPUT: the page's words of every language in po/, as JSON."""
import json
import sys
from pathlib import Path

from words import read_words

if __name__ == "__main__":
    found = read_words(for_page=True)
    output = Path(sys.argv[1])
    output.parent.mkdir(parents=True, exist_ok=True)
    whole = {tag: found["en"] | words for tag, words in found.items()}
    output.write_text(json.dumps(whole, ensure_ascii=False), "utf-8")
