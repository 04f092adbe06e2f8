//! Checks the coach's figures against the truth: for each piece of advice, the real deal is played out after both
//! choices, by `normal` in every seat. Seat 0 is reviewed, at each level in turn. Give the number of hands, and
//! any switches as JSON. A game that refuses them is left out.

use std::time::{Duration, Instant};

use paizhuo_shengji::{Card, Deal, Dealing, Decision, Event, Fact, Game, Opening, Rules, Seat, Table, Viewer};
use paizhuo_shengji_ai::{Level, Situation, advise, choose};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn seen(facts: &[Fact], viewer: Viewer) -> Vec<Event> {
    facts.iter().filter_map(|fact| fact.seen_by(viewer)).collect()
}

/// Plays a hand with East at `level`. From a `fork` on, East makes that choice at that moment, and is then `normal`.
fn play(mut table: Table, level: Level, fork: Option<(&Decision, &[Card])>) -> (Vec<Fact>, i32) {
    let mut forked = false;
    let facts = table.play_out(|table, seat, facts| {
        let view = table.view(Some(seat));
        let events = seen(facts, Viewer::Seat(seat));
        let prompt = table.short_prompt(seat, Dealing::Lockstep).expect("it is asked");
        if let Some((_, cards)) = fork.filter(|(decision, _)| decision.view == view) {
            forked = true;
            return cards.to_vec();
        }
        let level = if seat == Seat::EAST && !forked { level } else { Level::Normal };
        choose(level, &Situation { rules: table.rules(), view: &view, events: &events, prompt: &prompt }, 7)
    });
    let view = table.view(None);
    let total = view.result.map_or(0, |result| result.total);
    (facts.expect("the AI's answers are legal"), if view.bankers.contains(&Seat::EAST) { -total } else { total })
}

fn main() {
    let hands: u32 = std::env::args().nth(1).map_or(200, |typed| typed.parse().expect("a number of hands"));
    let switches = serde_json::from_str(&std::env::args().nth(2).unwrap_or("{}".into())).expect("switches");
    for game in [Game::Classic, Game::Tractor] {
        let Ok(rules) = Rules::of(game).with(&switches) else { continue };
        for level in [Level::Easy, Level::Normal, Level::Hard] {
            let rng = &mut ChaCha8Rng::seed_from_u64(1);
            let mut claimed = 0.0;
            let mut real = Vec::new();
            let mut time = Duration::ZERO;
            for _ in 0..hands {
                let table = Table::open(rules.clone(), Opening::first(&rules, Deal::shuffled(&rules, rng), 0));
                let record = seen(&play(table.clone(), level, None).0, Viewer::Record);
                for decision in Decision::all(&rules, &record, Seat::EAST).expect("the judge made it") {
                    let began = Instant::now();
                    let advice = advise(&rules, &decision);
                    time += began.elapsed();
                    let Some(advice) = advice else { continue };
                    let after = |cards| play(table.clone(), level, Some((&decision, cards))).1;
                    claimed += advice.points;
                    real.push((after(&advice.cards) - after(&decision.cards)) as f32);
                }
            }
            let count = real.len().max(1) as f32;
            let mean = real.iter().sum::<f32>() / count;
            let ci95 = 1.96 * real.iter().map(|gain| (gain - mean).powi(2)).sum::<f32>().sqrt() / count;
            let rate = real.len() as f32 / hands as f32;
            let claimed = claimed / count;
            let time = time / hands;
            println!(
                "{game:?} {level:?}: {rate:.2} a hand, claimed {claimed:.1}, real {mean:.1} ± {ci95:.1}, {time:.0?}"
            );
        }
    }
}
