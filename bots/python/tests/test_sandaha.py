"""Bidding, naming trumps and surrendering."""

from pathlib import Path

import pytest
from harness import EXAMPLES, arena, documented, write_bot


def test_a_bot_that_knows_nothing_of_the_auction_plays_it():
    assert arena(EXAMPLES / "mybot.py", "sandaha")["fouls"] == [0, 0]


def test_the_documented_bidder_plays():
    Path("bidder.py").write_text(documented("python.md", "三打哈"))
    assert arena("bidder.py", "sandaha", pairs=3, rules="seats=3")["fouls"] == [0, 0]
    assert "refused" not in "".join(log.read_text() for log in Path("arena-logs").iterdir())


def test_a_bot_bids_names_trumps_surrenders_and_is_told_the_sides_and_the_scores(new_room, run_bot):
    file = write_bot(
        "scores = [0, 0, 0]",
        "def bid(self, turn):",
        "    assert turn.partners == [] and turn.view.scores == self.scores",
        "    assert turn.bids == list(range(turn.view.bid.points - 5 if turn.view.bid else 80, 0, -5))",
        "    return 60 if turn.view.seat == 1 else None",
        "def surrender(self, turn): return turn.view.hand_no == 1",
        "def name_trump(self, turn):",
        "    assert turn.default_trump in ('D', 'C', 'H', 'S') and len(turn.view.hand) == 25 + 9",
        "    return '♠'",
        "def play(self, turn):",
        "    assert turn.view.bid == Bid(1, 60) and turn.partners == [[2], [], [0]][turn.view.seat]",
        "    assert turn.order == Order('S', '7', twos=True, without=('3', '4', '6'))",
        "    return turn.default",
        "def on_hand_scored(self, result):",
        "    self.scores = result.scores",
        "    assert result.won == (result.gains[result.seat] > 0)",
        "    print('hand', result.history[0]['hand_no'], result.outcome, result.gains, result.scores)",
    )
    host = new_room(game="sandaha", seats=3, without=["3", "4", "6"], max_hands=2)
    bots = [run_bot(file, host.url) for _ in range(3)]
    host.start(bots=3)
    host.finish()
    assert [event["seat"] for event in host.seen("surrendered")] == [1]
    last = host.seen("hand_scored")[1]
    for bot in bots:
        assert bot.says("hand 2 (.*)")[1] == f"{last['outcome']} {last['gains']} {last['scores']}"
        assert "hand 1 fall [1, -2, 1] [1, -2, 1]" in bot.output()
        assert "Traceback" not in bot.output()


@pytest.mark.parametrize(
    ("bid", "trump", "message"),
    [
        ("7", "None", "bid 7 was refused (bad_bid)"),
        ("'low'", "None", "TypeError"),
        ("5", "'SA'", "'SA' is no trump suit"),
    ],
)
def test_a_bad_answer_is_explained_and_the_default_is_played(new_room, run_bot, bid, trump, message):
    file = write_bot(f"def bid(self, turn): return {bid}", f"def name_trump(self, turn): return {trump}")
    host = new_room(game="sandaha", seats=3)
    bots = [run_bot(file, host.url) for _ in range(3)]
    host.start(bots=3)
    host.finish()
    assert message in "".join(bot.output() for bot in bots)
    assert (len(host.seen("trump_set")), host.seen("foul")) == (1, [])
