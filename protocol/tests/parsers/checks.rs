//! What must hold for any bytes that reach a parser. The fuzzer and the tests run the same checks.

use std::sync::LazyLock;

use paizhuo_protocol::{Attempt, ChatText, Command, Name, NewPractice, NewRoom, Request, Settings};
use paizhuo_shengji::{Answer, Card, CardList, CardSet, Deal, Dealing, Game, Opening, Rank, Rules, Seat, Table};
use paizhuo_tiles::{Map, Verdict, solve, verify};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub type Check = fn(&[u8]);

/// Each check, under the name of the file in `seeds/` that has inputs for it.
pub const CHECKS: [(&str, Check); 3] = [("cards", cards), ("messages", messages), ("maps", maps)];

fn dealt(rules: Rules) -> Table {
    let opening = Opening::first(&rules, Deal::shuffled(&rules, &mut ChaCha8Rng::seed_from_u64(1)), 0);
    Table::open(rules, opening)
}

/// Every seventh moment of a hand of each game, with the seat that is asked.
static MOMENTS: LazyLock<Vec<(Table, Seat)>> = LazyLock::new(|| {
    let mut moments = Vec::new();
    for game in [Game::Classic, Game::Tractor] {
        let hand = dealt(Rules::of(game)).play_out(|table, seat, _| {
            moments.push((table.clone(), seat));
            table.prompt(seat, Dealing::Lockstep).unwrap().options.pop().unwrap()
        });
        hand.unwrap();
    }
    moments.into_iter().step_by(7).collect()
});

/// The judge accepts only cards that the seat holds, and the table can then be shown.
fn judge(cards: &[Card]) {
    for (table, seat) in MOMENTS.iter() {
        let ask = table.asks(*seat, Dealing::Lockstep).unwrap();
        let verdict = table.judge(*seat, Answer::Cards(ask, cards), None, Dealing::Lockstep);
        assert_eq!(table.check(*seat, cards).is_ok(), verdict.is_ok());
        let Ok(facts) = verdict else { continue };
        let hand = <CardSet>::from(&table.view(Some(*seat)).hand[..]);
        let shown = CardSet::from(cards);
        assert!(shown.len() == cards.len() && hand.contains(shown));
        let mut table = table.clone();
        facts.iter().for_each(|fact| table.apply(fact));
        table.rules().ring().seats().for_each(|seat| drop(table.prompt(seat, Dealing::Lockstep)));
    }
}

fn cards(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let _ = text.parse::<Rank>();
    if let Ok(CardList(cards)) = text.parse() {
        let written: Vec<_> = cards.iter().map(Card::to_string).collect();
        assert_eq!(written.join(" ").parse::<CardList>().unwrap().0, cards);
        judge(&cards);
    }
}

fn messages(bytes: &[u8]) {
    match Request::parse(&String::from_utf8_lossy(bytes)) {
        Ok(request) => {
            assert_eq!(Request::parse(&serde_json::to_string(&request).unwrap()).as_ref(), Ok(&request));
            command(request.command);
        }
        Err(bad) => assert!((1..=600).contains(&bad.refusal.message.chars().count())),
    }
    let _ = (serde_json::from_slice::<Attempt>(bytes), serde_json::from_slice::<NewPractice>(bytes));
    if let Ok(body) = serde_json::from_slice(bytes) {
        NewRoom::from_json(&body).and_then(NewRoom::settings).into_iter().for_each(playable);
    }
}

fn command(command: Command) {
    match command {
        Command::Declare { cards, .. } | Command::Bury { cards, .. } | Command::Play { cards, .. } => judge(&cards.0),
        Command::Configure(change) => Settings::of(Game::Forty).with(&change).into_iter().for_each(playable),
        Command::Chat { text } => drop(ChatText::new(&text)),
        Command::Hello(hello) => {
            if let Ok(name) = Name::new(&hello.name.unwrap_or_default()) {
                assert!(!name.as_str().contains(char::is_control));
                assert_eq!(Name::new(name.as_str()), Ok(name));
            }
        }
        _ => {}
    }
}

/// Settings that are accepted can be stored, and a hand can be played under them.
fn playable(settings: Settings) {
    assert_eq!(serde_json::from_str::<Settings>(&serde_json::to_string(&settings).unwrap()).unwrap(), settings);
    dealt(settings.rules).play_out(|table, seat, _| table.default_answer(seat)).unwrap();
}

fn maps(bytes: &[u8]) {
    let Ok(map) = Map::read(bytes) else { return };
    let puzzle = map.deal(1);
    assert_eq!(Map::read(&serde_json::to_vec(&puzzle).unwrap()).unwrap().deal(2), puzzle);
    if let Verdict::Solved(moves) = solve(&puzzle, |positions| positions < 1000) {
        assert_eq!(verify(&puzzle, &moves), Ok(0));
    }
}
