"""Follows the manual's recipe for a language, as far as the catalogues that the build writes."""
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

#, fuzzy, c-format
#| msgid "OLD"
msgid "{}"
msgstr ""
"palpite; "
"errado"

msgid "{}"
msgstr "certo"

#~ msgid "GONE"
#~ msgstr "antigo"
"""


class NewLanguage(unittest.TestCase):
    def test_a_region_is_kept_and_a_fuzzy_entry_is_not(self):
        with tempfile.TemporaryDirectory() as folder:
            copy = Path(folder)
            for name in "po/en", "tools":
                shutil.copytree(ROOT / name, copy / name)
            (copy / "po/pt_BR").mkdir()
            (copy / "po/pt_BR/common.po").write_text(ENTRIES.format("AND", "OR"), newline="\r\n")
            (copy / "po/pt_BR/page.po").write_text(ENTRIES.format("repair", "hint"), newline="\r\n")
            (copy / "CMakeLists.txt").write_text(
                f'project(words NONE)\ninclude("{ROOT}/cmake/catalogue.cmake")\n')
            for step in ["cmake", "-Wno-dev", "."], [sys.executable, "tools/page_words.py", "page"]:
                subprocess.run(step, cwd=copy, check=True, stdout=subprocess.DEVNULL)
            table = (copy / "generated/catalogue.c").read_text("utf-8").split('{"pt-BR"')[1]
            page = json.loads((copy / "page").read_text("utf-8"))["pt-BR"]
        self.assertEqual("".join(table.split("}")[0].split()), ',{[MSG_NONE]="",[MSG_OR]="certo"')
        self.assertEqual((page["repair"], page["hint"]), ("Repair", "certo"))
