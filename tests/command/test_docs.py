"""Runs each `console` block of the docs, and compares what it prints."""
import os
import re
import subprocess
import tempfile
import unittest

from command import BUILD, ROOT


class Examples(unittest.TestCase):
    def test_the_examples_print_what_the_docs_say(self):
        environment = dict(os.environ, PATH=f"{BUILD}{os.pathsep}{os.environ['PATH']}")
        blocks = [
            block
            for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
            for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.S)
        ]
        self.assertTrue(blocks)
        for block in blocks:
            commands = re.findall(r"^\$ (.*)\n", block, re.M)
            with self.subTest(commands[0]), tempfile.TemporaryDirectory() as folder:
                os.symlink(ROOT / "examples", f"{folder}/examples")
                done = subprocess.run(
                    ["sh", "-c", "\n".join(commands)],
                    cwd=folder,
                    text=True,
                    env=environment,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                )
                self.assertEqual(done.stdout, re.sub(r"^\$ .*\n", "", block, flags=re.M))
