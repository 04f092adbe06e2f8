//! What a viewer is shown.

use super::{ShownTrick, Stage, Table, Waiting};
use crate::{LastTrick, Phase, Seat, Sides, View};

impl Table {
    /// The table as seen from `seat`, or by a spectator.
    pub fn view(&self, seat: Option<Seat>) -> View {
        let order = self.order();
        let has_kitty = seat.is_some() && seat == self.kitty_taker;
        let asks_everyone = matches!(self.stage, Stage::Window | Stage::Over) && self.waiting() != Waiting::Nothing;
        View {
            phase: self.phase(),
            seat,
            hand_no: self.opening.hand_no,
            level: order.level(),
            trump: self.trump,
            banker: self.banker,
            bankers: self.sides.map(Sides::bankers).unwrap_or_default(),
            levels: self.levels().to_vec(),
            hand: seat.map(|seat| self.held[seat].sorted(&order)).unwrap_or_default(),
            counts: self.held.as_slice().iter().map(|hand| hand.len() as u8).collect(),
            points: self.attackers_points(),
            captured: self.captured.as_slice().to_vec(),
            calls: self.calls.clone(),
            to_act: self.to_act(),
            trick: self.current.as_ref().map(ShownTrick::plays).unwrap_or_default(),
            fouls: self.fouls.as_slice().to_vec(),
            winning: self.current.as_ref().map(|shown| shown.trick.winner()),
            last_trick: self.previous.as_ref().map(|(shown, winner)| LastTrick {
                plays: shown.plays(),
                winner: *winner,
                points: shown.trick.points(),
            }),
            declaration: self.declaration.clone(),
            turned: (!self.turned.is_empty()).then(|| self.turned.clone()),
            kitty: has_kitty.then(|| self.kitty.sorted(&order)),
            waiting_for: asks_everyone
                .then(|| self.rules.ring().seats().filter(|&seat| !self.answered[seat]).collect()),
            result: self.result.clone(),
            winners: self.winners.clone(),
            bid: self.bid,
            auction: if matches!(self.stage, Stage::Bidding | Stage::Naming) {
                self.auction.clone()
            } else {
                Vec::new()
            },
            scores: self.scores().to_vec(),
            retaking: self.stage == Stage::Retaking,
            take_back: None,
            can_take_back: false,
            watching: None,
        }
    }

    /// How far the match has come.
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Dealing | Stage::Window | Stage::ThrownIn => Phase::Dealing,
            Stage::Bidding => Phase::Bidding,
            Stage::Naming => Phase::Naming,
            Stage::Burying | Stage::Retaking => Phase::Burying,
            Stage::Calling => Phase::Calling,
            Stage::Playing => Phase::Playing,
            Stage::Over if self.winners.is_some() => Phase::Finished,
            Stage::Over => Phase::Scored,
        }
    }
}
