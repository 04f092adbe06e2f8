"""The `paizhuo-bot` command."""

import argparse
import io
import os
import random
import sys
from pathlib import Path
from typing import NoReturn

from .address import Address
from .connection import Connection
from .console import Stop, say
from .legacy import DIALECTS
from .loading import load
from .replay import Reporter, replay
from .runner import Runner
from .seating import Seating
from .state import Identity

_NAME_LENGTH = 32
_INTERRUPTED = 130


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="paizhuo-bot", description="Run a Python bot in a Paizhuo room.")
    parser.add_argument("file", type=Path, help="a file with a subclass of Bot, or a myPlayer.py")
    parser.add_argument("url", nargs="?", metavar="ROOM_URL", help="the link that a friend would open")
    parser.add_argument("--seat", type=int, choices=range(8), help="the seat to take (default: the first free one)")
    parser.add_argument("--name", help="the name at the table (default: the bot's, or its file's)")
    parser.add_argument("--dialect", choices=DIALECTS, help="of a myPlayer.py (default: by its finish_one_round)")
    parser.add_argument("--replay", type=Path, metavar="FILE", help="make a saved decision again, with no server")
    parser.add_argument("--pdb", action="store_true", help="open the debugger where the replay raises an exception")
    arguments = parser.parse_intermixed_args()
    if (arguments.url is None) == (arguments.replay is None):
        parser.error("give either ROOM_URL or --replay FILE")
    if arguments.pdb and not arguments.replay:
        parser.error("--pdb goes with --replay FILE")
    return arguments


def _run(arguments: argparse.Namespace) -> int:
    file = arguments.file.resolve()
    if arguments.replay:
        saved = arguments.replay.resolve()
        return replay(load(file, arguments.dialect), saved, arguments.pdb)
    address = Address.parse(arguments.url)
    reporter = Reporter(file, arguments.dialect)
    # The arena sets this, so that a bot that draws at random repeats its result.
    random.seed(os.environ.get("PAIZHUO_BOT_SEED"))
    driver = load(file, arguments.dialect)
    # Every myPlayer.py has the same file name, so such a bot is named after its folder.
    label = file.parent.name if file.stem == "myPlayer" and file.parent.name else file.stem
    name = arguments.name or (driver.name or label)[:_NAME_LENGTH]
    identity = Identity(address.socket_url, file, name, arguments.seat)
    connection = Connection(address, identity, Seating(arguments.seat, driver.check_room))
    return Runner(connection, driver, reporter).run()


def main() -> NoReturn:
    # What a bot prints must reach a log file at once, and must not fail because of the file's encoding.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, write_through=False, errors="backslashreplace")
    try:
        sys.exit(_run(_arguments()))
    except Stop as reason:
        say(str(reason))
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
