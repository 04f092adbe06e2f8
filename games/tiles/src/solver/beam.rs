//! One sweep: breadth first, keeping only the best states after each move.

use std::mem;

use super::{
    course::{Course, Direction, State},
    score::{Score, outlook},
    shortlist::{Shortlist, Step},
};
use crate::{Move, Verdict};

/// How many states are visited between two questions whether to go on.
const STRIDE: u64 = 2048;
/// The memory for the states of one level.
const LEVEL_BYTES: usize = 48 << 20;
/// The memory for the steps that led to all levels.
const TRAIL_BYTES: usize = 64 << 20;
/// The width with which a sweep goes on once that memory is spent.
const LAST_WIDTH: usize = 2048;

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

/// A sweep's settings.
pub struct Beam<'a, const W: usize> {
    pub course: &'a Course<W>,
    pub score: &'a Score,
    /// The most states to keep after each move, if memory allows.
    pub width: usize,
}

impl<const W: usize> Beam<'_, W> {
    /// A beam that dies without ever having been cut has missed no state that matters, which is a proof.
    pub fn sweep(&self, budget: &mut Budget) -> Result<Verdict, Stopped> {
        let (mut level, mut spare) = (vec![Node { state: self.course.start(), hash: 0, worth: 0 }], Vec::new());
        let (mut list, mut trail) = (Shortlist::default(), Vec::new());
        let (mut remembered, mut was_cut) = (0, false);
        for _ in 0..self.course.len() {
            list.restart(self.width(remembered), level.iter().map(|node| node.state.open.len() as usize).sum());
            let steps = self.best_steps(&level, &mut list, budget)?;
            was_cut |= list.was_cut();
            if steps.is_empty() {
                return Ok(if was_cut { Verdict::Unknown } else { Verdict::Unsolvable });
            }
            spare.clear();
            for step in &steps {
                budget.visit()?;
                spare.push(self.child(&level[step.parent()], step.tile()));
            }
            mem::swap(&mut level, &mut spare);
            remembered += steps.len();
            trail.push(steps);
        }
        Ok(Verdict::Solved(self.picks(&trail)))
    }

    /// The beam narrows as its trail fills, so that every level to come has room.
    fn width(&self, remembered: usize) -> usize {
        let room = (TRAIL_BYTES / size_of::<Step>()).saturating_sub(remembered);
        self.width.min(LEVEL_BYTES / size_of::<Node<W>>()).min((room / 8).max(LAST_WIDTH))
    }

    fn best_steps(&self, level: &[Node<W>], list: &mut Shortlist, budget: &mut Budget) -> Result<Vec<Step>, Stopped> {
        let moved = |step: Step| level[step.parent()].state.moved.with(step.tile());
        for (parent, node) in level.iter().enumerate() {
            for tile in self.course.moves(&node.state) {
                budget.visit()?;
                let (step, hash) = (Step::new(parent, tile), node.hash.wrapping_add(self.score.keys[tile]));
                list.offer(step, hash, |other| moved(other) == moved(step), || self.rate(&self.child(node, tile)));
            }
        }
        list.cut();
        Ok(list.steps())
    }

    fn rate(&self, node: &Node<W>) -> i32 {
        node.worth + outlook(self.course, &node.state)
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
            picks.push(Move::Pick(steps[at].tile()));
            at = steps[at].parent();
        }
        if self.course.direction == Direction::Forward {
            picks.reverse();
        }
        picks
    }
}
