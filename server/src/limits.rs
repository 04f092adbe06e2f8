//! How much a client may send, and how often. `docs/hosting.md` states each of these.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    time::Duration,
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use paizhuo_protocol::{Code, Refusal};

/// The most bytes in a WebSocket message or an HTTP body.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;
/// The time that a new socket has to say `hello`.
pub const HELLO_TIME: Duration = Duration::from_secs(30);
/// The most spectators in a room.
pub const MAX_SPECTATORS: usize = 100;
/// The most sockets that one player has in one room. A further one replaces the oldest.
pub const MAX_SOCKETS_A_PLAYER: usize = 8;

/// Past this many remembered addresses, those whose allowance is full again are forgotten.
const REMEMBERED_ADDRESSES: usize = 10_000;

/// The limits on rate, which `--no-rate-limits` switches off.
pub struct Limits {
    on: bool,
    pub guests: ByAddress,
    pub rooms: ByAddress,
}

impl Limits {
    pub fn new(on: bool) -> Limits {
        let by_address =
            |what, burst, a_minute| ByAddress { what, limiter: on.then(|| RateLimiter::keyed(quota(burst, a_minute))) };
        Limits { on, guests: by_address("new guests", 300, 60), rooms: by_address("new rooms", 120, 20) }
    }

    /// The allowance of one socket for commands other than legal answers to prompts.
    pub fn commands(&self) -> Allowance {
        Allowance(self.on.then(|| RateLimiter::direct(quota(200, 20 * 60))))
    }
}

fn quota(burst: u32, a_minute: u32) -> Quota {
    let positive = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
    Quota::per_minute(positive(a_minute)).allow_burst(positive(burst))
}

/// One allowance for each network address.
pub struct ByAddress {
    what: &'static str,
    limiter: Option<DefaultKeyedRateLimiter<IpAddr>>,
}

impl ByAddress {
    pub fn spend(&self, address: IpAddr) -> Result<(), Refusal> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        if limiter.len() > REMEMBERED_ADDRESSES {
            limiter.retain_recent();
        }
        limiter.check_key(&subscriber(address)).map_err(|_| {
            Refusal::new(Code::RateLimited, format!("too many {} from your address; try again in a minute", self.what))
        })
    }
}

/// An IPv6 subscriber has a whole /64 to choose addresses from.
fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// One socket's allowance.
pub struct Allowance(Option<DefaultDirectRateLimiter>);

impl Allowance {
    pub fn spend(&self) -> Result<(), Refusal> {
        match &self.0 {
            Some(limiter) if limiter.check().is_err() => {
                Err(Refusal::new(Code::RateLimited, "too many commands; wait a second and send it again"))
            }
            _ => Ok(()),
        }
    }
}
