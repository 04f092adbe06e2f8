"""Finding the bot in a Python file."""

import inspect
import sys
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from .bot import Bot
from .console import Stop
from .driver import BotDriver, Driver
from .legacy import LegacyDriver, dialect_of


def load(file: Path, dialect: str | None) -> Driver:
    """Runs `file`, and gives the driver for the bot in it."""
    module = _import(file)
    if bot := _bot_class(module):
        return BotDriver(bot())
    player = getattr(module, "Player", None)
    if callable(player) and hasattr(player, "play_out_cards"):
        return LegacyDriver(player, dialect or dialect_of(player))
    if hasattr(module, "play_out_cards"):
        return LegacyDriver(lambda _name: module, dialect or dialect_of(module))
    raise Stop(f"{file} has no bot: it needs a subclass of paizhuo_bot.Bot, or play_out_cards in a class Player")


def _import(file: Path) -> ModuleType:
    """Imports `file` so that it can import the files beside it, and doesn't see the runner's command line."""
    name = f"{file.stem}_bot" if file.stem in sys.modules or file.stem in sys.stdlib_module_names else file.stem
    loader = SourceFileLoader(name, str(file))
    spec = spec_from_file_location(name, file, loader=loader)
    if spec is None or not file.is_file():
        raise Stop(f"there is no file {file}")
    sys.path.insert(0, str(file.parent))
    sys.argv = [str(file)]
    sys.modules[name] = module = module_from_spec(spec)
    loader.exec_module(module)
    return module


def _bot_class(module: ModuleType) -> type[Bot] | None:
    """The subclass that no other extends. One that the file defines is preferred to one that it imports."""
    classes = [value for value in vars(module).values() if inspect.isclass(value)]
    found = {bot for bot in classes if Bot in bot.__mro__[1:] and issubclass(bot, Bot)}
    found = {bot for bot in found if bot.__module__ == module.__name__} or found
    last = [bot for bot in found if not any(bot in other.__mro__[1:] for other in found)]
    if len(last) > 1:
        names = ", ".join(sorted(bot.__name__ for bot in last))
        raise Stop(f"{module.__file__} has several bots ({names}): keep one to a file")
    return last[0] if last else None
