"""A bot for `classic` in the named dialect. Run it with `paizhuo-bot myPlayer.py ROOM_URL`."""

# The calls may also be methods of a class `Player`, as in the other example.
hand = []
table = {}


def player_init():
    hand.clear()
    table.clear()


def set_role(role):
    """`banker`, `banker_right`, `banker_opposite` or `banker_left`."""
    table["role"] = role


def set_main_value(rank):
    table["level"] = rank


def set_main_color(suit):
    table["trump"] = suit


def add_card_and_is_snatch(card):
    hand.append(card)
    is_long = sum(held[0] == card[0] for held in hand) >= 3
    return card if card[1] == table["level"] and is_long else ""


def add_left_cards(cards):
    """Keeps its trumps, and then its points."""
    ranked = sorted(hand + cards, key=lambda card: (suit_of(card) == table["trump"], card[1] in "50K"))
    hand[:] = ranked[6:]
    return ranked[:6]


def play_out_cards(trick_number, plays):
    """`plays` are the `(order, role, card)` triples of the trick so far. It plays its oldest legal card."""
    led = suit_of(plays[0][2]) if plays else None
    card = next((card for card in hand if suit_of(card) == led), hand[0])
    hand.remove(card)
    return card


def finish_one_round(plays):
    table["last_trick"] = plays


def show_cards():
    return hand


def suit_of(card):
    is_trump = card.lower() == "jk" or card[1] == table["level"]
    return table["trump"] if is_trump else card[0]
