"""Examples from the records of the real arena and the real server."""

import json
import subprocess
from pathlib import Path

import numpy as np
import pytest
from harness import BINARY, TIMEOUT
from playing import at_every_table, finished

from paizhuo_env import State, examples


def write(*records):
    Path("hands.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    return "hands.jsonl"


def assert_legal(hand):
    assert len(hand.observations) == len(hand.masks) == len(hand.actions) == len(hand.seats) > 0
    assert hand.masks[np.arange(len(hand.actions)), hand.actions].all()
    assert (hand.masks.sum(1) > 1).all()
    assert len(hand.rewards) == len(hand.names)


@at_every_table
def test_the_arenas_hands_become_legal_choices(game, rules):
    flags = ["--game", game, "--rules", json.dumps(rules), "--pairs", "2", "--jobs", "1", "--hands", "hands.jsonl"]
    command = [BINARY, "arena", "normal", "random", "--json", *flags]
    result = json.loads(subprocess.run(command, capture_output=True, check=True, timeout=TIMEOUT).stdout)
    hands = list(examples("hands.jsonl"))
    assert len(hands) == len(Path("hands.jsonl").read_text().splitlines()) >= 4
    for hand in hands:
        assert_legal(hand)
    if game in ("classic", "forty", "tractor"):
        won = [hand.rewards[hand.names.index("normal")] for hand in hands]
        assert np.mean(won) == pytest.approx(result["levels_per_hand"])


@at_every_table
def test_a_records_actions_play_the_same_hand_again(game, rules):
    for seed in range(3):
        original = finished(game, rules, seed)
        [hand] = examples(write(original.record()))
        state = State(game, rules, seed=seed)
        for observation, mask, action, seat in zip(*hand[:4], strict=True):
            assert seat == state.seat
            assert (observation.tolist(), mask.tolist()) == (state.observe().tolist(), state.mask().tolist())
            state.step(action)
        assert state.rewards == original.rewards == hand.rewards.tolist()


def test_a_servers_record_is_read(new_room, server):
    host = new_room()
    host.do("start")
    host.finish()
    [hand] = examples(write(server.call(f"/hands/{host.seen('hand_scored')[0]['record']}")))
    assert_legal(hand)


def test_a_file_that_windows_saved_is_read():
    record = finished("classic", {}, 1).record() | {"names": ["东", "南", "西", "北"]}
    line = json.dumps(record, ensure_ascii=False)
    Path("saved.json").write_bytes(f"\ufeff{line}\r\n\r\n{line}".encode())
    assert [hand.names for hand in examples(Path("saved.json"))] == [record["names"]] * 2


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda record: json.dumps(record)[:-9], "one whole record"),
        (lambda record: json.dumps(record, indent=2), "one whole record"),
        (lambda _: "[" * 100_000, "one whole record"),
        (lambda _: "7", "record"),
        (lambda record: json.dumps(record | {"game": "bridge"}), "bridge"),
        (lambda record: json.dumps(record | {"format": 99}), "format"),
        (lambda record: json.dumps(record | {"events": record["events"][:-9]}), "record"),
    ],
)
def test_an_error_names_the_line(spoil, cause):
    record = finished("classic", {}, 1).record()
    Path("bad.jsonl").write_text(f"{json.dumps(record)}\n\n{spoil(record)}\n")
    hands = examples("bad.jsonl")
    assert_legal(next(hands))
    with pytest.raises(ValueError, match=f"bad.jsonl, line 3: .*{cause}"):
        next(hands)
