//! Weighing candidates: each is described by named terms, and is worth their weighted sum.

use paizhuo_shengji::Cards;

/// Declares a struct of terms. Each has a row of weights, of which `worth` uses one column.
macro_rules! terms {
    ($(#[$doc:meta])* $name:ident { $($(#[$term_doc:meta])* $term:ident: $weights:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $name { $($(#[$term_doc])* pub $term: f32,)* }

        impl $name {
            pub fn worth(&self, column: usize) -> f32 {
                0.0 $(+ self.$term * const { &$weights }[column])*
            }
        }
    };
}

pub(crate) use terms;

/// The candidate worth most so far; the first among equals.
#[derive(Default)]
pub struct Best(Option<(Cards, f32)>);

impl Best {
    pub fn offer(&mut self, cards: Cards, worth: f32) {
        if self.0.is_none_or(|(_, best)| worth > best) {
            self.0 = Some((cards, worth));
        }
    }

    pub fn cards(self) -> Option<Cards> {
        self.0.map(|(cards, _)| cards)
    }
}

/// 1 if `holds`, else 0.
pub fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// The steps that have a bit in `mask`, from the top.
pub fn descending(mut mask: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let step = mask.checked_ilog2()?;
        mask ^= 1 << step;
        Some(step as u8)
    })
}

/// A bit for each step higher than `step`.
pub fn above(step: u8) -> u16 {
    0xfffe << step
}
