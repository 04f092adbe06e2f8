//! Generating the web client's types.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::{
    Attempt, AttemptReport, Code, Daily, DailyDeal, DealtPuzzle, ErrorBody, Guest, HandRecord, Leaderboard,
    MatchSummary, NewDailyAttempt, NewFileReview, NewFileTryout, NewName, NewPractice, NewRecoveryCode, NewReview,
    NewRoom, NewTryout, OwnMatches, PuzzleClock, PuzzleLink, PuzzleProgress, PuzzleStats, RecoveryCode, RecoveryStatus,
    Request, Review, RoomLink, ScoreSheet, ServerInfo, ServerMessage, Solution, Solved, Unsolved, tournament,
};

/// Collects the declaration of a type and of all that it mentions.
#[derive(Default)]
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() || self.by_name.contains_key(&T::ident(&self.config)) {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        self.by_name.insert(T::ident(&self.config), declaration);
        T::visit_dependencies(self);
    }
}

/// One TypeScript module that declares every type on the wire.
pub fn typescript() -> String {
    let mut all = Declarations::default();
    all.visit::<Request>();
    all.visit::<ServerMessage>();
    all.visit::<Code>();
    all.visit::<ErrorBody>();
    all.visit::<Guest>();
    all.visit::<HandRecord>();
    all.visit::<NewName>();
    all.visit::<NewRoom>();
    all.visit::<RoomLink>();
    all.visit::<crate::ListedRooms>();
    all.visit::<crate::PlayerRecord>();
    all.visit::<ServerInfo>();
    all.visit::<NewRecoveryCode>();
    all.visit::<RecoveryCode>();
    all.visit::<RecoveryStatus>();
    all.visit::<MatchSummary>();
    all.visit::<OwnMatches>();
    all.visit::<ScoreSheet>();
    all.visit::<NewReview>();
    all.visit::<NewFileReview>();
    all.visit::<Review>();
    all.visit::<NewTryout>();
    all.visit::<NewFileTryout>();
    all.visit::<NewDailyAttempt>();
    all.visit::<DailyDeal>();
    all.visit::<tournament::NewTournament>();
    all.visit::<tournament::TournamentLink>();
    all.visit::<tournament::NewEntry>();
    all.visit::<tournament::PairCode>();
    all.visit::<tournament::NewCover>();
    all.visit::<tournament::CloseRound>();
    all.visit::<tournament::Tournament>();
    all.visit::<tournament::RoundDeals>();
    all.visit::<tournament::OwnTournaments>();
    all.visit::<crate::CheckedBoard>();
    all.visit::<crate::CustomLimits>();
    all.visit::<crate::OpenedMap>();
    all.visit::<crate::NewGroup>();
    all.visit::<crate::GroupChange>();
    all.visit::<crate::OwnGroups>();
    all.visit::<crate::Totals>();
    all.visit::<crate::Turnout>();
    all.visit::<Attempt>();
    all.visit::<Daily>();
    all.visit::<DealtPuzzle>();
    all.visit::<Leaderboard>();
    all.visit::<NewPractice>();
    all.visit::<AttemptReport>();
    all.visit::<PuzzleClock>();
    all.visit::<PuzzleProgress>();
    all.visit::<PuzzleLink>();
    all.visit::<PuzzleStats>();
    all.visit::<Solution>();
    all.visit::<Solved>();
    all.visit::<Unsolved>();
    let header = "// Generated from protocol/ by `npm run types`. Do not edit.\n".to_owned();
    let allowance = format!("export const MOVE_ALLOWANCE_MS = {};\n", crate::MOVE_ALLOWANCE_MS);
    [header, allowance].into_iter().chain(all.by_name.into_values()).collect::<Vec<_>>().join("\n")
}
