//! Whole matches of random moves under random switches.

use std::collections::HashSet;

use paizhuo_shengji::{Card, CardSet, Dealing, Fact, HandResult, Phase, Rules, Table, View, Waiting};

use crate::{chance::Chance, fixture::set};

/// What the facts of one hand add up to.
#[derive(Default)]
struct Tally {
    played: Vec<Card>,
    /// The points in the tricks of the attackers, and of everyone.
    attackers: i32,
    everyone: i32,
    penalties: i32,
}

impl Tally {
    fn add(&mut self, fact: &Fact, view: &View) {
        let attacks = |seat| !view.bankers.contains(seat);
        match fact {
            Fact::Opened(_) => *self = Tally::default(),
            Fact::Played(_, cards) => self.played.extend(cards),
            Fact::ThrowFailed { seat, penalty, .. } => {
                self.penalties += if attacks(seat) { -penalty } else { *penalty }
            }
            Fact::TrickWon(seat, points) => {
                self.everyone += points;
                self.attackers += if attacks(seat) { *points } else { 0 };
            }
            Fact::Scored(result) if result.forfeited_by.is_none() => self.check_result(result, view),
            _ => {}
        }
    }

    fn check_result(&self, result: &HandResult, view: &View) {
        assert_eq!(self.everyone, set(&self.played).points());
        assert_eq!(result.points, self.attackers + self.penalties);
        assert_eq!(result.kitty_points, set(&result.kitty).points());
        assert_eq!(result.total, (result.points + result.kitty_points * result.multiplier).max(0));
        assert_eq!(result.multiplier == 0, view.bankers.contains(&view.last_trick.as_ref().unwrap().winner));
        assert!(view.counts.iter().all(|&count| count == 0));
        let seats = view.counts.len();
        let places = if !result.held {
            1
        } else if seats.is_multiple_of(2) {
            2
        } else {
            0
        };
        assert_eq!(result.next_banker.index(), (view.banker.unwrap().index() + places) % seats);
        assert_eq!(view.bankers.len(), if seats.is_multiple_of(2) { seats / 2 } else { 1 });
    }

    /// Every card is in a hand, in the kitty or played, and the points are those of the tricks.
    fn check_conserved(&self, table: &Table) {
        let view = table.view(None);
        let mut all = self.played.clone();
        all.extend(table.rules().ring().seats().flat_map(|seat| table.view(Some(seat)).hand));
        if view.phase == Phase::Playing || !self.played.is_empty() {
            all.extend(table.view(view.banker).kitty.unwrap());
        }
        let pack = <CardSet>::pack(table.rules().decks);
        assert_eq!((all.len(), set(&all)), (pack.len(), pack));
        assert_eq!(view.points, self.attackers + self.penalties);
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
            tally.add(&fact, &table.view(None));
            log.push(serde_json::to_string(&fact).unwrap());
            // JSON is read only for the seats that some game has.
            let is_read = rules.ring().size() <= 4;
            match if is_read { serde_json::from_str(log.last().unwrap()).unwrap() } else { fact } {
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

fn play_matches(seeds: std::ops::Range<u64>, draw_rules: fn(&mut Chance) -> Rules, dealing: Dealing) {
    let logs = seeds.flat_map(|seed| play_match(seed, draw_rules, dealing));
    let kinds: HashSet<String> = logs.map(|line| line.split('"').nth(1).unwrap().to_owned()).collect();
    assert_eq!(kinds.len(), 15, "some kind of fact never happened: {kinds:?}");
}

#[test]
fn timed_matches_conserve_cards_and_points_and_replay_from_their_log() {
    play_matches(0..100, Chance::rules, Dealing::Timed);
}

#[test]
fn lockstep_matches_conserve_cards_and_points_and_replay_from_their_log() {
    play_matches(100..200, Chance::rules, Dealing::Lockstep);
}

#[test]
fn so_do_matches_with_three_to_eight_seats_and_up_to_four_decks() {
    play_matches(200..300, Chance::any_table, Dealing::Timed);
    play_matches(300..400, Chance::any_table, Dealing::Lockstep);
}
