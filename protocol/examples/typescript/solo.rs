//! Sandaha's part of `generated/rules.ts`.

use paizhuo_shengji::{CardSet, Game, Outcome, Rank, Rules};
use serde_json::{Value, json};

use crate::rules::{changed, constant, object, packs, tables, values};

pub fn constants() -> String {
    let preset = Rules::of(Game::Sandaha);
    let packs: Vec<Vec<Rank>> = packs(&preset).into_iter().map(|rules| rules.without).collect();
    let bids: Vec<i32> = preset.bids().collect();
    let gain = |(_, outcome): (i32, Outcome)| json!({"outcome": outcome, "gain": outcome.gain()});
    let band = |(from, outcome)| json!({"from": from, "outcome": outcome});
    [
        constant("Sandaha's values of `without`.", "PACKS: Rank[][]", json!(packs)),
        constant("From high to low.", "BIDS: number[]", json!(bids)),
        constant(
            "From the banker's best to the worst, with what each attacker gains at a stake of 1.",
            "OUTCOMES: { outcome: Outcome; gain: number }[]",
            bands(&preset, bids[0]).map(gain).collect(),
        ),
        constant(
            "By bid: the attackers' totals at which the outcome changes.",
            "BANDS: Record<number, { from: number; outcome: Outcome }[]>",
            object(bids.iter().map(|&bid| (bid, bands(&preset, bid).map(band).collect::<Value>()))),
        ),
        constant(
            "By `stakes`, seats and bid: what each gain is multiplied by.",
            "STAKES: Record<Stakes, Record<number, Record<number, number>>>",
            object(values("stakes").into_iter().map(|value| (value.clone(), stakes(&preset, value)))),
        ),
    ]
    .concat()
}

fn bands(rules: &Rules, bid: i32) -> impl Iterator<Item = (i32, Outcome)> {
    let pack: CardSet = rules.pack();
    let totals = (0..=pack.points()).step_by(5).map(move |total| (total, Outcome::of(bid, total)));
    totals.filter(move |&(total, outcome)| total == 0 || outcome != Outcome::of(bid, total - 5))
}

fn stakes(preset: &Rules, stakes: Value) -> Value {
    let rules = changed(preset, &json!({"stakes": stakes})).expect("a value of `stakes`");
    let by_bid = |rules: &Rules| object(rules.bids().map(|bid| (bid, rules.stake(bid))));
    object(tables(&rules).iter().map(|rules| (rules.seats, by_bid(rules))))
}
