//! Three small neural networks, and the one kind of layer that they are made of.

pub mod belief;
pub mod plays;
pub mod policy;
pub mod value;
pub mod weights;

use paizhuo_shengji::{Group, Rules, Suit};

/// How many sums are kept in registers at once.
const LANES: usize = 32;

/// A layer's inputs as a sparse vector, with fewer than `CAPACITY` that aren't zero. Input 0 is the bias, and is 1.
#[derive(Clone)]
pub struct Inputs<const CAPACITY: usize = 128> {
    numbers: [u16; CAPACITY],
    values: [f32; CAPACITY],
    len: usize,
    /// The first input that no block has claimed.
    next: usize,
}

impl<const CAPACITY: usize> Inputs<CAPACITY> {
    #[inline]
    pub fn new() -> Self {
        let mut inputs = Inputs { numbers: [0; CAPACITY], values: [0.0; CAPACITY], len: 0, next: 0 };
        inputs.amount(1.0);
        inputs
    }

    /// The `sums` of earlier layers after a ReLU.
    #[inline]
    pub fn rectified(sums: &[&[f32]]) -> Self {
        let mut inputs = Inputs::new();
        sums.iter().for_each(|sums| inputs.amounts(sums, |sum| sum > 0.0));
        inputs
    }

    /// Claims `size` inputs, and gives the number of the first.
    #[inline]
    pub fn block(&mut self, size: usize) -> usize {
        self.next += size;
        self.next - size
    }

    #[inline]
    pub fn set(&mut self, input: usize, value: f32) {
        let place = self.len.min(CAPACITY - 1);
        self.numbers[place] = input as u16;
        self.values[place] = value;
        self.len += usize::from(value != 0.0);
    }

    /// Claims one input.
    #[inline]
    pub fn amount(&mut self, value: f32) {
        let input = self.block(1);
        self.set(input, value);
    }

    /// Claims `size` inputs as a one-hot encoding of `which`. A `which` that is too large sets the last.
    #[inline]
    pub fn one_of(&mut self, size: usize, which: usize) {
        let first = self.block(size);
        self.set(first + which.min(size - 1), 1.0);
    }

    /// Claims an input for each of `values`, and sets those that pass. It is written to have no branch to mispredict.
    #[inline]
    pub fn amounts(&mut self, values: &[f32], pass: impl Fn(f32) -> bool) {
        let first = self.block(values.len());
        let mut len = self.len;
        for (input, &value) in (first as u16..).zip(values) {
            let place = len.min(CAPACITY - 1);
            self.numbers[place] = input;
            self.values[place] = value;
            len += usize::from(pass(value));
        }
        self.len = len;
    }

    /// How many inputs have been claimed.
    #[cfg(feature = "train")]
    pub fn size(&self) -> usize {
        self.next
    }

    #[inline]
    pub fn active(&self) -> impl Iterator<Item = (usize, f32)> + '_ {
        let numbers = self.numbers[..self.len.min(CAPACITY - 1)].iter().map(|&input| usize::from(input));
        numbers.zip(self.values.iter().copied())
    }
}

/// A row of `WIDTH` weights for each input.
pub struct Layer<const WIDTH: usize> {
    rows: Vec<[f32; WIDTH]>,
}

impl<const WIDTH: usize> Layer<WIDTH> {
    pub fn new(inputs: usize, weights: &mut dyn Iterator<Item = f32>) -> Self {
        Layer { rows: (0..inputs).map(|_| std::array::from_fn(|_| weights.next().unwrap_or(0.0))).collect() }
    }

    #[inline]
    pub fn sums<const CAPACITY: usize>(&self, inputs: &Inputs<CAPACITY>) -> [f32; WIDTH] {
        assert_eq!(inputs.next, self.rows.len(), "the layer and its inputs disagree");
        let lanes = if WIDTH.is_multiple_of(LANES) { LANES } else { WIDTH };
        let mut sums = [0.0; WIDTH];
        for (chunk, sums) in sums.chunks_exact_mut(lanes).enumerate() {
            let mut totals = [0.0; WIDTH];
            for (input, value) in inputs.active() {
                let weights = &self.rows[input][chunk * lanes..][..lanes];
                totals[..lanes].iter_mut().zip(weights).for_each(|(total, weight)| *total += value * weight);
            }
            sums.copy_from_slice(&totals[..lanes]);
        }
        sums
    }
}

/// The networks know only whether there are throws, and most throws are in plain suits.
fn has_plain_throws(rules: &Rules) -> bool {
    rules.may_throw(Group::Plain(Suit::S))
}

pub fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}
