//! Limits on how many of something are open at once.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use metrics::{counter, gauge};
use paizhuo_protocol::{Code, Refusal};

use super::subscriber;

#[derive(Clone)]
pub struct Places(Arc<Mutex<Ledger>>);

struct Ledger {
    what: &'static str,
    most: usize,
    most_each: Option<usize>,
    taken: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Dropping it frees the place.
pub struct Place(Places, IpAddr);

impl Places {
    pub fn new(what: &'static str, most: usize, most_each: Option<usize>) -> Places {
        gauge!("paizhuo_open", "kind" => what).set(0);
        Places(Arc::new(Mutex::new(Ledger { what, most, most_each, taken: 0, by_address: HashMap::new() })))
    }

    pub fn take(&self, address: IpAddr) -> Result<Place, Refusal> {
        let (mut ledger, address) = (self.ledger(), subscriber(address));
        let (what, theirs) = (ledger.what, ledger.by_address.get(&address).copied().unwrap_or(0));
        let refusal = if ledger.most_each.is_some_and(|most| theirs >= most) {
            Refusal::new(Code::RateLimited, format!("your address has {theirs} {what} open; close some first"))
        } else if ledger.taken >= ledger.most {
            Refusal::new(Code::ServerFull, format!("the server has as many {what} as it takes; try again later"))
        } else {
            ledger.by_address.insert(address, theirs + 1);
            ledger.taken += 1;
            gauge!("paizhuo_open", "kind" => what).increment(1);
            return Ok(Place(self.clone(), address));
        };
        counter!("paizhuo_limited_total", "limit" => what).increment(1);
        Err(refusal)
    }

    pub fn are_all_free(&self) -> bool {
        self.ledger().taken == 0
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut ledger = self.0.ledger();
        ledger.taken -= 1;
        gauge!("paizhuo_open", "kind" => ledger.what).decrement(1);
        if let Some(theirs @ 2..) = ledger.by_address.remove(&self.1) {
            ledger.by_address.insert(self.1, theirs - 1);
        }
    }
}

/// Allows this process as many open files as the system will, and says how many. The usual start is 1,024.
#[cfg(unix)]
pub fn raise_file_limit() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    // macOS calls its maximum unlimited, and refuses more than a number that depends on its version.
    let wishes = [maximum, Some(65_536), Some(10_240)].into_iter().filter(|&wish| wish.is_none() || wish > current);
    let _ = wishes.into_iter().find(|&wish| setrlimit(Resource::Nofile, Rlimit { current: wish, maximum }).is_ok());
    getrlimit(Resource::Nofile).current.and_then(|files| files.try_into().ok()).unwrap_or(usize::MAX)
}

/// Sockets aren't counted as files here.
#[cfg(not(unix))]
pub fn raise_file_limit() -> usize {
    usize::MAX
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_and_the_server_each_have_their_share() {
        let places = Places::new("sockets", 3, Some(2));
        let take = |address: &str| places.take(address.parse().unwrap());
        let held = ["2001:db8::1", "2001:db8::2"].map(take);
        assert!(take("2001:db8::3").is_err_and(|refusal| refusal.is(Code::RateLimited)));
        let other = take("192.0.2.1").unwrap();
        assert!(take("192.0.2.2").is_err_and(|refusal| refusal.is(Code::ServerFull)));
        drop((held, other));
        assert!(places.are_all_free() && places.ledger().by_address.is_empty());
    }
}
