//! The belief network's examples, from which it learns to tell the true deal from one with two cards exchanged.
//!
//! The rows are four groups for each of three holders. An exchange changes six outputs for six others, and its
//! numbers are those pairs: the output that it takes up, and the one that it gives up, counted across all rows.

use std::io;

use paizhuo_shengji::{Card, CardSet, Group, Seat};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{deals::Dealer, examples::Examples, player::TrainingPlayer};
use crate::{
    hard::{Rng, open_deal::OpenDeal},
    net::belief::{History, OUTPUTS, card_output, length_output},
    seat_array::Seats,
};

/// About how many of a hand's decisions are learned from.
const DECISIONS: f64 = 10.0;
const HOLDERS: usize = 3;
const GROUPS: usize = 4;
const EXCHANGES: usize = 48;

pub fn play(dealer: &Dealer, rng: &mut Rng, examples: &mut Examples) -> io::Result<()> {
    let (mut deal, mut history) = dealer.deal(rng);
    let players = Seats::from_fn(deal.state.public.rules.ring(), |_| TrainingPlayer::random(rng));
    let share = DECISIONS / (0.7 * deal.state.public.unplayed.len() as f64);
    while !deal.hand().is_empty() {
        if rng.random_bool(share) {
            write(&deal, &history, rng, examples)?;
        }
        let cards = players[deal.to_act].play(&deal.turn(), rng).unwrap_or(deal.hand());
        history.note(&deal.state.public, deal.to_act, cards);
        deal.play(cards);
    }
    Ok(())
}

fn write(deal: &OpenDeal, history: &History, rng: &mut Rng, examples: &mut Examples) -> io::Result<()> {
    let turn = &deal.turn();
    let public = &deal.state.public;
    let order = &public.order;
    // The seat stands for the kitty, as in the sampler.
    let mut held = deal.hands;
    held[turn.seat] = deal.kitty;
    let mut holders: Vec<_> = turn.others().chain(turn.buried.is_none().then_some(turn.seat)).collect();
    holders.shuffle(rng);
    holders.truncate(HOLDERS);
    let mut groups = Group::ALL;
    groups.shuffle(rng);
    groups.sort_by_key(|&group| turn.unseen().within(order, group).is_empty());
    let groups = &groups[..GROUPS];
    let loose = |(place, &holder): (usize, &Seat)| {
        let shown = if holder == turn.seat { CardSet::EMPTY } else { public.shown[holder] };
        (held[holder] - shown - public.burier_showed).iter().map(move |card| (place, card))
    };
    let slots = holders.iter().enumerate().flat_map(loose);
    let slots: Vec<_> = slots.filter(|&(_, card)| groups.contains(&order.group(card))).collect();

    // The outputs that change when the holder in this `place` gives up one card and gets another.
    let outputs = |place: usize, lost: Card, got: Card| {
        let holder = holders[place];
        let kept = held[holder] - lost.into();
        let row =
            |card| OUTPUTS * (GROUPS * place + groups.iter().take_while(|&&group| group != order.group(card)).count());
        let of_card = |card| row(card) + card_output(order, card, kept.count(card) > 0);
        let of_length = |card, more| row(card) + length_output(kept.within(order, order.group(card)).len() + more);
        let is_possible = holder == turn.seat || public.limit[holder].contains(kept + got.into());
        let changes = [
            [of_card(got), of_card(lost)],
            [of_length(got, 1), of_length(got, 0)],
            [of_length(lost, 0), of_length(lost, 1)],
        ];
        is_possible.then_some(changes.map(|pair| pair.map(|output| output as f32)))
    };
    let exchanges = (0..4 * EXCHANGES).filter_map(|_| {
        let (&one, &other) = (slots.choose(rng)?, slots.choose(rng)?);
        (one.0 != other.0 && one.1 != other.1).then_some(())?;
        Some([outputs(one.0, one.1, other.1)?, outputs(other.0, other.1, one.1)?])
    });
    let exchanges: Vec<_> = exchanges.take(EXCHANGES).collect();
    if exchanges.len() < EXCHANGES {
        return Ok(());
    }
    for (place, &group) in (0..HOLDERS).flat_map(|place| groups.iter().map(move |group| (place, group))) {
        examples.add_row(holders.get(place).map(|&holder| history.inputs(turn, holder, group)).as_ref())?;
    }
    examples.end(exchanges.as_flattened().as_flattened().as_flattened())
}
