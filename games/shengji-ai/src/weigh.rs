//! Weighing candidates: each is described by named features, and is worth their weighted sum.

/// The step of a plain suit's top card.
pub const ACE: u8 = 11;

/// Declares a struct of features. Each has a row of weights, of which `worth` uses one column.
macro_rules! features {
    ($(#[$doc:meta])* $name:ident { $($(#[$feature_doc:meta])* $feature:ident: $weights:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $name { $($(#[$feature_doc])* pub $feature: f32,)* }

        #[allow(dead_code, reason = "only some features feed a network")]
        impl $name {
            pub const COUNT: usize = [$(stringify!($feature)),*].len();

            pub fn values(&self) -> [f32; Self::COUNT] {
                [$(self.$feature),*]
            }

            #[allow(clippy::approx_constant, reason = "a fitted weight can be any number")]
            pub fn worth(&self, column: usize) -> f32 {
                0.0 $(+ self.$feature * const { &$weights }[column])*
            }
        }
    };
}

pub(crate) use features;

/// The candidate worth most so far; the first among equals.
pub struct Best<T>(Option<(T, f32)>);

impl<T> Default for Best<T> {
    fn default() -> Self {
        Best(None)
    }
}

impl<T> Best<T> {
    pub fn offer(&mut self, choice: T, worth: f32) {
        if self.0.as_ref().is_none_or(|&(_, best)| worth > best) {
            self.0 = Some((choice, worth));
        }
    }

    pub fn choice(self) -> Option<T> {
        self.0.map(|(choice, _)| choice)
    }
}

/// 1 if `holds`, else 0.
pub fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// The steps that have a bit in `mask`, from the top.
pub fn descending(mask: impl Into<u32>) -> impl Iterator<Item = u8> {
    let mut mask: u32 = mask.into();
    std::iter::from_fn(move || {
        let step = mask.checked_ilog2()?;
        mask ^= 1 << step;
        Some(step as u8)
    })
}

/// A bit for each step of a small table that is higher than `step`.
pub fn above(step: u8) -> u16 {
    0xfffe << step
}
