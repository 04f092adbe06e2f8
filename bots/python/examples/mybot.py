"""A bot for every game. Run it with `paizhuo-bot mybot.py ROOM_URL`."""

from paizhuo_bot import Bot, Card, Turn, points


class MyBot(Bot):
    name = "Example bot"

    def declare(self, turn: Turn) -> list[Card] | None:
        """Names a suit once it holds three cards of it."""
        for cards in filter(None, turn.options):
            if sum(card[0] == cards[0][0] for card in turn.view.hand) >= 3:
                return cards
        return None

    def play(self, turn: Turn) -> list[Card]:
        """Leads high, gives points to a winning partner, and otherwise takes the trick cheaply if it can."""
        order, view = turn.order, turn.view

        def strength(cards: list[Card]) -> int:
            return min(map(order.strength, cards))

        if not view.trick:
            return max(turn.options, key=lambda cards: (not order.is_trump(cards[0]), strength(cards), len(cards)))
        if view.winning in turn.partners:
            return max(turn.options, key=lambda cards: (points(cards), -strength(cards)))
        best = next(play.cards for play in view.trick if play.seat == view.winning)
        higher = [cards for cards in turn.options if all(order.beats(card, best[0]) for card in cards)]
        return min(higher, key=strength, default=turn.default)
