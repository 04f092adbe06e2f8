//! Moving unseen cards around changes no byte that a viewer gets.

use paizhuo_shengji::{Answer, Ask, Card, Dealing, Fact, Game, Phase, Rules, Seat, Table, Waiting};
use serde_json::{Value, json};

use crate::{
    chance::Chance,
    fixture::{Fixture, cards, rules, seat},
};

/// Where the cards of a hand went, by their places in the deck, and which of them one viewer has seen.
struct Trace {
    deck: Vec<Card>,
    seen: Vec<bool>,
    held: [Vec<usize>; 8],
    /// The kitty that was dealt, and then each bury.
    kitties: Vec<Vec<usize>>,
}

impl Trace {
    fn of(facts: &[Fact], viewer: Option<Seat>, kitty_size: usize) -> Trace {
        let deck: Vec<Card> = serde_json::from_value(json!(facts[0])["opened"]["deal"]["deck"].take()).unwrap();
        let kitty = deck.len() - kitty_size..deck.len();
        let mut trace = Trace {
            seen: vec![false; deck.len()],
            deck,
            held: Default::default(),
            kitties: vec![kitty.clone().collect()],
        };
        let mut dealt = 0..;
        let mut played: Vec<Vec<usize>> = Vec::new();
        for fact in facts {
            match fact {
                Fact::Dealt(seat, _) => trace.held[seat.index()].extend(dealt.next()),
                Fact::KittyTaken(seat, _) => trace.held[seat.index()].extend(trace.kitties.last().unwrap()),
                Fact::TrumpSet { turned, .. } => trace.seen[kitty.clone()][..turned.len()].fill(true),
                Fact::Declared(shown) => trace.show(shown.seat, &shown.cards),
                Fact::ThrowFailed { seat, cards, .. } => trace.show(*seat, cards),
                Fact::Buried(seat, cards) => {
                    let buried = trace.take(*seat, cards);
                    trace.kitties.push(buried);
                }
                Fact::TakenBack(_, plays) => {
                    for play in plays.iter().rev() {
                        trace.held[play.seat.index()].extend(played.pop().unwrap());
                    }
                }
                Fact::Played(seat, cards) => {
                    played.push(trace.take(*seat, cards));
                    played.last().unwrap().iter().for_each(|&place| trace.seen[place] = true);
                }
                Fact::Scored(_) => trace.kitties.last().unwrap().iter().for_each(|&place| trace.seen[place] = true),
                _ => {}
            }
            viewer.iter().flat_map(|seat| &trace.held[seat.index()]).for_each(|&place| trace.seen[place] = true);
        }
        trace
    }

    fn take(&mut self, seat: Seat, cards: &[Card]) -> Vec<usize> {
        let held = &mut self.held[seat.index()];
        cards.iter().map(|&card| held.remove(held.iter().position(|&it| self.deck[it] == card).unwrap())).collect()
    }

    fn show(&mut self, seat: Seat, cards: &[Card]) {
        for place in self.take(seat, cards) {
            self.seen[place] = true;
            self.held[seat.index()].push(place);
        }
    }
}

/// The same hand so far, with all that `viewer` hasn't seen drawn afresh.
fn disguised(facts: &[Fact], viewer: Option<Seat>, kitty_size: usize, chance: &mut Chance) -> Vec<Fact> {
    let Trace { mut deck, seen, kitties, .. } = Trace::of(facts, viewer, kitty_size);
    let unseen: Vec<usize> = (0..deck.len()).filter(|&place| !seen[place]).collect();
    let moved = chance.some(&unseen.iter().map(|&place| deck[place]).collect::<Vec<_>>(), unseen.len());
    unseen.iter().zip(moved).for_each(|(&place, card)| deck[place] = card);

    let mut opened = json!(facts[0]);
    let deal = &mut opened["opened"]["deal"];
    (deal["deck"], deal["suit"], deal["record"]) = (json!(deck), json!(chance.pick(&["D", "S"])), json!("another"));
    let mut dealt = deck.iter();
    let kitty = |buries: usize| kitties[buries].iter().map(|&place| deck[place]).collect();
    let mut buries = 0;
    let rewrite = |fact: &Fact| match *fact {
        Fact::Opened(_) => serde_json::from_value(opened.clone()).unwrap(),
        Fact::Dealt(seat, _) => Fact::Dealt(seat, *dealt.next().unwrap()),
        Fact::KittyTaken(seat, _) | Fact::Buried(seat, _) if Some(seat) == viewer => {
            buries += usize::from(matches!(fact, Fact::Buried(..)));
            fact.clone()
        }
        Fact::KittyTaken(seat, _) => Fact::KittyTaken(seat, kitty(buries)),
        Fact::Buried(seat, _) => {
            buries += 1;
            Fact::Buried(seat, kitty(buries))
        }
        _ => fact.clone(),
    };
    facts.iter().map(rewrite).collect()
}

/// All that `viewer` is sent, and what `check` would say of each of `tries`.
fn told(table: &Table, facts: &[Fact], viewer: Option<Seat>, dealing: Dealing, tries: &[Vec<Card>]) -> Value {
    let events: Vec<_> = facts.iter().filter_map(|fact| fact.seen_by(viewer.into())).collect();
    let check = |seat| tries.iter().map(move |cards| table.check(seat, cards).map_err(|illegal| illegal.to_string()));
    let checks: Vec<_> = viewer.into_iter().flat_map(check).collect();
    let awaited: Vec<bool> = table.rules().ring().seats().map(|seat| table.awaits(seat, dealing)).collect();
    json!([table.view(viewer), viewer.and_then(|seat| table.prompt(seat, dealing)), events, checks, awaited])
}

/// Compares what `viewer` is told at two tables, and counts the throws that stand at only one of them.
fn compare(table: &Table, facts: &[Fact], viewer: Option<Seat>, dealing: Dealing, chance: &mut Chance) -> usize {
    let other_facts = disguised(facts, viewer, table.rules().kitty_size(), chance);
    let mut other = table.clone();
    other_facts.iter().for_each(|fact| other.apply(fact));

    let view = table.view(viewer);
    let mut tries: Vec<_> = (1..4).map(|size| chance.some(&view.hand, size)).collect();
    tries.extend(view.hand.windows(2).filter(|_| view.to_act == viewer).map(<[Card]>::to_vec));
    assert_eq!(told(table, facts, viewer, dealing, &tries), told(&other, &other_facts, viewer, dealing, &tries));

    let fails = |table: &Table, cards: &[Card]| {
        let facts = table.judge(viewer?, Answer::Cards(Ask::Play, cards), None, dealing).ok()?;
        Some(matches!(facts[0], Fact::ThrowFailed { .. }))
    };
    tries.iter().filter(|cards| fails(table, cards) != fails(&other, cards)).count()
}

/// Compares viewers throughout random matches, and gives the phases in which it did.
fn compare_in_matches(draw_rules: fn(&mut Chance) -> Rules, matches: u64) -> Vec<Phase> {
    let (mut throws_that_differed, mut phases) = (0, Vec::new());
    for seed in 0..matches {
        let mut chance = Chance::seeded(seed);
        let (rules, dealing) = (draw_rules(&mut chance), chance.pick(&[Dealing::Timed, Dealing::Lockstep]));
        let (mut table, opened) = chance.open(&rules);
        let mut facts = vec![opened];
        while table.waiting() != Waiting::Nothing && table.view(None).hand_no <= 2 {
            let phase = table.phase();
            for fact in chance.step(&table, dealing) {
                table.apply(&fact);
                facts.retain(|_| !matches!(fact, Fact::Opened(_)));
                facts.push(fact);
            }
            let view = table.view(None);
            if let Some(leader) = view.to_act.filter(|_| rules.throws && view.trick.is_empty()) {
                throws_that_differed += compare(&table, &facts, Some(leader), dealing, &mut chance);
            }
            if table.phase() != phase || view.retaking || chance.one_in(30) {
                for viewer in rules.ring().seats().map(Some).chain([None]) {
                    throws_that_differed += compare(&table, &facts, viewer, dealing, &mut chance);
                }
                phases.push(table.phase());
            }
        }
    }
    assert!(throws_that_differed > 10, "only {throws_that_differed} throws depended on the unseen cards");
    for phase in [Phase::Dealing, Phase::Burying, Phase::Playing, Phase::Scored, Phase::Finished] {
        assert!(phases.contains(&phase), "{phase:?} was never compared");
    }
    phases
}

#[test]
fn unseen_cards_change_nothing_that_a_seat_or_a_spectator_is_told() {
    compare_in_matches(Chance::rules, 50);
}

#[test]
fn nor_do_they_at_any_other_table_so_a_friend_is_not_known_before_the_called_card_is_played() {
    let phases = compare_in_matches(Chance::any_table, 60);
    assert!([Phase::Calling, Phase::Bidding, Phase::Naming].iter().all(|phase| phases.contains(phase)));
}

#[test]
fn nor_do_they_when_the_kitty_changes_hands() {
    let with_retakes = |chance: &mut Chance| {
        let switches = json!({"retake": true, "decks": 4, "seats": 4, "max_hands": 2});
        rules(chance.pick(&[Game::Tractor, Game::Friends]), switches)
    };
    compare_in_matches(with_retakes, 30);
}

#[test]
fn check_and_options_are_the_same_whether_or_not_a_throw_would_stand() {
    let leader = "S2 HA HQ D3 D4 D5 D6 D7 D8 D9 D0 DJ";
    let mut fails = Fixture::at_lead(Game::Forty, json!({}), [leader, "HK", "", ""], "");
    let mut stands = Fixture::at_lead(Game::Forty, json!({}), [leader, "", "", ""], "HK");

    let (prompt, throw) = (|at: &Fixture| at.table.prompt(seat(0), Dealing::Timed).unwrap(), cards("HA HQ"));
    assert_eq!(prompt(&fails), prompt(&stands));
    assert!(prompt(&fails).options.contains(&throw));
    for at in [&mut fails, &mut stands] {
        assert_eq!(at.table.check(seat(0), &throw), Ok(vec![cards("HA"), cards("HQ")]));
        at.send(0, Ask::Play, "HA HQ").unwrap();
    }
    assert_eq!((&fails.view(1).trick[0].cards, &stands.view(1).trick[0].cards), (&cards("HQ"), &throw));
}
