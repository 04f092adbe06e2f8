//! A match in progress, and how facts change it.
//!
//! Each stage of a hand has a file: `dealing`, `bidding`, `burying`, `retaking`, `calling`, `playing` and `scoring`.
//! `prompts` says who is asked for what, `judge` hands an answer to its stage, and [`Table::apply`] moves from one stage
//! to the next.

mod bidding;
mod burying;
mod calling;
mod dealing;
mod judge;
mod playing;
mod playout;
mod prompts;
mod retaking;
mod scoring;
mod taking_back;
mod viewing;

pub use judge::Answer;
use playing::ShownTrick;
pub use prompts::{Dealing, Waiting};

use crate::{
    AuctionTurn, Bid, Call, Card, CardSet, Declaration, Fact, HandResult, Opening, Order, PerSeat, Rules, Seat, Sides,
    Teams, Trump,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Dealing,
    /// After the last card, while each seat may still declare.
    Window,
    /// Nobody declared, and the hand will be dealt again.
    ThrownIn,
    Bidding,
    /// The lowest bidder has the kitty, and names trumps or surrenders.
    Naming,
    Burying,
    /// After a bury, while each other seat in turn may take the kitty.
    Retaking,
    Calling,
    Playing,
    Over,
}

/// The whole state of a match, hidden cards included. It can't be serialised: send a [`Table::view`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    rules: Rules,
    opening: Opening,
    stage: Stage,
    turn: u32,
    /// The last turn of the deal, once it is over.
    deal_ended: Option<u32>,
    /// How many cards have been dealt, and who got the latest.
    dealt: usize,
    dealt_last: Option<Seat>,
    held: PerSeat<CardSet>,
    /// Who has answered in the closing window, between hands, or since the last card was dealt.
    answered: PerSeat<bool>,
    declaration: Option<Declaration>,
    auction: Vec<AuctionTurn>,
    /// The lowest bid so far, and then the banker's.
    bid: Option<Bid>,
    trump: Option<Trump>,
    banker: Option<Seat>,
    /// The sides as far as they are known, once there is a banker.
    sides: Option<Sides>,
    calls: Vec<Call>,
    /// The played cards that count toward the calls.
    counted: CardSet,
    turned: Vec<Card>,
    kitty: CardSet,
    /// Who took the kitty last, and so is the only one who knows it.
    kitty_taker: Option<Seat>,
    /// Whose turn it is, unless a trick is in progress.
    next: Seat,
    failed_throw: Option<CardSet>,
    current: Option<ShownTrick>,
    /// The trick before, and who won it.
    previous: Option<(ShownTrick, Seat)>,
    /// The one before that. It is the previous one again if a take-back reopens a trick.
    earlier: Option<(ShownTrick, Seat)>,
    /// The points in each seat's tricks. They are kept by seat, and added up by side only when they are needed.
    captured: PerSeat<i32>,
    /// What each seat's failed throws give to the other side.
    penalties: PerSeat<i32>,
    fouls: PerSeat<u32>,
    result: Option<HandResult>,
    winners: Option<Vec<Seat>>,
}

impl Table {
    /// The table as the hand of `opening` begins, with no card dealt yet.
    pub fn open(rules: Rules, opening: Opening) -> Table {
        let ring = rules.ring();
        Table {
            sides: opening.banker.map(|banker| rules.sides(banker)),
            rules,
            stage: Stage::Dealing,
            turn: opening.turn,
            deal_ended: None,
            dealt: 0,
            dealt_last: None,
            held: PerSeat::new(ring),
            answered: PerSeat::new(ring),
            declaration: None,
            auction: Vec::new(),
            bid: None,
            trump: None,
            banker: opening.banker,
            calls: Vec::new(),
            counted: CardSet::EMPTY,
            turned: Vec::new(),
            kitty: CardSet::EMPTY,
            kitty_taker: None,
            next: opening.dealt_first(),
            failed_throw: None,
            current: None,
            previous: None,
            earlier: None,
            captured: PerSeat::new(ring),
            penalties: PerSeat::new(ring),
            fouls: opening.fouls.clone(),
            result: None,
            winners: None,
            opening,
        }
    }

    /// The rules of this match.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of the current turn.
    pub fn turn(&self) -> u32 {
        self.turn
    }

    /// Takes in a fact that this table's [`Table::judge`], [`Table::foul`] or [`Table::advance`] gave.
    pub fn apply(&mut self, fact: &Fact) {
        match *fact {
            Fact::Opened(ref opening) => *self = Table::open(self.rules.clone(), (**opening).clone()),
            Fact::Dealt(seat, card) => {
                self.held[seat] += card.into();
                self.dealt += 1;
                self.dealt_last = Some(seat);
                self.begin_turn(Stage::Dealing);
            }
            Fact::Passed(seat) => self.answered[seat] = true,
            Fact::Declared(ref declaration) => {
                self.declaration = Some(declaration.clone());
                self.turn += 1;
                match self.stage {
                    Stage::Window => self.answered.fill(false),
                    _ => self.answered[declaration.seat] = true,
                }
            }
            Fact::WindowOpened => self.begin_turn(Stage::Window),
            Fact::ThrownIn => self.begin_turn(Stage::ThrownIn),
            Fact::AuctionOpened => {
                self.deal_ended = Some(self.turn);
                self.begin_turn(Stage::Bidding);
            }
            Fact::Bid(seat, points) => self.apply_bid(seat, points),
            Fact::BidWon(seat, points) => {
                self.bid = Some(Bid { seat, points });
                self.set_banker(seat);
            }
            Fact::Surrendered(_) => {}
            Fact::TrumpSet { trump, banker, ref turned, .. } => {
                self.trump = Some(trump);
                self.set_banker(banker);
                self.turned = turned.clone();
                if self.stage == Stage::Naming {
                    self.begin_turn(Stage::Burying);
                }
            }
            Fact::KittyTaken(seat, ref cards) => {
                self.kitty = cards.as_slice().into();
                self.held[seat] += self.kitty;
                self.kitty_taker = Some(seat);
                self.next = seat;
                self.deal_ended.get_or_insert(self.turn);
                self.begin_turn(if self.is_solo() { Stage::Naming } else { Stage::Burying });
            }
            Fact::Buried(seat, ref cards) => {
                self.kitty = cards.as_slice().into();
                self.held[seat] -= self.kitty;
                self.offer_kitty_after(seat);
            }
            Fact::RetakePassed(seat) => self.offer_kitty_after(seat),
            Fact::Called(_, ref calls) => {
                self.calls = calls.clone();
                self.begin_turn(Stage::Playing);
            }
            Fact::CallPlayed(seat, card, nth) => {
                let called = self.calls.iter_mut().filter(|call| (call.card, call.nth) == (card, nth));
                called.for_each(|call| call.by = Some(seat));
            }
            Fact::FriendFound(seat) => {
                self.sides = self.sides.map(|sides| sides.with(seat));
                self.current.iter_mut().for_each(ShownTrick::keep_plays);
            }
            Fact::ThrowFailed { seat, ref cards, penalty } => {
                self.failed_throw = Some(cards.as_slice().into());
                self.penalties[seat] += penalty;
            }
            Fact::Played(seat, ref cards) => self.apply_play(seat, cards.as_slice().into()),
            Fact::TrickWon(seat, points) => {
                self.captured[seat] += points;
                self.earlier = self.previous.take();
                self.previous = self.current.take().map(|shown| (shown, seat));
                self.next = seat;
            }
            Fact::TakenBack(_, ref plays) => self.apply_take_back(plays.len()),
            Fact::Interrupted => self.turn += 1,
            Fact::Foul(seat, _) => self.fouls[seat] = self.fouls[seat].saturating_add(1),
            Fact::Scored(ref result) => {
                self.result = Some((**result).clone());
                self.begin_turn(Stage::Over);
            }
            Fact::MatchOver(ref winners) => {
                self.winners = Some(winners.clone());
                // A match that is called off may end in the middle of a hand.
                if self.stage != Stage::Over {
                    self.begin_turn(Stage::Over);
                }
            }
        }
    }

    /// Enters `stage`, or stays in it, with a new turn that nobody has answered.
    fn begin_turn(&mut self, stage: Stage) {
        self.stage = stage;
        self.turn += 1;
        self.answered.fill(false);
    }

    fn set_banker(&mut self, banker: Seat) {
        self.banker = Some(banker);
        self.sides = Some(self.rules.sides(banker));
    }

    fn is_solo(&self) -> bool {
        self.rules.teams == Teams::Solo
    }

    /// The order of cards; until trumps are settled, that of the standing declaration.
    fn order(&self) -> Order {
        let trump = self.trump.or(self.declaration.as_ref().map(Declaration::trump));
        self.rules.order(trump.unwrap_or(Trump::None), self.opening.level())
    }

    /// This table as it will be once `facts` are applied.
    fn after(&self, facts: &[Fact]) -> Table {
        let mut table = self.clone();
        facts.iter().for_each(|fact| table.apply(fact));
        table
    }

    fn attacks(&self, seat: Seat) -> bool {
        self.sides.is_some_and(|sides| sides.attacks(seat))
    }

    fn to_act(&self) -> Option<Seat> {
        let next = self.current.as_ref().map_or(Some(self.next), |shown| shown.trick.to_act());
        next.filter(|_| self.waiting() == Waiting::Move)
    }
}
