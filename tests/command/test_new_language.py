"""Follows the manual's recipe for a language, as far as the catalogues that are generated."""
import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from command import ROOT

# As a PO editor saves it.
ENTRIES = """#, fuzzy
msgid ""
msgstr ""
"Language: pt_BR\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

#, fuzzy
#| msgid "OLD"
msgid "{}"
msgstr ""
"palpite; "
"errado"

msgid "{}"
msgstr "é certo???!"

msgid "STALE"
msgstr "velho"

#~ msgid "GONE"
#~ msgstr "antigo"
"""


def run_tool(root, name, output):
    subprocess.run([sys.executable, "-B", root / "tools" / name, output], check=True)


class Catalogues(unittest.TestCase):
    def test_a_region_is_kept_and_fuzzy_or_stale_entries_are_not(self):
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder)
            for name in "po/en", "tools":
                shutil.copytree(ROOT / name, copy / name)
            (copy / "po/pt_BR").mkdir()
            for name, ids in ("common", ["AND", "OR"]), ("page", ["repair", "hint"]):
                (copy / f"po/pt_BR/{name}.po").write_text(ENTRIES.format(*ids), "utf-8-sig",
                                                          newline="\r\n")
            run_tool(copy, "words.py", copy)
            run_tool(copy, "page_words.py", copy / "page")
            table = (copy / "catalogue.c").read_text("utf-8").split('{"pt-BR"')[1]
            page = json.loads((copy / "page").read_text("utf-8"))["pt-BR"]
        self.assertEqual(table.split("}")[0].splitlines()[1:], ['[MSG_OR] = "é certo?\\?\\?!",'])
        self.assertEqual((page["repair"], page["hint"]), ("Repair", "é certo???!"))

    def test_the_generated_tables_are_those_of_po(self):
        with tempfile.TemporaryDirectory() as folder:
            run_tool(ROOT, "words.py", folder)
            for file in Path(folder).iterdir():
                self.assertTrue(file.read_bytes() == (ROOT / "generated" / file.name).read_bytes(),
                                "run `make words`")
