//! Linear regression, by the normal equations.

/// Added to each diagonal term, so that a feature that is always 0 gets no weight.
const RIDGE: f64 = 0.1;

/// The sums of products of the inputs and the target, which comes last.
pub struct LeastSquares {
    sums: Vec<Vec<f64>>,
    samples: f64,
}

impl LeastSquares {
    pub fn new(inputs: usize) -> Self {
        LeastSquares { sums: vec![vec![0.0; inputs + 1]; inputs + 1], samples: 0.0 }
    }

    pub fn add(&mut self, inputs: &[f32], target: f32) {
        let values = || inputs.iter().chain([&target]).map(|&value| f64::from(value));
        for (row, one) in self.sums.iter_mut().zip(values()) {
            row.iter_mut().zip(values()).for_each(|(sum, other)| *sum += one * other);
        }
        self.samples += 1.0;
    }

    /// The weights, and the mean squared error that they leave.
    pub fn solve(mut self) -> (Vec<f64>, f64) {
        let inputs = self.sums.len() - 1;
        for place in 0..inputs {
            self.sums[place][place] += RIDGE;
            let pivot: Vec<_> = self.sums[place].iter().map(|sum| sum / self.sums[place][place]).collect();
            for row in &mut self.sums {
                let factor = row[place];
                row.iter_mut().zip(&pivot).for_each(|(sum, term)| *sum -= factor * term);
            }
            self.sums[place] = pivot;
        }
        (self.sums[..inputs].iter().map(|row| row[inputs]).collect(), self.sums[inputs][inputs] / self.samples)
    }
}
