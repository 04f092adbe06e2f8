"""Saving a decision in which a bot raised an exception, and making it again offline."""

import json
import os
import random
import shlex
import sys
import tempfile
import traceback
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from .console import Stop, say
from .driver import Driver, Situation, describe
from .state import state_folder

_KEPT = 200
_FAULT_LENGTH = 120


class Reporter:
    def __init__(self, file: Path, dialect: str | None) -> None:
        self._command = [*_program(), str(file), *(["--dialect", dialect] if dialect else [])]

    def report(self, error: BaseException, situation: Situation, random_state: tuple[Any, ...]) -> str:
        """Shows `error` and how to replay it, and gives its short form for the server."""
        traceback.print_exception(error)
        try:
            saved = _save(json.dumps({"situation": asdict(situation), "random": random_state}))
        except OSError as problem:
            say(f"the decision can't be saved for a replay: {problem}")
        else:
            command = _quoted([*self._command, "--replay", saved, "--pdb"])
            say(f"the default is played. To replay this decision under the debugger:\n    {command}")
        summary = traceback.format_exception_only(error)[-1].strip().partition("\n")[0]
        return summary[:_FAULT_LENGTH].encode(errors="replace").decode()


def _program() -> list[str]:
    """This program as it was started, since it may be in a virtual environment that isn't on the path."""
    return [sys.executable, "-m", __package__] if sys.argv[0].endswith("__main__.py") else [sys.argv[0]]


def _quoted(words: list[str]) -> str:
    return " ".join(f'"{word}"' if " " in word else word for word in words) if os.name == "nt" else shlex.join(words)


def _save(text: str) -> str:
    folder = state_folder() / "decisions"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, path = tempfile.mkstemp(".json", "decision-", folder)
    except OSError:
        descriptor, path = tempfile.mkstemp(".json", "paizhuo-decision-")
    with os.fdopen(descriptor, "w") as file:
        file.write(text)
    # Other bots may be clearing the same folder.
    with suppress(OSError):
        for old in sorted(folder.glob("decision-*.json"), key=os.path.getmtime)[:-_KEPT]:
            old.unlink()
    return path


def replay(driver: Driver, saved: Path, debug: bool) -> int:
    """Makes the saved decision again, and gives the exit status: 1 if the bot still raises an exception."""
    situation = _restore(saved)
    try:
        for event in situation.history:
            driver.observe(event, situation.view["seat"])
        answer = driver.decide(situation, situation.prompt) if situation.prompt else None
    except (Exception, SystemExit) as error:
        traceback.print_exception(error)
        if debug:
            import pdb

            pdb.post_mortem(error.__traceback__)
        return 1
    say("no exception this time" + (f"; the bot's answer is {describe(answer)}" if answer else ""))
    return 0


def _restore(saved: Path) -> Situation:
    try:
        decision = json.loads(saved.read_text())
        version, words, spare = decision["random"]
        random.setstate((version, tuple(words), spare))
        return Situation(**decision["situation"])
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise Stop(f"{saved} is no saved decision: {error}") from None
