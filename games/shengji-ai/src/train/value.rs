//! The value network's examples: each position between tricks, in hands that the policy network plays against itself.
//!
//! The rows are four for plain suits, and one for the trumps. The numbers are from the attackers' point of view: 1 or -1
//! as the leader attacks or not, 1 for a hand's last position, the margin in the coming trick, the margin to the end,
//! and for the last position 1 if they took the kitty, and then the cards after the first in the last lead.

use std::io;

use super::{deals::Dealer, examples::Examples};
use crate::{hard::Rng, net::value::POINTS, weigh::flag};

pub fn play(dealer: &Dealer, rng: &mut Rng, examples: &mut Examples) -> io::Result<()> {
    let (mut deal, _) = dealer.deal(rng);
    let mut tricks = Vec::new();
    while !deal.hand().is_empty() {
        let before = deal;
        deal.step();
        deal.finish_trick();
        // A search never asks while the sides are open.
        if let Some(trick) = deal.finished.filter(|_| !before.sides_are_open()) {
            let won = if deal.state.public.sides.attacks(trick.winner()) { trick.points() } else { -trick.points() };
            tricks.push((before, won as f32 / POINTS));
        }
    }
    let mut to_come: f32 = tricks.iter().map(|(_, won)| won).sum();
    for (place, (before, won)) in tricks.iter().enumerate() {
        let position = before.position();
        let mut groups = position.plain_groups();
        for _ in 0..4 {
            examples.add_row(groups.next().map(|group| position.plain_inputs(group)).as_ref())?;
        }
        examples.add_row(Some(&position.trump_inputs()))?;
        let side = 2.0 * flag(before.state.public.sides.attacks(before.to_act)) - 1.0;
        let is_last = flag(place + 1 == tricks.len());
        let took = is_last * flag(deal.attackers_took_kitty());
        examples.end(&[side, is_last, *won, to_come, took, took * (before.hand().len() - 1) as f32])?;
        to_come -= won;
    }
    Ok(())
}
