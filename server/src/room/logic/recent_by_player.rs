//! A value for each player, in bounded memory.

use std::collections::VecDeque;

use paizhuo_protocol::PlayerId;
use serde::{Deserialize, Serialize};

/// How many of those who have left a room are remembered.
const MAX_DEPARTED: usize = 200;

/// A value for each player, in the order in which they were last heard from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RecentByPlayer<T>(VecDeque<(PlayerId, T)>);

impl<T: Default> RecentByPlayer<T> {
    pub fn get(&self, player: &PlayerId) -> Option<&T> {
        self.0.iter().find(|(id, _)| id == player).map(|(_, value)| value)
    }

    /// The value of `player`, who is now the latest.
    pub fn touch(&mut self, player: &PlayerId) -> &mut T {
        let known = self.0.iter().position(|(id, _)| id == player).and_then(|index| self.0.remove(index));
        self.0.push_front(known.unwrap_or_else(|| (player.clone(), T::default())));
        &mut self.0[0].1
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&PlayerId) -> bool) {
        self.0.retain(|(player, _)| keep(player));
    }

    /// Keeps every player who `is_needed`, and the latest of the others.
    pub fn trim(&mut self, is_needed: impl Fn(&PlayerId) -> bool) {
        if self.0.len() > MAX_DEPARTED {
            let mut spare = 0..MAX_DEPARTED;
            self.retain(|player| is_needed(player) || spare.next().is_some());
        }
    }
}
