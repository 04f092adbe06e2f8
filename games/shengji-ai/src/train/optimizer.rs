//! Gradient descent on layers, with Adam.

use rand::{Rng, RngExt};

use crate::net::{Inputs, Layer, WEIGHT_SCALE};

impl<const WIDTH: usize> Layer<WIDTH> {
    /// Adds one example to these gradients, given `deltas`, the derivatives of the loss by the layer's sums.
    pub fn accumulate<const CAPACITY: usize>(&mut self, inputs: &Inputs<CAPACITY>, deltas: &[f32; WIDTH]) {
        let deltas = *deltas;
        for (input, value) in inputs.active() {
            self.rows[input].iter_mut().zip(deltas).for_each(|(gradient, slope)| *gradient += value * slope);
        }
    }

    /// The deltas at the `BELOW` sums that were rectified into `inputs`.
    pub fn deltas_below<const BELOW: usize, const CAPACITY: usize>(
        &self,
        inputs: &Inputs<CAPACITY>,
        deltas: &[f32; WIDTH],
    ) -> [f32; BELOW] {
        let mut below = [0.0; BELOW];
        for (input, _) in inputs.active().skip(1) {
            // Several running sums let the compiler use vector instructions.
            let mut totals = [0.0; 16];
            for (weights, deltas) in self.rows[input].chunks(16).zip(deltas.chunks(16)) {
                for ((total, weight), slope) in totals.iter_mut().zip(weights).zip(deltas) {
                    *total += weight * slope;
                }
            }
            below[input - 1] = (0..4).map(|i| (totals[i] + totals[i + 4]) + (totals[i + 8] + totals[i + 12])).sum();
        }
        below
    }

    pub fn weights(&mut self) -> &mut [f32] {
        self.rows.as_flattened_mut()
    }
}

/// Small weights to start from.
pub fn random_weights(rng: &mut impl Rng) -> impl Iterator<Item = f32> {
    std::iter::repeat_with(|| rng.random_range(-0.08..0.08))
}

/// The running means of each gradient and of its square.
#[derive(Default)]
pub struct Adam(Vec<(Vec<f32>, Vec<f32>)>);

impl Adam {
    /// Takes one step, and clears the `gradients`. The rate rises quickly to `peak`, and falls to 0 as `progress`
    /// reaches 1.
    pub fn step(&mut self, layers: Vec<&mut [f32]>, gradients: Vec<&mut [f32]>, peak: f32, progress: f32) {
        let rate = peak * (100.0 * progress).min(1.0 - progress);
        for (layer, (weights, gradients)) in layers.into_iter().zip(gradients).enumerate() {
            if layer == self.0.len() {
                self.0.push((vec![0.0; weights.len()], vec![0.0; weights.len()]));
            }
            let (means, squares) = &mut self.0[layer];
            for (((weight, gradient), mean), square) in weights.iter_mut().zip(gradients).zip(means).zip(squares) {
                // The small terms keep idle weights clear of subnormal numbers, which are slow.
                *mean += 0.1 * (*gradient - *mean) + 1e-20;
                *square += 0.002 * (*gradient * *gradient - *square) + 1e-12;
                *weight -= rate * (*mean / square.sqrt() + 0.01 * *weight) + 1e-20;
                *gradient = 0.0;
            }
        }
    }
}

/// The bytes of a file in `weights/`.
pub fn to_bytes(layers: Vec<&mut [f32]>) -> Vec<u8> {
    layers.into_iter().flatten().flat_map(|weight| ((*weight * WEIGHT_SCALE).round() as i16).to_le_bytes()).collect()
}
