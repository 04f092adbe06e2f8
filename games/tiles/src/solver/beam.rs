//! One sweep: breadth first, keeping only the best states after each move.

use std::cmp::Reverse;

use super::{
    course::{Course, Direction, State},
    score::Score,
};
use crate::{Move, Verdict};

/// How many states are visited between two questions whether to go on.
const STRIDE: u64 = 2048;
/// A level is cut down to the beam's width whenever it holds this many times as much.
const SLACK: usize = 3;

/// The caller has said to stop.
pub struct Stopped;

/// Counts states, and asks the caller whether to go on.
pub struct Budget<'a> {
    pub visited: u64,
    pub go_on: &'a mut dyn FnMut(u64) -> bool,
}

impl Budget<'_> {
    fn visit(&mut self) -> Result<(), Stopped> {
        if self.visited.is_multiple_of(STRIDE) && !(self.go_on)(self.visited) {
            return Err(Stopped);
        }
        self.visited += 1;
        Ok(())
    }
}

#[derive(Clone, Copy)]
struct Node<const W: usize> {
    state: State<W>,
    /// The sum of the moved tiles' keys.
    hash: u32,
    /// The sum of the moved tiles' worths.
    worth: i32,
}

/// A state of the next level, as a move from one of this level.
#[derive(Clone, Copy)]
struct Step {
    parent: u16,
    tile: u16,
}

#[derive(Clone, Copy)]
struct Candidate {
    step: Step,
    hash: u32,
    score: i32,
}

/// The best distinct states of the next level.
struct Shortlist {
    width: usize,
    candidates: Vec<Candidate>,
    /// An open-addressed index of `candidates`.
    slots: Vec<Option<Step>>,
    /// Once the list has been cut, the score that a state must beat.
    bar: Option<i32>,
}

impl Shortlist {
    fn new(width: usize, at_most: usize) -> Shortlist {
        let room = at_most.min(SLACK * width);
        let slots = vec![None; (2 * room).next_power_of_two()];
        Shortlist { width, candidates: Vec::with_capacity(room), slots, bar: None }
    }

    /// The free slot for a state, or none if `same` finds it listed. Hashes only choose where to look.
    fn vacancy(&self, hash: u32, same: impl Fn(Step) -> bool) -> Option<usize> {
        let mask = self.slots.len() - 1;
        let mut slot = hash as usize & mask;
        while let Some(step) = self.slots[slot] {
            if same(step) {
                return None;
            }
            slot = (slot + 1) & mask;
        }
        Some(slot)
    }

    fn add(&mut self, slot: usize, candidate: Candidate) {
        if self.bar.is_some_and(|bar| candidate.score <= bar) {
            return;
        }
        self.slots[slot] = Some(candidate.step);
        self.candidates.push(candidate);
        if self.candidates.len() == SLACK * self.width {
            self.cut();
            self.slots.fill(None);
            for candidate in &self.candidates {
                if let Some(slot) = self.vacancy(candidate.hash, |_| false) {
                    self.slots[slot] = Some(candidate.step);
                }
            }
        }
    }

    fn cut(&mut self) {
        if self.candidates.len() > self.width {
            let (_, best_cut, _) = self.candidates.select_nth_unstable_by_key(self.width, |one| Reverse(one.score));
            self.bar = Some(best_cut.score);
            self.candidates.truncate(self.width);
        }
    }
}

/// A sweep's settings. `width` is at most 65,536.
pub struct Beam<'a, const W: usize> {
    pub course: &'a Course<W>,
    pub score: &'a Score,
    pub width: usize,
}

impl<const W: usize> Beam<'_, W> {
    /// A beam that dies without ever having been cut has seen every reachable state, which is a proof.
    pub fn sweep(&self, budget: &mut Budget) -> Result<Verdict, Stopped> {
        let mut level = vec![Node { state: self.course.start(), hash: 0, worth: 0 }];
        let (mut trail, mut was_cut) = (Vec::new(), false);
        for _ in 0..self.course.len() {
            let list = self.shortlist(&level, budget)?;
            was_cut |= list.bar.is_some();
            if list.candidates.is_empty() {
                return Ok(if was_cut { Verdict::Unknown } else { Verdict::Unsolvable });
            }
            let steps: Vec<Step> = list.candidates.iter().map(|candidate| candidate.step).collect();
            level = steps.iter().map(|step| self.child(&level[step.parent as usize], step.tile.into())).collect();
            trail.push(steps);
        }
        Ok(Verdict::Solved(self.picks(&trail)))
    }

    fn shortlist(&self, level: &[Node<W>], budget: &mut Budget) -> Result<Shortlist, Stopped> {
        let at_most = level.iter().map(|node| self.course.moves(&node.state).len() as usize).sum();
        let mut list = Shortlist::new(self.width, at_most);
        for (parent, node) in level.iter().enumerate() {
            for tile in self.course.moves(&node.state).iter() {
                budget.visit()?;
                let (moved, hash) = (node.state.moved.with(tile), node.hash.wrapping_add(self.score.keys[tile]));
                let same = |step: Step| {
                    let other = &level[step.parent as usize];
                    moved.has(step.tile.into()) && other.state.moved.with(step.tile.into()) == moved
                };
                if let Some(slot) = list.vacancy(hash, same) {
                    let child = self.child(node, tile);
                    let step = Step { parent: parent as u16, tile: tile as u16 };
                    list.add(slot, Candidate { step, hash, score: child.worth + self.score.outlook(&child.state) });
                }
            }
        }
        list.cut();
        Ok(list)
    }

    fn child(&self, node: &Node<W>, tile: usize) -> Node<W> {
        Node {
            state: self.course.after(&node.state, tile),
            hash: node.hash.wrapping_add(self.score.keys[tile]),
            worth: node.worth + self.score.worths[tile],
        }
    }

    /// The way to the last level's only state, in the order of play.
    fn picks(&self, trail: &[Vec<Step>]) -> Vec<Move> {
        let (mut picks, mut at) = (Vec::new(), 0);
        for steps in trail.iter().rev() {
            picks.push(Move::Pick(steps[at].tile.into()));
            at = steps[at].parent.into();
        }
        if self.course.direction == Direction::Forward {
            picks.reverse();
        }
        picks
    }
}
