//! How much a client may send, and how often. `docs/deployment.md` states each of these.

mod keyed_mutex;
mod open;
mod rates;
mod storage;

use std::{
    net::{IpAddr, Ipv6Addr},
    time::Duration,
};

use paizhuo_protocol::{Code, Refusal};

pub use self::{
    keyed_mutex::{KeyedGuard, KeyedMutex},
    open::raise_file_limit,
    storage::{SizeLimit, StorageQuota},
};
use self::{
    open::OpenLimit,
    rates::{AddressRate, Rate},
};
pub use crate::socket::tuning::MAX_MESSAGE_BYTES;

/// The most bytes in the head of an HTTP request.
pub const MAX_HEAD_BYTES: usize = 32 * 1024;
/// The time for a request's head, and again for its body. An idle connection is closed after it.
pub const REQUEST_TIME: Duration = Duration::from_secs(30);
/// The time that a new socket has to say `hello`.
pub const HELLO_TIME: Duration = Duration::from_secs(30);
/// The most frames that a socket may send before a good `hello`.
pub const HELLO_TRIES: usize = 50;
/// The most spectators in a room.
pub const MAX_SPECTATORS: usize = 100;
/// The most sockets that one player has in one room. A further one replaces the oldest.
pub const MAX_SOCKETS_PER_PLAYER: usize = 8;
const SOCKETS_PER_ADDRESS: usize = 1000;
const CONNECTIONS_PER_ADDRESS: usize = 500;
const CONNECTIONS: usize = 5000;
/// The open files that are kept for the database and the rest.
const OWN_FILES: usize = 64;

/// The most practice and archive puzzles that one address waits for.
pub const WAITING_PUZZLES: usize = 32;
/// The most practice puzzles that are kept.
pub const PRACTICE_PUZZLES: u32 = 20_000;
/// The most custom puzzles that are kept.
pub const CUSTOM_PUZZLES: u32 = 20_000;
/// The most bytes in a map's file.
pub const MAX_FILE_BYTES: usize = 512 * 1024;
/// The solver's time for a custom puzzle.
pub const SOLVER_TIME: Duration = Duration::from_secs(5);
/// The grading player's time for a custom puzzle.
pub const GRADER_TIME: Duration = Duration::from_secs(2);
/// The longest that a custom puzzle waits for its turn.
pub const CUSTOM_WAIT: Duration = Duration::from_secs(10);
/// The most attempts at one puzzle that are counted. The view `ranked_results` has room for no more.
pub const MAX_ATTEMPTS: i64 = 500;
/// How many of a player's latest attempts at puzzles can be continued.
pub const KEPT_ATTEMPTS: i64 = 50;

/// The most reviews that wait for the coach.
pub const WAITING_REVIEWS: usize = 32;
/// The most sets of deals that wait for the AI's own table to play them.
pub const WAITING_DEAL_SETS: usize = 32;
/// With this many questions waiting for the AI of duplicate rooms, no new daily attempt begins.
pub const WAITING_DUPLICATE_MOVES: u32 = 64;
/// The most people in a tournament, with those who withdrew after playing.
pub const MAX_ENTRANTS: usize = 128;
/// The most changes to one tournament that wait their turn.
const WAITING_TOURNAMENT_CHANGES: usize = 2 * MAX_ENTRANTS;
/// The most people in a group.
pub const MAX_GROUP_MEMBERS: usize = 100;
/// The most groups that one player is in.
pub const MAX_GROUPS_PER_PLAYER: usize = 10;
/// The most tokens that a guest has besides the first. A further one replaces the oldest.
pub const MAX_DEVICES: i64 = 20;

/// The most entries of all `lockstep` rooms that are being committed at one time.
pub const LOCKSTEP_COMMITS: usize = 32;
/// The entries of all `lockstep` rooms together.
pub const LOCKSTEP: Rate = Rate { burst: 5000, per_minute: 5000 * 60 };
/// A player's commands in a room, other than chat and legal moves.
pub const COMMANDS: Rate = Rate { burst: 200, per_minute: 20 * 60 };
/// A player's chat in a room.
pub const CHAT: Rate = Rate { burst: 150, per_minute: 60 };
/// A player's frames that are over a limit, and moves that change nothing. Past this, their socket is dropped.
pub const FLOOD: Rate = Rate { burst: 5000, per_minute: 200 * 60 };
const REQUESTS: Rate = Rate { burst: 3000, per_minute: 50 * 60 };
const GUESTS: Rate = Rate { burst: 300, per_minute: 60 };
const PUZZLES: Rate = Rate { burst: 120, per_minute: 30 };
const RESULTS: Rate = Rate { burst: 600, per_minute: 60 };
const REPORTS: Rate = Rate { burst: 600, per_minute: 1200 };
const REVIEWS: Rate = Rate { burst: 24, per_minute: 12 };
const RECOVERIES: Rate = Rate { burst: 60, per_minute: 10 };
const TOURNAMENT_CHANGES: Rate = Rate { burst: 600, per_minute: 120 };
const GROUP_CHANGES: Rate = Rate { burst: 300, per_minute: 60 };
const ROOMS: Rate = Rate { burst: 120, per_minute: 20 };

/// The limits on network addresses, which `--no-rate-limits` switches off, and on the server's connections.
pub struct Limits {
    pub on: bool,
    pub requests: AddressRate,
    pub guests: AddressRate,
    pub rooms: AddressRate,
    pub puzzles: AddressRate,
    pub checks: AddressRate,
    pub results: AddressRate,
    pub reports: AddressRate,
    pub reviews: AddressRate,
    pub recoveries: AddressRate,
    pub tournament_changes: AddressRate,
    pub group_changes: AddressRate,
    /// HTTP connections. One that becomes a WebSocket moves to `sockets`.
    pub connections: OpenLimit,
    pub sockets: OpenLimit,
    pub storage: SizeLimit,
    lists: KeyedMutex<IpAddr>,
    tournaments: KeyedMutex<String>,
}

impl Limits {
    /// Behind a proxy every connection is the proxy's, so only its requests and sockets count for an address.
    pub fn new(on: bool, behind_proxy: bool, max_sockets: usize, storage: SizeLimit) -> Limits {
        let files = raise_file_limit().saturating_sub(OWN_FILES);
        let connections = CONNECTIONS.min(files / 10);
        let sockets = max_sockets.min(files - connections);
        if sockets < max_sockets {
            tracing::info!(sockets, "the system's limit on open files allows fewer sockets than --max-sockets");
        }
        Limits {
            on,
            requests: AddressRate::new("requests", on.then_some(REQUESTS)),
            guests: AddressRate::new("new guests", on.then_some(GUESTS)).storing(&storage, 1024),
            rooms: AddressRate::new("new rooms", on.then_some(ROOMS)).storing(&storage, 2048),
            puzzles: AddressRate::new("new puzzles", on.then_some(PUZZLES)).storing(&storage, 20 * 1024),
            checks: AddressRate::new("checks of custom puzzles", on.then_some(PUZZLES)),
            results: AddressRate::new("attempts, starts and solutions of puzzles", on.then_some(RESULTS))
                .storing(&storage, 1024),
            reports: AddressRate::new("reports of moves", on.then_some(REPORTS)),
            reviews: AddressRate::new("new reviews", on.then_some(REVIEWS)).storing(&storage, 1024),
            recoveries: AddressRate::new("recovery codes", on.then_some(RECOVERIES)).storing(&storage, 1024),
            tournament_changes: AddressRate::new("changes to tournaments", on.then_some(TOURNAMENT_CHANGES))
                .storing(&storage, 1024),
            group_changes: AddressRate::new("changes to groups", on.then_some(GROUP_CHANGES)).storing(&storage, 1024),
            connections: OpenLimit::new(
                "connections",
                connections,
                (on && !behind_proxy).then_some(CONNECTIONS_PER_ADDRESS),
            ),
            sockets: OpenLimit::new("sockets", sockets, on.then_some(SOCKETS_PER_ADDRESS)),
            storage,
            lists: KeyedMutex::new(),
            tournaments: KeyedMutex::new(),
        }
    }

    /// Waits for the right to read a list from the database. An address has it for one request at a time.
    pub async fn lock_lists(&self, address: IpAddr) -> KeyedGuard {
        self.lists.lock(address_key(address)).await
    }

    /// Waits for the right to change a tournament, so that this server's own changes don't conflict with each other.
    pub async fn lock_tournament(&self, id: String) -> Result<KeyedGuard, Refusal> {
        let crowded = || Refusal::new(Code::RateLimited, "too many changes to this tournament are waiting; try again");
        self.tournaments.lock_unless_crowded(WAITING_TOURNAMENT_CHANGES, id).await.ok_or_else(crowded)
    }
}

/// What `address` is counted under. An IPv6 subscriber has a whole /64 to choose from, so that counts as one.
pub fn address_key(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
