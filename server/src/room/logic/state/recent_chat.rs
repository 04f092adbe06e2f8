//! The latest lines of chat, which outlive hands and matches.

use std::collections::VecDeque;

use paizhuo_protocol::{PlayerId, RoomEvent, TableEvent};

use crate::store::{Chat, erase};

const MAX_LINES: usize = 200;
/// The most bytes of text in all lines together.
const MAX_BYTES: usize = 16 * 1024;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct RecentChat {
    /// Each with its seq, the oldest first.
    lines: VecDeque<(u32, Chat)>,
    bytes: usize,
    /// The seq of the latest line that is no longer here.
    forgotten: u32,
}

impl RecentChat {
    pub fn push(&mut self, seq: u32, line: Chat) {
        self.bytes += line.text.as_str().len();
        self.lines.push_back((seq, line));
        while (self.lines.len() > MAX_LINES || self.bytes > MAX_BYTES)
            && let Some((seq, oldest)) = self.lines.pop_front()
        {
            self.bytes -= oldest.text.as_str().len();
            self.forgotten = self.forgotten.max(seq);
        }
    }

    pub fn forgotten(&self) -> u32 {
        self.forgotten
    }

    pub fn since(&self, seq: u32) -> impl Iterator<Item = (u32, TableEvent)> {
        let first = self.lines.partition_point(|(at, _)| *at <= seq);
        self.lines.range(first..).map(|(at, line)| {
            let Chat { player, name, seat, text, phrase } = line.clone();
            (*at, TableEvent::Room(RoomEvent::Chat { player, name, seat, text, phrase }))
        })
    }

    /// Takes the name of `player` off their lines, and says whether any had it.
    pub fn erase_name(&mut self, player: &PlayerId) -> bool {
        let mut was_named = false;
        for (_, line) in self.lines.iter_mut().filter(|(_, line)| line.player.as_ref() == Some(player)) {
            was_named |= erase(&mut line.name);
        }
        was_named
    }
}
