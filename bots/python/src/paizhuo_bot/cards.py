"""Cards as the protocol writes them, and their suits and order in a hand."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

Card = str
"""A suit (`D C H S`) and a rank (`2`-`9`, `0` for ten, `J Q K A`), or `jk` or `JK`, the small and the big joker."""

Cards = str | Iterable[Card]
"""Cards as a bot may give them: a list, one card, or a string such as `"S3 10♥, 大王"`."""

TRUMPS = "trumps"
"""The suit that jokers, level cards and the trump suit make up, and the twos under `twos`."""

_SUITS = "DCHS"
_RANKS = "234567890JQKA"
_JOKERS = ("jk", "JK")
_POINTS = {"5": 5, "0": 10, "K": 10}
_FOUR_DECKS = 216
_SYNONYMS = {
    "D": "♦|♢|方块|方塊|方片",
    "C": "♣|♧|梅花|草花",
    "H": "♥|♡|❤|红桃|紅桃|红心|紅心",
    "S": "♠|♤|黑桃",
    "jk": "小王|小鬼",
    "JK": "大王|大鬼",
    **dict(zip(_RANKS, "二三四五六七八九十", strict=False)),
    # A phone puts one of these after a suit's symbol, to draw it as text or as an emoji.
    "": "\ufe0e|\ufe0f",
}
_SUITED_CARDS = {
    spelling: suit + rank
    for suit in _SUITS
    for typed, rank in [*zip(_RANKS, _RANKS, strict=True), ("10", "0"), ("T", "0")]
    for spelling in (suit + typed, typed + suit)
}


def parse_cards(cards: object) -> list[Card]:
    """A new list of `cards` in the protocol's spelling. Raises TypeError or ValueError for anything else."""
    if isinstance(cards, str):
        cards = re.findall(r"[^\s,;，、；]+", cards)
    if not isinstance(cards, Iterable):
        raise TypeError(f"expected cards such as 'S3' or ['S3', 'jk'], and got {cards!r}")
    parsed = []
    for card in cards:
        parsed.append(_parse_card(card))
        if len(parsed) > _FOUR_DECKS:
            raise ValueError("that is more cards than four decks have")
    return parsed


def _standard(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed)
    if not text.isascii():
        for standard, others in _SYNONYMS.items():
            text = re.sub(others, standard, text)
    return text.strip()


def _parse_card(card: object) -> Card:
    if isinstance(card, str):
        name = _standard(card)
        if name in _JOKERS:
            return name
        if found := _SUITED_CARDS.get(name.upper()):
            return found
    raise ValueError(f"{card!r} is no card: write a suit and a rank, such as 'S3' or 'H0', or 'jk' or 'JK'")


def parse_trump(trump: object) -> str:
    """A suit's letter, or `"none"`. Raises ValueError for anything else."""
    name = _standard(trump).upper() if isinstance(trump, str) else None
    if name == "NONE":
        return "none"
    if name is not None and name in tuple(_SUITS):
        return name
    raise ValueError(f"{trump!r} is no trump suit: write 'D', 'C', 'H', 'S' or 'none'")


def points(cards: Cards) -> int:
    """5 for each five, and 10 for each ten and king."""
    return sum(_POINTS.get(card[1], 0) for card in parse_cards(cards) if card not in _JOKERS)


@dataclass(frozen=True)
class Order:
    """How cards rank at `level`, where `trump` is a suit, `"none"`, or None until it is settled."""

    trump: str | None
    level: str
    twos: bool = False
    """Whether every two is a trump (常主)."""
    without: tuple[str, ...] = ()
    """The ranks that the pack lacks. Those on either side of one are neighbours."""

    @property
    def _trump_ranks(self) -> list[str]:
        """The ranks that are trumps in every suit, from low to high."""
        return ["2", self.level] if self.twos and self.level != "2" else [self.level]

    def is_trump(self, card: Card) -> bool:
        """Whether `card` is a joker, a level card, a two under `twos`, or of the trump suit."""
        return card in _JOKERS or card[1] in self._trump_ranks or card[0] == self.trump

    def suit(self, card: Card) -> str:
        """The suit that `card` follows: `TRUMPS`, or its letter."""
        return TRUMPS if self.is_trump(card) else card[0]

    def strength(self, card: Card) -> int:
        """The place of `card` in its suit. Neighbours differ by 1, and every trump is above every other card."""
        trump_ranks = self._trump_ranks
        plain = [rank for rank in _RANKS if rank not in trump_ranks and rank not in self.without]
        above_ace = 2 * len(plain)
        # In a trump rank, the card of the trump suit is a step above the others.
        steps_per_rank = 2 if self.trump in tuple(_SUITS) else 1
        if card in _JOKERS:
            return above_ace + steps_per_rank * len(trump_ranks) + _JOKERS.index(card)
        if card[1] in trump_ranks:
            return above_ace + steps_per_rank * trump_ranks.index(card[1]) + (card[0] == self.trump)
        lower_ranks = sum(rank in plain for rank in _RANKS[: _RANKS.index(card[1])])
        return lower_ranks + (len(plain) if card[0] == self.trump else 0)

    def beats(self, card: Card, earlier: Card) -> bool:
        """Whether the single `card` takes a trick from `earlier`, which is ahead in it."""
        return self.suit(card) in (TRUMPS, self.suit(earlier)) and self.strength(card) > self.strength(earlier)

    def of_suit(self, cards: Cards, suit: str) -> list[Card]:
        """Those of `cards` that follow `suit`, from high to low."""
        return [card for card in self.sorted(cards) if self.suit(card) == suit]

    def sorted(self, cards: Cards) -> list[Card]:
        """Trumps and then each other suit, from high to low."""
        return sorted(parse_cards(cards), key=lambda card: (self.suit(card), self.strength(card), card), reverse=True)
