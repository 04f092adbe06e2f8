"""What the runner tells its user. Standard output is left to the bot."""

import sys


class Stop(Exception):
    """The run can't go on, for the reason given."""


def say(text: str) -> None:
    # One write keeps the line whole when two threads write.
    sys.stderr.write(f"paizhuo-bot: {text}\n")
    sys.stderr.flush()
