//! The main stage of a hand: tricks, until the hands are empty.

use super::{Table, scoring::HandEnd};
use crate::{
    Card, CardSet, Fact, Illegal, Play, Seat,
    play::{Duty, Options, Trick},
};

/// A trick as everyone saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct ShownTrick {
    pub trick: Trick,
    /// The whole throw, if the lead is what a failed one left.
    pub attempted: Option<CardSet>,
    /// How many plays, from the lead on, can't be taken back because of what the last of them showed.
    pub kept: usize,
    /// Whether the next trick has been led, even if that lead was taken back.
    pub closed: bool,
}

impl ShownTrick {
    pub fn plays(&self) -> Vec<Play> {
        let order = self.trick.order();
        let play = |(seat, cards): (Seat, CardSet)| Play {
            seat,
            cards: cards.sorted(order),
            attempted: self.attempted.filter(|_| seat == self.trick.leader()).map(|cards| cards.sorted(order)),
        };
        self.trick.plays().map(play).collect()
    }

    /// Makes the plays so far final.
    pub fn keep_plays(&mut self) {
        self.kept = self.trick.plays().count();
    }
}

impl Table {
    /// What `seat` owes to the trick; nothing if it leads.
    fn duty(&self, seat: Seat) -> Option<Duty> {
        self.current.as_ref().map(|shown| Duty::under(&self.rules, &shown.trick, self.held[seat]))
    }

    /// Checks a play against the seat's own cards alone. For a lead, gives its parts, largest first.
    pub(super) fn check_play(&self, seat: Seat, cards: &[Card]) -> Result<Vec<Vec<Card>>, Illegal> {
        let order = self.order();
        let hand = self.held[seat];
        if let Some(shown) = &self.current {
            return self.check_follow(&shown.trick, seat, cards).map(|_| Vec::new());
        }
        let lead = hand.check_lead(&order, &self.rules, cards)?;
        Ok(lead.parts(&order).map(|part| part.cards.sorted(&order)).collect())
    }

    pub(super) fn play(&self, seat: Seat, cards: &[Card]) -> Result<Vec<Fact>, Illegal> {
        match &self.current {
            None => self.lead(seat, cards),
            Some(shown) => self.follow(shown.trick, seat, cards),
        }
    }

    fn lead(&self, seat: Seat, cards: &[Card]) -> Result<Vec<Fact>, Illegal> {
        let order = self.order();
        let lead = self.held[seat].check_lead(&order, &self.rules, cards)?;
        let others: Vec<_> = self.rules.ring().seats_from(seat).skip(1).map(|other| self.held[other]).collect();
        let led = lead.settle_lead(&order, &self.rules, &others);
        let failed =
            (led.cards != lead).then(|| Fact::ThrowFailed { seat, cards: lead.sorted(&order), penalty: led.penalty });
        let played = Fact::Played(seat, led.cards.sorted(&order));
        Ok(failed.into_iter().chain([played]).chain(self.calls_played(seat, led.cards)).collect())
    }

    fn check_follow(&self, trick: &Trick, seat: Seat, cards: &[Card]) -> Result<CardSet, Illegal> {
        let duty = Duty::under(&self.rules, trick, self.held[seat]);
        let play = duty.check(self.held[seat], cards)?;
        match trick.check_work(play) {
            // The default is always accepted, so that play can go on.
            Err(illegal) if play != duty.cheapest() => Err(illegal),
            _ => Ok(play),
        }
    }

    fn follow(&self, mut trick: Trick, seat: Seat, cards: &[Card]) -> Result<Vec<Fact>, Illegal> {
        let play = self.check_follow(&trick, seat, cards)?;
        trick.add(play);
        let mut facts = vec![Fact::Played(seat, play.sorted(trick.order()))];
        facts.extend(self.calls_played(seat, play));
        if trick.to_act().is_none() {
            facts.push(Fact::TrickWon(trick.winner(), trick.points()));
            if play == self.held[seat] {
                facts.extend(self.after(&facts).score(HandEnd::LastTrick(&trick)));
            }
        }
        Ok(facts)
    }

    pub(super) fn play_options(&self, seat: Seat) -> Options {
        match self.duty(seat) {
            Some(duty) => Options::to_follow(&duty),
            None => Options::to_lead_under(&self.rules, &self.order(), self.held[seat]),
        }
    }

    pub(super) fn default_play(&self, seat: Seat) -> CardSet {
        self.duty(seat).map_or_else(|| self.held[seat].cheapest(&self.order(), 1), |duty| duty.cheapest())
    }

    /// Moves `cards` from the seat's hand to the trick, which they may begin.
    pub(super) fn apply_play(&mut self, seat: Seat, cards: CardSet) {
        self.held[seat] -= cards;
        self.turn += 1;
        if self.counts_for_calls(seat) {
            self.counted += cards;
        }
        if let Some(shown) = &mut self.current {
            shown.trick.add(cards);
        } else {
            let trick = Trick::led(self.rules.ring(), self.order(), self.rules.ruff, seat, cards);
            let attempted = self.failed_throw.take();
            self.current = Some(ShownTrick { trick, attempted, kept: attempted.is_some().into(), closed: false });
            self.previous.iter_mut().for_each(|(shown, _)| shown.closed = true);
        }
    }
}
