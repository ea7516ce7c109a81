"""A seeded request prints what the release printed.

In a .golden file, each line that starts with "$ " is a request, and its output follows. Requests
may be added, but a failure here is never mended by changing an output.
"""
import re
import shlex
import unittest
from pathlib import Path

from command import output

FOLDER = Path(__file__).parent


class Golden(unittest.TestCase):
    def assert_unchanged(self, name, *options):
        cases = re.findall(r"^\$ (.+)\n((?:.+\n)+)", (FOLDER / f"{name}.golden").read_text(), re.M)
        self.assertTrue(cases)
        for request, wanted in cases:
            with self.subTest(request):
                self.assertEqual(output(*shlex.split(request), *options, cwd=FOLDER), wanted)

    def test_puzzles(self):
        for name in "plain", "ages", "patterns", "plans", "lists":
            self.assert_unchanged(name, "--time-limit", "inf")

    def test_contest_cases(self):
        self.assert_unchanged("cases")
