//! The network that reads how a seat has played a suit, and tells what it is likely to hold there. Since a friend is
//! whoever holds a called card, this is also the search's belief about who the friends are.

use paizhuo_shengji::{Card, CardSet, Event, Group, Order, Rules, Seat, Trump, View};

use super::{
    Inputs, Layer, has_plain_throws,
    weights::{Files, files},
};
use crate::{
    public::latest_hand,
    seat_array::{Seats, place},
    state::{Public, STEPS, State},
    turn::Turn,
    weigh::{ACE, descending, flag},
};

const WIDTH: usize = 128;
/// The kinds of card in a group: the thirteen ranks, and then the steps of trumps above the ace.
const KINDS: usize = STEPS + 1;
/// The lengths of a suit that are told apart. Any longer suit counts as the longest of them.
const LENGTHS: usize = 26;
/// An output for each kind's first copy, then for each kind's later ones, then for each length.
pub const OUTPUTS: usize = 2 * KINDS + LENGTHS;
const INPUTS: usize =
    1 + 5 * 2 + KINDS * (4 + 2 * PLAY_TYPES) + STEPS * 4 + 16 + 8 + 12 + 4 + 7 + 7 * PLAY_TYPES + KINDS + 10;

/// How a card came to be played.
#[derive(Clone, Copy)]
enum PlayType {
    Led,
    WentAhead,
    UnderPartner,
    UnderOpponent,
    Ruffed,
    DiscardedToPartner,
    DiscardedToOpponent,
}

const PLAY_TYPES: usize = 7;

/// The choices that one seat has made.
#[derive(Clone, Copy, Default)]
struct SeatHistory {
    played: [CardSet; PLAY_TYPES],
    /// For each group, its latest play there.
    latest: [CardSet; 5],
    declared: CardSet,
    /// For each group, a bit for each step at which it let an opponent stay ahead. The four masks are for a single
    /// without points on the table, a single with points, a pair, and a trick that it could have ruffed.
    ducked: [[u32; 4]; 5],
    /// How often it led, and how often that was one card below the ace.
    leads: [u8; 2],
}

/// What every seat has chosen so far.
pub struct History(Seats<SeatHistory>);

impl History {
    /// The history before the first lead, when each seat has `declared` with these cards.
    pub fn new(rules: &Rules, declared: Seats<CardSet>) -> History {
        History(Seats::from_fn(rules.ring(), |seat| SeatHistory { declared: declared[seat], ..SeatHistory::default() }))
    }

    pub fn read(state: &State, view: &View, events: &[Event]) -> History {
        let Public { rules, order, .. } = state.public;
        let mut declared = Seats::filled(CardSet::EMPTY);
        for event in latest_hand(events) {
            if let Event::Declared { seat, cards, .. } = event {
                declared[*seat] += cards.as_slice().into();
            }
        }
        let mut history = History::new(rules, declared);
        Public::read_with(rules, order, view, events, |public, seat, cards| history.note(public, seat, cards));
        history
    }

    /// Notes a play that `public` doesn't have yet.
    pub fn note(&mut self, public: &Public, seat: Seat, cards: CardSet) {
        let order = &public.order;
        let history = &mut self.0[seat];
        for group in Group::ALL.into_iter().filter(|&group| !cards.within(order, group).is_empty()) {
            history.latest[group.index()] = cards.within(order, group);
        }
        let Some(trick) = &public.trick else {
            history.played[PlayType::Led as usize] += cards;
            history.leads[0] += 1;
            history.leads[1] += u8::from(cards.len() == 1 && cards.steps(order, 1) < 1 << ACE);
            return;
        };
        let led = trick.group();
        let followed = cards.within(order, led);
        let ours = public.sides.attacks(trick.winner()) == public.sides.attacks(seat);
        let (inside, outside) = match trick.is_beaten_by(cards) {
            true => (PlayType::WentAhead, PlayType::Ruffed),
            false if ours => (PlayType::UnderPartner, PlayType::DiscardedToPartner),
            false => (PlayType::UnderOpponent, PlayType::DiscardedToOpponent),
        };
        history.played[inside as usize] += followed;
        history.played[outside as usize] += cards - followed;
        let best = trick.winning_play();
        let top = 1 << best.steps(order, 1).checked_ilog2().unwrap_or(0);
        if matches!(inside, PlayType::UnderOpponent) && best.len() <= 2 {
            if followed.is_empty() && best.len() == 1 {
                history.ducked[Group::Trumps.index()][3] |= if best.group(order) == Some(led) { 1 } else { top };
            } else if best.group(order) == Some(led) && !trick.shape().is_throw() {
                let kind = if best.len() == 2 { 2 } else { usize::from(trick.points() > 0) };
                history.ducked[led.index()][kind] |= top;
            }
        }
    }

    /// The inputs for what `holder` has in `group`. If `holder` is the seat whose turn it is, they are for the kitty.
    pub fn inputs(&self, turn: &Turn, holder: Seat, group: Group) -> Inputs<192> {
        let state = turn.state;
        let public = &state.public;
        let Public { rules, ref order, .. } = *public;
        let mut inputs = Inputs::new();
        let in_kitty = holder == turn.seat;
        let trumps = group == Group::Trumps;
        let player = if in_kitty { public.burier } else { holder };
        let history = &self.0[player];
        let within = |cards: CardSet| cards.within(order, group);
        let role = match place(rules.ring(), public.banker, holder) {
            _ if in_kitty => 4,
            0 => 0,
            _ if !public.sides.attacks(holder) => 2,
            place if 2 * place < rules.ring().size() => 1,
            _ => 3,
        };
        inputs.one_of(5 * 2, 2 * role + usize::from(trumps));

        let mut kinds = |cards: CardSet| {
            let first = inputs.block(KINDS);
            within(cards).held(1).for_each(|card| inputs.set(first + kind(order, card), 1.0));
        };
        [public.unplayed, public.unplayed.pairs(), turn.unseen()].into_iter().for_each(&mut kinds);
        for played in history.played {
            // The burier's plays mean one thing for its hand and another for the kitty, so each has its own inputs.
            [in_kitty, !in_kitty].into_iter().for_each(|off| kinds(if off { CardSet::EMPTY } else { played }));
        }
        kinds(if in_kitty { CardSet::EMPTY } else { history.latest[group.index()] });
        let called = within(state.called(public.unplayed));
        kinds(called);
        for steps in history.ducked[group.index()] {
            let first = inputs.block(STEPS);
            descending(steps).filter(|_| !in_kitty).for_each(|step| inputs.set(first + usize::from(step), 1.0));
        }
        inputs.one_of(16, history.played.iter().map(|&cards| within(cards).len()).sum());
        inputs.one_of(8, usize::from(public.counts[player]) * 2 / (3 * usize::from(rules.decks)));
        history.leads.into_iter().for_each(|leads| inputs.one_of(6, leads.into()));

        let lacks = |group| public.limit[player].within(order, group).is_empty();
        inputs.one_of(4, Group::ALL[..4].iter().filter(|&&group| lacks(group)).count().saturating_sub(1));
        inputs.amount(flag(lacks(Group::Trumps)));
        inputs.amount(flag(lacks(group)));

        let names_group = |card: Card| card.suit().map_or(trumps, |suit| Group::Plain(suit) == group);
        let names_trumps = |card: Card| card.suit().is_some_and(|suit| order.trump() == Trump::Suit(suit));
        inputs.amount(flag(history.declared.iter().any(names_group)));
        inputs.amount(flag(history.declared.iter().any(names_trumps)));
        inputs.amount(flag(history.declared.pair_count() > 0));
        inputs.amount(flag(rules.ring().seats().all(|seat| self.0[seat].declared.is_empty())));
        inputs.amount(flag(!has_plain_throws(rules)));
        for played in history.played {
            inputs.one_of(4, within(played).len());
            inputs.amount(within(played).pair_count() as f32);
            let elsewhere = played - within(played);
            inputs.amount(elsewhere.len() as f32 / 8.0);
            inputs.amount(elsewhere.points() as f32 / 30.0);
        }

        let calls = state.calls().filter(|call| called.count(call.card) > 0);
        inputs.amount(calls.map(|call| state.copies_before(call)).sum::<usize>() as f32);
        inputs.amount(flag(state.has_calls()));
        inputs.amount(flag(rules.friends() > 0));
        inputs.amount((state.signs.leanings[player].sqrt() - 1.0) * flag(!called.is_empty()));
        inputs.amount(flag(!state.is_small && state.signs.lacks_sets[player][group.index()]));
        inputs.amount(state.bid.map_or(0.0, |bid| (rules.threshold() - bid) as f32 / 20.0));
        inputs.amount(f32::from(rules.decks.saturating_sub(2)));
        inputs.amount((rules.ring().size() as f32 - 4.0) / 2.0);
        inputs.amount(flag(rules.twos));
        inputs.amount(rules.without.len() as f32 / 2.0);
        inputs
    }
}

fn kind(order: &Order, card: Card) -> usize {
    match (order.step(card), card.rank()) {
        (..=ACE, Some(rank)) => rank.index().into(),
        (step, _) => usize::from(step) + 1,
    }
}

/// The output for holding a first copy of `card`, or a `later` one.
pub fn card_output(order: &Order, card: Card, later: bool) -> usize {
    kind(order, card) + KINDS * usize::from(later)
}

/// The output for holding `length` cards of the group.
pub fn length_output(length: usize) -> usize {
    2 * KINDS + length.min(LENGTHS - 1)
}

/// Its outputs are log-odds that add up: a deal is as likely as the exponential of their sum over all holders.
pub struct BeliefNet {
    hidden: Layer<WIDTH>,
    middle: Layer<WIDTH>,
    /// Reads both layers before it.
    out: Layer<OUTPUTS>,
}

static FILES: Files<BeliefNet> = files!("belief");

impl BeliefNet {
    pub fn of(rules: &Rules) -> &'static BeliefNet {
        FILES.network(rules, |_, weights| BeliefNet {
            hidden: Layer::new(INPUTS, weights),
            middle: Layer::new(1 + WIDTH, weights),
            out: Layer::new(1 + 2 * WIDTH, weights),
        })
    }

    pub fn odds(&self, inputs: &Inputs<192>) -> [f32; OUTPUTS] {
        let hidden = self.hidden.sums(inputs);
        let middle = self.middle.sums(&Inputs::<{ WIDTH + 2 }>::rectified(&[&hidden]));
        self.out.sums(&Inputs::<{ 2 * WIDTH + 2 }>::rectified(&[&hidden, &middle]))
    }
}
