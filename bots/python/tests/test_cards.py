"""The helpers for cards, and the reading of links."""

import itertools
import json
import subprocess
from importlib.resources import files

import pytest
from harness import BINARY, deck

from paizhuo_bot import TRUMPS, Order, parse_cards, points
from paizhuo_bot.address import Address


def judge(questions):
    answers = subprocess.check_output([BINARY, "judge"], input="\n".join(map(json.dumps, questions)), text=True)
    return [json.loads(line) for line in answers.splitlines()]


def test_the_installed_package_is_marked_as_typed():
    assert files("paizhuo_bot").joinpath("py.typed").is_file()


def test_cards_are_read_as_people_write_them():
    assert parse_cards("S3 s10, jk，hT JK") == ["S3", "S0", "jk", "H0", "JK"]
    assert points(deck()) == 100


def test_every_spelling_is_read_as_the_judge_reads_it():
    suits = {
        "D": "d Ｄ ♦ ♢ 方块 方塊 方片",
        "C": "♣ ♧ 梅花 草花",
        "H": "♥ ♡ ❤\ufe0f 红桃 紅桃 红心 紅心",
        "S": "♠ ♤ 黑桃",
    }
    ranks = {"0": "10 t １０ 十", "K": "k Ｋ", **dict(zip("23456789", "二三四五六七八九", strict=True))}
    meanings = {"小王": "jk", "小鬼": "jk", "大王": "JK", "大鬼": "JK", "ＪＫ": "JK"}
    for suit, rank in itertools.product(suits, ranks):
        for a, b in itertools.product(suits[suit].split(), ranks[rank].split()):
            meanings[a + b] = meanings[b + a] = suit + rank
    trick = {"ask": "trick", "game": "classic", "trump": "none", "level": "2"}
    leads = judge([{**trick, "hands": [typed], "plays": [typed]} for typed in meanings])
    expected = [[card] for card in meanings.values()]
    assert [parse_cards(f"{typed}；") for typed in meanings] == [answer["lead"] for answer in leads] == expected


@pytest.mark.parametrize("answer", [None, 3, True, "S1", "Jk", "♠", "大王3", "♠3♠", [["S3"]], itertools.repeat("S3")])
def test_anything_else_is_refused(answer):
    with pytest.raises((TypeError, ValueError), match="card"):
        parse_cards(answer)


def test_suits_and_order():
    order = Order("H", "7")
    assert order.sorted("S8 H2 D7 JK SA H7") == ["JK", "H7", "D7", "H2", "SA", "S8"]
    assert order.of_suit("S7 S6 H3", TRUMPS) == ["S7", "H3"]
    assert order.strength("S8") - order.strength("S6") == order.strength("D7") - order.strength("HA") == 1


@pytest.mark.parametrize(
    "order",
    [
        Order("H", "7"),
        Order("none", "A"),
        Order("S", "K", twos=True),
        Order("D", "2", twos=True),
        Order("C", "7", twos=True, without=("3", "4")),
        Order("none", "7", twos=True, without=("3", "4", "6")),
    ],
    ids=repr,
)
def test_the_order_agrees_with_the_judge(order):
    pairs = list(itertools.permutations([card for card in deck() if card[1] not in order.without], 2))
    rules = {"throws": False, "twos": order.twos, "without": order.without}
    game = "sandaha" if order.without else "tractor"
    trick = {"ask": "trick", "game": game, "rules": rules, "trump": order.trump, "level": order.level}
    answers = judge([{**trick, "hands": [[a], [b], [], []], "plays": [[a], [b]]} for a, b in pairs])
    assert [answer["winner"] == 1 for answer in answers] == [order.beats(b, a) for a, b in pairs]

    # Without throws, two pairs may be led only as a tractor.
    leads = judge([{**trick, "hands": [[a, a, b, b]], "plays": [[a, a, b, b]]} for a, b in pairs])
    neighbours = [order.suit(a) == order.suit(b) and abs(order.strength(a) - order.strength(b)) == 1 for a, b in pairs]
    assert ["lead" in answer for answer in leads] == neighbours


@pytest.mark.parametrize(
    ("link", "socket_url", "is_loopback"),
    [
        (" localhost:8080/r/AB-cd/?x=1#y", "ws://localhost:8080/api/v1/rooms/abcd/ws", True),
        ("https://example.org/cards/r/abcd", "wss://example.org/cards/api/v1/rooms/abcd/ws", False),
        ("ws://[::1]:80/api/v1/rooms/abcd/ws", "ws://[::1]:80/api/v1/rooms/abcd/ws", True),
    ],
)
def test_links(link, socket_url, is_loopback):
    assert Address.parse(link) == Address(socket_url, is_loopback)
