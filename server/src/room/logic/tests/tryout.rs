//! A tryout that opens during the deal.

use paizhuo_protocol::{HandRecord, Name, Player, Settings};
use paizhuo_shengji::{Answer, Dealing, Fact, Game, Opening, Phase, Table, Viewer};
use serde_json::json;

use super::{super::StoredTryout, *};

/// East has yet to enter a tryout that opens on the first card with which a seat could declare, and has that seat.
fn at_first_chance_to_declare() -> TestRoom {
    let settings = Settings::of(Game::Tractor);
    let rules = &settings.rules;
    let opening = Opening::first(rules, Shuffler::default().deal(rules), 0);
    let mut table = Table::open(rules.clone(), opening.clone());
    let mut events = Vec::from_iter(Fact::Opened(Box::new(opening)).seen_by(Viewer::Record));
    let mut chance = None;
    while table.phase() != Phase::Scored {
        let asked = rules.ring().seats().find(|&seat| table.awaits(seat, Dealing::Lockstep));
        let could_declare = |&seat: &Seat| table.prompt(seat, Dealing::Lockstep).unwrap().options.len() > 1;
        chance = chance.or_else(|| Some((asked.filter(could_declare)?, events.len() as u32)));
        let answer = |seat| table.judge(seat, Answer::Default, None, Dealing::Lockstep).unwrap();
        for fact in asked.map_or_else(|| table.advance(), answer) {
            table.apply(&fact);
            events.extend(fact.seen_by(Viewer::Record));
        }
    }
    let record = HandRecord {
        format: 1,
        game: Game::Tractor,
        rules: rules.clone(),
        names: Vec::new(),
        events,
        duplicate: None,
        day: None,
    };
    let (seat, event) = chance.unwrap();
    let tryout = StoredTryout::new(None, &record, seat, event).unwrap();
    let entry = tryout.first_entry(&settings, &Player { id: id("east"), name: Name::new("east").unwrap() });
    let mut state = State::restore(0, Checkpoint::first(settings, Some(id("east"))).with_tryout(tryout));
    state.apply(&entry);
    let now = Instant::now();
    TestRoom { room: Room::new(state, Duration::ZERO, Shuffler::default(), now), now, reloaded: None, ai_answers: true }
}

#[test]
fn the_deal_counts_down_from_twelve_seconds_unless_the_player_declares_or_passes() {
    for (option, cards_dealt) in [(Some(0), 3), (Some(1), 4), (None, 3)] {
        let mut test = at_first_chance_to_declare();
        let dealt = |test: &TestRoom| test.view().counts.iter().sum::<u8>();
        let before = dealt(&test);
        test.wait(60);
        test.join("east");
        test.wait(5);
        let update = test.update_for("east");
        assert_eq!((dealt(&test), update.clock_ms), (before, Some(7000)));
        match option.map(|option| update.prompt.unwrap().options.remove(option)) {
            Some(cards) => test.send("east", json!({"type": "declare", "cards": cards})).unwrap(),
            None => test.wait(7),
        }
        test.wait_ms(300);
        test.send("east", json!({"type": "declare", "cards": []})).unwrap();
        assert_eq!((dealt(&test), test.update_for("east").clock_ms), (before + cards_dealt, None));
    }
}
