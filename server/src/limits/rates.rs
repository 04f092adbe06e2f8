//! Limits on how often something happens.

use std::{
    net::IpAddr,
    num::NonZeroU32,
    sync::atomic::{AtomicUsize, Ordering},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use paizhuo_protocol::{Code, Refusal};

use super::{SizeLimit, address_key};

/// Once in so many calls, the addresses that have their whole burst again are forgotten.
const FORGET_EVERY: usize = 10_000;

/// So many at once, and then so many a minute.
#[derive(Clone, Copy)]
pub struct Rate {
    pub(super) burst: u32,
    pub(super) per_minute: u32,
}

impl Rate {
    pub fn quota(self) -> Quota {
        let positive = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        Quota::per_minute(positive(self.per_minute)).allow_burst(positive(self.burst))
    }
}

/// A rate that applies to each network address.
pub struct AddressRate {
    what: &'static str,
    limiter: Option<DefaultKeyedRateLimiter<IpAddr>>,
    spent: AtomicUsize,
    /// The bytes that each of these adds to the database, if it adds any.
    stored: Option<(SizeLimit, usize)>,
}

impl AddressRate {
    pub fn new(what: &'static str, rate: Option<Rate>) -> AddressRate {
        let limiter = rate.map(|rate| RateLimiter::keyed(rate.quota()));
        AddressRate { what, limiter, spent: AtomicUsize::new(0), stored: None }
    }

    /// Also charges `bytes` to the address's storage quota each time.
    pub fn storing(self, storage: &SizeLimit, bytes: usize) -> AddressRate {
        AddressRate { stored: Some((storage.clone(), bytes)), ..self }
    }

    pub fn spend(&self, address: IpAddr) -> Result<(), Refusal> {
        let Some((storage, bytes)) = &self.stored else { return self.check_rate(address) };
        let quota = storage.quota_of(address);
        quota.check()?;
        self.check_rate(address)?;
        quota.spend(*bytes)
    }

    fn check_rate(&self, address: IpAddr) -> Result<(), Refusal> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        if self.spent.fetch_add(1, Ordering::Relaxed).is_multiple_of(FORGET_EVERY) {
            limiter.retain_recent();
        }
        limiter.check_key(&address_key(address)).map_err(|_| {
            metrics::counter!("paizhuo_limited_total", "limit" => self.what).increment(1);
            Refusal::new(Code::RateLimited, format!("too many {} from your address; try again in a minute", self.what))
        })
    }
}
