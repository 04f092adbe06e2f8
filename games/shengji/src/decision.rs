//! Replaying a finished hand, to recover what one seat knew at each of its moves.

use crate::{
    Answer, Ask, Card, CardSet, Deal, Dealing, Event, Fact, Opening, PerSeat, Phase, Prompt, Rules, Seat, Suit, Table,
    Trump, View, Viewer,
};

/// A bury or a play, with all that its seat knew when it chose, and no more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The place of its event in the record.
    pub event: usize,
    /// What the seat chose. For a throw that failed, the whole attempt.
    pub cards: Vec<Card>,
    /// The seat's view.
    pub view: View,
    /// What the seat had been told since the hand started.
    pub events: Vec<Event>,
    /// What it was asked. Only the default is listed.
    pub prompt: Prompt,
}

/// Why a record is not that of a hand.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadRecord(String);

fn require(holds: bool, why: &str) -> Result<(), BadRecord> {
    if holds { Ok(()) } else { Err(BadRecord(why.to_owned())) }
}

fn require_seat(rules: &Rules, seat: Seat) -> Result<(), BadRecord> {
    require(seat.index() < rules.ring().size(), &format!("this hand's table has no seat {seat}"))
}

impl Decision {
    /// Every decision of `seat` in a hand whose events show all cards. Each move is judged again.
    pub fn all(rules: &Rules, record: &[Event], seat: Seat) -> Result<Vec<Decision>, BadRecord> {
        require_seat(rules, seat)?;
        let Some(opening) = opening(rules, record)? else { return Ok(Vec::new()) };
        let mut replay = Replay { table: Table::open(rules.clone(), opening.clone()), seat, told: Vec::new() };
        replay.apply(vec![Fact::Opened(Box::new(opening))]);
        let mut decisions = Vec::new();
        let mut thrown = false;
        for (place, event) in record.iter().enumerate() {
            let (mover, ask, cards) = match event {
                Event::Declared { seat, cards } => (*seat, Ask::Declare, cards),
                Event::Buried { seat, cards: Some(cards) } => (*seat, Ask::Bury, cards),
                // Judging the failed throw has already played the part that stood.
                Event::Played { .. } if std::mem::take(&mut thrown) => continue,
                Event::Played { seat, cards } | Event::ThrowFailed { seat, cards, .. } => (*seat, Ask::Play, cards),
                Event::Called { seat, calls } => {
                    let (cards, nth): (Vec<Card>, Vec<u8>) = calls.iter().map(|call| (call.card, call.nth)).unzip();
                    replay.apply(replay.judge(place, *seat, Answer::Call(&cards, &nth))?);
                    continue;
                }
                Event::Passed { seat } => (*seat, Ask::Declare, &Vec::new()),
                Event::Bid { seat, points } => {
                    replay.end_deal()?;
                    replay.apply(replay.judge(place, *seat, Answer::Bid(*points))?);
                    continue;
                }
                Event::TrumpSet { trump, banker, .. } if replay.table.phase() == Phase::Naming => {
                    replay.apply(replay.judge(place, *banker, Answer::NameTrump(Some(*trump)))?);
                    continue;
                }
                Event::Dealt { .. } => {
                    replay.apply(replay.table.advance());
                    continue;
                }
                Event::KittyTaken { .. } => {
                    replay.end_deal()?;
                    continue;
                }
                _ => continue,
            };
            thrown = matches!(event, Event::ThrowFailed { .. });
            let facts = replay.judge(place, mover, Answer::Cards(ask, cards))?;
            if mover == seat && ask != Ask::Declare {
                decisions.extend(replay.decision(place, cards));
            }
            replay.apply(facts);
        }
        Ok(decisions)
    }
}

struct Replay {
    table: Table,
    seat: Seat,
    told: Vec<Event>,
}

impl Replay {
    fn judge(&self, place: usize, seat: Seat, answer: Answer) -> Result<Vec<Fact>, BadRecord> {
        require_seat(self.table.rules(), seat)?;
        let judged = self.table.judge(seat, answer, None, Dealing::Timed);
        judged.map_err(|illegal| BadRecord(format!("event {place} can't have happened: {illegal}")))
    }

    fn apply(&mut self, facts: Vec<Fact>) {
        for fact in facts {
            self.table.apply(&fact);
            self.told.extend(fact.seen_by(Viewer::Seat(self.seat)));
        }
    }

    fn end_deal(&mut self) -> Result<(), BadRecord> {
        while self.table.phase() == Phase::Dealing {
            let facts = self.table.advance();
            require(!facts.is_empty(), "nobody declared, so by its rules this deal was not played")?;
            self.apply(facts);
        }
        Ok(())
    }

    fn decision(&self, event: usize, cards: &[Card]) -> Option<Decision> {
        let view = self.table.view(Some(self.seat));
        let prompt = self.table.short_prompt(self.seat, Dealing::Timed)?;
        Some(Decision { event, cards: cards.to_vec(), view, events: self.told.clone(), prompt })
    }
}

/// None if the hand was forfeited before the deal ended.
fn opening(rules: &Rules, record: &[Event]) -> Result<Option<Opening>, BadRecord> {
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
    let is_scored = record.iter().any(|event| matches!(event, Event::HandScored { .. }));
    require(is_scored, "the record is cut short: it has no hand_scored")?;
    // A later taker gets a bury, and not the kitty that was dealt.
    let Some(taken) = record.iter().position(|event| matches!(event, Event::KittyTaken { .. })) else {
        return Ok(None);
    };
    let mut deck = Vec::new();
    let mut suit = Suit::ALL[0];
    for event in &record[..=taken] {
        match event {
            Event::Dealt { cards, .. } | Event::KittyTaken { cards, .. } => deck.extend(cards.iter().flatten()),
            Event::TrumpSet { trump: Trump::Suit(named), .. } => suit = *named,
            _ => {}
        }
    }
    let pack: CardSet = rules.pack();
    let is_whole = deck.len() == pack.len() && CardSet::from(deck.as_slice()) == pack;
    require(is_whole, "the dealt cards and the kitty must show every card of the pack once")?;
    let deal = Deal { deck, first, suit, record: String::new() };
    Ok(Some(Opening { hand_no, levels, banker, redeals, scores: scores.clone(), ..Opening::first(rules, deal, 0) }))
}
