//! The best distinct states of a beam's next depth, in bounded memory.

use std::cmp::Reverse;

use crate::puzzle::MAX_TILES;

/// The list is cut down to the beam's width whenever it holds this many times as much.
const SLACK: usize = 2;
const VACANT: u32 = u32::MAX;

/// A move from a state of the depth before. It is packed because a pass remembers millions.
#[derive(Clone, Copy)]
pub struct Step(u32);

impl Step {
    const TILES: usize = MAX_TILES.next_power_of_two();

    pub fn new(parent: usize, tile: usize) -> Step {
        Step(u32::try_from(parent * Step::TILES + tile).expect("no beam is four million states wide"))
    }

    pub fn parent(self) -> usize {
        self.0 as usize / Step::TILES
    }

    pub fn tile(self) -> usize {
        self.0 as usize % Step::TILES
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    step: Step,
    hash: u32,
    score: i32,
}

#[derive(Default)]
pub struct Shortlist {
    width: usize,
    candidates: Vec<Candidate>,
    /// An open-addressed index of `candidates`, at most half full.
    slots: Vec<u32>,
    /// Once the list has been cut, the score that a state must beat.
    threshold: Option<i32>,
}

impl Shortlist {
    /// Empties the list, to keep `width` of `at_most` offers.
    pub fn restart(&mut self, width: usize, at_most: usize) {
        self.width = width;
        self.candidates.clear();
        self.slots.clear();
        self.slots.resize((2 * at_most.min(SLACK * self.width)).next_power_of_two(), VACANT);
        self.threshold = None;
    }

    pub fn steps(&self) -> Vec<Step> {
        self.candidates.iter().map(|candidate| candidate.step).collect()
    }

    pub fn was_cut(&self) -> bool {
        self.threshold.is_some()
    }

    /// A hash only says where to look: `same` decides whether a listed step leads to this very state.
    pub fn offer(&mut self, step: Step, hash: u32, same: impl Fn(Step) -> bool, score: impl FnOnce() -> i32) {
        let slot = self.slot(hash, |old| old.hash == hash && same(old.step));
        if self.slots[slot] != VACANT {
            return;
        }
        let score = score();
        if self.threshold.is_some_and(|threshold| score <= threshold) {
            return;
        }
        self.slots[slot] = self.candidates.len() as u32;
        self.candidates.push(Candidate { step, hash, score });
        if self.candidates.len() == SLACK * self.width {
            self.cut();
            self.index();
        }
    }

    /// Keeps the best. The index is out of date afterwards.
    pub fn cut(&mut self) {
        if self.candidates.len() > self.width {
            let (_, best_cut, _) = self.candidates.select_nth_unstable_by_key(self.width, |one| Reverse(one.score));
            self.threshold = Some(best_cut.score);
            self.candidates.truncate(self.width);
        }
    }

    fn index(&mut self) {
        self.slots.fill(VACANT);
        for (at, candidate) in self.candidates.iter().enumerate() {
            let slot = self.slot(candidate.hash, |_| false);
            self.slots[slot] = at as u32;
        }
    }

    /// The slot of the candidate that is `wanted`, or else a vacant one.
    fn slot(&self, hash: u32, wanted: impl Fn(&Candidate) -> bool) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        while self.candidates.get(self.slots[slot] as usize).is_some_and(|old| !wanted(old)) {
            slot = (slot + 1) & mask;
        }
        slot
    }
}
