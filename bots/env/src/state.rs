//! One hand, which goes on by itself until a seat of the caller's has a choice.

use std::sync::Arc;

use paizhuo_protocol::{HandRecord, Name};
use paizhuo_shengji::{Ask, CardSet, Deal, Dealing, Event, Illegal, Rules, Seat, View};
use paizhuo_shengji_ai::single_hand::{BuiltIn, Hand};
use rand_chacha::ChaCha12Rng;

use crate::{
    Action, Actions, Error, Setup,
    history::History,
    observation::Observation,
    sample::sample,
    selection::{Selection, order_in},
};

#[derive(Clone)]
pub struct State {
    setup: Arc<Setup>,
    hand: Hand,
    history: History,
    rng: ChaCha12Rng,
    /// None once the hand is over.
    asked: Option<Asked>,
}

#[derive(Clone)]
struct Asked {
    seat: Seat,
    selection: Selection,
    /// It is made when it is first wanted, because a search may never want it.
    observation: Option<Observation>,
}

impl State {
    pub fn new(setup: Arc<Setup>, mut rng: ChaCha12Rng) -> Result<State, Error> {
        let mut state = State { hand: setup.open(&mut rng), history: History::default(), setup, rng, asked: None };
        state.go_on(None)?;
        state.deal_if_over().map(|()| state)
    }

    /// Deals until there is a choice. A hand can end without one, as when a built-in player bids 5 and surrenders.
    pub fn deal_if_over(&mut self) -> Result<(), Error> {
        while self.asked.is_none() {
            self.hand = self.setup.open(&mut self.rng);
            self.history = History::default();
            self.go_on(None)?;
        }
        Ok(())
    }

    /// The state in which `seat` is asked at `hand`. It has made `selection` so far, or else nothing.
    pub(crate) fn asking(
        setup: Arc<Setup>,
        hand: Hand,
        rng: ChaCha12Rng,
        seat: Seat,
        selection: Option<Selection>,
    ) -> Result<State, Error> {
        let mut state = State { setup, hand, history: History::default(), rng, asked: None };
        let mut selection = selection.map_or_else(|| selection_at(&state.hand, seat), Ok)?;
        // In another deal the seat may have no choice. The moment must stay the same, so `done` makes its move.
        if selection.command.is_some() {
            selection.legal = Actions::of_cards(CardSet::EMPTY, true);
        }
        state.asked = Some(Asked { seat, selection, observation: None });
        Ok(state)
    }

    pub fn rules(&self) -> &Rules {
        self.hand.table.rules()
    }

    pub fn seat(&self) -> Option<Seat> {
        self.asked.as_ref().map(|asked| asked.seat)
    }

    pub fn legal(&self) -> Actions {
        self.asked.as_ref().map(|asked| asked.selection.legal).unwrap_or_default()
    }

    pub fn rewards(&self) -> Vec<i32> {
        self.hand.outcome().map_or_else(|| vec![0; self.rules().ring().size()], |(_, won)| won.as_slice().to_vec())
    }

    pub fn view(&self, seat: Seat) -> View {
        self.hand.table.view(Some(seat))
    }

    pub fn events(&mut self, seat: Seat) -> &[Event] {
        self.hand.told(seat).1
    }

    /// Appends what `seat` observes. Only the seat that is asked sees its move so far.
    pub fn observe(&mut self, seat: Seat, out: &mut Vec<i16>) {
        let mut observe = || observe(&self.hand, &mut self.history, seat);
        match self.asked.as_mut().filter(|asked| asked.seat == seat) {
            Some(asked) => asked.observation.get_or_insert_with(observe).append_to(out, Some(&asked.selection)),
            None => observe().append_to(out, None),
        }
    }

    pub fn step(&mut self, action: Action) -> Result<(), Error> {
        let asked = self.asked.as_mut().ok_or_else(over)?;
        asked.selection.take(action)?;
        if answer(&mut self.hand, asked.seat, &asked.selection)? { self.go_on(None) } else { Ok(()) }
    }

    /// Has `player` make the move. With `to_the_end`, it makes all the caller's later moves too.
    pub fn step_as(&mut self, player: BuiltIn, to_the_end: bool) -> Result<(), Error> {
        let Some(seat) = self.seat() else { return if to_the_end { Ok(()) } else { Err(over()) } };
        player.make_move(&mut self.hand, seat, &mut self.rng).map_err(Error::new)?;
        self.go_on(to_the_end.then_some(player))
    }

    /// The same moment of a random deal that agrees with all that `seat` has seen.
    pub fn sample(&self, seat: Seat, mut rng: ChaCha12Rng) -> Result<State, Error> {
        let asked = self.asked.as_ref().ok_or_else(over)?;
        let events = Vec::from_iter(self.hand.events(seat, self.hand.latest_deal()));
        let hand = sample(self.rules(), seat, &self.view(seat), &events, &mut rng)?;
        let selection = (asked.seat == seat).then(|| asked.selection.clone());
        State::asking(self.setup.clone(), hand, rng, asked.seat, selection)
    }

    pub fn record(&self) -> Result<HandRecord, Error> {
        Error::unless(self.asked.is_none(), "a hand has a record only once it is over")?;
        let name = |(seat, player): (Seat, &Option<BuiltIn>)| {
            Name::new(&player.map_or_else(|| format!("seat_{seat}"), |player| player.name().to_owned()))
        };
        Ok(HandRecord {
            format: HandRecord::FORMAT,
            game: self.setup.game,
            rules: self.rules().clone(),
            names: self.setup.players.iter().map(name).collect::<Result<_, _>>().map_err(Error::new)?,
            events: self.hand.record(),
            duplicate: None,
            day: None,
        })
    }

    /// Plays on to the caller's next choice. A `stand_in` makes those too.
    fn go_on(&mut self, stand_in: Option<BuiltIn>) -> Result<(), Error> {
        self.asked = None;
        while self.asked.is_none() && self.hand.outcome().is_none() {
            match self.hand.asked().map(|(seat, ask)| (seat, ask, self.setup.players[seat].or(stand_in))) {
                None => self.hand.deal_on(|| Deal::shuffled(&self.setup.rules, &mut self.rng)),
                Some((seat, Ask::Declare, _)) if !can_declare(&self.hand, seat) => self.hand.play_default(seat),
                Some((seat, _, Some(player))) => {
                    player.make_move(&mut self.hand, seat, &mut self.rng).map_err(Error::new)?
                }
                Some((seat, _, None)) => {
                    let selection = selection_at(&self.hand, seat)?;
                    if !answer(&mut self.hand, seat, &selection)? {
                        self.asked = Some(Asked { seat, selection, observation: None });
                    }
                }
            }
        }
        Ok(())
    }
}

/// A timed deal asks every seat, so this also serves one that didn't get the latest card.
pub(crate) fn selection_at(hand: &Hand, seat: Seat) -> Result<Selection, Error> {
    let prompt = hand.table.short_prompt(seat, Dealing::Timed).ok_or(Illegal::NotYourTurn).map_err(Error::new)?;
    Selection::new(hand.table.rules(), &hand.table.view(Some(seat)), &prompt)
}

pub(crate) fn observe(hand: &Hand, history: &mut History, seat: Seat) -> Observation {
    let view = hand.table.view(Some(seat));
    history.catch_up(hand, &order_in(hand.table.rules(), &view));
    Observation::new(hand.table.rules(), seat, &view, history)
}

fn can_declare(hand: &Hand, seat: Seat) -> bool {
    hand.table.prompt(seat, Dealing::Lockstep).is_some_and(|prompt| prompt.options.len() > 1)
}

/// Makes the move if it is whole, and says whether it was.
fn answer(hand: &mut Hand, seat: Seat, selection: &Selection) -> Result<bool, Error> {
    let Some(whole) = selection.command.as_ref().and_then(|command| command.as_move()) else { return Ok(false) };
    match hand.answer(seat, whole.answer) {
        // The play is legal, but too much work to judge. A mask can't know that until the last card.
        Err(Illegal::TooComplex(_)) => hand.play_default(seat),
        judged => judged.map_err(Error::new)?,
    }
    Ok(true)
}

fn over() -> Error {
    Error::new("the hand is over")
}
