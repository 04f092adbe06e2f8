"""A bot for `classic` in the positional dialect. Run it with `paizhuo-bot myPlayer.py ROOM_URL`."""

RANKS = "234567890JQKA"


class Player:
    def __init__(self, name):
        self.name = name

    def player_init(self):
        self.hand, self.trump = [], None

    def set_role(self, role):
        """`a`, `b`, `c` or `d`, by seat."""
        self.role = role

    def set_main_value(self, rank):
        self.level = rank

    def set_main_color(self, suit):
        self.trump = suit

    def add_card_and_is_snatch(self, card):
        self.hand.append(card)
        return card if card[1] == self.level and card != "JK" and not self.trump else ""

    def add_left_cards(self, cards):
        self.hand = sorted(self.hand + cards, key=self.strength)
        buried, self.hand = self.hand[:6], self.hand[6:]
        return buried

    def play_out_cards(self, turn, cards):
        """`turn` is its position in the trick, from 0, and `cards` are those played before it."""
        following = [card for card in self.hand if turn and self.suit(card) == self.suit(cards[0])]
        card = max(following, key=self.strength) if following else min(self.hand, key=self.strength)
        self.hand.remove(card)
        return card

    def finish_one_round(self, cards, turn):
        self.last_trick = cards

    def show_cards(self):
        return self.hand

    def suit(self, card):
        return self.trump if card in ("jk", "JK") or card[1] == self.level else card[0]

    def strength(self, card):
        return self.suit(card) == self.trump, card == "JK", card == "jk", card[1] == self.level, RANKS.find(card[1])
