//! Remembering commands by their ids, so that one that is sent again has no second effect.

use std::collections::VecDeque;

use paizhuo_protocol::{Code, Command, PlayerId, Refusal};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Latest;

/// How many ids are remembered for a player.
const IDS: usize = 64;

/// The hash of an id, the hash of its command, and the seq that the command was acknowledged with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt(u64, u32, u32);

impl Receipt {
    pub fn new(id: &str, command: &Command, seq: u32) -> Receipt {
        Receipt(hash(id.as_bytes()), fingerprint(command), seq)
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
pub struct Receipts(pub(super) Latest<VecDeque<Receipt>>);

impl Receipts {
    pub fn keep(&mut self, player: &PlayerId, receipt: Receipt) {
        let receipts = self.0.touch(player);
        receipts.truncate(IDS - 1);
        receipts.push_front(receipt);
    }

    /// The seq that the command of `new` was acknowledged with before, if it was.
    pub fn find(&self, player: &PlayerId, new: Receipt) -> Result<Option<u32>, Refusal> {
        match self.0.get(player).into_iter().flatten().find(|old| old.0 == new.0) {
            None => Ok(None),
            Some(old) if old.1 == new.1 => Ok(Some(old.2)),
            Some(_) => Err(Refusal::new(Code::IdReused, "you sent another command with this id; make each id random")),
        }
    }
}
