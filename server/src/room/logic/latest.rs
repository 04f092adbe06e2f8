//! Something for each player, in bounded memory.

use std::collections::VecDeque;

use paizhuo_protocol::PlayerId;
use serde::{Deserialize, Serialize};

/// Twice as many players as a room holds.
const PLAYERS: usize = 2 * (4 + crate::limits::MAX_SPECTATORS);

/// A value for each of the players who were heard from last. The longest silent is forgotten first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Latest<T>(VecDeque<(PlayerId, T)>);

impl<T: Default> Latest<T> {
    pub fn get(&self, player: &PlayerId) -> Option<&T> {
        self.0.iter().find(|(id, _)| id == player).map(|(_, value)| value)
    }

    /// The value of `player`, who is now the latest.
    pub fn touch(&mut self, player: &PlayerId) -> &mut T {
        let known = self.0.iter().position(|(id, _)| id == player).and_then(|place| self.0.remove(place));
        self.0.truncate(PLAYERS - 1);
        self.0.push_front(known.unwrap_or_else(|| (player.clone(), T::default())));
        &mut self.0[0].1
    }
}
