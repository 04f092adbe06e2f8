//! What people expect in Finding Friends. The judge plays each script, so the AI gets real views and events.
//! Seat 0 banks, twos are the level, and spades are trumps.

use paizhuo_shengji::{
    Answer, Ask, Card, CardSet, Deal, Dealing, Fact, Game, Opening, Phase, Rules, Seat, Table, Viewer,
};
use paizhuo_shengji_ai::{Level, Situation, Thought, think};
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use crate::{partner::PLAYERS, position::list};

struct Hand {
    table: Table,
    facts: Vec<Fact>,
}

impl Hand {
    /// The hand when the banker is to call. The seats hold the `given` cards and others at random, except that the
    /// seat marked `*` has no other heart or ace.
    fn dealt(switches: Value, given: &[&str]) -> Hand {
        let rules = Rules::of(Game::Friends).with(&serde_json::from_value(switches).unwrap()).unwrap();
        let rules = rules.with(&serde_json::from_value(json!({"first_banker": 0})).unwrap()).unwrap();
        let mut hands: Vec<_> =
            (0..rules.ring().size()).map(|seat| list(given.get(seat).unwrap_or(&"").trim_start_matches('*'))).collect();
        hands[0].extend(list("S2"));
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        let mut deal = Deal::shuffled(&rules, rng);
        for card in hands.concat() {
            deal.deck.remove(deal.deck.iter().position(|&other| other == card).unwrap());
        }
        let is_reserved = |card: &Card| card.to_string().contains(['H', 'A']);
        let (reserved, mut rest): (Vec<Card>, Vec<Card>) = deal.deck.iter().copied().partition(is_reserved);
        let kitty = rest.split_off(rest.len() - rules.kitty_size());
        let size = (<CardSet>::pack(rules.decks).len() - kitty.len()) / hands.len();
        let marked = &mut hands[given.iter().position(|cards| cards.starts_with('*')).unwrap()];
        marked.extend(rest.drain(..size - marked.len()));
        rest.extend(reserved);
        rest.shuffle(rng);
        hands.iter_mut().for_each(|hand| hand.extend(rest.drain(..size - hand.len())));
        deal.deck =
            (0..size).flat_map(|round| hands.iter().map(move |hand| hand[round])).chain(kitty.clone()).collect();
        let opening = Opening::first(&rules, deal, 0);
        let mut hand = Hand { table: Table::open(rules, opening.clone()), facts: vec![Fact::Opened(opening.into())] };
        (0..size * hands.len()).for_each(|_| hand.apply(hand.table.advance()));
        hand.answer(Seat::FIRST, Answer::Cards(Ask::Declare, &list("S2")));
        while hand.table.phase() == Phase::Dealing {
            hand.apply(hand.table.advance());
        }
        hand.answer(Seat::FIRST, Answer::Cards(Ask::Bury, &kitty));
        hand
    }

    fn apply(&mut self, facts: Vec<Fact>) {
        facts.iter().for_each(|fact| self.table.apply(fact));
        self.facts.extend(facts);
    }

    fn answer(&mut self, seat: Seat, answer: Answer) {
        self.apply(self.table.judge(seat, answer, None, Dealing::Timed).unwrap());
    }

    fn to_act(&self) -> Seat {
        self.table.view(None).to_act.unwrap()
    }

    /// The banker calls `cards`, and the seats then make `plays` in turn, which are written as `H3, HA`.
    fn after(mut self, cards: &str, nth: &[u8], plays: &str) -> Hand {
        self.answer(Seat::FIRST, Answer::Call(&list(cards), nth));
        for play in plays.split_terminator(',') {
            self.answer(self.to_act(), Answer::Cards(Ask::Play, &list(play)));
        }
        self
    }

    fn thought(&self, (level, seed): (Level, u64)) -> Thought {
        let seat = self.to_act();
        let events: Vec<_> = self.facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
        let view = self.table.view(Some(seat));
        let prompt = self.table.prompt(seat, Dealing::Timed).unwrap();
        think(
            level,
            &Situation { rules: self.table.rules(), view: &view, events: &events, prompt: &prompt },
            seed,
            &|| false,
        )
    }

    #[track_caller]
    fn all_play(&self, expected: &str) {
        for player in PLAYERS {
            assert_eq!(self.thought(player).cards, list(expected), "{player:?}");
        }
    }

    #[track_caller]
    fn normal_plays(&self, expected: &str) {
        assert_eq!(self.thought((Level::Normal, 0)).cards, list(expected));
    }
}

fn five(given: &[&str]) -> Hand {
    Hand::dealt(json!({"seats": 5}), given)
}

#[test]
fn calls_the_ace_that_follows_its_own() {
    for (own_call, nth) in [("spent", 2), ("skipped", 1)] {
        let hand = Hand::dealt(json!({"own_call": own_call}), &["*HA H4"]);
        for player in PLAYERS {
            let thought = hand.thought(player);
            assert_eq!((thought.cards, thought.nth), (list("HA"), vec![nth]));
        }
    }
}

#[test]
fn calls_aces_that_others_hold_in_different_suits() {
    let thought = Hand::dealt(json!({"seats": 6}), &["*HA HA HA H4"]).thought((Level::Normal, 0));
    assert_eq!(
        (CardSet::from(thought.cards.as_slice()), thought.nth),
        (<CardSet>::from(list("CA DA").as_slice()), vec![1, 1])
    );
}

#[test]
fn the_banker_leads_its_own_ace_and_then_the_called_suit() {
    let given = ["*HA H4", "H3 H6", "H3 H6", "H7 H8", "H7 H8"];
    five(&given).after("HA", &[2], "").normal_plays("HA");
    five(&given).after("HA", &[2], "HA, H3, H3, H7, H7").normal_plays("H4");
}

#[test]
fn the_banker_does_not_spend_its_own_call() {
    let hand = five(&["*HA H4"]).after("HA", &[1], "");
    assert!(PLAYERS.into_iter().all(|player| !hand.thought(player).cards.contains(&list("HA")[0])));
}

#[test]
fn comes_out_to_take_a_trick_with_points() {
    let holding = |own| Hand::dealt(json!({"seats": 4}), &["H4", "HK", "H0", own]).after("HA", &[1], "H4, HK, H0");
    holding("*HA H3 H7 H8").normal_plays("HA");
    holding("*HA HA H3 H7 H8").all_play("HA");
}

#[test]
fn stays_hidden_once_the_attackers_are_well_ahead() {
    let given = ["H3 H3 H4 H4", "HK HK HQ HQ H6", "H0 H0 H5 H5 H7", "*H8 H8 H9 H9 HA HJ"];
    let plays = "H3 H3 H4 H4, HK HK HQ HQ, H0 H0 H5 H5, H8 H8 H9 H9";
    let hand = Hand::dealt(json!({"seats": 4}), &given).after("HA", &[1], &format!("{plays}, H6, H7"));
    hand.all_play("HJ");
}

#[test]
fn feeds_a_found_friend() {
    // Seat 1 comes out, and leads its other ace to the banker, who plays last.
    let given = ["*H4 H0 H7", "HA HA", "H3 H6", "H3 H6", "H8 H9"];
    five(&given).after("HA", &[1], "H4, HA, H3, H3, H8, HA, H6, H6, H9").all_play("H0");
}

#[test]
fn feeds_a_fellow_attacker_and_not_a_known_friend() {
    let given = ["H4", "HA", "H3", "*HK H0 H7"];
    five(&given).after("HA", &[1], "H4, HA, H3").all_play("H7");
    let given = ["H4", "HQ", "HA", "*H0 H7"];
    five(&given).after("HQ", &[1], "H4, HQ, HA").all_play("H0");
}

#[test]
fn feeds_the_banker_only_if_it_holds_the_called_card() {
    five(&["HA", "H3", "H3", "*H0 H7 CA CA"]).after("CA", &[1], "HA, H3, H3").normal_plays("H0");
    five(&["HA", "H3", "H3", "*H0 H7"]).after("CA", &[1], "HA, H3, H3").normal_plays("H7");
}

#[test]
fn takes_a_seat_that_fed_the_banker_for_its_friend() {
    // Seat 2 is ahead in the second trick, and seat 4, which can't become the friend, plays last to it.
    let given = ["HA HA H6", "H3 H3 H7", "HK HK HJ HJ HQ", "H4 H4 H7 CA CA", "*H8 H8 H0 H9"];
    let after = |pair| five(&given).after("CA", &[1], &format!("HA HA, H3 H3, {pair}, H4 H4, H8 H8, H6, H7, HQ, H7"));
    after("HJ HJ").normal_plays("H0");
    after("HK HK").normal_plays("H9");
}
