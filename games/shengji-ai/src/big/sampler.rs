//! Dealing the unseen cards in ways that agree with all that a seat has seen.

use paizhuo_shengji::{Card, CardSet, Group, OwnCall, Seat};
use rand::RngExt;

use super::{MAX_SEATS, Seats, chances::TRUMP_BURIED, outlook::Outlook};
use crate::{hard::Rng, weigh::ACE};

/// A deal is begun again when a card fits nowhere, up to this many times.
const ATTEMPTS: usize = 40;
/// The weight of a place that a card is unlikely to be in, where an ordinary place has 1.
const UNLIKELY: f32 = 0.05;
/// How likely a seat is to bury a card with points, relative to a blank one.
const POINTS_BURIED: f32 = 0.5;
/// How likely the banker of `sandaha` is to hold a trump or an ace, relative to another card.
const BIDDER_KEEPS: f32 = 4.0;

/// Every hand, and the kitty.
#[derive(Clone, Copy)]
pub struct Layout {
    pub hands: Seats<CardSet>,
    pub kitty: CardSet,
}

/// A hand or the kitty, as it is filled.
#[derive(Clone, Copy)]
struct Place {
    cards: CardSet,
    limit: CardSet,
    room: usize,
    /// How many of the cards that are still to be placed it could take.
    eligible: usize,
}

pub struct Sampler<'a> {
    outlook: &'a Outlook<'a>,
    /// The other seats, with the cards that they have shown. The kitty has the seat's own place.
    places: Seats<Place>,
    /// The other unseen cards. Those that fit in the fewest places come first.
    cards: Vec<Card>,
}

impl<'a> Sampler<'a> {
    /// None if the events don't account for the cards that the seats hold.
    pub fn new(outlook: &'a Outlook<'a>) -> Option<Self> {
        let public = &outlook.state.public;
        let room = if outlook.buried.is_some() { 0 } else { public.rules.kitty_size() };
        let kitty = Place { cards: outlook.buried.unwrap_or_default(), limit: outlook.unseen, room, eligible: 0 };
        let mut places = Seats::filled(kitty);
        let mut left = outlook.unseen;
        for seat in outlook.others() {
            let cards = public.shown[seat] & left;
            let room = usize::from(public.counts[seat]).checked_sub(cards.len())?;
            places[seat] = Place { cards, limit: public.limit[seat], room, eligible: 0 };
            left -= cards;
        }
        let seats = public.rules.ring().seats();
        for seat in seats.clone() {
            places[seat].eligible = left.only(places[seat].limit.mask(1)).len();
        }
        let mut cards: Vec<Card> = left.iter().collect();
        cards.sort_by_cached_key(|&card| seats.clone().filter(|&seat| places[seat].limit.count(card) > 0).count());
        let room: usize = seats.map(|seat| places[seat].room).sum();
        (room == cards.len()).then_some(Sampler { outlook, places, cards })
    }

    pub fn draw(&self, rng: &mut Rng) -> Option<Layout> {
        let places = (0..ATTEMPTS).find_map(|_| self.attempt(rng))?;
        let mut layout = Layout { hands: Seats::filled(self.outlook.hand), kitty: places[self.outlook.seat].cards };
        self.outlook.others().for_each(|seat| layout.hands[seat] = places[seat].cards);
        Some(layout)
    }

    fn attempt(&self, rng: &mut Rng) -> Option<Seats<Place>> {
        let ring = self.outlook.state.public.rules.ring();
        let mut places = self.places;
        for &card in &self.cards {
            let mut running_totals = [0.0; MAX_SEATS];
            let mut total = 0.0;
            for seat in ring.seats() {
                total += self.weight(seat, &places[seat], card);
                running_totals[seat.index()] = total;
                places[seat].eligible -= usize::from(places[seat].limit.count(card) > 0);
            }
            let drawn = rng.random::<f32>() * total;
            let place = &mut places[ring.seats().find(|seat| running_totals[seat.index()] > drawn)?];
            place.cards += card.into();
            place.room -= 1;
        }
        Some(places)
    }

    fn weight(&self, seat: Seat, place: &Place, card: Card) -> f32 {
        let held = place.cards.count(card);
        if place.room == 0 || held >= place.limit.count(card) {
            return 0.0;
        }
        // A place that needs every card that it could still take must get this one.
        let need = if place.room >= place.eligible { 1e6 } else { place.room as f32 / place.eligible as f32 };
        need * self.likelihood(seat, card, held)
    }

    /// How likely `seat` is to have another copy of `card` besides those `held`, by how it has called and played.
    fn likelihood(&self, seat: Seat, card: Card, held: usize) -> f32 {
        let state = self.outlook.state;
        let public = &state.public;
        let group = public.order.group(card);
        let call = state.calls.iter().find(|call| call.card == card);
        if seat == self.outlook.seat {
            return match card.points() {
                _ if group == Group::Trumps || call.is_some() => TRUMP_BURIED,
                0 => 1.0,
                _ => POINTS_BURIED,
            };
        }
        let is_banker = seat == public.banker;
        match call {
            _ if seat == public.burier && held < public.burier_showed.count(card) => 1.0 / (UNLIKELY * UNLIKELY),
            _ if held > 0 && state.signs.lacks_sets[seat][group.index()] => UNLIKELY,
            _ if state.banks_alone(seat) && (group == Group::Trumps || public.order.step(card) == ACE) => BIDDER_KEEPS,
            Some(call) if is_banker && held < state.copies_before(call) => 1.0 / UNLIKELY,
            Some(_) if is_banker && public.rules.own_call == OwnCall::Spent => UNLIKELY,
            Some(_) if public.sides.attacks(seat) => state.signs.leanings[seat],
            _ => 1.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use paizhuo_shengji::{Deal, Dealing, Game, Opening, Phase, Ring, Rules, Table, Viewer};
    use rand::{SeedableRng, seq::IndexedRandom};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::big::state::State;

    /// Random play fails many throws and buries declared cards, which the AI never does.
    #[test]
    fn the_true_deal_and_the_sampled_ones_agree_with_what_was_seen() {
        let mut asked = 0;
        let mut drawn = 0;
        for seed in 0..40 {
            let rng = &mut ChaCha8Rng::seed_from_u64(seed as u64);
            let mut rules = Rules::of(Game::Friends);
            rules.seats = Ring::new(4 + seed % 5).unwrap();
            rules.decks = 2 + seed as u8 % 3;
            rules.twos = seed % 2 == 0;
            rules.retake = seed % 4 < 2;
            if seed >= 30 {
                rules = Rules::of(Game::Sandaha);
                rules.seats = Ring::new(3 + seed % 2).unwrap();
            }
            let mut table = Table::open(rules.clone(), Opening::first(&rules, Deal::shuffled(&rules, rng), 0));
            let played = table.play_out(|table, seat, facts| {
                let view = table.view(Some(seat));
                if view.phase == Phase::Playing {
                    let events: Vec<_> = facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect();
                    let state =
                        State::read(&rules, rules.order(view.trump.unwrap(), view.level), &view, &events).unwrap();
                    let buried = view.kitty.as_deref().map(CardSet::from);
                    let outlook = Outlook::new(&state, seat, view.hand.as_slice().into(), buried);
                    let layout = Sampler::new(&outlook).unwrap().draw(&mut Rng::seed_from_u64(0));
                    for other in outlook.others() {
                        let truth = CardSet::from(table.view(Some(other)).hand.as_slice());
                        for hand in layout.map(|layout| layout.hands[other]).into_iter().chain([truth]) {
                            assert!(state.public.limit[other].contains(hand), "seed {seed}");
                            assert!(
                                hand.contains(state.public.shown[other]) && hand.len() == truth.len(),
                                "seed {seed}"
                            );
                        }
                    }
                    let all =
                        |layout: Layout| rules.ring().seats().fold(layout.kitty, |all, seat| all + layout.hands[seat]);
                    assert!(layout.is_none_or(|layout| all(layout) == state.public.unplayed), "seed {seed}");
                    asked += 1;
                    drawn += usize::from(layout.is_some());
                }
                table.prompt(seat, Dealing::Lockstep).unwrap().options.choose(rng).unwrap().clone()
            });
            played.unwrap();
        }
        assert!(100 * drawn > 98 * asked, "only {drawn} of {asked} deals were drawn");
    }
}
