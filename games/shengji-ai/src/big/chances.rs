//! The chance that a seat's side wins a trick, from what the seats that are still to play may hold.

use paizhuo_shengji::{CardSet, Group, Seat, play::Run};

use super::{allies::Allies, outlook::Outlook};
use crate::{knowledge::TRUMP_BURIED, seat_array::MAX_SEATS, weigh::flag};

/// How much a ruff outweighs a higher card of the suit, when both sides can beat the play that is ahead.
const RUFF_WEIGHT: f32 = 4.0;
/// The chance that the banker of `sandaha` has buried or played all of a suit that an attacker would still have.
const BIDDER_VOID: f32 = 0.55;

/// The unseen cards of one group.
#[derive(Clone, Copy)]
pub struct Spread {
    pub cards: CardSet,
    /// The chance that a seat which isn't known to be void holds a given one of them.
    share: f32,
    /// The chance that such a seat holds none.
    void: f32,
}

impl Spread {
    pub fn of(outlook: &Outlook, group: Group) -> Spread {
        let cards = outlook.unseen.within(outlook.order, group);
        let holders = outlook.others().filter(|&other| !outlook.possible(other, group).is_empty()).count();
        let buried = if group == Group::Trumps { TRUMP_BURIED } else { 1.0 } * flag(outlook.buried.is_none());
        let public = &outlook.state.public;
        let kitty = buried * public.rules.kitty_size() as f32 / f32::from(public.counts[outlook.seat].max(1));
        let share = 1.0 / (holders as f32 + kitty).max(1.0);
        Spread { cards, share, void: none_of(cards.len() as f32 * share * (1.0 + share)) }
    }

    /// The chance that one seat holds a part of the form `run` that is above `top`, or any such part.
    pub fn holds(&self, outlook: &Outlook, run: Run, top: Option<u8>) -> f32 {
        let higher = || top.map_or(self.cards, |top| outlook.state.above(self.cards, top));
        let held = |times| higher().mask(times).count_ones() as f32;
        let ways = match run.width() {
            _ if run.is_tractor() => {
                let tops = self.cards.tops(outlook.order, run) >> top.map_or(0, |top| top + 1);
                tops.count_ones() as f32 * f32::from(outlook.state.public.rules.decks - 1).powi(2)
            }
            1 => higher().len() as f32 * (1.0 + self.share),
            2 => held(2) + 2.0 * held(3) + 3.0 * held(4),
            3 => held(3) + 3.0 * held(4),
            _ => held(4),
        };
        1.0 - none_of((0..run.size()).fold(ways, |expected, _| expected * self.share))
    }
}

/// The chance that something doesn't happen, when it is `expected` to so many times. It is close to `exp(-expected)`,
/// and the same on every platform.
fn none_of(expected: f32) -> f32 {
    1.0 / (1.0 + expected * (1.0 + expected * (0.5 + expected * expected * 0.15)))
}

/// How a trick is likely to end.
#[derive(Clone, Copy, Default)]
pub struct Chances {
    /// The seat's side wins it.
    pub ours: f32,
    /// No later opponent can beat the play that is ahead.
    pub stands: f32,
    /// How many later allies to expect to be able to ruff, and how many opponents.
    pub ally_ruffs: f32,
    pub opponent_ruffs: f32,
}

/// The seats that play after this one, in a trick of one group.
pub struct LaterSeats<'a> {
    outlook: &'a Outlook<'a>,
    pub group: Group,
    pub suit: Spread,
    pub trumps: Spread,
    pub count: usize,
    /// The first `count` of these: each seat, its chance to be void, and whether it may have trumps.
    seats: [(Seat, f32, bool); MAX_SEATS],
}

impl<'a> LaterSeats<'a> {
    pub fn new(outlook: &'a Outlook<'a>, group: Group, trumps: Spread, leader: Seat) -> Self {
        let suit = if group == Group::Trumps { trumps } else { Spread::of(outlook, group) };
        let mut later = LaterSeats { outlook, group, suit, trumps, count: 0, seats: [(leader, 0.0, false); MAX_SEATS] };
        for seat in outlook.others().take_while(|&seat| seat != leader) {
            let emptied = BIDDER_VOID * flag(outlook.state.banks_alone(seat) && group != Group::Trumps);
            let void = if outlook.possible(seat, group).is_empty() { 1.0 } else { suit.void.max(emptied) };
            let may_ruff = group != Group::Trumps && !outlook.possible(seat, Group::Trumps).is_empty();
            later.seats[later.count] = (seat, void, may_ruff);
            later.count += 1;
        }
        later
    }

    /// How many of the seats to expect to be void in the group.
    pub fn voids(&self) -> f32 {
        self.seats[..self.count].iter().map(|&(_, void, _)| void).sum()
    }

    /// The chances when `winner` is ahead with `cards`, and the lead's largest part has the form `run`.
    pub fn chances(&self, allies: &Allies, run: Run, winner: Seat, cards: CardSet) -> Chances {
        let ahead = allies.chances[winner];
        if self.count == 0 {
            return Chances { ours: ahead, stands: 1.0, ..Chances::default() };
        }
        let outlook = self.outlook;
        let top = cards.steps(outlook.order, run.width()).checked_ilog2().map(|top| top as u8);
        let is_ruffed = cards.within(outlook.order, self.group).is_empty();
        let extra = cards.len().saturating_sub(run.size());
        // A throw that stood can't be beaten in its suit, and its other parts make it harder to ruff.
        let higher = if is_ruffed || extra > 0 { 0.0 } else { self.suit.holds(outlook, run, top) };
        let ruffs = self.trumps.holds(outlook, run, top.filter(|_| is_ruffed)) / (1.0 + 0.25 * extra as f32);
        let mut chances = Chances { stands: 1.0, ..Chances::default() };
        let mut unhelped = 1.0;
        let mut our_weight = 0.0;
        let mut all_weight = f32::EPSILON;
        for &(seat, void, may_ruff) in &self.seats[..self.count] {
            let has_form = |group: Group| run.width() == 1 || !outlook.state.signs.lacks_sets[seat][group.index()];
            // The banker of `sandaha` has about as many trumps as two other seats.
            let is_long = |group| group == Group::Trumps && outlook.state.banks_alone(seat);
            let holds = |group, chance: f32| {
                flag(has_form(group)) * if is_long(group) { chance * (2.0 - chance) } else { chance }
            };
            let beats = holds(self.group, higher) * flag(void < 1.0);
            let ruff = holds(Group::Trumps, ruffs) * void * flag(may_ruff);
            let either = (beats + ruff).min(1.0);
            let ally = allies.chances[seat];
            chances.stands *= 1.0 - (1.0 - ally) * either;
            chances.ally_ruffs += ally * ruff;
            chances.opponent_ruffs += (1.0 - ally) * ruff;
            unhelped *= 1.0 - ally * either;
            our_weight += ally * (beats + RUFF_WEIGHT * ruff);
            all_weight += beats + RUFF_WEIGHT * ruff;
        }
        let helped = 1.0 - unhelped;
        let contested = (1.0 - chances.stands) * helped * our_weight / all_weight;
        Chances { ours: chances.stands * (ahead + (1.0 - ahead) * helped) + contested, ..chances }
    }
}
