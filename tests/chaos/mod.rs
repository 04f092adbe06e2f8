//! Many rooms in play while the server is killed, sockets are cut and doubled, and commands are sent again.
//!
//! The seed fixes each player's and the killer's choices; the system still decides how they interleave.

mod player;

use std::{
    sync::{
        Mutex,
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::{Duration, Instant},
};

use rand::RngExt;

use self::player::{Player, Report};
use crate::harness::*;

/// What the players and whoever troubles them share.
pub struct Storm {
    /// Seat N dials the Nth of these, counting round.
    addresses: Mutex<Vec<String>>,
    /// How many commands have been acknowledged at each table.
    acks: Vec<AtomicUsize>,
    /// Whether each room is to stop when its hand is over.
    over: AtomicBool,
}

impl Storm {
    /// Waits until so many more commands have been acknowledged.
    pub fn let_them_play(&self, commands: usize) {
        await_acks(&self.acks, commands);
    }

    /// Waits until each table has played on, by more than could have been on its way.
    pub fn await_every_table(&self) {
        thread::scope(|scope| self.acks.chunks(1).for_each(|table| drop(scope.spawn(|| await_acks(table, 8)))));
    }
}

fn await_acks(tables: &[AtomicUsize], more: usize) {
    let count = || tables.iter().map(|acks| acks.load(SeqCst)).sum::<usize>();
    let (goal, began) = (count() + more, Instant::now());
    while count() < goal {
        assert!(began.elapsed() < PATIENCE, "play has stopped");
        thread::sleep(Duration::from_millis(1));
    }
}

struct Table {
    number: usize,
    room: String,
    /// How many moves were made before the players came.
    earlier: usize,
    tokens: [String; 4],
}

pub struct Played(Vec<(Table, [Report; 4])>);

pub fn tables(server: &Server, rooms: usize) -> Vec<Party> {
    let settings = |game| json!({"game": game, "rules": {"max_hands": 1, "throws": false}});
    ["classic", "tractor"].iter().cycle().take(rooms).map(|game| Party::started(server, settings(game), 0)).collect()
}

/// Plays hand after hand at each table during `trouble`, and then finishes the hands in play.
pub fn play(parties: Vec<Party>, addresses: Vec<String>, seed: u64, trouble: impl FnOnce(&Storm)) -> Played {
    let acks = parties.iter().map(|_| AtomicUsize::new(0)).collect();
    let storm = Storm { addresses: Mutex::new(addresses), acks, over: AtomicBool::new(false) };
    let table = |(number, Party { room, seats, .. })| Table {
        number,
        room,
        earlier: seats[0].events.iter().filter(is_move).count(),
        tokens: [0, 1, 2, 3].map(|seat| seats[seat].token()),
    };
    let tables: Vec<_> = parties.into_iter().enumerate().map(table).collect();
    let reports: Vec<_> = thread::scope(|scope| {
        let (storm, mut dice) = (&storm, rng(seed));
        let mut sit = |table, seat| {
            let player = Player::new(storm, table, seat, dice.random());
            scope.spawn(|| player.play())
        };
        let threads: Vec<_> = tables.iter().map(|table| [0, 1, 2, 3].map(|seat| sit(table, seat))).collect();
        let troubled = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| trouble(storm)));
        storm.over.store(true, SeqCst);
        troubled.unwrap();
        threads.into_iter().map(|seats| seats.map(|seat| seat.join().unwrap())).collect()
    });
    Played(tables.into_iter().zip(reports).collect())
}

fn is_move(event: &&Value) -> bool {
    ["declared", "buried", "played"].contains(&text(&event["type"]))
}

/// The events that every seat sees alike.
fn public(events: &[Value]) -> Vec<&Value> {
    events.iter().filter(is_move).filter(|event| event["type"] != "buried").collect()
}

impl Played {
    /// The stored hands have exactly the acknowledged moves, in order, and nobody was shown anything else.
    pub fn check(&self, server: &Server) {
        let (mut hands, mut moves) = (0, 0);
        for (Table { room, earlier, .. }, reports) in &self.0 {
            let records: Vec<_> = reports[0].records.iter().map(|id| server.record(id)).collect();
            let recorded: Vec<_> = records.iter().flat_map(|record| list(&record["events"])).filter(is_move).collect();
            let mut acknowledged: Vec<_> = reports.iter().flat_map(|report| &report.moves).collect();
            acknowledged.sort_by_key(|(seq, _)| *seq);
            assert_eq!(acknowledged.iter().map(|(_, event)| event).collect::<Vec<_>>(), recorded[*earlier..]);

            for report in reports {
                let seen: Vec<_> = report.events.split(|event| event["type"] == "hand_started").skip(1).collect();
                assert_eq!(seen.len(), records.len());
                // Whoever is away as a hand ends is told only of the next one. The last has no next.
                for (number, (seen, record)) in seen.iter().zip(&records).enumerate() {
                    let (seen, whole) = (public(seen), public(list(&record["events"])));
                    assert!(whole.starts_with(&seen) && (number + 1 < records.len() || seen == whole));
                }
            }
            let stored = server.sql(&format!("SELECT said FROM chat WHERE room = '{room}'")).len();
            assert_eq!(stored.min(200), reports.iter().map(|report| report.chats).sum::<usize>().min(200));
            (hands, moves) = (hands + records.len(), moves + recorded.len());
        }
        let count = |field: fn(&Report) -> usize| self.0.iter().flat_map(|(_, four)| four).map(field).sum::<usize>();
        let (sockets, repeats) = (count(|report| report.sockets), count(|report| report.repeats));
        println!("{hands} hands, {moves} moves with cards, {sockets} sockets, {repeats} commands sent again");
        assert!(hands >= self.0.len() && sockets > 4 * self.0.len() && repeats > 0);
    }
}

/// `PAIZHUO_KILLS` and `PAIZHUO_SEED` make a longer or another run.
#[test]
fn kills_cuts_and_repeats_lose_and_double_nothing() {
    let setting = |name, default| std::env::var(name).map_or(default, |number| number.parse().unwrap());
    let (kills, seed) = (setting("PAIZHUO_KILLS", 10), setting("PAIZHUO_SEED", 1));
    let (mut server, mut dice) = (Server::with(&["--no-rate-limits"]), rng(seed));
    let rooms = (kills as usize).clamp(8, 24);
    let played = play(tables(&server, rooms), vec![server.address.clone()], seed, |storm| {
        for _ in 0..kills {
            storm.let_them_play(dice.random_range(0..25 * rooms));
            thread::sleep(Duration::from_micros(dice.random_range(0..5000)));
            server.restart();
            *storm.addresses.lock().unwrap() = vec![server.address.clone()];
        }
    });
    played.check(&server);
}
