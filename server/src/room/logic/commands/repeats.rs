//! Making sure that a command which is sent again under the same id has no second effect.
//!
//! Most receipts are committed with their command, and so survive a restart. The harmless rest are kept only here.

use paizhuo_protocol::{Command, PlayerId, Refusal};

use super::CommandOutcome;
use crate::room::logic::state::{Entry, Receipt, Receipts, State};

#[derive(Default)]
pub struct Repeats {
    unstored: Receipts,
    /// The latest foul with the turn that it was made in, so that sending it again doesn't count it again.
    last_foul: Option<(Receipt, u32)>,
}

impl Repeats {
    /// The seq that this command was acknowledged with, if it has been. An id that another command had is refused.
    pub fn acknowledged_at(&self, state: &State, player: &PlayerId, receipt: Receipt) -> Result<Option<u32>, Refusal> {
        Ok(state.receipts().find(player, receipt)?.or(self.unstored.find(player, receipt)?))
    }

    /// Keeps the receipt of a new command, here or in the entry that the outcome commits.
    pub fn remember(
        &mut self,
        state: &State,
        player: &PlayerId,
        command: &Command,
        receipt: Receipt,
        outcome: CommandOutcome,
    ) -> Result<CommandOutcome, Refusal> {
        let entry = match outcome {
            CommandOutcome::Commit(entry) => entry,
            CommandOutcome::Foul(entry, refusal) => {
                let foul = (receipt, state.turn());
                let is_repeat = self.last_foul.replace(foul) == Some(foul);
                return if is_repeat { Err(refusal) } else { Ok(CommandOutcome::Foul(entry, refusal)) };
            }
            _ if could_act_later(command) => Entry::default(),
            _ => {
                self.unstored.keep(player, receipt.at(state.seq()));
                return Ok(outcome);
            }
        };
        Ok(CommandOutcome::Commit(Entry { receipt: Some((player.clone(), receipt.at(state.seq() + 1))), ..entry }))
    }

    /// Bounds the memory of those who have left. It keeps every player who `is_needed`.
    pub fn trim(&mut self, is_needed: impl Fn(&PlayerId) -> bool) {
        self.unstored.trim(is_needed);
    }
}

/// Whether a command that changes nothing now could change something if it came again after a restart.
/// A question never can, and neither can a move that names its turn.
fn could_act_later(command: &Command) -> bool {
    let is_question = matches!(command, Command::Ping | Command::Check { .. } | Command::Hint);
    !is_question && command.as_move().is_none_or(|sent| sent.turn.is_none())
}
