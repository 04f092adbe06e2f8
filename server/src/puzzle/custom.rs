//! Checking and publishing the boards that people lay out.

use std::{
    net::IpAddr,
    time::{Duration, Instant},
};

use axum::body::Bytes;
use paizhuo_protocol::{CheckedBoard, Code, CustomLimits, OpenedMap, Refusal};
use paizhuo_tiles::{BadDesign, Design, Issued, Level};
use tokio::time::timeout;

use super::{PuzzleId, Puzzles, dealing_failed};
use crate::{
    background,
    limits::{CUSTOM_PUZZLES, CUSTOM_WAIT, GRADER_TIME, KeyedGuard, Limits, SOLVER_TIME},
};

/// The grading player's attempts, unless its time runs out.
const PLAYS: u32 = 200;

/// A test of whether `time` is still running, from now.
fn lasting(time: Duration) -> impl Fn() -> bool {
    let began = Instant::now();
    move || began.elapsed() < time
}

fn solved(design: &Design) -> Result<Issued, BadDesign> {
    design.issue(rand::random(), lasting(SOLVER_TIME))
}

impl Puzzles {
    pub fn custom_limits(&self) -> CustomLimits {
        CustomLimits {
            tiles: Design::MAX_TILES,
            kinds: Design::MAX_KINDS,
            extent: Design::MAX_EXTENT,
            solver_ms: SOLVER_TIME.as_millis() as u32,
            keep_days: self.keep_days,
            keep_newest: CUSTOM_PUZZLES,
        }
    }

    pub async fn publish(&self, design: Design, address: IpAddr, limits: &Limits) -> Result<PuzzleId, Refusal> {
        let turn = self.custom_turn(address).await?;
        limits.puzzles.spend(address)?;
        let id = PuzzleId::random_custom();
        // Released clients know only the three levels, and a flock can have any shape.
        self.deal_and_store(turn, &id, Level::Flock, move || Ok(solved(&design)?)).await?;
        Ok(id)
    }

    pub async fn check(&self, design: Design, address: IpAddr, limits: &Limits) -> Result<CheckedBoard, Refusal> {
        self.in_turn(address, limits, move || {
            let issued = solved(&design)?;
            let has_time = lasting(GRADER_TIME);
            // The seed is fixed, so that the same board gets the same grade.
            let (wins, plays) = issued.wins([0; 32], |plays| plays == 0 || (plays < PLAYS && has_time()));
            Ok(CheckedBoard { tiles: issued.puzzle.tiles().to_vec(), plays, wins })
        })
        .await
    }

    pub async fn open_map(&self, file: Bytes, address: IpAddr, limits: &Limits) -> Result<OpenedMap, Refusal> {
        let design = self.in_turn(address, limits, move || Design::open(&file)).await?;
        Ok(OpenedMap { tiles: design.tiles().to_vec(), kinds: design.kinds_to_deal() })
    }

    /// The job keeps the turn until it ends, so a caller who hangs up can't have two running.
    async fn in_turn<T: Send + 'static>(
        &self,
        address: IpAddr,
        limits: &Limits,
        job: impl FnOnce() -> Result<T, BadDesign> + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = self.custom_turn(address).await?;
        limits.checks.spend(address)?;
        let work = move || {
            let _turn = turn;
            job()
        };
        Ok(background::run("puzzles", work).await.ok_or_else(dealing_failed)??)
    }

    async fn custom_turn(&self, address: IpAddr) -> Result<[KeyedGuard; 2], Refusal> {
        timeout(CUSTOM_WAIT, self.custom_queue.turn(address)).await.map_err(|_| {
            metrics::counter!("paizhuo_limited_total", "limit" => "waiting custom puzzles").increment(1);
            Refusal::new(Code::RateLimited, "the solver is busy with other boards; try again in a moment")
        })?
    }
}
