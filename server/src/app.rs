//! What all requests share.

use std::sync::Arc;

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    coach::Coach, duplicate::AiTables, limits::Limits, origin::Origins, passphrase::Passphrase, puzzle::Puzzles,
    room::Rooms, store::Store, totals::Overall,
};

pub struct App {
    pub store: Store,
    pub rooms: Rooms,
    pub puzzles: Puzzles,
    pub overall: Overall,
    pub coach: Coach,
    pub ai_tables: Arc<AiTables>,
    pub origins: Origins,
    pub limits: Limits,
    pub passphrase: Passphrase,
    /// Connections, sockets and rooms, which a stopping server waits for.
    pub tasks: TaskTracker,
    pub stopping: CancellationToken,
}
