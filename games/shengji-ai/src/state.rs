//! What the whole table has seen of a hand, with the calls and what the play suggests.

use paizhuo_shengji::{Call, CardSet, Event, Follow, Order, OwnCall, Rules, Seat, View, play::Trick};

use crate::{
    normal::plays::lead_of,
    public::PublicState,
    seat_array::{MAX_SEATS, Seats},
    turn::Turn,
};

/// What a seat's leaning is multiplied by for every ten points that it gives to the banker's side, and to another seat.
const FED_BANKERS: f32 = 1.8;
const FED_OTHERS: f32 = 0.7;
/// The same for taking a trick from the banker's side.
const BEAT_BANKERS: f32 = 0.6;
/// No play makes a seat more than this many times likelier to be a friend, or less likely.
const MOST_LEANING: f32 = 6.0;
/// The most steps that a group can have, which is with permanent twos.
pub const STEPS: usize = 18;
/// The most friends that a banker can call.
const MOST_CALLS: usize = MAX_SEATS / 2 - 1;

pub type Public<'a> = PublicState<'a, 4, MAX_SEATS>;

/// It is the same for every seat, and fits any table.
#[derive(Clone, Copy)]
pub struct State<'a> {
    pub public: Public<'a>,
    pub signs: Signs,
    /// The calls whose copy has not been played.
    calls: [Option<Call>; MOST_CALLS],
    /// The points in each seat's tricks.
    pub captured: Seats<i32>,
    /// In `sandaha`, the total that the attackers need.
    pub bid: Option<i32>,
    /// Whether the table is [small](Rules::is_small_table).
    pub is_small: bool,
    /// For each step, a bit for each card on a higher one.
    higher: [u64; STEPS],
}

/// What is noted of each play, beyond the public state.
#[derive(Clone, Copy)]
pub struct Signs {
    /// The played cards that count toward the calls.
    pub counted: CardSet,
    /// How much likelier each seat's play has made it to be a friend of the banker.
    pub leanings: Seats<f32>,
    /// For each group, whether the seat has failed to follow a set with one. It may still hold a wider set.
    pub lacks_sets: Seats<[bool; 5]>,
    /// For each group, whether the seat has failed to follow it.
    pub lacks: Seats<[bool; 5]>,
}

impl<'a> State<'a> {
    /// The state before the first lead, with nothing shown or called.
    pub fn new(rules: &'a Rules, order: Order, banker: Seat, bid: Option<i32>) -> Self {
        let mut higher = [0; STEPS];
        for card in rules.pack::<1>().iter() {
            higher[..order.step(card).into()].iter_mut().for_each(|mask| *mask |= 1 << card.index());
        }
        let nothing = Seats::filled([false; 5]);
        State {
            public: Public::new(rules, order, banker),
            signs: Signs { counted: CardSet::EMPTY, leanings: Seats::filled(1.0), lacks_sets: nothing, lacks: nothing },
            calls: [None; MOST_CALLS],
            captured: Seats::filled(0),
            bid,
            is_small: rules.is_small_table(),
            higher,
        }
    }

    /// The state of the latest hand in `events`. None until trumps are settled.
    pub fn read(rules: &'a Rules, view: &View, events: &[Event]) -> Option<Self> {
        let order = rules.order(view.trump?, view.level);
        let mut state = State::new(rules, order, view.banker?, view.bid.map(|bid| bid.points));
        let signs = &mut state.signs;
        state.public =
            Public::read_with(rules, order, view, events, |public, seat, cards| signs.note(public, seat, cards))?;
        rules.ring().seats().zip(&view.captured).for_each(|(seat, &points)| state.captured[seat] = points);
        state.set_calls(view.calls.iter().copied().filter(|call| call.by.is_none()));
        Some(state)
    }

    /// The same state, with the number of cards that the burier will hold after burying.
    pub fn once_buried(mut self) -> Option<Self> {
        let public = &mut self.public;
        public.counts[public.burier] = public.counts[public.burier].checked_sub(public.rules.kitty_size() as u8)?;
        Some(self)
    }

    /// The turn of the seat whose `view` it is.
    pub fn turn(&'a self, view: &View) -> Option<Turn<'a>> {
        let buried = view.kitty.as_deref().map(CardSet::from);
        Some(Turn { state: self, seat: view.seat?, hand: view.hand.as_slice().into(), buried })
    }

    /// The calls whose copy has not been played.
    pub fn calls(&self) -> impl Iterator<Item = &Call> {
        self.calls.iter().flatten()
    }

    pub fn has_calls(&self) -> bool {
        self.calls().next().is_some()
    }

    pub fn set_calls(&mut self, calls: impl IntoIterator<Item = Call>) {
        let mut calls = calls.into_iter();
        self.calls = std::array::from_fn(|_| calls.next());
    }

    /// The total that the attackers need.
    pub fn target(&self) -> i32 {
        self.bid.unwrap_or(self.public.rules.threshold())
    }

    /// Applies a lead that stood, or a follow. Returns the trick if that finished it.
    pub fn play(&mut self, seat: Seat, cards: CardSet) -> Option<Trick> {
        if self.plays_call(seat, cards) {
            self.calls = self.calls.map(|call| call.filter(|call| !call.is_in(self.signs.counted, cards)));
            if self.public.sides.attacks(seat) {
                self.public.sides = self.public.sides.with(seat);
                self.public.points -= self.captured[seat];
            }
        }
        self.signs.note(&self.public, seat, cards);
        let finished = self.public.play(seat, cards)?;
        self.captured[finished.winner()] += finished.points();
        Some(finished)
    }

    /// Whether `seat` is the banker of `sandaha`, which has chosen trumps to suit its hand.
    pub fn banks_alone(&self, seat: Seat) -> bool {
        self.bid.is_some() && seat == self.public.banker
    }

    /// Whether `cards` would use up a call if `seat` played them now.
    pub fn plays_call(&self, seat: Seat, cards: CardSet) -> bool {
        self.calls().any(|call| call.is_in(self.signs.counted, cards)) && counts_for_calls(&self.public, seat)
    }

    /// How many copies must still be played before the called one.
    pub fn copies_before(&self, call: &Call) -> usize {
        usize::from(call.nth).saturating_sub(1 + self.signs.counted.count(call.card))
    }

    /// Every copy among `cards` of a card that is called.
    pub fn called(&self, cards: CardSet) -> CardSet {
        cards.only(self.calls().fold(0, |mask, call| mask | 1 << call.card.index()))
    }

    /// Those of `cards` that are above `step`.
    pub fn above(&self, cards: CardSet, step: u8) -> CardSet {
        cards.only(self.higher[usize::from(step)])
    }
}

fn counts_for_calls(public: &Public, seat: Seat) -> bool {
    public.rules.own_call == OwnCall::Spent || public.sides.attacks(seat)
}

impl Signs {
    /// Notes a play that `public` doesn't have yet.
    fn note(&mut self, public: &Public, seat: Seat, cards: CardSet) {
        if counts_for_calls(public, seat) {
            self.counted += cards;
        }
        let Some(trick) = &public.trick else { return };
        let followed = cards.within(&public.order, trick.group());
        self.lacks[seat][trick.group().index()] |= followed != cards;
        if public.rules.follow != Follow::Suit && followed.pair_count() < lead_of(trick).pair_count() {
            self.lacks_sets[seat][trick.group().index()] = true;
        }
        if public.sides.attacks(seat) && public.rules.friends() > 0 {
            let fed = |factor: f32| 1.0 + (factor - 1.0) * cards.points().min(20) as f32 / 10.0;
            let factor = match (public.sides.attacks(trick.winner()), trick.is_beaten_by(cards)) {
                (false, true) => BEAT_BANKERS,
                (false, false) => fed(FED_BANKERS),
                (true, true) => 1.0,
                (true, false) => fed(FED_OTHERS),
            };
            self.leanings[seat] = (self.leanings[seat] * factor).clamp(1.0 / MOST_LEANING, MOST_LEANING);
        }
    }
}
