//! Whole matches of random moves under random switches.

use std::collections::HashSet;

use paizhuo_shengji::{Card, CardSet, Dealing, Fact, HandResult, OwnCall, Phase, Rules, Seat, Table, Teams, Waiting};

use crate::{chance::Chance, fixture::set};

/// What the facts of one hand add up to, worked out again from the cards that were played.
#[derive(Default)]
struct Tally {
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
            Fact::Played(seat, cards) => self.play(*seat, cards, table),
            Fact::ThrowFailed { seat, penalty, .. } => self.penalties.push((*seat, *penalty)),
            Fact::TrickWon(seat, points) => self.tricks.push((*seat, *points)),
            Fact::Scored(result) if result.forfeited_by.is_none() => self.check_result(result, table),
            _ => {}
        }
    }

    fn play(&mut self, seat: Seat, cards: &[Card], table: &Table) {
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
        assert_eq!(result.multiplier == 0, bankers.contains(&view.last_trick.as_ref().unwrap().winner));
        assert!(view.counts.iter().all(|&count| count == 0));
        let mut after_banker = (1..).map(|places| table.rules().ring().after(view.banker.unwrap(), places));
        assert_eq!(after_banker.find(|seat| bankers.contains(seat) == result.held), Some(result.next_banker));
    }

    /// Every card is in a hand, in the kitty or played, and the points are those of the tricks.
    fn check_conserved(&self, table: &Table) {
        let view = table.view(None);
        let mut all = self.played.clone();
        all.extend(table.rules().ring().seats().flat_map(|seat| table.view(Some(seat)).hand));
        if matches!(view.phase, Phase::Calling | Phase::Playing) || !self.played.is_empty() {
            all.extend(table.view(view.banker).kitty.unwrap());
        }
        let pack = <CardSet>::pack(table.rules().decks);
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
        assert!(table.view(None).levels.iter().zip(&levels).all(|(now, before)| now >= before), "seed {seed}");
        if table.phase() != Phase::Dealing && (table.waiting() == Waiting::Move || !tally.played.is_empty()) {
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
    play_matches(0..100, Chance::rules, Dealing::Timed, 15);
}

#[test]
fn lockstep_matches_conserve_cards_and_points_and_replay_from_their_log() {
    play_matches(100..200, Chance::rules, Dealing::Lockstep, 15);
}

#[test]
fn so_do_matches_with_three_to_eight_seats_and_up_to_four_decks() {
    play_matches(200..300, Chance::any_table, Dealing::Timed, 18);
    play_matches(300..400, Chance::any_table, Dealing::Lockstep, 18);
}
