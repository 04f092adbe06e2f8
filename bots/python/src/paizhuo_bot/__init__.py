"""Shengji bots for a Paizhuo server: subclass `Bot`, and run `paizhuo-bot mybot.py ROOM_URL`."""

from .bot import Bot
from .cards import TRUMPS, Card, Cards, Order, parse_cards, points
from .turn import Bid, Call, Event, Play, Result, Turn, View

__all__ = [
    "TRUMPS",
    "Bid",
    "Bot",
    "Call",
    "Card",
    "Cards",
    "Event",
    "Order",
    "Play",
    "Result",
    "Turn",
    "View",
    "parse_cards",
    "points",
]
