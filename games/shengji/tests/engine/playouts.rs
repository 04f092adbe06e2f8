//! Whole matches of random moves under random switches.

use std::collections::HashSet;

use paizhuo_shengji::{
    Card, CardSet, Dealing, Fact, Group, HandResult, Hook, Kitty, OwnCall, Phase, Rules, Seat, Table, Teams, Waiting,
};

use crate::{chance::Chance, fixture::set};

/// What the facts of one hand add up to, worked out again from the cards that were played.
#[derive(Clone, Default)]
struct Tally {
    /// The tally before each play of the trick that can be taken back.
    before_plays: Vec<Tally>,
    kitty_taker: Option<Seat>,
    played: Vec<Card>,
    /// The points of each trick with its winner, and the penalty of each failed throw with its leader.
    tricks: Vec<(Seat, i32)>,
    penalties: Vec<(Seat, i32)>,
    /// Each call, with the number of copies that are still to come.
    calls: Vec<(Card, i32)>,
    friends: Vec<Seat>,
}

impl Tally {
    fn add(&mut self, fact: &Fact, table: &Table) {
        match fact {
            Fact::Opened(_) => *self = Tally::default(),
            Fact::Called(_, calls) => self.calls = calls.iter().map(|call| (call.card, call.nth.into())).collect(),
            Fact::KittyTaken(seat, _) => self.kitty_taker = Some(*seat),
            Fact::Played(seat, cards) => self.play(*seat, cards, table),
            Fact::TakenBack(_, plays) => {
                let mut before_plays = std::mem::take(&mut self.before_plays);
                let before = before_plays.drain(before_plays.len() - plays.len()..).next().unwrap();
                *self = Tally { before_plays, ..before };
            }
            Fact::ThrowFailed { seat, penalty, .. } => self.penalties.push((*seat, *penalty)),
            Fact::TrickWon(seat, points) => self.tricks.push((*seat, *points)),
            Fact::Scored(result) if result.forfeited_by.is_none() && !result.surrendered => {
                self.check_result(result, table)
            }
            _ => {}
        }
    }

    fn play(&mut self, seat: Seat, cards: &[Card], table: &Table) {
        if table.view(None).trick.len() == 1 {
            self.before_plays.clear();
        }
        self.before_plays.push(Tally { before_plays: Vec::new(), ..self.clone() });
        self.played.extend(cards);
        if table.rules().own_call == OwnCall::Skipped && self.bankers(table).contains(&seat) {
            return;
        }
        for card in cards {
            for (_, to_come) in self.calls.iter_mut().filter(|(called, _)| called == card) {
                *to_come -= 1;
                self.friends.extend((*to_come == 0).then_some(seat));
            }
        }
    }

    fn bankers(&self, table: &Table) -> Vec<Seat> {
        let banker = table.view(None).banker.unwrap();
        let is_with_banker = |seat: &Seat| match table.rules().teams {
            Teams::Fixed => seat.index() % 2 == banker.index() % 2,
            _ => *seat == banker || self.friends.contains(seat),
        };
        table.rules().ring().seats().filter(is_with_banker).collect()
    }

    fn attackers_points(&self, bankers: &[Seat]) -> i32 {
        let won = self.tricks.iter().filter(|(seat, _)| !bankers.contains(seat)).map(|(_, points)| *points);
        won.chain(self.penalties.iter().map(|(seat, cost)| if bankers.contains(seat) { *cost } else { -cost })).sum()
    }

    fn check_result(&self, result: &HandResult, table: &Table) {
        let (view, bankers) = (table.view(None), self.bankers(table));
        assert_eq!(view.captured.iter().sum::<i32>(), set(&self.played).points());
        assert_eq!((result.points, &result.bankers), (self.attackers_points(&bankers), &bankers));
        assert_eq!(result.kitty_points, set(&result.kitty).points());
        assert_eq!(result.total, (result.points + result.kitty_points * result.multiplier).max(0));
        let last = view.last_trick.as_ref().unwrap();
        let winning = &last.plays.iter().find(|play| play.seat == last.winner).unwrap().cards;
        let rules = table.rules();
        let is_plain = rules.order(view.trump.unwrap(), view.level).group(winning[0]) != Group::Trumps;
        assert_eq!(result.multiplier == 0, bankers.contains(&last.winner) || rules.kitty == Kitty::Ruffed && is_plain);
        let can_hook =
            matches!((rules.hook, &*view.level.to_string()), (Hook::Jack, "J") | (Hook::JackQueen, "J" | "Q"));
        let hooks = !result.held
            && !bankers.contains(&last.winner)
            && winning.iter().any(|card| card.rank() == Some(view.level));
        assert_eq!(result.hooked.contains(&view.banker.unwrap()), can_hook && hooks);
        assert_eq!(result.held, result.total < result.bid.unwrap_or(rules.threshold()));
        assert!(view.counts.iter().all(|&count| count == 0));
        let mut after_banker = (1..).map(|places| table.rules().ring().after(view.banker.unwrap(), places));
        assert_eq!(after_banker.find(|seat| bankers.contains(seat) == result.held), Some(result.next_banker));
    }

    /// Every card is in a hand, in the kitty or played, and the points are those of the tricks.
    fn check_conserved(&self, table: &Table) {
        let view = table.view(None);
        let mut all = self.played.clone();
        all.extend(table.rules().ring().seats().flat_map(|seat| table.view(Some(seat)).hand));
        if matches!(view.phase, Phase::Calling | Phase::Playing) || view.retaking || !self.played.is_empty() {
            all.extend(table.view(self.kitty_taker).kitty.unwrap());
        }
        let pack: CardSet = table.rules().pack();
        assert_eq!((all.len(), set(&all)), (pack.len(), pack));
        assert_eq!((view.points, &view.bankers), (self.attackers_points(&view.bankers), &self.bankers(table)));
        assert_eq!(view.calls.iter().flat_map(|call| call.by).count(), self.friends.len());
    }
}

/// Plays a match to its end, and gives its log as JSON lines.
fn play_match(seed: u64, draw_rules: fn(&mut Chance) -> Rules, dealing: Dealing) -> Vec<String> {
    let mut chance = Chance::seeded(seed);
    let rules = draw_rules(&mut chance);
    let (mut table, opened) = chance.open(&rules);
    let (mut replayed, mut tally) = (table.clone(), Tally::default());
    let mut log = vec![serde_json::to_string(&opened).unwrap()];
    while table.waiting() != Waiting::Nothing {
        assert!(log.len() < 200_000, "seed {seed}: the match doesn't end");
        let (turn, levels) = (table.turn(), table.view(None).levels);
        for fact in chance.step(&table, dealing) {
            table.apply(&fact);
            tally.add(&fact, &table);
            log.push(serde_json::to_string(&fact).unwrap());
            match serde_json::from_str(log.last().unwrap()).unwrap() {
                // A log is loaded from the start of its current hand, with nothing from before.
                Fact::Opened(opening) => replayed = Table::open(rules.clone(), *opening),
                stored => replayed.apply(&stored),
            }
        }
        assert_eq!(replayed, table, "seed {seed}");
        assert!(table.turn() >= turn, "seed {seed}");
        let view = table.view(None);
        let hooked = view.result.map(|result| result.hooked).unwrap_or_default();
        let mut dropped = rules.ring().seats().filter(|seat| view.levels[seat.index()] < levels[seat.index()]);
        assert!(dropped.all(|seat| hooked.contains(&seat)), "seed {seed}");
        assert_eq!(view.scores.iter().sum::<i32>(), 0, "seed {seed}");
        if !matches!(view.phase, Phase::Dealing | Phase::Bidding)
            && (table.waiting() == Waiting::Move || !tally.played.is_empty())
        {
            tally.check_conserved(&table);
        }
    }
    assert_eq!(table.phase(), Phase::Finished);
    assert!(rules.ring().seats().all(|seat| table.prompt(seat, dealing).is_none()));
    log
}

fn play_matches(
    seeds: std::ops::Range<u64>,
    draw_rules: fn(&mut Chance) -> Rules,
    dealing: Dealing,
    kinds_of_fact: usize,
) {
    let logs = seeds.flat_map(|seed| play_match(seed, draw_rules, dealing));
    let kinds: HashSet<String> = logs.map(|line| line.split('"').nth(1).unwrap().to_owned()).collect();
    assert_eq!(kinds.len(), kinds_of_fact, "some kind of fact never happened: {kinds:?}");
}

#[test]
fn timed_matches_conserve_cards_and_points_and_replay_from_their_log() {
    play_matches(0..100, Chance::rules, Dealing::Timed, 17);
}

#[test]
fn lockstep_matches_conserve_cards_and_points_and_replay_from_their_log() {
    play_matches(100..200, Chance::rules, Dealing::Lockstep, 17);
}

#[test]
fn so_do_matches_of_every_game_with_three_to_eight_seats_and_up_to_four_decks() {
    play_matches(200..300, Chance::any_table, Dealing::Timed, 24);
    play_matches(300..400, Chance::any_table, Dealing::Lockstep, 24);
}
