//! The policy network's examples: the candidates of each decision, with what a playout finds each worth in the true deal.
//!
//! The rows are one for the decision, and one for each candidate. Each candidate has three numbers: 1 if it is there,
//! what `normal` finds it worth, and what the playout does, in points.

use std::io;

use rand::{RngExt, seq::SliceRandom};

use super::{deals::Dealer, examples::Examples};
use crate::{
    hard::{
        Rng,
        open_deal::OpenDeal,
        prospect::{Playout, Prospect},
    },
    net::policy,
};

/// How many candidates are tried: the best few, and others at random.
const TRIED: usize = 5;
const BEST: usize = 3;
/// How often a hand goes on with a random one of them, so that the network meets other players' positions too.
const STRAYS: f64 = 0.05;

pub fn play(dealer: &Dealer, rng: &mut Rng, examples: &mut Examples) -> io::Result<()> {
    let (mut deal, _) = dealer.deal(rng);
    while !deal.hand().is_empty() {
        match deal.turn().only_play() {
            Some(only) => deal.play(only),
            None => decide(&mut deal, rng, examples)?,
        }
    }
    Ok(())
}

fn decide(deal: &mut OpenDeal, rng: &mut Rng, examples: &mut Examples) -> io::Result<()> {
    let mut context = None;
    let mut plays = Vec::new();
    policy::rate(&deal.turn(), None, |play, worth| {
        context.get_or_insert_with(|| play.context.clone());
        if plays.iter().all(|&(_, cards, _, _)| cards != play.cards) {
            plays.push((worth, play.cards, play.base, play.inputs.clone()));
        }
    });
    plays.sort_by(|a, b| b.0.total_cmp(&a.0));
    plays.get_mut(BEST..).unwrap_or_default().shuffle(rng);
    plays.truncate(TRIED);
    if plays.len() > 1 {
        // A multiplied kitty can make hundreds, which are worth little more than the whole pack.
        let most = deal.state.public.rules.pack::<4>().points() as f32;
        let mut numbers = [[0.0; 3]; TRIED];
        examples.add_row(context.as_ref())?;
        for (place, numbers) in numbers.iter_mut().enumerate() {
            examples.add_row(plays.get(place).map(|play| &play.3))?;
            if let Some(&(_, cards, base, _)) = plays.get(place) {
                let mut tried = *deal;
                tried.play(cards);
                let prospect = Prospect::of(&mut tried, Playout::Points);
                let total = prospect.mean(|total, _| total.min(most));
                *numbers = [1.0, base, prospect.sign(deal.to_act) * (total - prospect.target as f32)];
            }
        }
        examples.end(numbers.as_flattened())?;
    }
    deal.play(plays[if rng.random_bool(STRAYS) { rng.random_range(0..plays.len()) } else { 0 }].1);
    Ok(())
}
