//! How often four `hard` players leave a match's first deal without a declaration.

use paizhuo_shengji::{Answer, Ask, Deal, Dealing, Fact, Game, Opening, Phase, Rules, Seat, Table, Viewer};
use paizhuo_shengji_ai::{Level, Situation, choose};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// Deals until somebody declares, and gives how many cards that seat held.
fn cards_at_first_declaration(rules: &Rules, seed: u64) -> Option<usize> {
    let opening = Opening::first(rules, Deal::shuffled(rules, &mut ChaCha8Rng::seed_from_u64(seed)), 0);
    let mut table = Table::open(rules.clone(), opening.clone());
    let mut facts = vec![Fact::Opened(opening.into())];
    while table.phase() == Phase::Dealing {
        let step = match Seat::all().find_map(|seat| Some((seat, table.prompt(seat, Dealing::Lockstep)?))) {
            Some((seat, prompt)) => {
                let events: Vec<_> = facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
                let view = table.view(Some(seat));
                let situation = Situation { rules, view: &view, events: &events, prompt: &prompt };
                if !choose(Level::Hard, &situation, prompt.turn.into()).is_empty() {
                    return Some(view.hand.len());
                }
                table.judge(seat, Answer::Cards(Ask::Declare, &[]), None, Dealing::Lockstep).unwrap()
            }
            None => table.advance(),
        };
        step.iter().for_each(|fact| table.apply(fact));
        facts.extend(step);
    }
    None
}

#[test]
fn hard_fights_for_the_first_bank() {
    let deals: usize = std::env::var("PAIZHUO_DEALS").map_or(30, |deals| deals.parse().unwrap());
    let undeclared = [Game::Classic, Game::Forty, Game::Tractor].map(|game| {
        let rules = Rules::of(game);
        let mut held: Vec<_> = (0..deals as u64).filter_map(|seed| cards_at_first_declaration(&rules, seed)).collect();
        held.sort_unstable();
        let undeclared = deals - held.len();
        let median = held[held.len() / 2];
        println!("{game:?}: {undeclared} of {deals} undeclared; the first declarer holds {median} cards (median)");
        undeclared
    });
    assert!(undeclared.iter().all(|count| 30 * count <= deals), "{undeclared:?} of {deals}");
}
