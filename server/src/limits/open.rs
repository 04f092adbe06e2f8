//! Limits on how many of something are open at once.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use metrics::{counter, gauge};
use paizhuo_protocol::{Code, Refusal};

use super::address_key;

#[derive(Clone)]
pub struct OpenLimit(Arc<Mutex<Usage>>);

struct Usage {
    what: &'static str,
    max: usize,
    max_per_address: Option<usize>,
    taken: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Counts as one open thing of its address until it is dropped.
pub struct OpenPermit(OpenLimit, IpAddr);

impl OpenLimit {
    pub fn new(what: &'static str, max: usize, max_per_address: Option<usize>) -> OpenLimit {
        gauge!("paizhuo_open", "kind" => what).set(0);
        OpenLimit(Arc::new(Mutex::new(Usage { what, max, max_per_address, taken: 0, by_address: HashMap::new() })))
    }

    pub fn take(&self, address: IpAddr) -> Result<OpenPermit, Refusal> {
        let address = address_key(address);
        let mut usage = self.usage();
        let what = usage.what;
        let theirs = usage.by_address.get(&address).copied().unwrap_or(0);
        let refusal = if usage.max_per_address.is_some_and(|max| theirs >= max) {
            Refusal::new(Code::RateLimited, format!("your address has {theirs} {what} open; close some first"))
        } else if usage.taken >= usage.max {
            Refusal::new(Code::ServerFull, format!("the server has as many {what} as it takes; try again later"))
        } else {
            usage.by_address.insert(address, theirs + 1);
            usage.taken += 1;
            gauge!("paizhuo_open", "kind" => what).increment(1);
            return Ok(OpenPermit(self.clone(), address));
        };
        counter!("paizhuo_limited_total", "limit" => what).increment(1);
        Err(refusal)
    }

    pub fn is_unused(&self) -> bool {
        self.usage().taken == 0
    }

    fn usage(&self) -> MutexGuard<'_, Usage> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for OpenPermit {
    fn drop(&mut self) {
        let mut usage = self.0.usage();
        usage.taken -= 1;
        gauge!("paizhuo_open", "kind" => usage.what).decrement(1);
        if let Some(theirs @ 2..) = usage.by_address.remove(&self.1) {
            usage.by_address.insert(self.1, theirs - 1);
        }
    }
}

/// Allows this process as many open files as the system will, and says how many. The usual start is 1,024.
#[cfg(unix)]
pub fn raise_file_limit() -> usize {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    // macOS calls its maximum unlimited, and refuses more than a number that depends on its version.
    let tries = [maximum, Some(65_536), Some(10_240)].into_iter().filter(|&limit| limit.is_none() || limit > current);
    let _ = tries.into_iter().find(|&limit| setrlimit(Resource::Nofile, Rlimit { current: limit, maximum }).is_ok());
    getrlimit(Resource::Nofile).current.and_then(|limit| limit.try_into().ok()).unwrap_or(usize::MAX)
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
    fn an_address_and_the_server_each_have_a_limit() {
        let limit = OpenLimit::new("sockets", 3, Some(2));
        let take = |address: &str| limit.take(address.parse().unwrap());
        let held = ["2001:db8::1", "2001:db8::2"].map(take);
        assert!(take("2001:db8::3").is_err_and(|refusal| refusal.is(Code::RateLimited)));
        let other = take("192.0.2.1").unwrap();
        assert!(take("192.0.2.2").is_err_and(|refusal| refusal.is(Code::ServerFull)));
        drop((held, other));
        assert!(limit.is_unused() && limit.usage().by_address.is_empty());
    }
}
