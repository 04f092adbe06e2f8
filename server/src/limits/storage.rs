//! The limit on the database's size. It deletes nothing.
//!
//! The last quarter is a reserve, of which one address can use only a share. Whoever fills the database is thus stopped
//! while others play on.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use paizhuo_protocol::{Code, Refusal};

use super::subscriber;

/// The shares in the reserve.
const SHARES: u64 = 32;

#[derive(Clone)]
pub struct Space(Arc<Mutex<Ledger>>);

/// All in bytes.
#[derive(Default)]
struct Ledger {
    most: u64,
    /// The last measurement, and all that has been spent since it began.
    size: u64,
    /// Since the server started.
    spent: u64,
    /// Since the reserve was reached.
    by_address: HashMap<IpAddr, u64>,
}

impl Ledger {
    fn reserve(&self) -> u64 {
        self.most / 4
    }

    fn is_in_reserve(&self) -> bool {
        self.size >= self.most - self.reserve()
    }
}

impl Space {
    /// 0 is no limit.
    pub fn new(most_mib: u32) -> Space {
        let most = if most_mib == 0 { u64::MAX } else { u64::from(most_mib) << 20 };
        Space(Arc::new(Mutex::new(Ledger { most, ..Ledger::default() })))
    }

    pub fn share_of(&self, address: IpAddr) -> Share {
        Share { space: self.clone(), address: subscriber(address) }
    }

    pub fn spent(&self) -> u64 {
        self.ledger().spent
    }

    /// Takes a measurement that began when [`Space::spent`] gave `spent_before`.
    pub fn note_size(&self, size: u64, spent_before: u64) {
        let mut ledger = self.ledger();
        ledger.size = size + ledger.spent - spent_before;
        metrics::gauge!("paizhuo_database_bytes").set(size as f64);
        if !ledger.is_in_reserve() {
            ledger.by_address = HashMap::new();
        }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What one address may add to the database.
#[derive(Clone)]
pub struct Share {
    space: Space,
    address: IpAddr,
}

impl Share {
    /// Fails if nothing is left.
    pub fn check(&self) -> Result<(), Refusal> {
        self.spend(0)
    }

    /// Pays for a write of at most about `bytes`, if anything is left.
    pub fn spend(&self, bytes: usize) -> Result<(), Refusal> {
        let mut ledger = self.space.ledger();
        let bytes = bytes as u64;
        if ledger.is_in_reserve() {
            if ledger.by_address.is_empty() {
                tracing::warn!("the database is near --max-database-mib, so each address may add only a little more");
            }
            let theirs = *ledger.by_address.entry(self.address).or_default();
            if ledger.size >= ledger.most || theirs >= ledger.reserve() / SHARES {
                metrics::counter!("paizhuo_limited_total", "limit" => "database size").increment(1);
                let message = "the server's database is full; whoever runs it can raise --max-database-mib";
                return Err(Refusal::new(Code::ServerFull, message));
            }
            ledger.by_address.insert(self.address, theirs + bytes);
        }
        ledger.size += bytes;
        ledger.spent += bytes;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_gets_one_share_of_the_reserve_and_no_number_of_them_passes_the_limit() {
        let space = Space::new(128);
        let kib_until_refused = |number: u8| {
            let share = space.share_of([192, 0, 2, number].into());
            (0..1 << 20).take_while(|_| share.spend(1024).is_ok()).count()
        };
        assert_eq!(kib_until_refused(0), 97 * 1024);
        assert_eq!(kib_until_refused(1), 1024);
        assert_eq!((2..=255).map(kib_until_refused).sum::<usize>(), 30 * 1024);
        space.note_size(95 << 20, space.spent());
        assert_eq!(kib_until_refused(0), 2 * 1024);
    }
}
