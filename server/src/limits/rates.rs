//! Limits on how often something happens.

use std::{
    net::IpAddr,
    num::NonZeroU32,
    sync::atomic::{AtomicUsize, Ordering},
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use paizhuo_protocol::{Code, Refusal};

use super::{Space, subscriber};

/// Each time that this much has been spent, the addresses whose allowance is full again are forgotten.
const FORGET_EVERY: usize = 10_000;

/// So many at once, and then so many a minute.
#[derive(Clone, Copy)]
pub struct Rate {
    pub(super) burst: u32,
    pub(super) a_minute: u32,
}

impl Rate {
    pub fn quota(self) -> Quota {
        let positive = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        Quota::per_minute(positive(self.a_minute)).allow_burst(positive(self.burst))
    }
}

/// One allowance for each network address.
pub struct ByAddress {
    what: &'static str,
    limiter: Option<DefaultKeyedRateLimiter<IpAddr>>,
    spent: AtomicUsize,
    /// The bytes that each of these adds to the database, if it adds any.
    stored: Option<(Space, usize)>,
}

impl ByAddress {
    pub fn new(what: &'static str, rate: Option<Rate>) -> ByAddress {
        let limiter = rate.map(|rate| RateLimiter::keyed(rate.quota()));
        ByAddress { what, limiter, spent: AtomicUsize::new(0), stored: None }
    }

    /// Has each one take `bytes` of `space` as well.
    pub fn storing(self, space: &Space, bytes: usize) -> ByAddress {
        ByAddress { stored: Some((space.clone(), bytes)), ..self }
    }

    pub fn spend(&self, address: IpAddr) -> Result<(), Refusal> {
        let Some((space, bytes)) = &self.stored else { return self.spend_allowance(address) };
        let share = space.share_of(address);
        share.check()?;
        self.spend_allowance(address)?;
        share.spend(*bytes)
    }

    fn spend_allowance(&self, address: IpAddr) -> Result<(), Refusal> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        if self.spent.fetch_add(1, Ordering::Relaxed).is_multiple_of(FORGET_EVERY) {
            limiter.retain_recent();
        }
        limiter.check_key(&subscriber(address)).map_err(|_| {
            metrics::counter!("paizhuo_limited_total", "limit" => self.what).increment(1);
            Refusal::new(Code::RateLimited, format!("too many {} from your address; try again in a minute", self.what))
        })
    }
}
