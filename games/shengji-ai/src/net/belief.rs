//! The network that reads how a seat has played a suit, and tells what it is likely to hold there.

use std::sync::LazyLock;

use paizhuo_shengji::{BySeat, Card, Cards, Event, Group, Order, Rules, Seat, Trick, Trump};

use super::{Inputs, Layer, has_plain_throws, stored, value::Position};
use crate::{
    knowledge::Knowledge,
    normal::plays::winning_play,
    public::latest_hand,
    weigh::{descending, flag},
};

pub const WIDTH: usize = 128;
/// The kinds of card in a group: the thirteen ranks, and then the four steps of trumps above the ace.
const KINDS: usize = 17;
/// The lengths of a suit that are told apart. Any longer suit counts as the longest of them.
const LENGTHS: usize = 14;
/// An output for each kind's first copy, then for each kind's second, then for each length.
pub const OUTPUTS: usize = 2 * KINDS + LENGTHS;
const INPUTS: usize = 1 + 5 * 2 + KINDS * (4 + 2 * PLAY_TYPES) + 16 * 4 + 16 + 8 + 12 + 4 + 7 + 7 * PLAY_TYPES;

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
    played: [Cards; PLAY_TYPES],
    /// For each group, its latest play there.
    latest: [Cards; 5],
    declared: Cards,
    /// For each group, a bit for each step at which it let an opponent stay ahead. The four masks are for a single
    /// without points on the table, a single with points, a pair, and a trick that it could have ruffed.
    ducked: [[u16; 4]; 5],
    /// How often it led, and how often that was one card below the ace.
    leads: [u8; 2],
}

/// What every seat has chosen so far.
pub struct History(BySeat<SeatHistory>);

impl History {
    pub fn read(rules: &Rules, order: Order, events: &[Event]) -> History {
        let mut seats = BySeat::<SeatHistory>::default();
        let mut trick = None::<Trick>;
        for event in latest_hand(events) {
            match (event, &mut trick) {
                (Event::Declared { seat, cards, .. }, _) => seats[*seat].declared += cards.as_slice().into(),
                (Event::Played { seat, cards, .. }, Some(trick)) => seats[*seat].follow(trick, *seat, cards[..].into()),
                (Event::Played { seat, cards, .. }, None) => {
                    let history = &mut seats[*seat];
                    let lead = Cards::from(cards.as_slice());
                    history.played[PlayType::Led as usize] += lead;
                    history.leads[0] += 1;
                    history.leads[1] += u8::from(lead.len() == 1 && order.steps(lead) < 1 << 11);
                    trick = Some(Trick::new(order, rules.ruff, *seat, lead));
                }
                (Event::TrickWon { .. }, _) => trick = None,
                _ => {}
            }
            if let Event::Played { seat, cards, .. } = event {
                for &card in cards {
                    let group = order.group(card);
                    seats[*seat].latest[group.index()] = order.within(cards.as_slice().into(), group);
                }
            }
        }
        History(seats)
    }

    /// The inputs for what `holder` has in `group`. If `holder` is the seat of `knowledge`, they are for the kitty.
    pub fn inputs(&self, knowledge: &Knowledge, holder: Seat, group: Group) -> Inputs {
        let Knowledge { public, order, .. } = *knowledge;
        let mut inputs = Inputs::new();
        let in_kitty = holder == knowledge.seat;
        let trumps = group == Group::Trumps;
        let player = if in_kitty { public.burier } else { holder };
        let history = &self.0[player];
        let within = |cards| order.within(cards, group);
        let role = if in_kitty { 4 } else { Position::place(public.banker, holder).into() };
        inputs.one_of(5 * 2, 2 * role + usize::from(trumps));

        let mut kinds = |cards: Cards| {
            let first = inputs.block(KINDS);
            within(cards).distinct().iter().for_each(|card| inputs.set(first + kind(order, card), 1.0));
        };
        [public.unplayed, public.unplayed.pairs(), knowledge.unseen].into_iter().for_each(&mut kinds);
        for played in history.played {
            // The burier's plays mean one thing for its hand and another for the kitty, so each has its own inputs.
            [in_kitty, !in_kitty].into_iter().for_each(|off| kinds(if off { Cards::EMPTY } else { played }));
        }
        kinds(if in_kitty { Cards::EMPTY } else { history.latest[group.index()] });
        for steps in history.ducked[group.index()] {
            let first = inputs.block(16);
            descending(steps).filter(|_| !in_kitty).for_each(|step| inputs.set(first + usize::from(step), 1.0));
        }
        inputs.one_of(16, history.played.iter().map(|&cards| within(cards).len()).sum());
        inputs.one_of(8, usize::from(public.counts[player]) * 2 / (3 * usize::from(public.rules.decks)));
        history.leads.into_iter().for_each(|leads| inputs.one_of(6, leads.into()));

        let lacks = |group| order.within(public.limit[player], group).is_empty();
        inputs.one_of(4, Group::ALL[..4].iter().filter(|&&group| lacks(group)).count().saturating_sub(1));
        inputs.amount(flag(lacks(Group::Trumps)));
        inputs.amount(flag(lacks(group)));

        let names_group = |card: Card| card.suit().map_or(trumps, |suit| Group::Plain(suit) == group);
        let names_trumps =
            |cards: Cards| cards.iter().any(|card| card.suit().is_some_and(|suit| order.trump() == Trump::Suit(suit)));
        inputs.amount(flag(history.declared.iter().any(names_group)));
        inputs.amount(flag(names_trumps(history.declared)));
        inputs.amount(flag(history.declared.pair_count() > 0));
        inputs.amount(flag(self.0.iter().all(|(_, history)| history.declared.is_empty())));
        inputs.amount(flag(!has_plain_throws(public.rules)));
        for played in history.played {
            inputs.one_of(4, within(played).len());
            inputs.amount(within(played).pair_count() as f32);
            let elsewhere = played - within(played);
            inputs.amount(elsewhere.len() as f32 / 8.0);
            inputs.amount(elsewhere.points() as f32 / 30.0);
        }
        inputs
    }
}

impl SeatHistory {
    fn follow(&mut self, trick: &mut Trick, seat: Seat, cards: Cards) {
        let order = *trick.order();
        let led = trick.group();
        let followed = order.within(cards, led);
        let ours = trick.winner().sides_with(seat);
        let (inside, outside) = match trick.is_beaten_by(cards) {
            true => (PlayType::WentAhead, PlayType::Ruffed),
            false if ours => (PlayType::UnderPartner, PlayType::DiscardedToPartner),
            false => (PlayType::UnderOpponent, PlayType::DiscardedToOpponent),
        };
        self.played[inside as usize] += followed;
        self.played[outside as usize] += cards - followed;
        let best = winning_play(trick);
        let top = 1 << order.steps(best).checked_ilog2().unwrap_or(0);
        if matches!(inside, PlayType::UnderOpponent) && best.len() <= 2 {
            if followed.is_empty() && best.len() == 1 {
                self.ducked[Group::Trumps.index()][3] |= if order.group_of(best) == Some(led) { 1 } else { top };
            } else if order.group_of(best) == Some(led) && !trick.shape().is_throw() {
                let kind = if best.len() == 2 { 2 } else { usize::from(trick.points() > 0) };
                self.ducked[led.index()][kind] |= top;
            }
        }
        trick.add(cards);
    }
}

fn kind(order: &Order, card: Card) -> usize {
    match (order.step(card), card.rank()) {
        (..12, Some(rank)) => rank.index().into(),
        (step, _) => usize::from(step) + 1,
    }
}

/// The output for holding a first or a second copy of `card`.
pub fn card_output(order: &Order, card: Card, second: bool) -> usize {
    kind(order, card) + KINDS * usize::from(second)
}

/// The output for holding `length` cards of the group.
pub fn length_output(length: usize) -> usize {
    2 * KINDS + length.min(LENGTHS - 1)
}

/// Its outputs are log-odds that add up: a deal is as likely as the exponential of their sum over all holders.
#[derive(Clone)]
pub struct BeliefNet {
    pub hidden: Layer<WIDTH>,
    pub middle: Layer<WIDTH>,
    pub out: Layer<OUTPUTS>,
}

static NETWORKS: [LazyLock<BeliefNet>; 2] = [
    LazyLock::new(|| BeliefNet::new(&mut stored(include_bytes!("../../weights/belief-1.bin")))),
    LazyLock::new(|| BeliefNet::new(&mut stored(include_bytes!("../../weights/belief-2.bin")))),
];

impl BeliefNet {
    pub fn new(weights: &mut impl Iterator<Item = f32>) -> BeliefNet {
        let hidden = Layer::new(INPUTS, weights);
        let middle = Layer::new(1 + WIDTH, weights);
        BeliefNet { hidden, middle, out: Layer::new(1 + 2 * WIDTH, weights) }
    }

    pub fn of(rules: &Rules) -> &'static BeliefNet {
        &NETWORKS[usize::from(rules.decks > 1)]
    }

    /// The inputs of the middle layer and of the last, which reads both layers before it.
    pub fn inner(&self, inputs: &Inputs) -> [Inputs<{ 2 * WIDTH + 2 }>; 2] {
        let hidden = self.hidden.sums(inputs);
        let middle = Inputs::rectified(&[&hidden]);
        let out = Inputs::rectified(&[&hidden, &self.middle.sums(&middle)]);
        [middle, out]
    }

    pub fn odds(&self, inputs: &Inputs) -> [f32; OUTPUTS] {
        self.out.sums(&self.inner(inputs)[1])
    }
}
