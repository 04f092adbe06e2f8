//! How much each player may ask of a room. It is kept by player, so a new socket doesn't renew it.

use governor::{DefaultDirectRateLimiter, RateLimiter};
use paizhuo_protocol::{Code, Command, PlayerId, Refusal};
use paizhuo_shengji::MAX_OPTIONS;

use super::logic::Latest;
use crate::limits::{CHAT, COMMANDS, FLOOD};

pub struct Allowances {
    on: bool,
    by_player: Latest<Allowance>,
}

struct Allowance {
    commands: DefaultDirectRateLimiter,
    chat: DefaultDirectRateLimiter,
    flood: DefaultDirectRateLimiter,
    /// Each move earns a `hint` and a `check` of every option, so a bot at full speed can ask them.
    questions: usize,
}

impl Default for Allowance {
    fn default() -> Allowance {
        let [commands, chat, flood] = [COMMANDS, CHAT, FLOOD].map(|rate| RateLimiter::direct(rate.quota()));
        Allowance { commands, chat, flood, questions: 0 }
    }
}

impl Allowances {
    pub fn new(on: bool) -> Allowances {
        Allowances { on, by_player: Latest::default() }
    }

    pub fn forget_oldest(&mut self, is_needed: impl Fn(&PlayerId) -> bool) {
        self.by_player.forget_oldest(is_needed);
    }

    fn of(&mut self, player: &PlayerId) -> Option<&mut Allowance> {
        self.on.then(|| self.by_player.touch(player))
    }

    /// Pays for `command`, or for a frame that wasn't one.
    pub fn spend(&mut self, player: &PlayerId, command: Option<&Command>) -> Result<(), Refusal> {
        let Some(allowance) = self.of(player) else { return Ok(()) };
        let limiter = match command {
            Some(Command::Hint | Command::Check { .. }) if allowance.questions > 0 => {
                allowance.questions -= 1;
                return Ok(());
            }
            Some(Command::Chat { .. } | Command::Say { .. }) => &allowance.chat,
            _ => &allowance.commands,
        };
        limiter.check().map_err(|_| {
            metrics::counter!("paizhuo_limited_total", "limit" => "commands").increment(1);
            Refusal::new(Code::RateLimited, "too many commands; wait a second and try again")
        })
    }

    pub fn earn(&mut self, player: &PlayerId) {
        if let Some(allowance) = self.of(player) {
            allowance.questions = MAX_OPTIONS + 1;
        }
    }

    /// Counts a frame that was not paid for and changed nothing, and says whether those are a flood.
    pub fn floods(&mut self, player: &PlayerId) -> bool {
        self.of(player).is_some_and(|allowance| allowance.flood.check().is_err())
    }
}
