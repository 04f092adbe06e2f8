"""The tokens that let a restarted bot back into its seat."""

import hashlib
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from .console import say

ARENA_TOKEN = "arena"


def state_folder() -> Path:
    if chosen := os.environ.get("PAIZHUO_BOT_STATE"):
        return Path(chosen).absolute()
    base = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or "~/.local/state"
    try:
        return Path(base, "paizhuo-bot").expanduser().absolute()
    except RuntimeError:
        # A container's user may have no home.
        return Path(".paizhuo-bot").absolute()


def _lock(descriptor: int) -> None:
    """Holds the file until the process ends, however it ends. Raises OSError if another process holds it."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Identity:
    """One bot's name and token in one room. Each running copy locks a file of its own, and so is a different guest."""

    def __init__(self, socket_url: str, file: Path, name: str, seat: int | None) -> None:
        self.name = name
        self.token: str | None = None
        self._folder = state_folder() / "seats"
        self._descriptor: int | None = None
        key = hashlib.sha256(ascii((socket_url, str(file), name)).encode()).hexdigest()[:24]
        self._prefix = f"{key}-{'any' if seat is None else seat}-"
        with suppress(OSError):
            # Copies that were started for different seats each find their own token first.
            token_files = sorted(
                self._folder.glob(f"{key}-*"), key=lambda token_file: not token_file.name.startswith(self._prefix)
            )
            any(self._claim(token_file) for token_file in token_files)

    def _claim(self, token_file: Path) -> bool:
        # An empty file is one that another copy has just made, and is about to lock.
        if token_file.stat().st_size == 0:
            return False
        descriptor = os.open(token_file, os.O_RDWR)
        try:
            _lock(descriptor)
        except OSError:
            os.close(descriptor)
            return False
        self._descriptor = descriptor
        self.token = os.read(descriptor, 1024).decode(errors="replace").strip()
        return True

    def keep(self, token: str) -> None:
        """Uses `token` from now on, and saves it if it can."""
        is_new = token != self.token
        self.token = token
        if not is_new or token == ARENA_TOKEN:
            return
        try:
            if self._descriptor is None:
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                self._descriptor, _ = tempfile.mkstemp(prefix=self._prefix, dir=self._folder)
                _lock(self._descriptor)
            os.lseek(self._descriptor, 0, os.SEEK_SET)
            os.ftruncate(self._descriptor, os.write(self._descriptor, token.encode()))
        except OSError as error:
            say(f"a restart will lose the seat, since its token can't be saved: {error}")
