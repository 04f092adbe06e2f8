//! One pass of beam search: breadth first, keeping only the best states after each move.

use std::mem;

use super::{
    dependencies::{Dependencies, Direction, State},
    heuristic::{Heuristic, position_value},
    shortlist::{Shortlist, Step},
};
use crate::{Move, Verdict};

/// How many states are visited before the caller is asked again whether to go on.
const ASK_EVERY: u64 = 2048;
/// The memory for the states at one depth.
const FRONTIER_BYTES: usize = 48 << 20;
/// The memory for the steps that led to every depth.
const HISTORY_BYTES: usize = 64 << 20;
/// The width with which a pass goes on once that memory is spent.
const MIN_WIDTH: usize = 2048;

/// The caller has said to stop.
pub struct Stopped;

/// Counts states, and asks the caller whether to go on.
pub struct SearchBudget<'a> {
    pub visited: u64,
    pub go_on: &'a mut dyn FnMut(u64) -> bool,
}

impl SearchBudget<'_> {
    fn visit(&mut self) -> Result<(), Stopped> {
        if self.visited.is_multiple_of(ASK_EVERY) && !(self.go_on)(self.visited) {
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
    /// The sum of the moved tiles' values.
    value: i32,
}

/// A pass's settings.
pub struct Beam<'a, const W: usize> {
    pub dependencies: &'a Dependencies<W>,
    pub heuristic: &'a Heuristic,
    /// The most states to keep after each move, if memory allows.
    pub width: usize,
}

impl<const W: usize> Beam<'_, W> {
    /// A pass that runs out of states, and has never dropped one for lack of width, proves the deal unsolvable.
    pub fn run(&self, budget: &mut SearchBudget) -> Result<Verdict, Stopped> {
        let mut frontier = vec![Node { state: self.dependencies.start(), hash: 0, value: 0 }];
        let mut spare = Vec::new();
        let mut list = Shortlist::default();
        let mut history = Vec::new();
        let mut remembered = 0;
        let mut was_cut = false;
        for _ in 0..self.dependencies.len() {
            list.restart(self.width(remembered), frontier.iter().map(|node| node.state.open.len() as usize).sum());
            let steps = self.best_steps(&frontier, &mut list, budget)?;
            was_cut |= list.was_cut();
            if steps.is_empty() {
                return Ok(if was_cut { Verdict::Unknown } else { Verdict::Unsolvable });
            }
            spare.clear();
            for step in &steps {
                budget.visit()?;
                spare.push(self.child(&frontier[step.parent()], step.tile()));
            }
            mem::swap(&mut frontier, &mut spare);
            remembered += steps.len();
            history.push(steps);
        }
        Ok(Verdict::Solved(self.picks(&history)))
    }

    /// The beam narrows as its history grows, so that the remaining depths fit in memory.
    fn width(&self, remembered: usize) -> usize {
        let room = (HISTORY_BYTES / size_of::<Step>()).saturating_sub(remembered);
        self.width.min(FRONTIER_BYTES / size_of::<Node<W>>()).min((room / 8).max(MIN_WIDTH))
    }

    fn best_steps(
        &self,
        frontier: &[Node<W>],
        list: &mut Shortlist,
        budget: &mut SearchBudget,
    ) -> Result<Vec<Step>, Stopped> {
        let moved = |step: Step| frontier[step.parent()].state.moved.with(step.tile());
        for (parent, node) in frontier.iter().enumerate() {
            for tile in self.dependencies.moves(&node.state) {
                budget.visit()?;
                let step = Step::new(parent, tile);
                let hash = node.hash.wrapping_add(self.heuristic.keys[tile]);
                list.offer(step, hash, |other| moved(other) == moved(step), || self.score(&self.child(node, tile)));
            }
        }
        list.cut();
        Ok(list.steps())
    }

    fn score(&self, node: &Node<W>) -> i32 {
        node.value + position_value(self.dependencies, &node.state)
    }

    fn child(&self, node: &Node<W>, tile: usize) -> Node<W> {
        Node {
            state: self.dependencies.after(&node.state, tile),
            hash: node.hash.wrapping_add(self.heuristic.keys[tile]),
            value: node.value + self.heuristic.values[tile],
        }
    }

    /// The picks that lead to the only state of the last depth, in the order of play.
    fn picks(&self, history: &[Vec<Step>]) -> Vec<Move> {
        let mut picks = Vec::new();
        let mut at = 0;
        for steps in history.iter().rev() {
            picks.push(Move::Pick(steps[at].tile()));
            at = steps[at].parent();
        }
        if self.dependencies.direction == Direction::Forward {
            picks.reverse();
        }
        picks
    }
}
