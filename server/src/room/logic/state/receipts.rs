//! Remembering commands by their ids, so that one that is sent again has no second effect.

use std::collections::VecDeque;

use paizhuo_protocol::{Code, Command, PlayerId, Refusal, Request};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::room::logic::RecentByPlayer;

/// How many ids are remembered for a player.
const MAX_IDS: usize = 64;

/// The hash of an id, the hash of its command, and the seq that the command was acknowledged with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt(u64, u32, u32);

impl Receipt {
    /// The receipt of a request that has an id. It has no seq until [`Receipt::at`] gives it one.
    pub fn of(request: &Request) -> Option<Receipt> {
        Some(Receipt(hash(request.id.as_ref()?.as_bytes()), fingerprint(&request.command), 0))
    }

    pub fn at(self, seq: u32) -> Receipt {
        Receipt(self.0, self.1, seq)
    }
}

fn hash(bytes: &[u8]) -> u64 {
    Sha256::digest(bytes).iter().take(8).fold(0, |hash, &byte| hash << 8 | u64::from(byte))
}

/// Fields that were left out don't count, so a command hashes the same after it gains an optional one.
fn fingerprint(command: &Command) -> u32 {
    fn prune(value: &mut serde_json::Value) {
        if let Some(fields) = value.as_object_mut() {
            fields.retain(|_, field| !field.is_null());
            fields.sort_keys();
            fields.values_mut().for_each(prune);
        }
    }
    let mut value = serde_json::to_value(command).unwrap_or_default();
    prune(&mut value);
    hash(value.to_string().as_bytes()) as u32
}

/// Each player's latest receipts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Receipts(RecentByPlayer<VecDeque<Receipt>>);

impl Receipts {
    pub fn keep(&mut self, player: &PlayerId, receipt: Receipt) {
        let receipts = self.0.touch(player);
        receipts.truncate(MAX_IDS - 1);
        receipts.push_front(receipt);
    }

    pub fn retain(&mut self, keep: impl Fn(&PlayerId) -> bool) {
        self.0.retain(keep);
    }

    /// Keeps the receipts of every player who `is_needed`, and of the latest of the others.
    pub fn trim(&mut self, is_needed: impl Fn(&PlayerId) -> bool) {
        self.0.trim(is_needed);
    }

    /// The seq that this command was acknowledged with before, if it was.
    pub fn find(&self, player: &PlayerId, Receipt(id, command, _): Receipt) -> Result<Option<u32>, Refusal> {
        match self.0.get(player).into_iter().flatten().find(|Receipt(old_id, ..)| *old_id == id) {
            None => Ok(None),
            Some(&Receipt(_, old_command, seq)) if old_command == command => Ok(Some(seq)),
            Some(_) => Err(Refusal::new(Code::IdReused, "you sent another command with this id; make each id random")),
        }
    }
}
