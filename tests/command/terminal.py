"""Runs the command at a terminal, as a person would."""
import os
import pty
import re
import select
import signal
import termios
import time

from command import PROGRAM

PATIENCE = 60  # seconds, after which a test fails and does not hang
UNSEEN = re.compile(r"\x1b\[[?\d;]*[a-zA-Z]|\s")  # Wine draws a space by moving the cursor


class Terminal:
    def __init__(self, *arguments):
        self.process, self.keyboard = pty.fork()
        if not self.process:
            os.execv(PROGRAM, [PROGRAM, *arguments])
        self.screen, self.status = b"", None

    def __enter__(self):
        return self

    def __exit__(self, failure, *details):
        if failure:
            os.kill(self.process, signal.SIGKILL)
        self.status = os.waitstatus_to_exitcode(os.waitpid(self.process, 0)[1])
        os.close(self.keyboard)

    def type(self, keys):
        # Wine's console drops what is typed before it has taken the terminal over.
        while os.environ.get("WINEPREFIX") and termios.tcgetattr(self.keyboard)[3] & termios.ICANON:
            time.sleep(0.01)
        os.write(self.keyboard, keys.encode())

    def wait_for(self, text):
        while UNSEEN.sub("", text) not in UNSEEN.sub("", self.screen.decode(errors="ignore")):
            if not select.select([self.keyboard], [], [], PATIENCE)[0]:
                raise AssertionError(f"{text!r} is not in {self.screen!r}")
            self.screen += os.read(self.keyboard, 4096)
