//! What the whole table has seen of a hand.

use paizhuo_shengji::{CardSet, Event, Follow, Group, Order, Rules, Seat, Sides, View, play::Trick};

use crate::{last_trick::can_hook, normal::plays::lead_of, seat_array::SeatArray, weigh::descending};

/// The public facts of a hand, and what follows from them for certain. It is the same for every seat, except that a
/// seat whose bury was retaken knows more of where those cards are.
/// [`PublicState::play`] keeps it current without allocating. The defaults fit a small table.
#[derive(Clone, Copy, Debug)]
pub struct PublicState<'a, const COPIES: usize = 2, const SEATS: usize = 4> {
    pub rules: &'a Rules,
    pub order: Order,
    pub banker: Seat,
    /// The seat that took the kitty last, and alone knows what is in it. It is the banker, unless another has retaken.
    pub burier: Seat,
    /// The sides, as far as they are known.
    pub sides: Sides,
    /// Whether the hand can end in a hook.
    pub can_hook: bool,
    /// The cards in the hands and the kitty.
    pub unplayed: CardSet<COPIES>,
    /// How many cards each seat holds.
    pub counts: SeatArray<u8, SEATS>,
    /// The most that each seat can hold: nothing of a void suit, and one copy where it has no pair.
    pub limit: SeatArray<CardSet<COPIES>, SEATS>,
    /// Cards that each seat has shown and still holds.
    pub shown: SeatArray<CardSet<COPIES>, SEATS>,
    /// Cards that the burier was seen to have before burying, now in its hand or in the kitty.
    pub burier_showed: CardSet<COPIES>,
    /// The attackers' points.
    pub points: i32,
    /// The trick in progress.
    pub trick: Option<Trick<COPIES, SEATS>>,
}

impl<'a, const COPIES: usize, const SEATS: usize> PublicState<'a, COPIES, SEATS> {
    /// The state before the first lead, with nothing shown.
    pub fn new(rules: &'a Rules, order: Order, banker: Seat) -> Self {
        let pack = rules.pack();
        PublicState {
            rules,
            order,
            banker,
            burier: banker,
            sides: rules.sides(banker),
            can_hook: can_hook(rules, order.level()),
            unplayed: pack,
            counts: SeatArray::filled(hand_size(rules) as u8),
            limit: SeatArray::filled(pack),
            shown: SeatArray::filled(CardSet::EMPTY),
            burier_showed: CardSet::EMPTY,
            points: 0,
            trick: None,
        }
    }

    /// The state of the latest hand in `events`. Where `view` disagrees with them, it is believed. Each play is shown
    /// to `observe`, with the state before it.
    pub fn read_with(
        rules: &'a Rules,
        order: Order,
        view: &View,
        events: &[Event],
        mut observe: impl FnMut(&Self, Seat, CardSet<COPIES>),
    ) -> Option<Self> {
        let mut public = PublicState::new(rules, order, view.banker?);
        let mut thrown = None;
        let mut buried = None;
        for event in latest_hand(events) {
            match event {
                Event::Declared { seat, cards, .. } => public.show_in_deal(*seat, cards.as_slice().into()),
                Event::TrumpSet { turned: Some(cards), banker, .. } => {
                    public.show_in_deal(*banker, cards.as_slice().into());
                }
                Event::KittyTaken { seat, cards, .. } if *seat != public.burier => {
                    public.retake(*seat, cards.as_deref().map(CardSet::from), buried.take().unwrap_or_default());
                }
                Event::Buried { cards, .. } => buried = cards.as_deref().map(CardSet::from),
                Event::ThrowFailed { cards, .. } => thrown = Some(CardSet::from(cards.as_slice())),
                Event::Played { seat, cards, .. } => {
                    let cards = cards.as_slice().into();
                    if let Some(thrown) = thrown.take() {
                        public.fail_throw(*seat, thrown, cards);
                    }
                    observe(&public, *seat, cards);
                    public.play(*seat, cards);
                }
                Event::FriendFound { seat, .. } => public.sides = public.sides.with(*seat),
                Event::TrickWon { .. } => public.trick = None,
                _ => {}
            }
        }
        public.points = view.points;
        public.sides = view.bankers.iter().copied().fold(public.sides, Sides::with);
        for seat in rules.ring().seats() {
            public.counts[seat] = view.counts.get(seat.index()).copied().unwrap_or(0);
        }
        public.trick = view.trick.split_first().map(|(lead, follows)| {
            let mut trick = Trick::led(rules.ring(), order, rules.ruff, lead.seat, lead.cards.as_slice().into());
            follows.iter().for_each(|play| trick.add(play.cards.as_slice().into()));
            trick
        });
        Some(public)
    }

    /// Notes cards that were declared, or turned from the kitty.
    pub fn show_in_deal(&mut self, seat: Seat, cards: CardSet<COPIES>) {
        let seen = if seat == self.burier { &mut self.burier_showed } else { &mut self.shown[seat] };
        *seen += cards - *seen;
    }

    /// Notes that `seat` has taken the previous burier's kitty. The reader saw what was `taken` if it is that seat, and
    /// what was `buried` if it is the previous one.
    fn retake(&mut self, seat: Seat, taken: Option<CardSet<COPIES>>, buried: CardSet<COPIES>) {
        // To any other reader, the cards that the previous burier showed may now be in either hand or in the kitty.
        self.shown[self.burier] = taken.map_or(CardSet::EMPTY, |taken| self.burier_showed - taken);
        self.burier_showed = std::mem::take(&mut self.shown[seat]) + buried;
        self.burier = seat;
    }

    /// Applies a lead that stood, or a follow. Returns the trick if that finished it.
    pub fn play(&mut self, seat: Seat, cards: CardSet<COPIES>) -> Option<Trick<COPIES, SEATS>> {
        match self.trick {
            None => {
                let trick = self.trick.insert(Trick::led(self.rules.ring(), self.order, self.rules.ruff, seat, cards));
                if trick.shape().is_throw() {
                    self.note_unbeaten(seat, cards, usize::MAX);
                }
            }
            Some(ref mut trick) => {
                trick.add(cards);
                let led = trick.group();
                let led_pairs = trick.shape().pairs();
                self.note_shortage(led, led_pairs, seat, cards);
            }
        }
        let finished = self.trick.take_if(|trick| trick.to_act().is_none());
        if let Some(trick) = &finished
            && self.sides.attacks(trick.winner())
        {
            self.points += trick.points();
        }
        self.unplayed -= cards;
        self.limit[seat] -= cards;
        self.shown[seat] -= cards;
        self.counts[seat] = self.counts[seat].saturating_sub(cards.len() as u8);
        if seat == self.burier {
            self.burier_showed -= cards;
        }
        finished
    }

    /// A failed throw shows all its cards. Its smallest beaten part is what `stood`, so smaller ones were unbeaten.
    pub fn fail_throw(&mut self, seat: Seat, thrown: CardSet<COPIES>, stood: CardSet<COPIES>) {
        self.shown[seat] = self.shown[seat] + (thrown - self.shown[seat]);
        self.note_unbeaten(seat, thrown, stood.len());
    }

    /// Notes that no other seat can beat the throw's singles and pairs, counting only parts of fewer than `size` cards.
    fn note_unbeaten(&mut self, leader: Seat, thrown: CardSet<COPIES>, size: usize) {
        let order = &self.order;
        let Some(group) = thrown.group(order) else { return };
        let suit = self.unplayed.within(order, group);
        for part in thrown.parts(order).filter(|part| part.cards.len() < size.min(3)) {
            let steps = descending(suit.steps(order, 1)).take_while(|&step| step > part.top);
            let higher = steps.fold(CardSet::EMPTY, |higher, step| higher + suit.on_step(order, step)).distinct();
            for seat in self.rules.ring().seats().filter(|&seat| seat != leader) {
                let kept = if part.cards.len() == 2 { self.limit[seat] & higher } else { CardSet::EMPTY };
                self.limit[seat] = self.limit[seat] - self.limit[seat].only(higher.mask(1)) + kept;
            }
        }
    }

    /// A seat that didn't follow suit is void in it, and one that owed more pairs has no other pair in it.
    /// With more than two decks the second is not certain, because a triple may be kept whole.
    fn note_shortage(&mut self, led: Group, led_pairs: usize, seat: Seat, cards: CardSet<COPIES>) {
        let followed = cards.within(&self.order, led);
        let suit = self.limit[seat].within(&self.order, led);
        if followed.len() < cards.len() {
            self.limit[seat] = self.limit[seat] - suit + followed;
        } else if self.rules.decks <= 2 && self.rules.follow != Follow::Suit && followed.pair_count() < led_pairs {
            self.limit[seat] = self.limit[seat] - suit + suit.distinct() + followed.pairs();
        }
    }
}

impl<'a, const SEATS: usize> PublicState<'a, 4, SEATS> {
    /// The same state in the smaller types that fit only a [small table](Rules::is_small_table).
    pub fn at_small_table(&self) -> PublicState<'a> {
        let PublicState { rules, order, banker, burier, sides, can_hook, points, .. } = *self;
        let trick = self.trick.as_ref().map(|trick| {
            let mut small = Trick::led(rules.ring(), order, rules.ruff, trick.leader(), lead_of(trick).resized());
            trick.plays().skip(1).for_each(|(_, cards)| small.add(cards.resized()));
            small
        });
        PublicState {
            rules,
            order,
            banker,
            burier,
            sides,
            can_hook,
            points,
            trick,
            unplayed: self.unplayed.resized(),
            counts: SeatArray::from_fn(rules.ring(), |seat| self.counts[seat]),
            limit: SeatArray::from_fn(rules.ring(), |seat| self.limit[seat].resized()),
            shown: SeatArray::from_fn(rules.ring(), |seat| self.shown[seat].resized()),
            burier_showed: self.burier_showed.resized(),
        }
    }
}

/// The events from the latest deal on.
pub fn latest_hand(events: &[Event]) -> &[Event] {
    &events[events.iter().rposition(|event| matches!(event, Event::HandStarted { .. })).unwrap_or(0)..]
}

/// The number of cards that each seat is dealt.
pub fn hand_size(rules: &Rules) -> usize {
    rules.pack::<4>().len().saturating_sub(rules.kitty_size()) / rules.ring().size()
}
