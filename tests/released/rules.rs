//! Switches, declaring and scoring.

use std::{error::Error, fmt::Debug, hash::Hash};

use paizhuo_shengji::{
    BadRules, BySeat, Card, Cards, Declaration, End, Ending, Follow, Fouls, Game, Group, HandResult, Illegal, Kitty,
    NoDeclaration, Rank, Ruff, Rules, Score, Scoring, Seat, Shape, StartLevel, Switches, ThrowPenalty, Trump,
};

use crate::{Data, Wire};

implements!(Game, Scoring, Kitty, NoDeclaration, End, Follow, Ruff, ThrowPenalty, Fouls: Wire + Copy + Hash);
const _: &[Game] = &[Game::Classic, Game::Forty, Game::Tractor];
const _: &[Scoring] = &[Scoring::Flat, Scoring::Steps];
const _: &[Kitty] = &[Kitty::Face, Kitty::Double, Kitty::PerCard, Kitty::Power];
const _: &[NoDeclaration] =
    &[NoDeclaration::RandomSuit, NoDeclaration::TurnKitty, NoDeclaration::NoTrump, NoDeclaration::Redeal];
const _: &[End] = &[End::ReachK, End::HoldA];
const _: &[Follow] = &[Follow::Tractors, Follow::Pairs, Follow::Suit];
const _: &[Ruff] = &[Ruff::LargestPart, Ruff::HighestCard];
const _: &[ThrowPenalty] = &[ThrowPenalty::None, ThrowPenalty::Flat, ThrowPenalty::PerCard];
const _: &[Fouls] = &[Fouls::Refuse, Fouls::Forfeit];

implements!(StartLevel, Rules, Declaration, HandResult: Wire);
const _: fn(StartLevel) = |(StartLevel::All(_) | StartLevel::BySeat(_))| ();
const _: fn(Rank) -> StartLevel = StartLevel::All;
const _: fn(Vec<Rank>) -> StartLevel = StartLevel::BySeat;

has_fields!(Rules { decks: u8, throws: bool, scoring: Scoring, kitty: Kitty, no_declaration: NoDeclaration });
has_fields!(Rules { end: End, follow: Follow, ruff: Ruff, throw_penalty: ThrowPenalty, must_play: Vec<Rank> });
has_fields!(Rules { start_level: StartLevel, first_banker: Option<Seat>, max_hands: Option<u32>, fouls: Fouls });
const _: fn(Game) -> Rules = Rules::of;
const _: fn(&Rules, &Switches) -> Result<Rules, BadRules> = Rules::with;
const _: fn(&Rules) -> usize = Rules::kitty_size;
const _: fn(&Rules) -> i32 = Rules::threshold;
implements!(Switches: Wire + Default);
implements!(BadRules, Illegal: Data + Copy + Error);

const _: &[Illegal] = &[Illegal::EmptyLead, Illegal::MixedSuits, Illegal::ThrowNotAllowed];
const _: &[Illegal] = &[Illegal::Outbid, Illegal::NotYourTurn, Illegal::StaleTurn];
const _: fn(Card) -> Illegal = Illegal::NotInHand;
const _: fn(usize) -> Illegal = Illegal::WrongCount;
const _: [fn(Group) -> Illegal; 2] = [Illegal::MustFollowSuit, Illegal::MustFollowPairs];
const _: fn(Group, usize) -> Illegal = Illegal::MustFollowTractor;
const _: fn(&'static str) -> Illegal = Illegal::BadDeclaration;
const _: fn(Illegal) -> &'static str = Illegal::code;

has_fields!(Declaration { seat: Seat, cards: Vec<Card> });
const _: fn(&Rules, Rank, Option<&Declaration>, Seat, Cards, &[Card]) -> Result<Declaration, Illegal> =
    Declaration::judge;
const _: fn(&Rules, Rank, Option<&Declaration>, Seat, Cards) -> Vec<Vec<Card>> = Declaration::options;
const _: fn(&Declaration) -> Trump = Declaration::trump;

implements!(Ending: Copy + Debug);
built_from!(Ending { points: i32, kitty_points: i32, kitty_won_with: Option<Shape> });
const _: [fn(&Ending, &Rules) -> i32; 2] = [Ending::multiplier, Ending::total];

implements!(Score: Data + Copy);
has_fields!(Score { held: bool, rise: u32, levels: BySeat<Rank>, next_banker: Seat, match_won: bool });
const _: fn(&Rules, BySeat<Rank>, Seat, i32) -> Score = Score::of;
const _: fn(&Score, &Rules, u32) -> Option<Vec<Seat>> = Score::winners;

has_fields!(HandResult { points: i32, kitty: Vec<Card>, kitty_points: i32, multiplier: i32, total: i32, held: bool });
has_fields!(HandResult { rise: u8, levels: Vec<Rank>, next_banker: Seat, forfeited_by: Option<Seat>, record: String });
