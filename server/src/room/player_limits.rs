//! How much each player may ask of a room. It is kept by player, so a new socket doesn't renew it.

use governor::{DefaultDirectRateLimiter, RateLimiter};
use paizhuo_protocol::{Code, Command, PlayerId, Refusal};
use paizhuo_shengji::MAX_OPTIONS;

use super::logic::RecentByPlayer;
use crate::limits::{CHAT, COMMANDS, FLOOD};

pub struct PlayerLimits {
    on: bool,
    by_player: RecentByPlayer<Limits>,
}

struct Limits {
    commands: DefaultDirectRateLimiter,
    chat: DefaultDirectRateLimiter,
    flood: DefaultDirectRateLimiter,
    /// After each move, one `hint` and a `check` of every option are free, so a bot at full speed can ask them.
    free_questions: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        let [commands, chat, flood] = [COMMANDS, CHAT, FLOOD].map(|rate| RateLimiter::direct(rate.quota()));
        Limits { commands, chat, flood, free_questions: 0 }
    }
}

impl PlayerLimits {
    pub fn new(on: bool) -> PlayerLimits {
        PlayerLimits { on, by_player: RecentByPlayer::default() }
    }

    pub fn trim(&mut self, is_needed: impl Fn(&PlayerId) -> bool) {
        self.by_player.trim(is_needed);
    }

    fn of(&mut self, player: &PlayerId) -> Option<&mut Limits> {
        self.on.then(|| self.by_player.touch(player))
    }

    /// Counts `command`, or a frame that wasn't one, and refuses it if it is over the limit.
    pub fn spend(&mut self, player: &PlayerId, command: Option<&Command>) -> Result<(), Refusal> {
        let Some(limits) = self.of(player) else { return Ok(()) };
        let limiter = match command {
            Some(Command::Hint | Command::Check { .. }) if limits.free_questions > 0 => {
                limits.free_questions -= 1;
                return Ok(());
            }
            Some(Command::Chat { .. } | Command::Say { .. }) => &limits.chat,
            _ => &limits.commands,
        };
        limiter.check().map_err(|_| {
            metrics::counter!("paizhuo_limited_total", "limit" => "commands").increment(1);
            Refusal::new(Code::RateLimited, "too many commands; wait a second and try again")
        })
    }

    pub fn grant_questions(&mut self, player: &PlayerId) {
        if let Some(limits) = self.of(player) {
            limits.free_questions = MAX_OPTIONS + 1;
        }
    }

    /// Counts a frame that was over its limit, or a move that changed nothing. It says whether there are too many.
    pub fn is_flooding(&mut self, player: &PlayerId) -> bool {
        self.of(player).is_some_and(|limits| limits.flood.check().is_err())
    }
}
