"""Lets go of the arrays of finished work, which later calls would do if there were any."""

import atexit
import os
import threading
from contextlib import suppress

from . import _core

_SECONDS_BETWEEN_LOOKS = 0.05


class _Reaper(threading.Thread):
    def __init__(self) -> None:
        super().__init__(name="nppbatch reaper", daemon=True)
        self.wanted = threading.Event()
        self.stopping = threading.Event()

    def run(self) -> None:
        while not self.stopping.is_set():
            self.wanted.wait()
            self.wanted.clear()
            while not self.stopping.wait(_SECONDS_BETWEEN_LOOKS) and _core.reap():
                pass


_reaper = _Reaper()


def wake() -> None:
    """The extension calls this when it begins to hold arrays."""
    _reaper.wanted.set()
    if _reaper.ident is None:
        with suppress(RuntimeError):  # No thread starts while the interpreter exits.
            _reaper.start()


@atexit.register
def _stop() -> None:
    """An exiting interpreter would end the thread in the middle of an array's destructor."""
    if _reaper.is_alive():
        _reaper.stopping.set()
        _reaper.wanted.set()
        _reaper.join()


def _forget_parent() -> None:
    global _reaper
    _reaper = _Reaper()


os.register_at_fork(after_in_child=_forget_parent)
