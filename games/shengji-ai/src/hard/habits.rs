//! The choices that a human partner dislikes, and the signals that it expects.
//!
//! The search makes such a choice only if it finds it better by the habit's cost. `train habits` counts them, and
//! measures what they gain.

use paizhuo_shengji::{Card, CardSet, Group, Order, Rules, Seat, Suit, View};

use crate::{declare::Declare, public::hand_size, turn::Turn, weigh::ACE};

/// The index of the jack among the ranks.
const JACK: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    /// It changes the trumps that its partner has declared.
    OverridesPartner,
    /// It declares no trump suit.
    NoTrump,
    /// It buries cards of a suit, and keeps only a king or a ten there.
    BareHonour,
    /// It leads trumps when every opponent has shown that it has none, and it could lead something else.
    TrumpsUnopposed,
    /// As the banker, it opens with a small single while it holds a plain ace.
    SmallOpening,
    /// It leads a plain king or ten alone, while an ace of the suit is unseen.
    HonourUnderAce,
    /// It follows with one joker of a pair, for ten points or fewer.
    SplitsJokers,
    /// It holds the next winner in the suit of its partner's ace, and doesn't signal.
    GivesNoSignal,
    /// Its partner put a jack or a queen on its ace, and it leads another suit.
    IgnoresHighCard,
    /// The same for points, which a partner may also give just to have them won.
    IgnoresPoints,
}

impl Habit {
    /// In levels.
    pub fn cost(self) -> f32 {
        match self {
            Habit::OverridesPartner => 0.55,
            Habit::BareHonour | Habit::TrumpsUnopposed => 0.12,
            Habit::NoTrump | Habit::SmallOpening | Habit::GivesNoSignal | Habit::IgnoresHighCard => 0.06,
            Habit::HonourUnderAce | Habit::SplitsJokers | Habit::IgnoresPoints => 0.02,
        }
    }

    pub fn of_declaration(rules: &Rules, current: Option<Declare>, new: Declare) -> Option<Habit> {
        let is_partners = |current: Declare| current.seat != new.seat && !rules.sides(new.seat).attacks(current.seat);
        match current {
            Some(current) if current.trump() == new.trump() => None,
            Some(current) if is_partners(current) => Some(Habit::OverridesPartner),
            _ => new.card.suit().is_none().then_some(Habit::NoTrump),
        }
    }

    pub fn of_bury(turn: &Turn, cards: CardSet) -> Option<Habit> {
        let order = &turn.state.public.order;
        let is_bared = |group: Group| {
            let kept = (turn.hand - cards).within(order, group);
            kept.len() == 1 && kept.iter().all(|card| is_honour(order, card)) && !cards.within(order, group).is_empty()
        };
        (has_partner(turn) && Suit::ALL.map(Group::Plain).into_iter().any(is_bared)).then_some(Habit::BareHonour)
    }

    pub fn of_play(turn: &Turn, view: &View, cards: CardSet) -> Option<Habit> {
        if !has_partner(turn) {
            return None;
        }
        let Some(trick) = &turn.state.public.trick else { return Habit::of_lead(turn, view, cards) };
        let splits = |joker| cards.count(joker) == 1 && turn.hand.count(joker) == 2;
        let signals = signals(turn);
        if [Card::SMALL_JOKER, Card::BIG_JOKER].into_iter().any(splits) && trick.points() <= 10 {
            Some(Habit::SplitsJokers)
        } else {
            (!signals.is_empty() && !signals.contains(cards)).then_some(Habit::GivesNoSignal)
        }
    }

    fn of_lead(turn: &Turn, view: &View, cards: CardSet) -> Option<Habit> {
        let Turn { state, hand, .. } = *turn;
        let order = &state.public.order;
        let group = cards.group(order)?;
        let plain = hand - hand.within(order, Group::Trumps);
        let single = cards.iter().next().filter(|_| cards.len() == 1);
        let ace_is_out = !turn.unseen().within(order, group).on_step(order, ACE).is_empty();
        let opens = hand.len() == hand_size(state.public.rules) && !plain.on_step(order, ACE).is_empty();
        let asked = request(turn, view);
        if group == Group::Trumps && !plain.is_empty() && opponents(turn).all(|other| lacks(turn, other, group)) {
            Some(Habit::TrumpsUnopposed)
        } else if asked.is_some_and(|signal| order.group(signal) == group) {
            None
        } else if single.is_some_and(|card| is_honour(order, card)) && ace_is_out {
            Some(Habit::HonourUnderAce)
        } else if opens && single.is_some_and(|card| order.step(card) < ACE) {
            Some(Habit::SmallOpening)
        } else {
            asked.map(|signal| if signal.points() > 0 { Habit::IgnoresPoints } else { Habit::IgnoresHighCard })
        }
    }
}

/// The cards that would ask the partner to lead its ace's suit again. There are none unless the seat would win that lead.
pub fn signals(turn: &Turn) -> CardSet {
    let public = &turn.state.public;
    let order = &public.order;
    let partners = public.trick.filter(|trick| trick.winner() == trick.leader() && turn.is_with(trick.leader()));
    let Some(trick) = partners.filter(|trick| has_partner(turn) && is_plain_ace(order, trick.winning_play())) else {
        return CardSet::EMPTY;
    };
    let [suit, unseen] = [turn.hand, turn.unseen()].map(|cards| cards.within(order, trick.group()));
    let top = |cards: CardSet| cards.steps(order, 1).checked_ilog2();
    let keeps_winner = |&card: &Card| suit.len() > 1 && top(suit - card.into()) >= top(unseen);
    (suit - suit.pairs()).iter().filter(|&card| is_signal(order, card)).filter(keeps_winner).collect()
}

/// The signal that a partner gave on the seat's own ace in the last trick, if the suit can safely be led again.
fn request(turn: &Turn, view: &View) -> Option<Card> {
    let order = &turn.state.public.order;
    let (lead, follows) = view.last_trick.as_ref()?.plays.split_first()?;
    let group = order.group(*lead.cards.first()?);
    let was_own_ace = lead.seat == turn.seat && is_plain_ace(order, lead.cards.as_slice().into());
    let can_lead =
        !turn.hand.within(order, group).is_empty() && !opponents(turn).any(|other| lacks(turn, other, group));
    let mut given = follows.iter().filter(|play| turn.is_with(play.seat)).flat_map(|play| &play.cards).copied();
    given.find(|&card| was_own_ace && can_lead && order.group(card) == group && is_signal(order, card))
}

/// Nobody minds the habits of a seat that plays alone, or whose friends are still hidden.
fn has_partner(turn: &Turn) -> bool {
    !turn.state.has_calls() && turn.others().any(|other| turn.is_with(other))
}

fn opponents(turn: &Turn) -> impl Iterator<Item = Seat> {
    turn.others().filter(|&other| !turn.is_with(other))
}

fn lacks(turn: &Turn, seat: Seat, group: Group) -> bool {
    turn.state.signs.lacks[seat][group.index()]
}

fn is_plain_ace(order: &Order, cards: CardSet) -> bool {
    cards.len() == 1 && cards.group(order) != Some(Group::Trumps) && cards.steps(order, 1) == 1 << ACE
}

/// A plain king or ten that isn't its suit's top card.
fn is_honour(order: &Order, card: Card) -> bool {
    card.points() == 10 && order.group(card) != Group::Trumps && order.step(card) < ACE
}

fn is_signal(order: &Order, card: Card) -> bool {
    order.step(card) < ACE && (card.points() > 0 || card.rank().is_some_and(|rank| rank.index() >= JACK))
}
