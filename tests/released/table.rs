//! The table, its facts, and what a viewer is told.

use std::error::Error;

use paizhuo_shengji::{
    Answer, Ask, BadRecord, Card, Deal, Dealing, Decision, Declaration, Event, Fact, HandResult, Illegal, LastTrick,
    Opening, Phase, Play, Prompt, Rank, Rules, Seat, Suit, Table, Trump, View, Viewer, Waiting,
};
use serde::{Serialize, de::DeserializeOwned};

use crate::{Data, Wire};

implements!(Deal, Opening, Fact: Data + Serialize + DeserializeOwned);
has_fields!(Deal { deck: Vec<Card>, first: Seat, suit: Suit, record: String });
fn _shuffled(rules: &Rules, rng: &mut impl rand::CryptoRng) -> Deal {
    Deal::shuffled(rules, rng)
}
const _: fn(&Rules, Deal, u32) -> Opening = Opening::first;
const _: fn(Opening, u32) -> Opening = Opening::numbered;

implements!(Answer<'static>, Dealing, Waiting, Viewer: Data + Copy);
const _: fn(Ask, &[Card]) -> [Answer; 2] = |ask, cards| [Answer::Cards(ask, cards), Answer::Default];
const _: &[Dealing] = &[Dealing::Timed, Dealing::Lockstep];
const _: &[Waiting] = &[Waiting::Card, Waiting::Window, Waiting::Move, Waiting::Shuffle, Waiting::Nothing];
const _: &[Viewer] = &[Viewer::Seat(Seat::EAST), Viewer::Spectator, Viewer::Record];
implements!(Viewer: From<Option<Seat>>);

implements!(Table, Decision: Data);
const _: fn(Rules, Opening) -> Table = Table::open;
const _: fn(&Table) -> &Rules = Table::rules;
const _: fn(&Table) -> u32 = Table::turn;
const _: fn(&mut Table, &Fact) = Table::apply;
const _: fn(&Table) -> Waiting = Table::waiting;
const _: fn(&Table, Seat, Dealing) -> Option<Ask> = Table::asks;
const _: fn(&Table, Seat, Dealing) -> bool = Table::awaits;
const _: fn(&Table) -> Option<Seat> = Table::receiver;
const _: fn(&Table) -> Vec<Fact> = Table::advance;
const _: fn(&Table, Deal) -> Opening = Table::next_opening;
const _: fn(&Table, Seat, Answer, Option<u32>, Dealing) -> Result<Vec<Fact>, Illegal> = Table::judge;
const _: fn(&Table, Seat, &[Card]) -> Result<Vec<Vec<Card>>, Illegal> = Table::check;
const _: fn(&Table, Seat, Illegal) -> Vec<Fact> = Table::foul;
const _: [fn(&Table, Seat, &str) -> Vec<Fact>; 2] = [Table::fault, Table::forfeit];
const _: fn(&Table, Option<Seat>) -> View = Table::view;
const _: fn(&Table) -> Phase = Table::phase;
const _: [fn(&Table, Seat, Dealing) -> Option<Prompt>; 2] = [Table::prompt, Table::short_prompt];
const _: fn(&Table, Seat) -> Vec<Card> = Table::default_answer;
fn _play_out(table: &mut Table, answer: impl FnMut(&Table, Seat, &[Fact]) -> Vec<Card>) -> Result<Vec<Fact>, Illegal> {
    table.play_out(answer)
}

const _: &[Fact] = &[Fact::WindowOpened, Fact::ThrownIn];
const _: fn(Box<Opening>) -> Fact = Fact::Opened;
const _: fn(Seat, Card) -> Fact = Fact::Dealt;
const _: fn(Seat) -> Fact = Fact::Passed;
const _: fn(Declaration) -> Fact = Fact::Declared;
built_from!(Fact::TrumpSet { trump: Trump, level: Rank, banker: Seat, turned: Vec<Card> });
const _: [fn(Seat, Vec<Card>) -> Fact; 3] = [Fact::KittyTaken, Fact::Buried, Fact::Played];
built_from!(Fact::ThrowFailed { seat: Seat, cards: Vec<Card>, penalty: i32 });
const _: fn(Seat, i32) -> Fact = Fact::TrickWon;
const _: fn(Seat, String) -> Fact = Fact::Foul;
const _: fn(Box<HandResult>) -> Fact = Fact::Scored;
const _: fn(Vec<Seat>) -> Fact = Fact::MatchOver;
const _: fn(&Fact, Viewer) -> Option<Event> = Fact::seen_by;

implements!(Event, Play, LastTrick, View, Prompt: Wire);
has_fields!(Event::HandStarted { hand_no: u32, level: Rank, levels: Vec<Rank> });
has_fields!(Event::HandStarted { banker: Option<Seat>, first: Seat, redeals: u8 });
has_fields!(Event::Dealt { seat: Seat, cards: Option<Vec<Card>> });
has_fields!(Event::Declared { seat: Seat, cards: Vec<Card> });
has_fields!(Event::TrumpSet { trump: Trump, level: Rank, banker: Seat, turned: Option<Vec<Card>> });
has_fields!(Event::KittyTaken { seat: Seat, cards: Option<Vec<Card>> });
has_fields!(Event::Buried { seat: Seat, cards: Option<Vec<Card>> });
has_fields!(Event::ThrowFailed { seat: Seat, cards: Vec<Card>, penalty: i32 });
has_fields!(Event::Played { seat: Seat, cards: Vec<Card> });
has_fields!(Event::TrickWon { seat: Seat, points: i32 });
has_fields!(Event::Foul { seat: Seat, code: String });
const _: fn(HandResult) -> Event = Event::HandScored;
has_fields!(Event::MatchOver { winners: Vec<Seat> });

implements!(Phase, Ask: Wire + Copy);
const _: &[Phase] = &[Phase::Lobby, Phase::Dealing, Phase::Burying, Phase::Playing, Phase::Scored, Phase::Finished];
const _: &[Ask] = &[Ask::Declare, Ask::Bury, Ask::Play, Ask::Ready];
has_fields!(Play { seat: Seat, cards: Vec<Card>, attempted: Option<Vec<Card>> });
has_fields!(LastTrick { plays: Vec<Play>, winner: Seat, points: i32 });
has_fields!(View { phase: Phase, seat: Option<Seat>, hand_no: u32, level: Rank, trump: Option<Trump> });
has_fields!(View { banker: Option<Seat>, bankers: Vec<Seat>, levels: Vec<Rank>, hand: Vec<Card>, counts: Vec<u8> });
has_fields!(View { points: i32, to_act: Option<Seat>, trick: Vec<Play>, fouls: Vec<u32>, winning: Option<Seat> });
has_fields!(View { last_trick: Option<LastTrick>, declaration: Option<Declaration>, turned: Option<Vec<Card>> });
has_fields!(View { kitty: Option<Vec<Card>>, waiting_for: Option<Vec<Seat>> });
has_fields!(View { result: Option<HandResult>, winners: Option<Vec<Seat>> });
const _: fn(&Rules, Option<Seat>) -> View = View::lobby;
has_fields!(Prompt { turn: u32, ask: Ask, options: Vec<Vec<Card>>, complete: bool });
has_fields!(Prompt { default: Vec<Card>, ms_left: Option<u32> });

has_fields!(Decision { event: usize, cards: Vec<Card>, view: View, events: Vec<Event>, prompt: Prompt });
const _: fn(&Rules, &[Event], Seat) -> Result<Vec<Decision>, BadRecord> = Decision::all;
implements!(BadRecord: Data + Error);
