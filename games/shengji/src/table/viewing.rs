//! Building what a viewer is shown and what a seat is asked.

use super::{Dealing, Round, Stage, Table, Waiting};
use crate::{Ask, Card, Cards, Declaration, Duty, LastTrick, Options, Phase, Play, Prompt, Seat, View};

impl Table {
    /// The table as seen from `seat`, or by a spectator.
    pub fn view(&self, seat: Option<Seat>) -> View {
        let order = self.order();
        let has_kitty = seat.is_some() && seat == self.banker && self.deal_ended.is_some();
        let polling = matches!(self.stage, Stage::Window | Stage::Over) && self.waiting() != Waiting::Nothing;
        View {
            phase: self.phase(),
            seat,
            hand_no: self.opening.hand_no,
            level: order.level(),
            trump: self.trump,
            banker: self.banker,
            bankers: self.banker.map(Seat::team).unwrap_or_default(),
            levels: self.levels().as_slice().to_vec(),
            hand: seat.map(|seat| order.sorted(self.held[seat])).unwrap_or_default(),
            counts: Seat::all().map(|seat| self.held[seat].len() as u8).collect(),
            points: self.points,
            to_act: self.to_act(),
            trick: self.round.as_ref().map(plays).unwrap_or_default(),
            fouls: self.fouls.as_slice().to_vec(),
            winning: self.round.as_ref().map(|round| round.trick.winner()),
            last_trick: (self.last_round.as_ref()).map(|(round, winner)| LastTrick {
                plays: plays(round),
                winner: *winner,
                points: round.trick.points(),
            }),
            declaration: self.declaration.clone(),
            turned: (!self.turned.is_empty()).then(|| self.turned.clone()),
            kitty: has_kitty.then(|| order.sorted(self.kitty)),
            waiting_for: polling.then(|| Seat::all().filter(|&seat| !self.answered[seat]).collect()),
            result: self.result.clone(),
            winners: self.winners.clone(),
        }
    }

    /// How far the match has come.
    pub fn phase(&self) -> Phase {
        match self.stage {
            Stage::Dealing | Stage::Window | Stage::ThrownIn => Phase::Dealing,
            Stage::Burying => Phase::Burying,
            Stage::Playing => Phase::Playing,
            Stage::Over if self.winners.is_some() => Phase::Finished,
            Stage::Over => Phase::Scored,
        }
    }

    /// What `seat` is being asked, if anything. The caller owns the clock, and sets `ms_left`.
    pub fn prompt(&self, seat: Seat, dealing: Dealing) -> Option<Prompt> {
        let ask = self.asks(seat, dealing)?;
        let (order, hand) = (self.order(), self.held[seat]);
        let listed =
            |options: Options| (options.list.iter().map(|&cards| order.sorted(cards)).collect(), options.complete);
        let (options, complete) = match (ask, self.duty(seat)) {
            (Ask::Ready, _) => (vec![Vec::new()], true),
            (Ask::Declare, _) => {
                let shown = Declaration::options(&self.rules, order.level(), self.declaration.as_ref(), seat, hand);
                (shown.into_iter().chain([Vec::new()]).collect(), true)
            }
            (Ask::Bury, _) => listed(Options::to_bury(&order, hand, self.rules.kitty_size())),
            (Ask::Play, Some(duty)) => listed(Options::to_follow(&duty)),
            (Ask::Play, None) => listed(Options::to_lead(&order, self.rules.throws, hand)),
        };
        Some(Prompt { turn: self.turn, ask, options, complete, default: self.default_answer(seat), ms_left: None })
    }

    /// The same prompt for a player that finds its own buries and plays: of those, only the default is listed.
    pub fn short_prompt(&self, seat: Seat, dealing: Dealing) -> Option<Prompt> {
        let Some(ask @ (Ask::Bury | Ask::Play)) = self.asks(seat, dealing) else { return self.prompt(seat, dealing) };
        let default = self.default_answer(seat);
        Some(Prompt { turn: self.turn, ask, options: vec![default.clone()], complete: false, default, ms_left: None })
    }

    /// A legal answer to whatever `seat` is asked, found without search: a pass, or its cheapest cards.
    pub fn default_answer(&self, seat: Seat) -> Vec<Card> {
        let (order, hand) = (self.order(), self.held[seat]);
        order.sorted(match (self.stage, self.duty(seat)) {
            (Stage::Burying, _) => order.cheapest(hand, self.rules.kitty_size()),
            (Stage::Playing, Some(duty)) => duty.cheapest(),
            (Stage::Playing, None) => order.cheapest(hand, 1),
            _ => Cards::EMPTY,
        })
    }

    fn duty(&self, seat: Seat) -> Option<Duty> {
        self.round.as_ref().map(|round| Duty::of(&round.trick, self.rules.follow, self.held[seat]))
    }
}

fn plays(Round { trick, attempted }: &Round) -> Vec<Play> {
    let order = trick.order();
    let play = |(seat, cards)| Play {
        seat,
        cards: order.sorted(cards),
        attempted: attempted.filter(|_| seat == trick.leader()).map(|cards| order.sorted(cards)),
    };
    trick.plays().map(play).collect()
}
