//! Building one move from actions. An action is legal only if some legal move includes it and those before it.

use paizhuo_protocol::Command;
use paizhuo_shengji::{
    Ask, Call, Card, CardList, CardSet, Group, Order, Prompt, Rules, Seat, Trump, View,
    play::{Duty, Run, Trick},
};

use crate::{Action, Actions, Error, action::TRUMPS};

/// What the move is chosen from.
#[derive(Clone)]
enum Choice {
    /// One of these, of which the pass is the empty one.
    Declare(Vec<CardSet>),
    Bid(Actions),
    Trump,
    Bury {
        hand: CardSet,
        size: usize,
    },
    Call {
        cards: CardSet,
        decks: u8,
        friends: usize,
    },
    Lead {
        hand: CardSet,
        order: Order,
        may_throw: [bool; 5],
    },
    Follow(Duty),
}

/// A move so far. An action that is the only legal one is taken at once.
#[derive(Clone)]
pub struct Selection {
    choice: Choice,
    /// The cards so far. In a call, it is the card whose copy has yet to be named.
    pub chosen: CardSet,
    pub calls: Vec<Call>,
    /// There are none once the move is whole.
    pub legal: Actions,
    /// The whole move.
    pub command: Option<Command>,
}

/// The order of cards. Until trumps are settled, it is that of the standing declaration.
pub fn order_in(rules: &Rules, view: &View) -> Order {
    rules.order(trump_in(view).unwrap_or(Trump::None), view.level)
}

pub fn trump_in(view: &View) -> Option<Trump> {
    view.trump.or(view.declaration.as_ref().map(|declaration| declaration.trump()))
}

/// The trick that `lead` begins.
pub fn trick_of(rules: &Rules, order: Order, seat: Seat, lead: CardSet) -> Result<Trick, Error> {
    Error::unless(lead.group(&order).is_some(), "a lead has one card or more, all of one suit")?;
    Ok(Trick::led(rules.ring(), order, rules.ruff, seat, lead))
}

impl Selection {
    pub fn new(rules: &Rules, view: &View, prompt: &Prompt) -> Result<Selection, Error> {
        let hand = CardSet::from(view.hand.as_slice());
        let order = order_in(rules, view);
        let options = prompt.options.iter().map(|cards| CardSet::from(cards.as_slice()));
        let choice = match (prompt.ask, view.trick.first()) {
            (Ask::Declare, _) => Choice::Declare(options.collect()),
            (Ask::Bid, _) => Choice::Bid(prompt.bids.iter().copied().map(Action::Bid).chain([Action::Done]).collect()),
            (Ask::NameTrump, _) => Choice::Trump,
            (Ask::Bury, _) => Choice::Bury { hand, size: rules.kitty_size() },
            (Ask::Call, _) => {
                // Each card that may be called is in some option.
                let cards = options.fold(CardSet::EMPTY, |cards, option| cards + option).distinct();
                Choice::Call { cards, decks: rules.decks, friends: rules.friends() }
            }
            (Ask::Play, None) => {
                Choice::Lead { hand, order, may_throw: Group::ALL.map(|group| rules.may_throw(group)) }
            }
            (Ask::Play, Some(lead)) => Choice::Follow(Duty::under(
                rules,
                &trick_of(rules, order, lead.seat, lead.cards.as_slice().into())?,
                hand,
            )),
            (ask, _) => return Err(Error(format!("a prompt for {ask:?} has no actions"))),
        };
        let chosen = match &choice {
            Choice::Follow(duty) if duty.pool.len() == duty.free => duty.forced + duty.pool,
            Choice::Follow(duty) => duty.forced,
            _ => CardSet::EMPTY,
        };
        let mut selection = Selection { choice, chosen, calls: Vec::new(), legal: Actions::default(), command: None };
        selection.update();
        let can_answer = selection.command.is_some() || selection.legal != Actions::default();
        Error::unless(can_answer, "the view's hand has no answer to the prompt").map(|()| selection)
    }

    pub fn take(&mut self, action: Action) -> Result<(), Error> {
        self.legal.check(action).map(|()| self.take_legal(action))
    }

    /// How many more cards or calls the move needs, where that number is fixed.
    pub fn missing(&self) -> Option<usize> {
        match &self.choice {
            Choice::Bury { size, .. } => Some(size - self.chosen.len()),
            Choice::Call { friends, .. } => Some(friends - self.calls.len()),
            Choice::Follow(duty) => Some(duty.forced.len() + duty.free - self.chosen.len()),
            _ => None,
        }
    }

    pub fn ask(&self) -> Ask {
        match self.choice {
            Choice::Declare(_) => Ask::Declare,
            Choice::Bid(_) => Ask::Bid,
            Choice::Trump => Ask::NameTrump,
            Choice::Bury { .. } => Ask::Bury,
            Choice::Call { .. } => Ask::Call,
            Choice::Lead { .. } | Choice::Follow(_) => Ask::Play,
        }
    }

    fn take_legal(&mut self, action: Action) {
        match action {
            Action::Card(card) => self.chosen += card.into(),
            Action::Copy(nth) => {
                self.calls.extend(std::mem::take(&mut self.chosen).iter().map(|card| Call::open(card, nth)))
            }
            Action::Done => self.command = Some(self.whole_move()),
            Action::Bid(points) => self.command = Some(Command::Bid { points: Some(points), turn: None }),
            Action::Trump(trump) => self.command = Some(Command::NameTrump { trump: Some(trump), turn: None }),
            Action::Surrender => self.command = Some(Command::Surrender { turn: None }),
        }
        self.update();
    }

    fn update(&mut self) {
        if self.missing() == Some(0) {
            self.command = Some(self.whole_move());
        }
        self.legal = if self.command.is_some() { Actions::default() } else { self.find_legal() };
        self.legal.only().into_iter().for_each(|action| self.take_legal(action));
    }

    fn whole_move(&self) -> Command {
        let cards = CardList(self.chosen.iter().collect());
        match self.ask() {
            Ask::Declare => Command::Declare { cards, turn: None },
            Ask::Bid => Command::Bid { points: None, turn: None },
            Ask::Bury => Command::Bury { cards, turn: None },
            Ask::Call => {
                let (cards, nth) = self.calls.iter().map(|call| (call.card, call.nth)).unzip();
                Command::Call { cards: CardList(cards), nth: Some(nth), turn: None }
            }
            _ => Command::Play { cards, turn: None },
        }
    }

    fn find_legal(&self) -> Actions {
        let chosen = self.chosen;
        match self.choice {
            Choice::Declare(ref options) => toward(options.iter().copied(), chosen),
            Choice::Bid(bids) => bids,
            Choice::Trump => TRUMPS.map(Action::Trump).into_iter().chain([Action::Surrender]).collect(),
            Choice::Bury { hand, .. } => Actions::of_cards(hand - chosen, false),
            Choice::Call { cards, decks, .. } => {
                let copies = |card: Card| (1..=decks).filter(move |&nth| !self.calls.contains(&Call::open(card, nth)));
                match chosen.iter().next() {
                    Some(card) => copies(card).map(Action::Copy).collect(),
                    None => cards.iter().filter(|&card| copies(card).next().is_some()).map(Action::Card).collect(),
                }
            }
            Choice::Lead { hand, ref order, may_throw } => match chosen.group(order) {
                None => Actions::of_cards(hand, false),
                Some(group) if may_throw[group.index()] => Actions::of_cards(hand.within(order, group) - chosen, true),
                Some(group) => toward(single_parts(hand.within(order, group), order), chosen),
            },
            Choice::Follow(ref duty) => {
                let from_pool = chosen - duty.forced;
                let fits = |&card: &Card| duty.can_complete(from_pool + card.into());
                (duty.pool - from_pool).held(1).filter(fits).map(Action::Card).collect()
            }
        }
    }
}

/// The actions that lead from `chosen` to one of `moves`.
fn toward(moves: impl Iterator<Item = CardSet>, chosen: CardSet) -> Actions {
    let reachable = moves.filter(|cards| cards.contains(chosen));
    let (cards, may_end) = reachable.fold((CardSet::EMPTY, false), |(cards, may_end), whole| {
        (cards + (whole - chosen), may_end || whole == chosen)
    });
    Actions::of_cards(cards, may_end)
}

/// Every single, set and tractor of a suit: its leads that are no throws.
fn single_parts(suit: CardSet, order: &Order) -> impl Iterator<Item = CardSet> {
    let longest = move |width| if width == 1 { 1 } else { suit.held(width).count() };
    let runs = (1..=4).flat_map(move |width| (1..=longest(width)).map(move |length| Run::new(width, length)));
    runs.flat_map(move |run| suit.all_parts(order, run))
}
