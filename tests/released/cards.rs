//! Cards, seats and tricks.

use std::{
    error::Error,
    fmt::Display,
    hash::Hash,
    ops::{Add, AddAssign, BitAnd, IndexMut, Sub, SubAssign},
    str::FromStr,
};

use paizhuo_shengji::{
    BySeat, Card, CardList, Cards, Duty, Follow, Group, Illegal, Led, MAX_OPTIONS, Options, Order, ParseCardError,
    Part, Rank, Ruff, Rules, Seat, Shape, Suit, Trick, Trump,
};
use serde::{Serialize, de::DeserializeOwned};
use ts_rs::TS;

use crate::{Data, Wire};

implements!(Suit: Data + Copy + Ord + Hash + Serialize + DeserializeOwned + TS);
const _: fn(Suit) = |(Suit::D | Suit::C | Suit::H | Suit::S)| ();
const _: [Suit; 4] = Suit::ALL;

implements!(Rank, Card: Wire + Copy + Ord + Hash + Display + FromStr<Err = ParseCardError>);
implements!(ParseCardError: Data + Error);
const _: [Rank; 3] = [Rank::TWO, Rank::KING, Rank::ACE];
const _: u8 = Rank::TWO.index();
const _: fn() -> Box<dyn DoubleEndedIterator<Item = Rank> + Send + Sync> = || Box::new(Rank::all());
const _: [Card; 3] = [Card::SMALL_JOKER, Card::BIG_JOKER, Card::new(Suit::S, Rank::ACE)];
const _: usize = Card::BIG_JOKER.index();
const _: fn(Card) -> Option<Suit> = Card::suit;
const _: fn(Card) -> Option<Rank> = Card::rank;
const _: fn(Card) -> i32 = Card::points;

implements!(Cards: Data + Copy + Default + Hash + From<Card> + for<'a> From<&'a [Card]> + FromIterator<Card>);
implements!(Cards: Add<Output = Cards> + Sub<Output = Cards> + BitAnd<Output = Cards> + AddAssign + SubAssign);
const _: Cards = Cards::EMPTY;
const _: fn(u8) -> Cards = Cards::pack;
const _: fn(Card) -> Cards = Cards::pair;
const _: [fn(Cards) -> usize; 2] = [Cards::len, Cards::pair_count];
const _: fn(Cards) -> bool = Cards::is_empty;
const _: fn(Cards, Card) -> usize = Cards::count;
const _: fn(Cards, Cards) -> bool = Cards::contains;
const _: [fn(Cards) -> Cards; 2] = [Cards::pairs, Cards::distinct];
const _: fn(Cards) -> i32 = Cards::points;
const _: fn(Cards) -> Vec<Card> = |cards| cards.iter().cycle().take(1).collect();
// A type that became generic could leave these without a type to infer.
const _: fn(Card) -> usize = |card| Cards::from(card).len() + (Cards::EMPTY + card.into() - card.into()).len();

implements!(CardList: Wire + Default + FromStr<Err = ParseCardError>);
const _: fn(Vec<Card>) -> CardList = CardList;

implements!(Seat: Wire + Copy + Ord + Hash + Display);
const _: Seat = Seat::EAST;
const _: fn(usize) -> Option<Seat> = Seat::new;
const _: fn() -> Vec<Seat> = || Seat::all().cycle().take(1).collect();
const _: fn(Seat) -> usize = Seat::index;
const _: fn(Seat, usize) -> Seat = Seat::after;
const _: fn(Seat) -> Seat = Seat::partner;
const _: fn(Seat, Seat) -> bool = Seat::sides_with;

implements!(BySeat<u8>: Data + Copy + Default + Hash + Serialize + DeserializeOwned + IndexMut<Seat, Output = u8>);
fn _by_seat<T>(value_of: impl FnMut(Seat) -> T) {
    let mut values: BySeat<T> = BySeat::from_fn(value_of);
    let _: Option<(Seat, &T)> = values.iter().next();
    let _: &[T] = values.as_slice();
    let _: &mut T = &mut values[Seat::EAST];
}

implements!(Trump: Wire + Copy + Hash);
const _: fn(Trump) = |(Trump::Suit(_) | Trump::None)| ();
const _: fn(Suit) -> Trump = Trump::Suit;

implements!(Group: Data + Copy + Hash + Display);
const _: fn(Group) = |(Group::Plain(_) | Group::Trumps)| ();
const _: fn(Suit) -> Group = Group::Plain;
const _: [Group; 5] = Group::ALL;
const _: fn(Group) -> usize = Group::index;

implements!(Order, Part, Shape, Led, Trick, Duty: Data + Copy);
const _: fn(Trump, Rank) -> Order = Order::new;
const _: fn(&Order) -> Trump = Order::trump;
const _: fn(&Order) -> Rank = Order::level;
const _: fn(&Order, Card) -> Group = Order::group;
const _: fn(&Order, Cards) -> Option<Group> = Order::group_of;
const _: fn(&Order, Cards, Group) -> Cards = Order::within;
const _: fn(&Order, Card) -> u8 = Order::step;
const _: fn(&Order, Cards) -> u16 = Order::steps;
const _: fn(&Order, Cards, u8) -> Cards = Order::on_step;
const _: fn(&Order, Cards) -> Vec<Card> = Order::sorted;
const _: fn(&Order, Cards, usize) -> u16 = Order::tops;
const _: fn(&Order, Cards, usize, u8) -> Cards = Order::part_at;
const _: fn(&Order, Cards) -> Box<dyn Iterator<Item = Part> + Send + Sync> =
    |order, cards| Box::new(order.parts(cards));
const _: fn(&Order, &Rules, Cards, &[Card]) -> Result<Cards, Illegal> = Order::check_lead;
const _: fn(&Order, &Rules, Cards, &[Cards]) -> Led = Order::settle_lead;
has_fields!(Part { cards: Cards, top: u8 });
has_fields!(Led { cards: Cards, penalty: i32 });

const _: fn(&Order, Cards) -> Shape = Shape::of;
const _: [fn(&Shape) -> usize; 3] = [Shape::size, Shape::pairs, Shape::largest];
const _: fn(&Shape) -> bool = Shape::is_throw;

const _: fn(Order, Ruff, Seat, Cards) -> Trick = Trick::new;
const _: fn(&mut Trick, Cards) = Trick::add;
const _: fn(&Trick, Cards) -> bool = Trick::is_beaten_by;
const _: fn(&Trick) -> &Order = Trick::order;
const _: fn(&Trick) -> Group = Trick::group;
const _: fn(&Trick) -> &Shape = Trick::shape;
const _: [fn(&Trick) -> Seat; 2] = [Trick::leader, Trick::winner];
const _: fn(&Trick) -> Option<Seat> = Trick::to_act;
const _: fn(&Trick) -> Option<(Seat, Cards)> = |trick| trick.plays().next();
const _: fn(&Trick) -> i32 = Trick::points;

has_fields!(Duty { forced: Cards, pool: Cards, free: usize, pairs: usize, tractor: usize });
const _: fn(&Trick, Follow, Cards) -> Duty = Duty::of;
const _: fn(&Duty, Cards, &[Card]) -> Result<Cards, Illegal> = Duty::check;
const _: fn(&Duty, Cards) -> Result<(), Illegal> = Duty::check_held;
const _: fn(&Duty) -> Cards = Duty::cheapest;

implements!(Options: Data);
has_fields!(Options { list: Vec<Cards>, complete: bool });
const _: usize = MAX_OPTIONS;
const _: fn(&Duty) -> Options = Options::to_follow;
const _: fn(&Order, bool, Cards) -> Options = Options::to_lead;

#[test]
fn the_released_names_mean_four_seats_and_two_copies() {
    assert_eq!((Seat::all().count(), Seat::new(4), Seat::EAST.after(4)), (4, None, Seat::EAST));
    assert_eq!(BySeat::from_fn(Seat::index).as_slice(), [0, 1, 2, 3]);
    assert_eq!((Cards::pair(Card::BIG_JOKER) + Card::BIG_JOKER.into()).len(), 2);
    assert_eq!(
        Suit::ALL.map(|suit| (suit as usize, Card::new(suit, Rank::TWO).index())),
        [0, 1, 2, 3].map(|n| (n, 13 * n))
    );
}

#[test]
fn a_single_card_is_parsed_strictly() {
    assert_eq!(" sa ".parse(), Ok(Card::new(Suit::S, Rank::ACE)));
    for text in ["♠3", "3♠", "3S", "Ｓ３", "黑桃3", "大王"] {
        assert!(text.parse::<Card>().is_err(), "{text}");
    }
}
