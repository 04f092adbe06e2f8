"""Writes a myPlayer.py that records its calls, and works out from a hand's record what they should have been."""

import json
import shutil
from pathlib import Path

from harness import EXAMPLES, eventually

SOURCE = """
import json, pathlib, time
import sibling

HERE = pathlib.Path(__file__).parent
inner, counts = {inner}, {{}}

def call(name, *arguments):
    count = counts[name] = counts.get(name, 0) + 1
    playing, given = name == "play_out_cards", json.loads(json.dumps(arguments))
    print("called", name, "升级")
    with open(HERE / "calls", "a") as log:
        log.write(json.dumps([name, *arguments]) + "\\n")
    while playing and count == 4 and (HERE / "gate").exists():
        time.sleep(0.01)
    answer = getattr(inner, name)(*arguments)
    for argument in arguments:
        if isinstance(argument, list):
            argument.clear()
    {extra_line}
    return answer
"""
CALLS = {
    "player_init": [],
    "set_role": ["role"],
    "set_main_value": ["rank"],
    "add_card_and_is_snatch": ["card"],
    "set_main_color": ["suit"],
    "add_left_cards": ["cards"],
    "play_out_cards": ["turn", "cards"],
}
ROLES = ["banker", "banker_right", "banker_opposite", "banker_left"]


class Spy:
    """It prints, imports a sibling and empties its lists. `extra_line` is a line that runs before each answer."""

    def __init__(self, folder, dialect="positional", form="class", extra_line="pass"):
        self.folder, self.dialect = Path(folder), dialect
        self.file, self.gate, self.log = (self.folder / name for name in ("myPlayer.py", "gate", "calls"))
        self.folder.mkdir()
        self.log.touch()
        shutil.copy(EXAMPLES / dialect / "myPlayer.py", self.folder / "sibling.py")
        calls = {**CALLS, "finish_one_round": ["plays"] if dialect == "named" else ["cards", "turn"]}
        lines = [SOURCE.format(inner="sibling" if dialect == "named" else "sibling.Player('')", extra_line=extra_line)]
        indent, own = ("    ", ["self"]) if form == "class" else ("", [])
        if own:
            lines += ["class Player:", "    def __init__(self, name): print('built as', name)"]
        for name, parameters in calls.items():
            lines.append(f"{indent}def {name}({', '.join(own + parameters)}):")
            lines.append(f"{indent}    return call({', '.join([repr(name), *parameters])})")
        lines.append(f"{indent}def show_cards({''.join(own)}): return inner.show_cards()")
        self.file.write_text("\n".join(lines), encoding="utf-8")

    def calls(self):
        return [json.loads(line) for line in self.log.read_text().split("\n")[:-1]]

    def await_gate(self):
        """Waits for the fourth play, at which the bot blocks for as long as the file `gate` exists."""
        eventually(lambda: [name for name, *_ in self.calls()].count("play_out_cards") == 4, self.calls)

    def await_calls(self, expected):
        eventually(lambda: len(self.calls()) >= len(expected), self.calls)
        assert self.calls() == expected

    def expected(self, hands, seat):
        return [call for events in hands for call in hand_calls(events, seat, self.dialect == "named")]


def hand_calls(events, seat, named):
    banker = next(event["banker"] for event in events if event["type"] == "trump_set")
    role = [ROLES[(at - banker) % 4] for at in range(4)]
    trick, number = [], 1
    for event in events:
        kind, mine = event["type"], event.get("seat") == seat
        cards = [play["cards"][0] for play in trick]
        triples = [[order, role[play["seat"]], *play["cards"]] for order, play in enumerate(trick, 1)]
        if kind == "hand_started":
            yield ["player_init"]
            if not named or event["banker"] is not None:
                yield ["set_role", role[seat] if named else "abcd"[seat]]
            yield ["set_main_value", event["level"]]
        elif kind == "dealt" and mine:
            yield ["add_card_and_is_snatch", *event["cards"]]
        elif kind == "trump_set":
            if named and events[0]["banker"] is None:
                yield ["set_role", role[seat]]
            yield ["set_main_color", event["trump"]]
        elif kind == "kitty_taken" and mine:
            yield ["add_left_cards", event["cards"]]
        elif kind == "played":
            if mine:
                yield ["play_out_cards", number, triples] if named else ["play_out_cards", len(trick), cards]
            trick.append(event)
        elif kind == "trick_won":
            position = (seat - trick[0]["seat"]) % 4
            yield ["finish_one_round", triples] if named else ["finish_one_round", cards, position]
            trick, number = [], number + 1
