//! Going through a record again gives a seat what it had at the table, and refuses what can't have happened.

use paizhuo_shengji::{Dealing, Decision, Event, Fact, Position, Rules, Seat, Table, View, Viewer};
use rand::seq::SliceRandom;
use serde_json::json;

use crate::chance::Chance;

/// A seat's view and events at some moment.
type Known = (View, Vec<Event>);

/// A random hand's rules and record, and what the seat knew at each bury or play.
fn random_hand(chance: &mut Chance) -> (Rules, Vec<Event>, Vec<Known>) {
    let rules = if chance.one_in(2) { chance.rules() } else { chance.any_table() };
    let dealing = chance.pick(&[Dealing::Timed, Dealing::Lockstep]);
    let (mut table, opened) = chance.open(&rules);
    let (mut facts, mut met) = (vec![opened], Vec::new());
    let seen = |facts: &[Fact], viewer| Event::standing(facts.iter().filter_map(|fact| fact.seen_by(viewer)));
    while table.view(None).result.is_none() {
        let step = chance.step(&table, dealing);
        match step.first() {
            Some(Fact::Opened(_)) => facts.clear(),
            Some(&(Fact::Buried(seat, _) | Fact::Played(seat, _) | Fact::ThrowFailed { seat, .. })) => {
                met.push((table.view(Some(seat)), seen(&facts, Viewer::Seat(seat))));
            }
            Some(Fact::TakenBack(_, plays)) => met.truncate(met.len() - plays.len()),
            _ => {}
        }
        step.iter().for_each(|fact| table.apply(fact));
        facts.extend(step);
    }
    (rules, seen(&facts, Viewer::Record), met)
}

#[test]
fn a_decision_holds_just_what_its_seat_knew() {
    for seed in 0..150 {
        let (rules, record, mut met) = random_hand(&mut Chance::seeded(seed));
        // A foul changes nothing in play, so it is not gone through again.
        for (view, events) in &mut met {
            view.fouls.fill(0);
            events.retain(|event| !matches!(event, Event::Foul { .. }));
        }
        for seat in rules.ring().seats() {
            let decisions = Decision::all(&rules, &record, seat).unwrap_or_else(|why| panic!("seed {seed}: {why}"));
            let found: Vec<_> = decisions.into_iter().map(|decision| (decision.view, decision.events)).collect();
            let own: Vec<_> = met.iter().filter(|(view, _)| view.seat == Some(seat)).cloned().collect();
            assert!(found == own, "seed {seed}, seat {seat}");
        }
    }
}

#[test]
fn a_position_gives_a_seat_the_view_of_its_decision_there() {
    for seed in 0..30 {
        let chance = &mut Chance::seeded(seed);
        let (rules, record, _) = random_hand(chance);
        let decisions = Decision::all(&rules, &record, Seat::FIRST).unwrap();
        for decision in decisions.iter().step_by(5) {
            let facts = Position::before(&rules, &record, decision.event).unwrap().unwrap().facts("again".into(), 900);
            let Fact::Opened(opening) = &facts[0] else { panic!("seed {seed}: no opening") };
            let mut table = Table::open(rules.clone(), (**opening).clone());
            facts.iter().for_each(|fact| table.apply(fact));
            assert!(table.view(Some(Seat::FIRST)) == decision.view && table.turn() > 900, "seed {seed}");
        }
    }
}

#[test]
fn a_damaged_record_is_refused_or_holds_only_legal_decisions() {
    let mut refusals = [0, 0];
    for seed in 0..300 {
        let chance = &mut Chance::seeded(seed);
        let (mut rules, mut record, _) = random_hand(chance);
        let place = chance.below(record.len());
        match seed % 4 {
            0 => drop(record.remove(place)),
            1 => record.insert(place, chance.pick(&record)),
            2 => record[place..].shuffle(&mut chance.0),
            _ => rules = chance.any_table(),
        }
        match Decision::all(&rules, &record, Seat::FIRST) {
            Ok(decisions) => {
                assert!(decisions.iter().all(|made| made.cards.iter().all(|card| made.view.hand.contains(card))));
            }
            Err(why) => refusals[usize::from(why.to_string().starts_with("event"))] += 1,
        }
    }
    assert!(refusals.iter().all(|&count| count > 30), "{refusals:?}");
}

#[test]
fn no_event_adds_a_decision_by_being_repeated() {
    for seed in 0..20 {
        let (rules, record, _) = random_hand(&mut Chance::seeded(seed));
        let Some(taken) = record.iter().position(|event| matches!(event, Event::KittyTaken { .. })) else { continue };
        for seat in rules.ring().seats() {
            let with = |place: usize, event: &Event| {
                let padded = [&record[..place], &[event.clone(), event.clone()], &record[place..]].concat();
                Decision::with_opening(&rules, &padded, seat).map(|decisions| decisions.len())
            };
            for pass in
                [json!({"type": "passed", "seat": seat}), json!({"type": "declared", "seat": seat, "cards": []})]
            {
                let pass = serde_json::from_value(pass).unwrap();
                assert!([2, taken, record.len()].iter().all(|&place| with(place, &pass).is_err()), "seed {seed}");
            }
            let count = Decision::with_opening(&rules, &record, seat).unwrap().len();
            for (place, event) in record.iter().enumerate().skip(taken - 3).take(8) {
                assert!(with(place, event).ok().is_none_or(|found| found == count), "seed {seed}: {event:?}");
            }
        }
    }
}
