//! The coach's advice is legal and goes only to those who need it, and what a reason says of the cards is true.

use std::{collections::HashSet, mem::discriminant};

use paizhuo_shengji::{Ask, CardSet, Decision, Event, Group, Loser, Phase, Reason, Rules, Seat, Table, Teams, Viewer};
use paizhuo_shengji_ai::{Level, Situation, Thought, advise, explain};

use super::*;

/// One hand at each of a few tables of every kind.
fn some_hands() -> impl Iterator<Item = (u64, Table, ChaCha8Rng)> {
    hands(3, 1)
        .filter(|(seed, table, _)| *seed < 3 || seed % 7 == 0 || table.rules().teams == Teams::Solo && seed % 2 == 0)
}

/// Checks `reason` against the whole table. The seat `gives` one answer, where a player may have `made` another.
fn assert_is_true(reason: &Reason, table: &Table, seat: Seat, gives: &Thought, made: Option<&[Card]>) {
    let rules = table.rules();
    let view = table.view(Some(seat));
    let set = |cards: &[Card]| <CardSet>::from(cards);
    let within = |cards: CardSet, group| cards.within(&rules.order(view.trump.unwrap(), view.level), group);
    let kept = set(&view.hand) - set(&gives.cards);
    let options = || table.prompt(seat, Dealing::Lockstep).unwrap().options;
    let given = set(&gives.cards);
    let is_true = match *reason {
        Reason::OnlyPlay => options().len() == 1,
        _ if made.is_none() && view.phase == Phase::Playing && options().len() == 1 => false,
        Reason::SavesPoints { points, instead: None, .. } => {
            let fewest = options().iter().map(|cards| set(cards).points()).min();
            !view.trick.is_empty() && i32::from(points) == given.points() && Some(given.points()) <= fewest
        }
        Reason::GivesUpLead { percent } => view.trick.is_empty() && given.points() == 0 && percent > 50,
        Reason::DrawsTrumps { held, unseen } => {
            let others = rules.ring().seats().filter(|&other| other != seat);
            let out: usize = others.map(|other| within(set(&table.view(Some(other)).hand), Group::Trumps).len()).sum();
            view.trick.is_empty()
                && within(given, Group::Trumps) == given
                && within(kept, Group::Trumps).len() == usize::from(held)
                && (out..=out + rules.kitty_size()).contains(&usize::from(unseen))
        }
        Reason::Buries { points, ref emptied, ref shortened } => {
            let has = |cards, suit| !within(cards, Group::Plain(suit)).is_empty();
            i32::from(points) == given.points()
                && emptied.iter().all(|&suit| has(given, suit) && !has(kept, suit))
                && shortened.iter().all(|&suit| has(given, suit) && has(kept, suit))
        }
        Reason::Ruffed { seat: other, suit, shown, .. } | Reason::PartnerRuffs { seat: other, suit, shown, .. } => {
            let cards = if matches!(reason, Reason::Ruffed { .. }) { made.unwrap() } else { &gives.cards };
            let lacks = within(set(&table.view(Some(other)).hand), Group::Plain(suit)).is_empty();
            other != seat && within(set(cards), Group::Plain(suit)) == set(cards) && (lacks || !shown)
        }
        Reason::AddsPoints { points, instead, .. } | Reason::SavesPoints { points, instead, .. } => {
            (i32::from(points), instead.map(i32::from))
                == (set(&gives.cards).points(), made.map(|cards| set(cards).points()))
        }
        Reason::Keeps { ref cards } => {
            let is_whole = |&card| kept.count(card) == set(cards).count(card);
            !cards.is_empty()
                && cards.iter().all(is_whole)
                && made.is_none_or(|made| set(made).contains(set(cards).distinct()))
        }
        Reason::EmptiesSuit { suit } => {
            let was_led =
                view.trick.first().is_some_and(|lead| !within(set(&lead.cards), Group::Plain(suit)).is_empty());
            !was_led && within(kept, Group::Plain(suit)).is_empty() && !within(kept, Group::Trumps).is_empty()
        }
        Reason::KittyAtRisk { points, .. } => {
            i32::from(points) > given.points() && i32::from(points) == set(made.unwrap()).points()
        }
        Reason::Trumps { trump, count, .. } => {
            set(&view.hand).within(&rules.order(trump, view.level), Group::Trumps).len() == usize::from(count)
        }
        Reason::WinsTrick { percent, instead } => instead.is_none_or(|instead| instead < percent),
        Reason::LastTrick { percent, instead, .. } => instead < percent,
        Reason::ThrowFails { .. } => view.trick.is_empty() && made.unwrap().len() > 1,
        Reason::HoldsBid { bid, percent, instead_bid, instead, stake } => {
            let is_ordered = |(other, chance)| if other < bid { chance <= percent } else { chance >= percent };
            let is_raised = instead_bid.is_some_and(|other| rules.stake(other) < rules.stake(bid));
            rules.bids().any(|legal| legal == bid)
                && instead_bid.zip(instead).is_none_or(is_ordered)
                && stake == is_raised.then(|| rules.stake(bid))
        }
        Reason::WinsHand { .. } => made.is_some(),
        _ => true,
    };
    assert!(is_true, "{reason:?} for {gives:?} against {made:?} in {view:?}");
}

fn decisions(rules: &Rules, facts: &[Fact], seat: Seat) -> Vec<Decision> {
    let record: Vec<Event> = facts.iter().filter_map(|fact| fact.seen_by(Viewer::Record)).collect();
    Decision::with_opening(rules, &record, seat).unwrap()
}

#[test]
fn a_random_player_gets_legal_advice_with_true_reasons_in_every_game() {
    let mut asks = Vec::new();
    let mut kinds = HashSet::new();
    for (seed, mut table, ref mut rng) in some_hands() {
        let facts = play_out(&mut table.clone(), |table, seat, _| {
            let mut thought = at_random(table, seat, rng);
            // The last call that is listed names the banker's own cards.
            let prompt = table.prompt(seat, Dealing::Lockstep).filter(|prompt| prompt.ask == Ask::Call);
            thought.cards = prompt.and_then(|mut prompt| prompt.options.pop()).unwrap_or(thought.cards);
            thought
        });
        let facts = facts.unwrap();
        let rules = table.rules().clone();
        let all = rules.ring().seats().flat_map(|seat| decisions(&rules, &facts, seat));
        let mut left: Vec<_> =
            all.filter(|decision| decision.prompt.ask != Ask::Play || decision.event % 8 == 0).collect();
        for fact in &facts {
            table.apply(fact);
            // A record doesn't tell when the seats passed during the deal, so there only the hand is compared.
            let is_now = |Decision { view, prompt, .. }: &mut Decision| {
                let now = table.view(view.seat);
                now.hand == view.hand && (prompt.ask == Ask::Declare || now == *view)
            };
            for decision in left.extract_if(.., is_now) {
                let seat = decision.view.seat.unwrap();
                let Some(advice) = advise(&rules, &decision) else { continue };
                let is_legal = match decision.prompt.ask {
                    Ask::Declare => decision.prompt.options.contains(&advice.cards),
                    _ => judge(&table, seat, &advice.choice, Dealing::Lockstep).is_ok(),
                };
                assert!(is_legal, "seed {seed}: {advice:?}");
                assert_is_true(&advice.reason, &table, seat, &advice.choice, Some(&decision.cards));
                if let Reason::HoldsBid { instead_bid, instead, .. } = advice.reason {
                    assert_eq!((instead_bid, instead.is_some()), (decision.points, decision.points.is_some()));
                }
                let is_sure = rules.teams != Teams::Friends && matches!(decision.prompt.ask, Ask::Bury | Ask::Play);
                let side = if decision.view.bankers.contains(&seat) { Loser::Bankers } else { Loser::Attackers };
                assert!(advice.points >= 1.0 && (!is_sure || advice.loser == side), "seed {seed}: {advice:?}");
                asks.push(decision.prompt.ask);
                kinds.insert(discriminant(&advice.reason));
            }
        }
    }
    for ask in [Ask::Declare, Ask::Bid, Ask::NameTrump, Ask::Bury, Ask::Call, Ask::Play] {
        assert!(asks.contains(&ask), "no {ask:?} got advice");
    }
    assert!(kinds.len() >= 8, "only {} kinds of reason were given", kinds.len());
}

#[test]
fn nearly_each_hint_has_a_reason_which_is_true_and_the_coach_agrees_with_it() {
    let (mut hints, mut unexplained) = (0, 0);
    for (seed, mut table, ref mut rng) in some_hands() {
        let facts = play_out(&mut table, |table, seat, facts| {
            if seat != Seat::FIRST {
                return at_random(table, seat, rng);
            }
            let events = seen(facts, seat);
            let thought = ask(Level::Hard, table, seat, &events, Dealing::Lockstep);
            let prompt = table.prompt(seat, Dealing::Lockstep).unwrap();
            let situation =
                Situation { rules: table.rules(), view: &table.view(Some(seat)), events: &events, prompt: &prompt };
            if prompt.ask != Ask::Declare || !thought.cards.is_empty() {
                hints += 1;
                match explain(&situation, &thought, &|| false) {
                    Some(reason) => assert_is_true(&reason, table, seat, &thought, None),
                    None if prompt.ask == Ask::Play => unexplained += 1,
                    None => panic!("seed {seed}: {prompt:?}"),
                }
            }
            thought
        });
        let mut decisions = decisions(table.rules(), &facts.unwrap(), Seat::FIRST);
        decisions.retain(|decision| decision.prompt.ask != Ask::Declare && decision.event % 4 == 0);
        assert!(decisions.iter().all(|decision| advise(table.rules(), decision).is_none()), "seed {seed}");
    }
    println!("{unexplained} of {hints} hints have no reason");
    assert!(unexplained * 50 <= hints);
}
