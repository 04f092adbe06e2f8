//! The store at tables of sizes that no game has, which the tests of the whole server therefore can't reach.

use jiff::{Timestamp, tz::TimeZone};
use paizhuo_protocol::Name;
use paizhuo_shengji::{Game, Rank};

use super::{Durability, LogRow, MatchProgress, Store};
use crate::ids::RoomId;

#[tokio::test]
async fn a_match_of_any_size_lists_each_seat_and_loses_only_a_deleted_name() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(folder.path().join("test.sqlite").to_str().unwrap(), Durability::Crash).await.unwrap();
    let day_at = |at: Timestamp| TimeZone::UTC.to_datetime(at).date();
    for (size, last_seat) in [(3, "Seat 3"), (4, "South"), (5, "Seat 5"), (8, "Seat 8")] {
        let mut players = Vec::new();
        for seat in 0..size {
            players.push(store.create_player(Name::new(&format!("p{seat}")).unwrap()).await.unwrap().0);
        }
        let room = RoomId::random();
        let first = LogRow { seq: 1, at: 0, format: 1, entry: "{}".to_owned(), checkpoint: None };
        store.create_room(&room, None, first, None).await.unwrap();
        let mut progress = MatchProgress {
            duplicate: None,
            day: None,
            scores: Vec::new(),
            id: size.to_string(),
            game: Game::Tractor,
            names: players.iter().map(|player| player.name.clone()).collect(),
            players: players.iter().map(|player| player.id.clone()).collect(),
            waiting: Vec::new(),
            hands_played: 0,
            levels: vec![Rank::TWO; size],
            winners: None,
            called_off: false,
        };
        store.writer.write(progress.writes(&room, 0).unwrap()).await.unwrap();
        for (seat, player) in players.iter().enumerate() {
            let listed = &store.matches_of(player, 0, false, day_at).await.unwrap().playing[0];
            assert_eq!((listed.seat.index(), listed.left), (seat, false));
        }

        store.erase_name(&players[size - 1].id, vec![room]).await.unwrap();
        progress.names[size - 1] = Name::new(last_seat).unwrap();
        assert_eq!(store.score_sheet(&progress.id, day_at).await.unwrap().unwrap().summary.names, progress.names);
    }
}
