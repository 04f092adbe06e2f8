//! The limit on the database's size. It deletes nothing.
//!
//! The last quarter is a reserve, of which one address can use only a quota. Whoever fills the database is thus stopped
//! while others play on.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use paizhuo_protocol::{Code, Refusal};

use super::address_key;

/// The reserve holds this many quotas.
const QUOTAS: u64 = 32;

#[derive(Clone)]
pub struct SizeLimit(Arc<Mutex<Usage>>);

/// All in bytes.
#[derive(Default)]
struct Usage {
    max: u64,
    /// The last measurement, and all that has been spent since it began.
    size: u64,
    /// What has been spent since the server started.
    spent: u64,
    /// What each address has spent since the reserve was reached.
    by_address: HashMap<IpAddr, u64>,
}

impl Usage {
    fn reserve(&self) -> u64 {
        self.max / 4
    }

    fn is_in_reserve(&self) -> bool {
        self.size >= self.max - self.reserve()
    }
}

impl SizeLimit {
    /// 0 is no limit.
    pub fn new(max_mib: u32) -> SizeLimit {
        let max = if max_mib == 0 { u64::MAX } else { u64::from(max_mib) << 20 };
        SizeLimit(Arc::new(Mutex::new(Usage { max, ..Usage::default() })))
    }

    pub fn quota_of(&self, address: IpAddr) -> StorageQuota {
        StorageQuota { storage: self.clone(), address: address_key(address) }
    }

    pub fn spent(&self) -> u64 {
        self.usage().spent
    }

    /// Takes a measurement that began when [`SizeLimit::spent`] gave `spent_before`.
    pub fn set_measured_size(&self, size: u64, spent_before: u64) {
        let mut usage = self.usage();
        usage.size = size + usage.spent - spent_before;
        metrics::gauge!("paizhuo_database_bytes").set(size as f64);
        if !usage.is_in_reserve() {
            usage.by_address = HashMap::new();
        }
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What one address may add to the database.
#[derive(Clone)]
pub struct StorageQuota {
    storage: SizeLimit,
    address: IpAddr,
}

impl StorageQuota {
    /// Fails if nothing is left.
    pub fn check(&self) -> Result<(), Refusal> {
        self.spend(0)
    }

    /// Charges for a write of at most about `bytes`, if anything is left.
    pub fn spend(&self, bytes: usize) -> Result<(), Refusal> {
        let mut usage = self.storage.usage();
        let bytes = bytes as u64;
        if usage.is_in_reserve() {
            if usage.by_address.is_empty() {
                tracing::warn!("the database is near --max-database-mib, so each address may add only a little more");
            }
            let theirs = *usage.by_address.entry(self.address).or_default();
            if usage.size >= usage.max || theirs >= usage.reserve() / QUOTAS {
                metrics::counter!("paizhuo_limited_total", "limit" => "database size").increment(1);
                let message = "the server's database is full; whoever runs it can raise --max-database-mib";
                return Err(Refusal::new(Code::ServerFull, message));
            }
            usage.by_address.insert(self.address, theirs + bytes);
        }
        usage.size += bytes;
        usage.spent += bytes;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_address_gets_one_quota_of_the_reserve_and_no_number_of_them_passes_the_limit() {
        let storage = SizeLimit::new(128);
        let kib_until_refused = |number: u8| {
            let quota = storage.quota_of([192, 0, 2, number].into());
            (0..1 << 20).take_while(|_| quota.spend(1024).is_ok()).count()
        };
        assert_eq!(kib_until_refused(0), 97 * 1024);
        assert_eq!(kib_until_refused(1), 1024);
        assert_eq!((2..=255).map(kib_until_refused).sum::<usize>(), 30 * 1024);
        storage.set_measured_size(95 << 20, storage.spent());
        assert_eq!(kib_until_refused(0), 2 * 1024);
    }
}
