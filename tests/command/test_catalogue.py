"""The catalogue in po/ is whole and in use, and the command speaks from it."""
import json
import re
import unittest
from collections import Counter

from command import ROOT, answers, run

STRING = r'"(?:[^"\\\n]|\\.)*"'
ENTRY = re.compile(rf'^msgid "(.+)"\nmsgstr((?:\s*{STRING})+)', re.MULTILINE)
PLACEHOLDER = re.compile(r"%[1-9]|%\{[^}]*\}")
OPTION = re.compile(r"%\{([^}]*)\}")
ERROR_BYTES = 255
TYPICAL_VALUE = "12345678"


def entries_of(folder):
    return [(name, "".join(json.loads(part) for part in re.findall(STRING, strings)))
            for file in sorted(folder.glob("*.po"))
            for name, strings in ENTRY.findall(file.read_text("utf-8"))]


def label_of(option):
    return "LABEL_" + option.upper().replace("-", "_")


ENTRIES = {folder.name: entries_of(folder) for folder in (ROOT / "po").iterdir() if folder.is_dir()}
# A region of English has only what it says differently.
CATALOGUES = {language: dict(entries) for language, entries in ENTRIES.items()
              if not language.startswith("en_")}
ENGLISH = CATALOGUES["en"]
MESSAGES = [(language, name, text) for language in ENTRIES for name, text in ENTRIES[language]]
SOURCE = "".join(file.read_text("utf-8")
                 for file in [*ROOT.glob("src/**/*.*"), *ROOT.glob("cli/*")])
OPTIONS = re.findall(r'\{"([a-z-]+)", [A-Z]', (ROOT / "src/api/option_table.c").read_text("utf-8"))
RULES = re.findall(r'"([a-z-]+)", (?:"[][A-Z]+"|NULL), MSG_HELP', SOURCE)
OPTIONS += RULES


class Catalogue(unittest.TestCase):
    def test_each_language_has_the_messages_of_english(self):
        for language, catalogue in CATALOGUES.items():
            self.assertEqual(set(catalogue), set(ENGLISH), language)
        self.assertEqual({name for _, name, _ in MESSAGES}, set(ENGLISH))

    def test_no_message_is_empty(self):
        self.assertEqual([message for message in MESSAGES if not message[2]], [])

    def test_no_message_is_fuzzy(self):
        fuzzy = re.compile(r'^#,.*fuzzy.*\n(#.*\n)*msgid "[^"]', re.M)
        self.assertEqual([file for file in ROOT.glob("po/*/*.po")
                          if fuzzy.search(file.read_text("utf-8"))], [])

    def test_no_id_is_defined_twice(self):
        counts = Counter(message[:2] for message in MESSAGES)
        self.assertEqual([key for key, count in counts.items() if count > 1], [])

    def test_placeholders_are_those_of_english(self):
        for language, name, text in MESSAGES:
            self.assertEqual(set(PLACEHOLDER.findall(text)),
                             set(PLACEHOLDER.findall(ENGLISH.get(name, text))), (language, name))

    def test_each_option_has_a_label(self):
        named = [option for _, _, text in MESSAGES for option in OPTION.findall(text)]
        self.assertEqual(set(map(label_of, named + OPTIONS)) - set(ENGLISH),
                         {"LABEL_TIME_LIMIT"})  # only the command has it

    def test_no_message_spells_out_a_flag(self):
        self.assertEqual([message for message in MESSAGES if re.search("--[a-z]", message[2])], [])

    def test_each_id_is_used(self):
        used = set(re.findall(r"\bMSG_(\w+)", SOURCE)) | set(map(label_of, OPTIONS))
        page = "".join(file.read_text("utf-8") for file in (ROOT / "web/src").iterdir())
        classics = re.findall(r"^# .*(: .*)", (ROOT / "examples/classics.txt").read_text(), re.M)
        used |= set(re.findall(r'"(\w+)"', page)) | {"classic" + name for name in classics}
        self.assertEqual(set(ENGLISH) - used, {"cannotStart", "languageName"})

    def test_errors_fit_whole(self):
        for language, name, text in MESSAGES:
            labels = CATALOGUES.get(language, ENGLISH)
            text = OPTION.sub(lambda option: labels.get(label_of(option[1]), ""), text)
            if name.startswith("ERROR_"):
                size = len(PLACEHOLDER.sub(TYPICAL_VALUE, text).encode())
                self.assertLessEqual(size, ERROR_BYTES, (language, name))


def worded(language, name, *values):
    text = OPTION.sub(r"--\1", CATALOGUES[language][name])
    text = re.sub("%[()]", "", text)
    return PLACEHOLDER.sub(lambda place: str(values[int(place[0][1]) - 1]), text)


class Command(unittest.TestCase):
    def test_errors(self):
        for arguments, *message in [
            (["1 + & = 3"], "ERROR_UNKNOWN_SYMBOL", "&", "U+0026"),
            (["1 + (* = 3"], "ERROR_PARENTHESIS_NOT_CLOSED"),
            (["1 + * = 9 {base=7}"], "ERROR_DIGIT_PAST_BASE", 7, 6),
            (["1 + * = 3 # easy", "--cards", "1z"], "ERROR_BAD_CARDS"),
            (["12 x 3 [36, 36] = **"], "ERROR_ROWS_UNLIKE_MULTIPLIER", 2, 1),
            ([" 12\n+3*\n---"], "ERROR_RESULT_MISSING"),
            (["--base", "27"], "ERROR_BAD_BASE", 26),
        ]:
            for language in CATALOGUES:
                status, _, errors = run("explain", "--lang", language, *arguments)
                self.assertEqual(status, 2)
                self.assertIn(f": {worded(language, *message)}\n", errors)

    def test_an_unknown_rule_is_told_all_the_known_ones(self):
        self.assertIn("brackets", RULES)
        for language, words in CATALOGUES.items():
            self.assertIn(worded(language, "ERROR_UNKNOWN_RULE", words["COMMA"].join(RULES)),
                          run("solve", "--lang", language, "1 + * = 3 {odd-one}")[2])

    def test_notes(self):
        for puzzle, status, *message in [
            ("1X + X = 16", 0, "NOTE_BLANK_AS_LETTER", "X"),
            ("* + *5 = 15", 1, "NOTE_SOLVABLE_WITH_LONE_ZERO", "0 + 15 = 15"),
            ("ABCDE + FGHIJ = KL", 1, "NOTE_TOO_MANY_LETTERS", 12, 10),
        ]:
            for language in CATALOGUES:
                note = answers("explain", "--lang", language, puzzle, status=status)[0]["note"]
                self.assertEqual(note, worded(language, *message))

    def test_answers_hold_no_english(self):
        for status, *request in [
            (0, "solve", "** x ** = ***"), (1, "check", "8 x ** = 8*", "7 x 1* = 84", "1 = 2"),
            (0, "check", "AB + BA = 187; find A + B"), (0, "repair", "8 x ** = 8*", "7 x ** = 8*"),
            (0, "repair", "--all", "34 x 7 = 273"), (1, "minimize", "12 x 7 = 84", "* + * = 9"),
            (3, "count", "--time-limit", "0", "******* x ******* = 1*2*3*4*5*6*7*"),
            (0, "generate", "add"), (1, "compose", "ab", "cd"),
            (1, "grade", "examples/contest.txt", "examples/contest.txt"),
        ]:
            for language in "zh", "ja":
                exited, out, err = run(*request, "--lang", language, cwd=ROOT)
                self.assertEqual(exited, status, request)
                self.assertRegex(out + err, "[一-龥]")
                names = r"(?m)^#.*|--\w+|digitpuzzle|count|repair|find|argument|Case"
                self.assertEqual(re.findall("[a-z]{2,}", re.sub(names, "", out + err)), [], request)

    def test_steps_say_a_property_in_words_and_do_not_blame_sizes(self):
        for language in CATALOGUES:
            step = answers("explain", "--lang", language, "square(7*4*)")[0]["steps"][0]["text"]
            condition = worded(language, "HAS_PROPERTY", "7□4□", worded(language, "IS_SQUARE"))
            self.assertIn(worded(language, "LOOK_AT_CONDITION", condition), step)

    def test_a_region_gets_its_language_and_traditional_chinese_a_note(self):
        simplified = answers("explain", "--lang", "zh", "1+*=3")[0]["steps"]
        for tag, note in {"zh_CN.UTF-8": False, "ZH-hans": False,
                          "zh_TW": True, "zh-Hant": True}.items():
            found = answers("explain", "--lang", tag, text="1 + * = 3\n1 + * = 4")
            self.assertEqual(found[0]["steps"], simplified)
            self.assertEqual(["note" in one for one in found], [note, False], tag)

    def test_an_unknown_language_is_told_the_known_ones(self):
        errors = run("explain", "--lang", "xx")[2]
        self.assertRegex(errors, r": --lang is en, .* or [\w-]+, not 'xx'")
        self.assertLessEqual(set(CATALOGUES), set(re.findall(r"\w+", errors.replace("-", "_"))))
