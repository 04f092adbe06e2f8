//! Describing a play at a big table by features, and what each is worth in points.

use paizhuo_shengji::{CardSet, Group, Suit, play::Run};

use super::{
    allies::Allies,
    chances::{Chances, LaterSeats},
    outlook::Outlook,
};
use crate::{
    last_trick::kitty_multiplier,
    normal::plays::{lead_of, winning_play},
    public::hand_size,
    weigh::{ACE, features, flag},
};

features! {
    /// The columns come in pairs, for a lead and for a follow. The first pair is round numbers, for the features that a
    /// player would name. They assume a partner, so the banker of `sandaha` has the second pair, which was fitted once
    /// and is kept as a yardstick. Features without a weight are for the policy network.
    ///
    /// The *edge* is the chance that the seat's side wins the trick, less the chance that it loses.
    Features {
        /// The edge.
        edge: [3.0, 1.0, -0.64, 1.71],
        /// The edge, times the points on the table.
        table_points: [0.0, 0.5, 0.00, 0.51],
        /// The edge, times the play's own points.
        own_points: [0.5, 0.5, 0.51, 0.53],
        /// The edge, times the cards that later seats will add.
        later_cards: [0.5, 1.0, -0.92, 0.55],
        /// The edge, times the points that they would add at random.
        later_points: [0.0, 0.0, 0.12, 0.35],
        /// The edge, times the kitty's worth, in the last trick.
        kitty: [0.5, 0.5, -0.03, 0.00],
        /// The chance that this seat wins.
        mine: [1.0, 0.0, -3.16, 4.95],
        /// The same, times the plain winners that it could then lead.
        mine_with_winners: [0.0, 1.0, 2.27, -0.84],
        /// The same, times the sets that it could then lead.
        mine_with_sets: [0.0, 0.0, 1.50, 2.47],
        /// The same, late in the hand.
        mine_late: [0.0, 0.0, 21.11, 1.17],
        /// The play goes ahead, and may yet be beaten.
        forces: [0.0, 0.0, 3.16, 7.13],
        /// The play goes ahead of an ally.
        overtakes: [0.0, -1.0, 0.00, 0.00],
        /// The later allies that can ruff.
        ally_ruffs: [0.0, 0.0, 0.00, 0.00],
        /// The later opponents that can ruff.
        opponent_ruffs: [0.0, 0.0, 0.32, 7.43],
        /// The points in the plain cards spent.
        plain_points: [-0.1, -0.1, -0.11, 0.02],
        /// The steps of the plain cards spent.
        plain_steps: [0.0, -1.0, -3.07, -4.39],
        /// How near each is to the top of its suit.
        plain_tops: [0.0, -3.0, -2.61, -6.96],
        /// The plain sets spent or broken.
        plain_sets: [0.0, -2.0, 6.52, -9.91],
        /// How near each is to the top of the unseen sets.
        plain_set_tops: [0.0, 0.0, 0.79, 4.33],
        /// The trumps spent.
        trumps: [-3.0, -2.0, -2.47, -4.42],
        /// The same, late in the hand.
        trumps_late: [0.0, 0.0, 2.79, 8.72],
        /// The same, times the share of trumps in the hand.
        trumps_spare: [0.0, 0.0, 2.19, 1.36],
        /// The same, for the banker's side.
        trumps_banking: [0.0, 0.0, -2.47, -4.42],
        /// The same, times the points that an average trick has left.
        trumps_staked: [0.0, 0.0, 0.21, -0.19],
        /// The points in the trumps spent.
        trump_points: [-0.1, -0.1, -0.56, -0.32],
        /// The steps of the trumps spent.
        trump_steps: [-2.0, -2.0, 1.84, -1.78],
        /// How near each is to the top of the unseen trumps.
        trump_tops: [-10.0, -8.0, -0.59, -3.65],
        /// The same, times the points that an average trick has left.
        trump_tops_staked: [0.0, 0.0, -0.12, -0.21],
        /// The sets of trumps spent or broken.
        trump_sets: [0.0, -3.0, 0.00, -21.13],
        /// The kitty's worth, times how near the best trump kept is to the top, as the end nears.
        stopper: [0.5, 0.5, 0.17, 0.82],
        /// The sets that are broken.
        broken_sets: [-2.0, 0.0, -13.48, -0.40],
        /// The plain suits emptied, with trumps left to ruff them.
        voids: [1.0, 1.0, 5.48, 3.91],
        /// How short the plain suits played from become, with trumps left.
        shortness: [1.0, 1.0, 0.68, 3.43],
        /// The cards of a lead after its first.
        size: [0.0, 0.0, -0.04, 0.00],
        /// The lead is a throw.
        throw: [0.0, 0.0, -3.26, 0.00],
        /// The lead is a trump.
        trump_lead: [0.0, 0.0, -0.92, 0.00],
        /// A plain lead leaves winners of its own suit behind.
        winners_left: [-1.0, 0.0, -4.24, 0.00],
        /// The seat comes out as a friend.
        comes_out: [3.0, 3.0, 0.00, 0.00],
        /// The same, at a table with an odd number of seats, where the banker's side is the smaller.
        comes_out_outnumbered: [0.0, 0.0, 0.00, 0.00],
        /// Coming out, times the points by which the other attackers lag the pace that takes the bank.
        comes_out_ahead: [0.5, 0.5, 0.00, 0.00],
        /// The banker's side plays a called copy itself.
        spends_call: [-30.0, -30.0, 0.00, 0.00],
        /// The banker's side plays a copy that comes before a called one.
        clears_call: [5.0, 2.0, 0.00, 0.00],
        /// An attacker plays such a copy.
        passes_call: [0.0, 0.0, 0.00, 0.00],
        /// The banker's side leads a suit in which the next copy is called.
        seeks_friend: [6.0, 0.0, 0.00, 0.00],
        /// This and the rest are only for `sandaha`. The trumps that a lead of trumps draws from the other seats.
        draws: [0.0, 0.0, 1.17, 0.00],
        /// The same, times how many more trumps the seat has than each of them.
        draws_spare: [0.0, 0.0, -0.05, 0.00],
        /// The chance that the side loses the trick, times the points that later seats would add at random.
        risked_points: [0.0, 0.0, -0.25, -0.23],
        /// That chance, times the cards that later seats will discard.
        risked_discards: [0.0, 0.0, -1.14, -0.67],
        /// That chance, times the cards played and the points that an average trick has left.
        risked_stake: [0.0, 0.0, -0.76, 0.13],
        /// That chance, times the cards played, late in the hand.
        risked_late: [0.0, 0.0, 10.90, -0.19],
        /// The chance that the side wins the trick, times the cards that later seats will discard.
        won_discards: [0.0, 0.0, 1.13, 0.67],
        /// The kitty's worth, times the share of trumps in the cards kept, as the end nears.
        guard: [0.0, 0.0, -0.22, -0.79],
        /// The kitty's worth, if a pair of trumps is kept, as the end nears.
        pair_guard: [0.0, 0.0, 0.14, 0.27],
        /// How far the trumps kept outnumber another seat's, from -1 to 1, times the points that an average trick has left.
        outlasts: [0.0, 0.0, 0.28, 0.26],
        /// The same, times the kitty's worth instead.
        outlasts_kitty: [0.0, 0.0, -0.10, 0.05],
        /// The trumps played to a plain lead.
        ruffs: [0.0, 0.0, 0.00, -0.93],
        /// The chance that the side loses the trick, times the unseen points of its group.
        risked_suit: [0.0, 0.0, -0.04, 0.03],
        /// That chance, for a plain lead.
        risked_loser: [0.0, 0.0, -2.66, -1.08],
        /// The edge, times the trumps drawn.
        draws_surely: [0.0, 0.0, 0.54, 0.00],
        /// The trumps drawn, times the plain pairs and winners kept.
        draws_for_sets: [0.0, 0.0, -0.04, 0.00],
        /// The trumps drawn, times the plain singles kept that aren't winners.
        draws_with_losers: [0.0, 0.0, -0.08, 0.00],
        /// Those singles, times the kitty's worth, as the end nears.
        losers_late: [0.0, 0.0, -0.17, -0.24],
        /// The sets that are broken, late in the hand.
        sets_broken_late: [0.0, 0.0, 5.46, 9.06],
        /// How near each set of trumps spent is to the top of the unseen sets.
        trump_set_tops: [0.0, 0.0, -2.78, 7.61],
        /// The sets spent, when no unseen card of their group is paired.
        idle_sets: [0.0, 0.0, 2.63, 1.77],
    }
}

/// What the candidates of one decision in one group have in common.
pub struct Describer<'a> {
    outlook: &'a Outlook<'a>,
    pub later: LaterSeats<'a>,
    /// The plain cards in the hand that no unseen card beats.
    winners: CardSet,
    table_points: f32,
    /// The points in an average unseen card of the group.
    density: f32,
    /// What the kitty gives to attackers who win the last trick with a single.
    kitty: f32,
    /// How much of its hand the seat has played, from 0 to 1.
    progress: f32,
    /// The points that an average trick has left.
    stake: f32,
    /// For a follow: the form of the lead's largest part, and the chances if the play doesn't go ahead.
    followed: Option<(Run, Chances)>,
}

impl<'a> Describer<'a> {
    pub fn new(outlook: &'a Outlook<'a>, later: LaterSeats<'a>) -> Self {
        let Outlook { state, order, hand, unseen, .. } = *outlook;
        let rules = state.public.rules;
        let winners = Suit::ALL.map(Group::Plain).into_iter().fold(CardSet::EMPTY, |winners, group| {
            let top = unseen.within(order, group).steps(order, 1).checked_ilog2().unwrap_or(ACE.into());
            winners + state.above(hand.within(order, group), (top as u8).saturating_sub(1))
        });
        let kitty = outlook.buried.map_or(rules.kitty_size() as i32, CardSet::points);
        let mut describer = Describer {
            outlook,
            winners,
            table_points: state.public.trick.as_ref().map_or(0, |trick| trick.points()) as f32,
            density: later.suit.cards.points() as f32 / later.suit.cards.len().max(1) as f32,
            kitty: kitty as f32 * kitty_multiplier(rules),
            progress: 1.0 - hand.len() as f32 / hand_size(rules) as f32,
            stake: state.public.unplayed.points() as f32 / (hand.len() + 1) as f32,
            later,
            followed: None,
        };
        describer.followed = state.public.trick.as_ref().map(|trick| {
            let run = largest_run(outlook, lead_of(trick));
            (run, describer.ducked(&outlook.allies, run))
        });
        describer
    }

    /// The chances if the seat leaves the trick to the play that is ahead.
    fn ducked(&self, allies: &Allies, run: Run) -> Chances {
        let trick = self.outlook.state.public.trick.as_ref();
        trick.map(|trick| self.later.chances(allies, run, trick.winner(), winning_play(trick))).unwrap_or_default()
    }

    /// What a play with these `features` is worth, in points.
    pub fn worth(&self, features: &Features) -> f32 {
        let Outlook { state, seat, .. } = *self.outlook;
        features.worth(2 * usize::from(state.banks_alone(seat)) + usize::from(self.followed.is_some()))
    }

    /// The features of `cards`, if they stand as a lead or are a legal follow.
    pub fn describe(&self, cards: CardSet) -> Features {
        let mut features = Features::default();
        self.describe_calls(cards, &mut features);
        self.describe_trick(cards, &mut features);
        self.describe_spending(cards, &mut features);
        if self.outlook.state.bid.is_some() {
            self.describe_solo(cards, &mut features);
        }
        features
    }

    fn describe_calls(&self, cards: CardSet, features: &mut Features) {
        let Outlook { state, order, seat, .. } = *self.outlook;
        if !state.has_calls() {
            return;
        }
        let public = &state.public;
        let plays_call = state.plays_call(seat, cards);
        let is_earlier = !plays_call && !state.called(cards).is_empty();
        if !public.sides.attacks(seat) {
            let mut due = state.calls().filter(|call| state.copies_before(call) == 0);
            features.spends_call = flag(plays_call);
            features.clears_call = flag(is_earlier);
            features.seeks_friend =
                flag(self.followed.is_none() && due.any(|call| order.group(call.card) == self.later.group));
        } else if plays_call {
            let pace = public.rules.threshold() as f32 * self.progress;
            features.comes_out = 1.0;
            features.comes_out_outnumbered = (public.rules.ring().size() % 2) as f32;
            features.comes_out_ahead = pace - (public.points - state.captured[seat]) as f32;
        } else {
            features.passes_call = flag(is_earlier);
        }
    }

    fn describe_trick(&self, cards: CardSet, features: &mut Features) {
        let Outlook { state, order, seat, hand, unseen, .. } = *self.outlook;
        let trick = state.public.trick.as_ref();
        let joined = (features.comes_out > 0.0).then(|| Allies::guess(state, seat, hand, unseen, true));
        let allies = joined.as_ref().unwrap_or(&self.outlook.allies);
        let goes_ahead = trick.is_none_or(|trick| trick.is_beaten_by(cards));
        let run = self.followed.map_or_else(|| largest_run(self.outlook, cards), |(run, _)| run);
        let chances = match self.followed {
            Some((_, ducked)) if !goes_ahead && joined.is_none() => ducked,
            _ if !goes_ahead => self.ducked(allies, run),
            _ => self.later.chances(allies, run, seat, cards),
        };
        let size = cards.len() as f32;
        let edge = 2.0 * chances.ours - 1.0;
        features.edge = edge;
        features.table_points = edge * self.table_points;
        features.own_points = edge * cards.points() as f32;
        features.later_cards = edge * size * self.later.count as f32;
        features.later_points = features.later_cards * self.density;
        features.kitty = edge * self.kitty * size * flag(cards == hand);
        features.ally_ruffs = chances.ally_ruffs;
        features.opponent_ruffs = chances.opponent_ruffs;
        if goes_ahead {
            features.mine = chances.stands;
            features.mine_with_winners = chances.stands * (self.winners - cards).len().min(4) as f32;
            features.mine_with_sets = chances.stands * (hand - cards).pair_count().min(4) as f32;
            features.mine_late = chances.stands * self.progress;
            features.forces = 1.0 - chances.stands;
            features.overtakes = trick.map_or(0.0, |trick| allies.chances[trick.winner()]);
        }
        if trick.is_none() {
            features.size = size - 1.0;
            features.throw = flag(cards.len() > run.size());
            features.trump_lead = flag(self.later.group == Group::Trumps);
            features.winners_left = flag(!(self.winners - cards).within(order, self.later.group).is_empty());
        }
    }

    /// It builds on the other features.
    fn describe_solo(&self, cards: CardSet, features: &mut Features) {
        let Outlook { state, order, hand, unseen, .. } = *self.outlook;
        let size = cards.len() as f32;
        let risked = size * (1.0 - features.edge) / 2.0;
        features.risked_points = risked * self.later.count as f32 * self.density;
        features.risked_discards = risked * self.later.voids();
        features.risked_stake = risked * self.stake;
        features.risked_late = risked * self.progress;
        features.won_discards = (size - risked) * self.later.voids();
        let kept = hand - cards;
        let trumps = kept.within(order, Group::Trumps);
        let kitty = self.kitty * 2.0 / (1 + kept.len()) as f32;
        features.guard = kitty * trumps.len() as f32 / kept.len().max(1) as f32;
        features.pair_guard = kitty * flag(trumps.pair_count() > 0);
        let holders = self.outlook.others().filter(|&other| !self.outlook.possible(other, Group::Trumps).is_empty());
        let holders = holders.count() as f32;
        let spare = trumps.len() as f32 - self.later.trumps.cards.len() as f32 / holders.max(1.0);
        let outlasts = (spare - 1.0) / ((spare - 1.0).abs() + 2.0);
        features.outlasts = outlasts * self.stake;
        features.outlasts_kitty = outlasts * self.kitty;
        let plain = kept - trumps;
        let losers = (plain - plain.pairs() - self.winners).len() as f32;
        features.losers_late = losers * kitty;
        features.draws = features.trump_lead * size * holders;
        features.draws_spare = features.draws * spare;
        features.draws_surely = features.draws * features.edge;
        features.draws_for_sets = features.draws * (plain.len() as f32 - losers);
        features.draws_with_losers = features.draws * losers;
        let is_plain = self.later.group != Group::Trumps;
        features.ruffs = features.trumps * flag(is_plain);
        features.risked_suit = risked / size * self.later.suit.cards.points() as f32;
        features.risked_loser = risked / size * flag(is_plain);
        features.sets_broken_late = features.broken_sets * self.progress;
        for card in cards.held(1).filter(|&card| hand.count(card) > 1) {
            let rivals = unseen.within(order, order.group(card)).pairs();
            let higher = state.above(rivals, order.step(card)).pair_count();
            features.trump_set_tops += flag(order.group(card) == Group::Trumps) / (1 + higher) as f32;
            features.idle_sets += flag(rivals.is_empty());
        }
    }

    fn describe_spending(&self, cards: CardSet, features: &mut Features) {
        let Outlook { state, order, seat, hand, unseen, .. } = *self.outlook;
        let rules = state.public.rules;
        let kept = hand - cards;
        let kept_trumps = kept.within(order, Group::Trumps);
        let near_top = |higher: usize| f32::from(rules.decks) / (usize::from(rules.decks) + 2 * higher) as f32;
        for card in cards.held(1) {
            let group = order.group(card);
            let step = order.step(card);
            let higher = state.above(unseen.within(order, group), step);
            let copies = cards.count(card) as f32;
            let sets = (hand.count(card) - kept.count(card).max(1)) as f32;
            features.broken_sets += flag(kept.count(card) > 0);
            if group == Group::Trumps {
                features.trumps += copies;
                features.trump_points += copies * card.points() as f32;
                features.trump_steps += copies * f32::from(step) / f32::from(ACE);
                features.trump_tops += copies * near_top(higher.len());
                features.trump_sets += sets;
            } else {
                let left = kept.within(order, group).len();
                features.plain_points += copies * card.points() as f32;
                features.plain_steps += copies * f32::from(step) / f32::from(ACE);
                features.plain_tops += copies * near_top(2 * higher.len());
                features.plain_sets += sets;
                features.plain_set_tops += sets / (1 + higher.pair_count()) as f32;
                if !kept_trumps.is_empty() {
                    features.voids += copies * flag(left == 0) / cards.within(order, group).len() as f32;
                    features.shortness += copies * 2.0 / (2 + left) as f32;
                }
            }
        }
        if features.trumps > 0.0 {
            features.trumps_late = features.trumps * self.progress;
            features.trumps_spare =
                features.trumps * hand.within(order, Group::Trumps).len() as f32 / hand.len() as f32;
            features.trumps_banking = features.trumps * self.outlook.allies.banks;
            features.trumps_staked = features.trumps * self.stake;
            features.trump_tops_staked = features.trump_tops * self.stake;
        }
        if let Some(best) = kept_trumps.steps(order, 1).checked_ilog2() {
            let higher = state.above(self.later.trumps.cards, best as u8);
            let stake = self.kitty + state.public.hook_stake(seat, kept, unseen);
            features.stopper = stake * near_top(higher.len()) * 2.0 / (1 + kept.len()) as f32;
        }
    }
}

/// The form of the largest part of a lead.
fn largest_run(outlook: &Outlook, lead: CardSet) -> Run {
    let cut = || lead.parts(outlook.order).next().map_or(Run::SINGLE, |part| part.run);
    if lead.mask(2) == 0 { Run::SINGLE } else { cut() }
}
