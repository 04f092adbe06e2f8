//! Shengji's rules as tables for the web client. Each figure is found by asking the engine.

use std::collections::BTreeMap;

use paizhuo_shengji::{Card, CardSet, Game, Group, Order, PerSeat, Rank, Rules, Seat, Settlement, Suit, Teams, Trump};
use serde::Serialize;
use serde_json::{Value, json};

use crate::solo;

/// The text of `generated/rules.ts`.
pub fn module() -> String {
    let games = games();
    let presets: Vec<Rules> = games.iter().map(|&game| Rules::of(game)).collect();
    let all_tables: Vec<Rules> = presets.iter().flat_map(tables).collect();
    let by_size = all_tables
        .iter()
        .flat_map(packs)
        .map(|rules| ((rules.ring().size(), rules.decks, rules.without.clone()), rules));
    let sizes: Vec<Value> = by_size.collect::<BTreeMap<_, _>>().values().map(sizes).collect();
    let of_four = all_tables.iter().filter(|rules| rules.ring().size() == 4 && rules.teams == Teams::Fixed);
    let ranks: Vec<Rank> = Rank::all().collect();
    let points = ranks.iter().map(|&rank| (rank, Card::new(Suit::S, rank).points())).filter(|&(_, points)| points > 0);
    let scoring = |rules| object(values("scoring").into_iter().map(|value| (value.clone(), bands(rules, value))));
    [
        "// Generated from games/shengji by `npm run types`. Do not edit.\n".to_owned(),
        "import type { End, Game, Outcome, Rank, Rules, Scoring, Stakes, Trump } from '../../protocol';\n".to_owned(),
        constant("In the order offered.", "GAMES: Game[]", json!(games)),
        constant("Each game's standard rules.", "PRESETS: Record<Game, Rules>", object(games.iter().zip(&presets))),
        format!(
            "\n/** A switch has no effect while any setting in its `unused_if` is in force. */\n{}",
            format_args!("export const SWITCHES = {} as const;\n", lines(&json!(Rules::definitions())["switches"]))
        ),
        constant(
            "The levels that a match can start at.",
            "START_LEVELS: Record<End, Rank[]>",
            object(values("end").into_iter().map(|end| (end.clone(), start_levels(end)))),
        ),
        constant(
            "The tables of each game: the `decks` that so many `seats` can have, the `usual` ones, and the `friends` called.",
            "TABLES: Record<Game, { seats: number; decks: number[]; usual: number; friends: number }[]>",
            object(games.iter().zip(&presets).map(|(game, preset)| (game, table_choices(preset)))),
        ),
        constant(
            "The cards in a hand and in the kitty, and the points in the pack.",
            "SIZES: { seats: number; decks: number; without: Rank[]; hand: number; kitty: number; points: number }[]",
            json!(sizes),
        ),
        constant(
            "By decks: the attackers' totals at which the outcome changes. Each further `stride` adds a level.",
            "SCORING: Record<number, Record<Scoring, \
             { threshold: number; stride: number | null; bands: { from: number; held: boolean; rise: number }[] }>>",
            object(of_four.map(|rules| (rules.decks, scoring(rules)))),
        ),
        constant("From low to high.", "RANKS: Rank[]", json!(ranks)),
        constant("The ranks that score.", "POINTS: Partial<Record<Rank, number>>", object(points)),
        constant(
            "By trump suit and level: the trumps from high to low. Cards joined by `=` are equal.",
            "TRUMPS: Record<Trump, Record<Rank, string>>",
            trump_orders(false),
        ),
        constant("The same with `twos`.", "TRUMPS_WITH_TWOS: typeof TRUMPS", trump_orders(true)),
        constant(
            "By trump suit: the other suits, in the order in which a hand is sorted.",
            "PLAIN_SUITS: Record<Trump, Exclude<Trump, 'none'>[]>",
            object(trumps().map(|trump| (trump, plain_suits(trump)))),
        ),
        solo::constants(),
    ]
    .concat()
}

pub fn games() -> Vec<Game> {
    serde_json::from_value(json!(Rules::definitions())["games"].take()).expect("a list of games")
}

pub fn trumps() -> impl Iterator<Item = Trump> {
    Suit::ALL.map(Trump::Suit).into_iter().chain([Trump::None])
}

/// The values of the switch `name`.
pub fn values(name: &str) -> Vec<Value> {
    serde_json::from_value(json!(Rules::definitions())["switches"][name]["values"].take()).expect("a list of values")
}

/// `rules` with `switches` changed, if the engine accepts them.
pub fn changed(rules: &Rules, switches: &Value) -> Option<Rules> {
    rules.with(&serde_json::from_value(switches.clone()).expect("well-formed switches")).ok()
}

fn start_levels(end: Value) -> Vec<Rank> {
    let rules = Rules::of(Game::Tractor);
    Rank::all().filter(|level| changed(&rules, &json!({"end": end, "start_level": level})).is_some()).collect()
}

/// `preset` with each number of seats and decks that the engine accepts.
pub fn tables(preset: &Rules) -> Vec<Rules> {
    let sizes = (3..=8).flat_map(|seats| (1..=4).map(move |decks| json!({"seats": seats, "decks": decks})));
    sizes.filter_map(|size| changed(preset, &size)).collect()
}

/// `rules` with each value of `without` that the engine accepts, the largest pack first.
pub fn packs(rules: &Rules) -> Vec<Rules> {
    let values = [json!([]), json!(["3", "4"]), json!(["3", "4", "6"])];
    values.iter().filter_map(|without| changed(rules, &json!({"without": without}))).collect()
}

fn table_choices(preset: &Rules) -> Value {
    let choice = |same_seats: &[Rules]| {
        let usual = changed(preset, &json!({"seats": same_seats[0].seats})).expect("the game has so many seats");
        let decks: Vec<u8> = same_seats.iter().map(|rules| rules.decks).collect();
        json!({"seats": usual.seats, "decks": decks, "usual": usual.decks, "friends": usual.friends()})
    };
    tables(preset).chunk_by(|a, b| a.seats == b.seats).map(choice).collect()
}

fn sizes(rules: &Rules) -> Value {
    let seats = rules.ring().size();
    let pack: CardSet = rules.pack();
    let kitty = rules.kitty_size();
    let hand = (pack.len() - kitty) / seats;
    json!({"seats": seats, "decks": rules.decks, "without": rules.without, "hand": hand, "kitty": kitty, "points": pack.points()})
}

/// The bands that begin below the points in the pack. The kitty's multiplier can take a total beyond them.
fn bands(rules: &Rules, scoring: Value) -> Value {
    let rules = changed(rules, &json!({"scoring": scoring})).expect("any scoring suits any game");
    let levels = PerSeat::from_fn(rules.ring(), |_| Rank::TWO);
    let outcome = |total| {
        let score = Settlement::of(&rules, &levels, rules.sides(Seat::FIRST), total);
        (score.held, score.rise)
    };
    let pack = <CardSet>::pack(rules.decks).points();
    let starts = (0..2 * pack).step_by(5).filter(|&total| total == 0 || outcome(total) != outcome(total - 5));
    let (listed, beyond): (Vec<i32>, Vec<i32>) = starts.partition(|&total| total < pack);
    let band = |&from: &i32| json!({"from": from, "held": outcome(from).0, "rise": outcome(from).1});
    json!({
        "threshold": rules.threshold(),
        "stride": beyond.first().zip(listed.last()).map(|(next, last)| next - last),
        "bands": listed.iter().map(band).collect::<Value>(),
    })
}

/// One of each card in the pack, as a hand is sorted.
pub fn sorted_pack(rules: &Rules, order: Order) -> Vec<Card> {
    let pack: CardSet = rules.pack();
    let mut cards = pack.sorted(&order);
    cards.dedup();
    cards
}

fn trump_orders(twos: bool) -> Value {
    let rules = changed(&Rules::of(Game::Tractor), &json!({"twos": twos})).expect("Tractor has `twos`");
    let by_level = |trump| object(Rank::all().map(|level| (level, trump_order(&rules, rules.order(trump, level)))));
    object(trumps().map(|trump| (trump, by_level(trump))))
}

fn trump_order(rules: &Rules, order: Order) -> String {
    let mut trumps = sorted_pack(rules, order);
    trumps.retain(|&card| order.group(card) == Group::Trumps);
    let steps = trumps.chunk_by(|&a, &b| order.step(a) == order.step(b));
    let joined = |equals: &[Card]| equals.iter().map(Card::to_string).collect::<Vec<_>>().join("=");
    steps.map(joined).collect::<Vec<_>>().join(" ")
}

fn plain_suits(trump: Trump) -> Vec<Suit> {
    let aces = Suit::ALL.into_iter().filter(|&suit| Trump::Suit(suit) != trump).map(|suit| Card::new(suit, Rank::ACE));
    aces.collect::<CardSet>().sorted(&Order::new(trump, Rank::TWO)).into_iter().filter_map(Card::suit).collect()
}

/// A JSON object. Each key is written as it is on the wire.
pub fn object(entries: impl Iterator<Item = (impl Serialize, impl Serialize)>) -> Value {
    let name = |key| json!(key).to_string().replace('"', "");
    json!(entries.map(|(key, value)| (name(key), value)).collect::<BTreeMap<_, _>>())
}

pub fn constant(comment: &str, declaration: &str, value: Value) -> String {
    format!("\n/** {comment} */\nexport const {declaration} = {};\n", lines(&value))
}

/// An object is written with an entry on each line, so that a change makes a short diff.
fn lines(value: &Value) -> String {
    let Some(entries) = value.as_object() else { return value.to_string() };
    let entries: Vec<String> = entries.iter().map(|(key, value)| format!("  {key:?}: {value},\n")).collect();
    format!("{{\n{}}}", entries.concat())
}
