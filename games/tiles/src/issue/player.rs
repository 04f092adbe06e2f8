//! The grading player. It goes for the triple in sight that clutters the dock least, and uses no power-ups.

use std::cmp::Reverse;

use rand::Rng;

use super::{
    set::Set,
    sight::{KINDS, Sight},
};
use crate::puzzle::DOCK;

/// The picks of one attempt, and whether they cleared the board.
pub struct Attempt {
    pub picks: Vec<usize>,
    pub won: bool,
}

/// Plays until the board is clear or the dock is full. `rng` chooses among moves that look equally good.
pub fn play(mut sight: Sight, rng: &mut impl Rng) -> Attempt {
    let mut picks = Vec::new();
    let mut digs = vec![Set::default(); sight.shown.iter().next().map_or(0, |top| top + 1)];
    while sight.docked() < DOCK {
        let Some(tile) = choose(&sight, &mut digs, rng) else { break };
        sight.pick(tile);
        picks.push(tile);
    }
    Attempt { picks, won: sight.docked() == 0 }
}

/// The next pick. `digs` is room to note, for each tile, the picks that it takes to get it.
fn choose(sight: &Sight, digs: &mut [Set], rng: &mut impl Rng) -> Option<usize> {
    for tile in sight.shown.iter() {
        digs[tile] = sight.over(tile).iter().fold(Set::from_iter([tile]), |dig, top| dig | digs[top]);
    }
    let room = DOCK - sight.docked();
    let plans = (0..KINDS).filter_map(|kind| Some((kind, plan(sight, digs, kind, room)?)));
    let clutter = |&(kind, plan): &(usize, Set)| {
        let top = plan.iter().next().map(|tile| sight.layer(tile));
        ((plan - sight.faces[kind]).len(), Reverse(top), rng.next_u32())
    };
    match plans.min_by_key(clutter) {
        Some((kind, plan)) => ((plan & sight.free) - sight.faces[kind]).iter().chain((plan & sight.free).iter()).next(),
        None => gamble(sight, rng),
    }
}

/// The picks that complete a triple of `kind`, if they fit in the dock.
fn plan(sight: &Sight, digs: &[Set], kind: usize, room: usize) -> Option<Set> {
    let faces = sight.faces[kind];
    let mut plan = Set::default();
    while sight.dock[kind] + (plan & faces).len() < 3 {
        let wider = (faces - plan).iter().map(|tile| plan | digs[tile]);
        plan = wider.min_by_key(|plan| plan.len()).filter(|plan| plan.len() <= room)?;
    }
    Some(plan)
}

/// With no triple in reach: a tile like those in the dock, and one that brings much to light.
fn gamble(sight: &Sight, rng: &mut impl Rng) -> Option<usize> {
    let free = (0..KINDS).flat_map(|kind| (sight.faces[kind] & sight.free).iter().map(move |tile| (kind, tile)));
    let promise = |&(kind, tile): &(usize, usize)| (sight.dock[kind], sight.under(tile).len(), rng.next_u32());
    free.max_by_key(promise).map(|(_, tile)| tile)
}
