//! How much a client may send, and how often. `docs/hosting.md` states each of these.

use std::{
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use paizhuo_protocol::{Code, Refusal};

/// The most bytes in a WebSocket message or an HTTP body.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;
/// The time that a new socket has to say `hello`.
pub const HELLO_TIME: Duration = Duration::from_secs(30);
/// The most spectators in a room.
pub const MAX_SPECTATORS: usize = 100;
/// The most sockets that one player has in one room. A further one replaces the oldest.
pub const MAX_SOCKETS_A_PLAYER: usize = 8;

/// The most requests that wait for a practice or archive puzzle to be dealt.
pub const WAITING_PUZZLES: usize = 16;

/// Past this many remembered addresses, those whose allowance is full again are forgotten.
const REMEMBERED_ADDRESSES: usize = 10_000;

/// A player's commands in a room, other than chat and legal answers to prompts.
pub const COMMANDS: Rate = Rate { burst: 200, a_minute: 20 * 60 };
/// A player's chat in a room.
pub const CHAT: Rate = Rate { burst: 150, a_minute: 60 };
/// A player's frames that are over a limit or answer nothing. Past this, their socket is dropped.
pub const FLOOD: Rate = Rate { burst: 5000, a_minute: 200 * 60 };
const GUESTS: Rate = Rate { burst: 300, a_minute: 60 };
const PUZZLES: Rate = Rate { burst: 120, a_minute: 30 };
const ROOMS: Rate = Rate { burst: 120, a_minute: 20 };

/// So many at once, and then so many a minute.
#[derive(Clone, Copy)]
pub struct Rate {
    burst: u32,
    a_minute: u32,
}

impl Rate {
    pub fn quota(self) -> Quota {
        let positive = |number| NonZeroU32::new(number).unwrap_or(NonZeroU32::MIN);
        Quota::per_minute(positive(self.a_minute)).allow_burst(positive(self.burst))
    }
}

/// The limits on rate, which `--no-rate-limits` switches off.
pub struct Limits {
    pub on: bool,
    pub guests: ByAddress,
    pub rooms: ByAddress,
    pub puzzles: ByAddress,
}

impl Limits {
    pub fn new(on: bool) -> Limits {
        let by_address = |what, rate: Rate| ByAddress { what, limiter: on.then(|| RateLimiter::keyed(rate.quota())) };
        Limits {
            on,
            guests: by_address("new guests", GUESTS),
            rooms: by_address("new rooms", ROOMS),
            puzzles: by_address("new puzzles", PUZZLES),
        }
    }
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
