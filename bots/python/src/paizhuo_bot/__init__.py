"""Shengji bots for a Paizhuo server: subclass `Bot`, and run `paizhuo-bot mybot.py ROOM_URL`."""

from .bot import Bot
from .cards import TRUMPS, Card, Cards, Order, parse_cards, points
from .turn import Event, Play, Turn, View

__all__ = ["TRUMPS", "Bot", "Card", "Cards", "Event", "Order", "Play", "Turn", "View", "parse_cards", "points"]
