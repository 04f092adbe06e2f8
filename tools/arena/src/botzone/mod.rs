//! A program that speaks Botzone's Tractor protocol, in one seat. The arena and `paizhuo bot` both play it through this.

mod ids;
mod nearest;
mod program;
mod running;
mod transcript;

use std::{ops::AddAssign, time::Instant};

use anyhow::ensure;
use paizhuo_shengji::{Ask, Card, CardSet, Rules, Teams};
use paizhuo_shengji_ai::Situation;
use serde_json::Value;

pub use self::program::Launch;
use self::{
    nearest::nearest_move,
    program::Program,
    running::{Failure, Reply},
    transcript::Transcript,
};
use crate::fault::{Fault, MAX_TIMEOUTS};

/// How many of a bot's declarations, buries and plays were illegal here. Passes aren't counted.
#[derive(Clone, Copy, Default)]
pub struct Replaced {
    pub moves: u32,
    pub of: u32,
}

impl AddAssign for Replaced {
    fn add_assign(&mut self, other: Replaced) {
        self.moves += other.moves;
        self.of += other.of;
    }
}

pub struct BotzoneBot {
    program: Program,
    /// This hand's requests so far, each with its reply. The reply is empty if the bot failed or wasn't asked.
    asked: Vec<(Value, Reply)>,
    /// Since the last hand ended.
    replaced: Replaced,
    /// Whether it has ever given a reply.
    played: bool,
    /// Whether it has run out of time in this hand.
    is_late: bool,
    /// How many hands in a row it has run out of time in.
    timeouts: u32,
}

impl BotzoneBot {
    pub fn new(launch: Launch) -> BotzoneBot {
        let program = Program::new(launch);
        BotzoneBot {
            program,
            asked: Vec::new(),
            replaced: Replaced::default(),
            played: false,
            is_late: false,
            timeouts: 0,
        }
    }

    /// Refuses the rules that the protocol can't describe.
    pub fn check_rules(rules: &Rules) -> anyhow::Result<()> {
        let is_tractor = rules.teams == Teams::Fixed && rules.ring().size() == 4 && rules.decks == 2;
        ensure!(is_tractor, "a Botzone bot plays only the game tractor, with four seats and two decks");
        ensure!(!rules.twos, "a Botzone bot can't play with the switch twos");
        ensure!(!rules.retake, "a Botzone bot can't play with the switch retake");
        Ok(())
    }

    /// A legal answer to the prompt. `situation` must have no plays that were taken back.
    pub fn answer(&mut self, situation: &Situation) -> Result<Vec<Card>, Fault> {
        if self.timeouts >= MAX_TIMEOUTS {
            return Err(Fault::kept_timing_out());
        }
        if self.is_late || situation.prompt.ask == Ask::Ready {
            return Ok(situation.prompt.default.clone());
        }
        let answer = self.ask(situation).map_err(|failure| self.fault(failure))?;
        let nearest = nearest_move(situation, &answer);
        if situation.prompt.ask != Ask::Declare || !answer.is_empty() {
            let is_legal = nearest.len() == answer.len() && nearest == CardSet::from(&answer[..]);
            self.replaced += Replaced { moves: (!is_legal).into(), of: 1 };
        }
        Ok(nearest.iter().collect())
    }

    /// Ends the program, as Botzone does after each hand, and gives that hand's count.
    pub fn end_hand(&mut self) -> Replaced {
        self.program.stop();
        self.asked.clear();
        if self.timeouts < MAX_TIMEOUTS {
            self.timeouts = if std::mem::take(&mut self.is_late) { self.timeouts + 1 } else { 0 };
        }
        std::mem::take(&mut self.replaced)
    }

    /// Puts the requests that the bot hasn't had, and gives the cards that it answers the prompt with.
    fn ask(&mut self, &Situation { view, events, prompt, .. }: &Situation) -> Result<Vec<Card>, Failure> {
        let Some(seat) = view.seat else { return Ok(Vec::new()) };
        let transcript = |asked: &[(Value, Reply)]| {
            let answers: Vec<_> = asked.iter().map(|(_, reply)| &reply.response[..]).collect();
            Transcript::of(seat, events, &answers, prompt.ask == Ask::Play)
        };
        // After a take-back or a new deal, only some of what it was asked still holds.
        let now = transcript(&self.asked);
        let holding = self.asked.iter().zip(&now.requests).take_while(|((old, _), new)| old == *new).count();
        self.asked.truncate(holding.min(now.responses.len()));
        let Transcript { requests, mut responses } = transcript(&self.asked);

        let is_dealing = prompt.ask == Ask::Declare;
        let began = Instant::now();
        let mut cards = Vec::new();
        for (number, request) in requests.iter().enumerate().skip(self.asked.len()) {
            // A timed deal doesn't wait. The cards that the bot is behind by are put to it at later prompts.
            if is_dealing && (!cards.is_empty() || began.elapsed() > self.program.launch.move_time) {
                break;
            }
            let data = self.asked.iter().rev().find_map(|(_, reply)| reply.data.clone());
            self.asked.push((request.clone(), Reply::default()));
            // A request that is already settled matters only to a bot that keeps a memory of its own.
            if is_dealing || number == responses.len() || data.is_some() || self.program.is_running() {
                let reply = self.program.ask(&requests[..=number], &responses[..number], data.as_ref())?;
                self.played = true;
                cards = reply.response.iter().map(|id| id.card()).collect();
                if request["stage"] == "deal" {
                    responses[number].clone_from(&reply.response);
                }
                self.asked[number].1 = reply;
            }
        }
        Ok(cards)
    }

    fn fault(&mut self, failure: Failure) -> Fault {
        self.is_late = matches!(failure, Failure::TimedOut);
        let Launch { move_time, log, .. } = &self.program.launch;
        let (code, what) = match failure {
            Failure::Crashed(what) => ("crashed", what),
            Failure::BadOutput(what) => ("bad_output", what),
            Failure::TimedOut => ("too_late", format!("it didn't answer within {move_time:?}")),
            // A forfeit makes `paizhuo bot` leave without a move, and the arena drops an unfinished pair.
            Failure::Stopped => return Fault { code: "stopped", detail: "it was stopped".into(), forfeits: true },
        };
        let see = log.as_ref().map(|log| format!("; see {}", log.display())).unwrap_or_default();
        Fault { code, detail: what + &see, forfeits: !self.played }
    }
}
