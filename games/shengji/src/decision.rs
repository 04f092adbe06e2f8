//! Replaying a finished hand, to recover what one seat knew at each of its moves, or a position to play on from.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use crate::{
    Answer, Ask, Card, CardSet, Deal, Dealing, Event, Fact, Opening, PerSeat, Phase, Prompt, Rules, Seat, Suit, Table,
    Teams, Trump, View, Viewer,
};

/// A move, with all that its seat knew when it chose, and no more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The place of its event in the record.
    pub event: usize,
    /// What the seat chose. For a throw that failed, the whole attempt.
    pub cards: Vec<Card>,
    /// For a call: which copy of each card.
    #[doc(hidden)]
    pub nth: Vec<u8>,
    /// For a bid: the total, or none for a pass.
    #[doc(hidden)]
    pub points: Option<i32>,
    /// For naming trumps: the suit, or none for a surrender.
    #[doc(hidden)]
    pub trump: Option<Trump>,
    /// The seat's view.
    pub view: View,
    /// What the seat had been told since the hand started.
    pub events: Vec<Event>,
    /// What it was asked. Of buries and plays, only the default is listed.
    pub prompt: Prompt,
}

/// Why a record is not that of a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadRecord(String);

fn require(holds: bool, why: &str) -> Result<(), BadRecord> {
    if holds { Ok(()) } else { Err(BadRecord(why.to_owned())) }
}

fn impossible(place: usize, why: impl Display) -> String {
    format!("event {place} can't have happened: {why}")
}

fn require_seat(rules: &Rules, seat: Seat) -> Result<(), BadRecord> {
    require(seat.index() < rules.ring().size(), &format!("this hand's table has no seat {seat}"))
}

impl Decision {
    /// Every bury and play of `seat` in a hand whose events show all cards. Each move is judged again.
    pub fn all(rules: &Rules, record: &[Event], seat: Seat) -> Result<Vec<Decision>, BadRecord> {
        let mut decisions = Decision::with_opening(rules, record, seat)?;
        decisions.retain(|decision| matches!(decision.prompt.ask, Ask::Bury | Ask::Play));
        Ok(decisions)
    }

    /// The same, with the declarations, bids, trumps and calls that open the hand. A seat that could have declared when
    /// the deal ended has passed, at the event `trump_set`.
    #[doc(hidden)]
    pub fn with_opening(rules: &Rules, record: &[Event], seat: Seat) -> Result<Vec<Decision>, BadRecord> {
        Ok(Replay::of(rules, record, Some(seat))?.map(|replay| replay.decisions).unwrap_or_default())
    }
}

/// A moment of a recorded hand, from which it can be played again. It shows every card, so it must never reach a
/// player. Its JSON is a storage format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position(Vec<Fact>);

impl Position {
    /// The position just before the record's event at `place`, or none if the hand is over by then. A move that begins
    /// earlier counts whole, with all that follows from it. Every move of the record is judged again.
    pub fn before(rules: &Rules, record: &[Event], place: usize) -> Result<Option<Position>, BadRecord> {
        let Some(Replay { mut facts, facts_before, .. }) = Replay::of(rules, record, None)? else {
            return Err(BadRecord("the hand ended before the kitty was taken, so its deal isn't known".to_owned()));
        };
        let Some(&count) = facts_before.get(place) else { return Ok(None) };
        facts.truncate(count);
        // A foul isn't judged again, so only the record tells that one ended the hand.
        let is_over = facts.iter().any(|fact| matches!(fact, Fact::Scored(_))) || is_scored(&record[..place]);
        Ok((!is_over).then_some(Position(facts)))
    }

    /// The position after a whole record's last move, or none if the hand ended before the kitty was taken.
    pub fn last(rules: &Rules, record: &[Event]) -> Result<Option<Position>, BadRecord> {
        Ok(Replay::of(rules, record, None)?.map(|replay| Position(replay.facts)))
    }

    /// The position after the `events` of a hand so far, if it was dealt as `deal`. Each bury must show its cards.
    pub fn after(rules: &Rules, events: &[Event], deal: Deal) -> Result<Position, BadRecord> {
        Ok(Position(Replay::run(rules, opening(rules, events, deal)?, events, None)?.facts))
    }

    /// The facts that lead here. The hand's new `record` gets this id, and its turns are numbered on from `last_turn`.
    pub fn facts(&self, record: String, last_turn: u32) -> Vec<Fact> {
        let mut facts = self.0.clone();
        if let Some(Fact::Opened(opening)) = facts.first_mut() {
            opening.deal.record = record;
            opening.turn = last_turn + 1;
            opening.idle_since = opening.turn;
        }
        facts
    }
}

struct Replay {
    table: Table,
    /// Whose decisions are noted, if anyone's.
    seat: Option<Seat>,
    facts: Vec<Fact>,
    /// For each event of the record, how many of the facts had been applied when it was reached.
    facts_before: Vec<usize>,
    decisions: Vec<Decision>,
}

impl Replay {
    /// Goes through the whole record. None if the hand was forfeited before the deal ended.
    fn of(rules: &Rules, record: &[Event], seat: Option<Seat>) -> Result<Option<Replay>, BadRecord> {
        seat.into_iter().try_for_each(|seat| require_seat(rules, seat))?;
        let opening = opening(rules, record, recorded_deal(record))?;
        require(is_scored(record), "the record is cut short: it has no hand_scored")?;
        if !record.iter().any(|event| matches!(event, Event::KittyTaken { .. })) {
            return Ok(None);
        }
        let deck = opening.deal.deck.as_slice();
        let pack: CardSet = rules.pack();
        let is_whole = deck.len() == pack.len() && CardSet::from(deck) == pack;
        require(is_whole, "the dealt cards and the kitty must show every card of the pack once")?;
        Replay::run(rules, opening, record, seat).map(Some)
    }

    fn run(rules: &Rules, opening: Opening, record: &[Event], seat: Option<Seat>) -> Result<Replay, BadRecord> {
        let table = Table::open(rules.clone(), opening.clone());
        let mut replay = Replay { table, seat, facts: Vec::new(), facts_before: Vec::new(), decisions: Vec::new() };
        replay.apply(vec![Fact::Opened(Box::new(opening))]);
        let mut thrown = false;
        let mut is_trump_set = false;
        for (place, event) in record.iter().enumerate() {
            replay.facts_before.push(replay.facts.len());
            match event {
                Event::Dealt { .. } => {
                    let facts = replay.table.advance();
                    require(matches!(facts[..], [Fact::Dealt(..)]), &impossible(place, "every card has been dealt"))?;
                    replay.apply(facts);
                }
                Event::Declared { seat, cards } => replay.answer(place, *seat, Answer::Cards(Ask::Declare, cards))?,
                Event::Passed { seat } => replay.answer(place, *seat, Answer::Cards(Ask::Declare, &[]))?,
                Event::Bid { seat, points } => {
                    replay.end_deal()?;
                    replay.answer(place, *seat, Answer::Bid(*points))?;
                }
                Event::TrumpSet { trump, banker, .. } if replay.table.phase() == Phase::Naming => {
                    replay.answer(place, *banker, Answer::NameTrump(Some(*trump)))?;
                }
                Event::TrumpSet { .. } if replay.table.phase() == Phase::Dealing => {
                    require(!is_trump_set, &impossible(place, "trumps have been set"))?;
                    is_trump_set = true;
                    replay.note_pass(place);
                }
                Event::Surrendered { seat } => replay.answer(place, *seat, Answer::Surrender)?,
                Event::KittyTaken { .. } => replay.end_deal()?,
                Event::Buried { seat, cards: Some(cards) } => {
                    replay.answer(place, *seat, Answer::Cards(Ask::Bury, cards))?;
                }
                Event::Called { seat, calls } => {
                    let (cards, nth): (Vec<Card>, Vec<u8>) = calls.iter().map(|call| (call.card, call.nth)).unzip();
                    replay.answer(place, *seat, Answer::Call(&cards, &nth))?;
                }
                // Judging the failed throw has already played the part that stood.
                Event::Played { .. } if std::mem::take(&mut thrown) => {}
                Event::Played { seat, cards } | Event::ThrowFailed { seat, cards, .. } => {
                    thrown = matches!(event, Event::ThrowFailed { .. });
                    replay.answer(place, *seat, Answer::Cards(Ask::Play, cards))?;
                }
                _ => {}
            }
        }
        Ok(replay)
    }

    /// Judges and applies the move that the event at `place` tells of.
    fn answer(&mut self, place: usize, seat: Seat, answer: Answer) -> Result<(), BadRecord> {
        require_seat(self.table.rules(), seat)?;
        let judged = self.table.judge(seat, answer, None, Dealing::Timed);
        let facts = judged.map_err(|illegal| BadRecord(impossible(place, illegal)))?;
        // The judge accepts any number of idle passes, and each would be one more decision for the coach to weigh.
        let is_idle = matches!(facts[..], [] | [Fact::Passed(_)]);
        require(!is_idle, &impossible(place, "only a pass of a retake is recorded"))?;
        if Some(seat) == self.seat {
            self.decisions.extend(self.decision(place, answer));
        }
        self.apply(facts);
        Ok(())
    }

    fn note_pass(&mut self, place: usize) {
        let pass = self.decision(place, Answer::Cards(Ask::Declare, &[]));
        self.decisions.extend(pass.filter(|pass| pass.prompt.options.len() > 1));
    }

    fn apply(&mut self, facts: Vec<Fact>) {
        facts.iter().for_each(|fact| self.table.apply(fact));
        self.facts.extend(facts);
    }

    fn end_deal(&mut self) -> Result<(), BadRecord> {
        while self.table.phase() == Phase::Dealing {
            let facts = self.table.advance();
            require(!facts.is_empty(), "nobody declared, so by its rules this deal was not played")?;
            self.apply(facts);
        }
        Ok(())
    }

    fn decision(&self, event: usize, answer: Answer) -> Option<Decision> {
        let seat = self.seat?;
        let mut decision = Decision {
            event,
            cards: Vec::new(),
            nth: Vec::new(),
            points: None,
            trump: None,
            view: self.table.view(Some(seat)),
            events: self.facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect(),
            prompt: self.table.short_prompt(seat, Dealing::Timed)?,
        };
        match answer {
            Answer::Cards(_, cards) => decision.cards = cards.to_vec(),
            Answer::Call(cards, nth) => (decision.cards, decision.nth) = (cards.to_vec(), nth.to_vec()),
            Answer::Bid(points) => decision.points = points,
            Answer::NameTrump(trump) => decision.trump = trump,
            _ => {}
        }
        Some(decision)
    }
}

fn is_scored(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::HandScored { .. }))
}

/// The opening that the record's first event tells of, with the cards of `deal`.
fn opening(rules: &Rules, record: &[Event], deal: Deal) -> Result<Opening, BadRecord> {
    let Some(&Event::HandStarted { hand_no, ref levels, banker, first, redeals, ref scores, .. }) = record.first()
    else {
        return Err(BadRecord("a record's first event is hand_started".to_owned()));
    };
    require(matches!(rules.decks, 1..=4), "decks is from 1 to 4")?;
    rules.check_pack().map_err(|bad| BadRecord(bad.to_string()))?;
    banker.into_iter().chain([first]).try_for_each(|seat| require_seat(rules, seat))?;
    let Some(levels) = PerSeat::from_list(rules.ring(), levels.clone()) else {
        return Err(BadRecord(format!("levels has one rank for each of the {} seats", rules.ring().size())));
    };
    let is_solo = rules.teams == Teams::Solo;
    let are_levels_possible = match is_solo {
        true => levels == rules.start_levels(),
        false => levels.as_slice().iter().all(|&level| level <= rules.last_rank()),
    };
    require(are_levels_possible, "no match by these rules has such levels")?;
    require(scores.len() == rules.start_scores().len(), "scores has one for each seat, and only in sandaha")?;
    require(!is_solo || banker.is_none(), "a hand of sandaha starts without a banker")?;
    let deal = Deal { first, ..deal };
    Ok(Opening { hand_no, levels, banker, redeals, scores: scores.clone(), ..Opening::first(rules, deal, 0) })
}

/// The cards that a record shows, up to the kitty's first taker. A later one gets a bury.
fn recorded_deal(record: &[Event]) -> Deal {
    let mut deal = Deal { deck: Vec::new(), first: Seat::FIRST, suit: Suit::ALL[0], record: String::new() };
    for event in record {
        match event {
            Event::Dealt { cards, .. } | Event::KittyTaken { cards, .. } => deal.deck.extend(cards.iter().flatten()),
            Event::TrumpSet { trump: Trump::Suit(named), .. } => deal.suit = *named,
            _ => {}
        }
        if matches!(event, Event::KittyTaken { .. }) {
            break;
        }
    }
    deal
}
