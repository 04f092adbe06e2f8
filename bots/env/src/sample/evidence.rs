//! What one seat knows of where the cards are and were, and how far some hands disagree with it.

use paizhuo_shengji::{
    Card, CardSet, Event, Group, Illegal, Order, PerSeat, Rules, Seat, View,
    play::{Duty, Trick},
};

use super::disagreement;
use crate::{
    Error,
    selection::{order_in, trick_of},
};

/// Each retake needs a stronger declaration, and four decks have fewer than this.
const MOST_TAKES: usize = 24;

pub struct Evidence<'a> {
    pub rules: &'a Rules,
    pub order: Order,
    /// The cards that each seat is known to have had at the first lead, or has now if that is still to come.
    pub held: PerSeat<Vec<Card>>,
    /// How many other cards each seat holds.
    pub hidden: PerSeat<usize>,
    /// Who took the kitty, in order.
    pub takers: Vec<Seat>,
    /// The known cards of the kitty that each taker got, and then of all that is outside the hands now.
    pub kitties: Vec<Vec<Card>>,
    pub declarations: Vec<Declared>,
    /// By the suit that was led.
    plays: [Vec<Play>; 5],
}

pub struct Declared {
    pub seat: Seat,
    pub cards: CardSet,
    /// How many times the kitty had been taken, and how many cards the seat had been dealt.
    pub takes: usize,
    pub dealt: usize,
}

/// A play that tells something about hidden cards.
struct Play {
    seat: Seat,
    /// What each seat had played before it.
    earlier: PerSeat<CardSet>,
    stood: CardSet,
    kind: Kind,
}

enum Kind {
    Follow(Box<Trick>),
    /// All the cards that were thrown.
    Throw(CardSet),
}

impl<'a> Evidence<'a> {
    pub fn read(rules: &'a Rules, observer: Seat, view: &View, events: &[Event]) -> Result<Evidence<'a>, Error> {
        let ring = rules.ring();
        let counts = PerSeat::from_list(ring, view.counts.clone()).ok_or_else(disagreement)?;
        let mut evidence = Evidence {
            rules,
            order: order_in(rules, view),
            held: PerSeat::new(ring),
            hidden: PerSeat::from_fn(ring, |seat| if seat == observer { 0 } else { counts[seat].into() }),
            takers: Vec::new(),
            kitties: vec![Vec::new()],
            declarations: Vec::new(),
            plays: Default::default(),
        };
        let checked = |seat: &Seat| ring.seat(seat.index()).ok_or_else(disagreement);
        let mut dealt = PerSeat::<usize>::new(ring);
        let mut trick = None;
        let mut thrown = None;
        for event in events {
            let takes = evidence.takers.len();
            match event {
                Event::Dealt { seat, .. } => dealt[checked(seat)?] += 1,
                Event::Declared { seat, cards, .. } => {
                    let dealt = dealt[checked(seat)?];
                    evidence.declarations.push(Declared { seat: *seat, cards: cards.as_slice().into(), takes, dealt });
                }
                Event::TrumpSet { turned: Some(cards), .. } | Event::Buried { cards: Some(cards), .. } => {
                    evidence.kitties[takes] = cards.clone();
                }
                Event::KittyTaken { seat, cards, .. } => {
                    cards.iter().for_each(|cards| evidence.kitties[takes] = cards.clone());
                    evidence.takers.push(checked(seat)?);
                    evidence.kitties.push(Vec::new());
                }
                Event::ThrowFailed { cards, .. } => thrown = Some(CardSet::from(cards.as_slice())),
                Event::Played { seat, cards, .. } => {
                    evidence.add_play(&mut trick, checked(seat)?, cards, thrown.take())?
                }
                Event::TrickWon { .. } => trick = None,
                _ => {}
            }
        }
        evidence.held[observer].extend(&view.hand);
        if evidence.takers.len() > MOST_TAKES { Err(disagreement()) } else { Ok(evidence) }
    }

    fn add_play(
        &mut self,
        trick: &mut Option<Trick>,
        seat: Seat,
        cards: &[Card],
        thrown: Option<CardSet>,
    ) -> Result<(), Error> {
        let stood = CardSet::from(cards);
        let (group, kind) = match *trick {
            Some(trick) => {
                let owes_sets = trick.shape().largest() > 0;
                let is_telling = owes_sets || stood.within(&self.order, trick.group()) != stood;
                (trick.group(), is_telling.then(|| Kind::Follow(trick.into())))
            }
            None => {
                let thrown = thrown.unwrap_or(stood);
                let attempt = trick_of(self.rules, self.order, seat, thrown)?;
                *trick = Some(trick_of(self.rules, self.order, seat, stood)?);
                (attempt.group(), attempt.shape().is_throw().then_some(Kind::Throw(thrown)))
            }
        };
        if let Some(kind) = kind {
            let earlier = PerSeat::from_fn(self.rules.ring(), |seat| self.held[seat].as_slice().into());
            self.plays[group.index()].push(Play { seat, earlier, stood, kind });
        }
        self.held[seat].extend(cards);
        if self.held[seat].len() > self.rules.pack::<4>().len() { Err(disagreement()) } else { Ok(()) }
    }

    /// How far the `hands` of the first lead disagree with the tricks of one suit. It is 0 only if they agree, and it
    /// tends to fall as cards move the right way.
    pub fn errors_in_play(&self, group: Group, hands: &PerSeat<CardSet>) -> usize {
        let errors = |play: &Play| {
            let hand = |seat: Seat| hands[seat] - play.earlier[seat];
            match &play.kind {
                Kind::Follow(trick) => self.errors_in_follow(trick, hand(play.seat), play.stood),
                Kind::Throw(thrown) => {
                    let others = self.rules.ring().seats_from(play.seat).skip(1);
                    let suits = Vec::from_iter(others.map(|seat| hand(seat).within(&self.order, group)));
                    (*thrown - hand(play.seat)).len() + self.errors_in_throw(*thrown, play.stood, &suits)
                }
            }
        };
        self.plays[group.index()].iter().map(errors).sum()
    }

    fn errors_in_follow(&self, trick: &Trick, hand: CardSet, played: CardSet) -> usize {
        let suit = hand.within(&self.order, trick.group());
        match Duty::under(self.rules, trick, hand).check_held(played) {
            Ok(()) => 0,
            Err(Illegal::MustFollowSuit(_)) => (suit - played).len().max(1),
            Err(_) => (suit - suit.distinct()).len().max(1),
        }
    }

    /// If another part is the one that fails, each card that helps to beat it counts.
    fn errors_in_throw(&self, thrown: CardSet, stood: CardSet, others: &[CardSet]) -> usize {
        let against = |hands: &[CardSet]| thrown.settle_lead(&self.order, self.rules, hands).cards;
        let stands = against(others);
        if stands == stood || stands == thrown {
            return usize::from(stands != stood);
        }
        let lowest = stands.held(1).map(|card| self.order.step(card)).min();
        let higher = |suit: &CardSet| suit.iter().filter(|&card| Some(self.order.step(card)) > lowest).count();
        1 + others.iter().filter(|&&suit| against(&[suit]) == stands).map(higher).sum::<usize>()
    }

    /// How many declared cards and known cards of kitties are missing, going back from `hands` through each take.
    pub fn errors_before_play(&self, hands: &PerSeat<CardSet>, kitties: &[CardSet]) -> usize {
        let hand_after = |seat: Seat, takes: usize| {
            let later = (takes..self.takers.len()).rev().filter(|&take| self.takers[take] == seat);
            later.fold(hands[seat], |hand, take| hand + kitties[take + 1] - kitties[take])
        };
        let declared = self.declarations.iter().map(|shown| shown.cards - hand_after(shown.seat, shown.takes));
        let seen = self.kitties.iter().zip(kitties).map(|(seen, &kitty)| CardSet::from(seen.as_slice()) - kitty);
        declared.chain(seen).map(CardSet::len).sum()
    }
}
