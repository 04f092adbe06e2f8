//! What the whole table has seen of a hand.

use paizhuo_shengji::{BySeat, Cards, Event, Follow, Group, Order, Rules, Seat, Trick, View};

use crate::weigh::{above, descending};

/// The public facts of a hand, and what follows from them for certain. It is the same for all four seats.
/// [`PublicState::play`] keeps it current without allocating.
#[derive(Clone, Copy, Debug)]
pub struct PublicState<'a> {
    pub rules: &'a Rules,
    pub order: Order,
    pub banker: Seat,
    /// The cards in the hands and the kitty.
    pub unplayed: Cards,
    /// How many cards each seat holds.
    pub counts: BySeat<u8>,
    /// The most that each seat can hold: nothing of a void suit, and one copy where it has no pair.
    pub limit: BySeat<Cards>,
    /// Cards that each seat has shown and still holds.
    pub shown: BySeat<Cards>,
    /// Cards that the banker was seen to have before burying, now in its hand or in the kitty.
    pub banker_showed: Cards,
    /// The attackers' points.
    pub points: i32,
    /// The trick in progress.
    pub trick: Option<Trick>,
}

impl<'a> PublicState<'a> {
    /// The state before the first lead, with nothing shown.
    pub fn new(rules: &'a Rules, order: Order, banker: Seat) -> Self {
        let pack = Cards::pack(rules.decks);
        PublicState {
            rules,
            order,
            banker,
            unplayed: pack,
            counts: BySeat::from_fn(|_| hand_size(rules) as u8),
            limit: BySeat::from_fn(|_| pack),
            shown: BySeat::default(),
            banker_showed: Cards::EMPTY,
            points: 0,
            trick: None,
        }
    }

    /// The state of the latest hand in `events`. Where `view` disagrees with them, it is believed.
    pub fn read(rules: &'a Rules, order: Order, view: &View, events: &[Event]) -> Option<Self> {
        let mut public = PublicState::new(rules, order, view.banker?);
        let mut thrown = None;
        for event in latest_hand(events) {
            match event {
                Event::Declared { seat, cards, .. } => public.show_in_deal(*seat, cards.as_slice().into()),
                Event::TrumpSet { turned: Some(cards), banker, .. } => {
                    public.show_in_deal(*banker, cards.as_slice().into());
                }
                Event::ThrowFailed { cards, .. } => thrown = Some(Cards::from(cards.as_slice())),
                Event::Played { seat, cards, .. } => {
                    let cards = cards.as_slice().into();
                    if let Some(thrown) = thrown.take() {
                        public.fail_throw(*seat, thrown, cards);
                    }
                    public.play(*seat, cards);
                }
                Event::TrickWon { .. } => public.trick = None,
                _ => {}
            }
        }
        public.points = view.points;
        public.counts = BySeat::from_fn(|seat| view.counts.get(seat.index()).copied().unwrap_or(0));
        public.trick = view.trick.split_first().map(|(lead, follows)| {
            let mut trick = Trick::new(order, rules.ruff, lead.seat, lead.cards.as_slice().into());
            follows.iter().for_each(|play| trick.add(play.cards.as_slice().into()));
            trick
        });
        Some(public)
    }

    /// The same state, with the number of cards that the banker will hold after burying.
    pub fn once_buried(mut self) -> Option<Self> {
        self.counts[self.banker] = self.counts[self.banker].checked_sub(self.rules.kitty_size() as u8)?;
        Some(self)
    }

    /// Notes cards that were declared, or turned from the kitty.
    pub fn show_in_deal(&mut self, seat: Seat, cards: Cards) {
        let seen = if seat == self.banker { &mut self.banker_showed } else { &mut self.shown[seat] };
        *seen += cards - *seen;
    }

    /// Applies a lead that stood, or a follow. Returns the trick if that finished it.
    pub fn play(&mut self, seat: Seat, cards: Cards) -> Option<Trick> {
        match self.trick {
            None => {
                let trick = self.trick.insert(Trick::new(self.order, self.rules.ruff, seat, cards));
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
            && !trick.winner().sides_with(self.banker)
        {
            self.points += trick.points();
        }
        self.unplayed -= cards;
        self.limit[seat] -= cards;
        self.shown[seat] -= cards;
        self.counts[seat] = self.counts[seat].saturating_sub(cards.len() as u8);
        if seat == self.banker {
            self.banker_showed -= cards;
        }
        finished
    }

    /// A failed throw shows all its cards. Its smallest beaten part is what `stood`, so smaller ones were unbeaten.
    pub fn fail_throw(&mut self, seat: Seat, thrown: Cards, stood: Cards) {
        self.shown[seat] = self.shown[seat] + (thrown - self.shown[seat]);
        self.note_unbeaten(seat, thrown, stood.len());
    }

    /// Notes that no other seat can beat the throw's singles and pairs, counting only parts of fewer than `size` cards.
    fn note_unbeaten(&mut self, leader: Seat, thrown: Cards, size: usize) {
        let order = self.order;
        let Some(group) = order.group_of(thrown) else { return };
        let suit = order.within(self.unplayed, group);
        for part in order.parts(thrown).filter(|part| part.cards.len() < size.min(3)) {
            let steps = descending(order.steps(suit) & above(part.top));
            let higher = steps.fold(Cards::EMPTY, |higher, step| higher + order.on_step(suit, step)).distinct();
            for seat in Seat::all().filter(|&seat| seat != leader) {
                let kept = if part.cards.len() == 2 { self.limit[seat] & higher } else { Cards::EMPTY };
                self.limit[seat] = self.limit[seat] - (higher + higher) + kept;
            }
        }
    }

    /// A seat that didn't follow suit is void in it, and one that owed more pairs has no other pair in it.
    fn note_shortage(&mut self, led: Group, led_pairs: usize, seat: Seat, cards: Cards) {
        let followed = self.order.within(cards, led);
        let suit = self.order.within(self.limit[seat], led);
        if followed.len() < cards.len() {
            self.limit[seat] = self.limit[seat] - suit + followed;
        } else if self.rules.follow != Follow::Suit && followed.pair_count() < led_pairs {
            self.limit[seat] = self.limit[seat] - suit + suit.distinct() + followed.pairs();
        }
    }
}

/// The events from the latest deal on.
pub fn latest_hand(events: &[Event]) -> &[Event] {
    &events[events.iter().rposition(|event| matches!(event, Event::HandStarted { .. })).unwrap_or(0)..]
}

/// The number of cards that each seat is dealt.
pub fn hand_size(rules: &Rules) -> usize {
    Cards::pack(rules.decks).len().saturating_sub(rules.kitty_size()) / 4
}
