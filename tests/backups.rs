//! `paizhuo backup` and `paizhuo restore`.

use std::fs::{self, File};

use crate::harness::*;

#[test]
fn a_backup_of_a_live_server_brings_its_match_back() {
    let mut server = Server::start();
    let mut party = Party::playing(&server, json!({"max_hands": 1}));
    let (token, view) = (party.seats.iter().map(Client::token).collect::<Vec<_>>(), party.view().clone());
    server.command(&["backup", "周日's backup.db"]).unwrap();
    party.finish();
    assert!(server.command(&["restore", "周日's backup.db"]).unwrap_err().contains("a server is running"));

    // The kill leaves a write-ahead log, which has the rest of the match.
    server.kill();
    assert!(server.command(&["restore", "paizhuo.db", "--database", "new.db"]).unwrap_err().contains("paizhuo.db-wal"));
    assert!(server.command(&["restore", "周日's backup.db"]).unwrap().contains("paizhuo.db-replaced"));
    assert!(!server.file("paizhuo.db-replaced-wal").exists());
    server.restart();
    let enter = |token: &String| Client::greeted(&server, &party.room, json!({"token": token}));
    let mut restored = Party::of(party.room.clone(), token.iter().map(enter).collect(), 2);
    assert_eq!(restored.view(), &view);
    restored.finish();
    assert_eq!(
        sql(&server.file("paizhuo.db-replaced"), "SELECT id FROM hands"),
        [text(&party.view()["result"]["record"])]
    );
}

#[test]
fn a_backup_goes_through_pipes_to_a_new_machine() {
    let (old, folder) = (Server::start(), tempfile::TempDir::new().unwrap());
    let room = old.room(json!({"game": "classic"}));
    let piped = File::create(old.file("piped")).unwrap();
    outcome(paizhuo().args(["backup", "-"]).env("PAIZHUO_DATABASE", old.database()).stdout(piped)).unwrap();
    outcome(paizhuo().args(["restore", "-"]).current_dir(&folder).stdin(File::open(old.file("piped")).unwrap()))
        .unwrap();
    assert_eq!(Server::within(folder, &[]).get(&format!("/api/v1/rooms/{room}")).status, 200);
}

#[test]
fn a_backup_overwrites_nothing_and_invents_nothing() {
    let server = Server::start();
    assert!(server.command(&["backup", "paizhuo.db"]).unwrap_err().contains("exists already"));
    assert!(server.command(&["backup", "missing/a.db"]).unwrap_err().contains("can't write in missing"));
    assert!(server.command(&["backup", "a.db", "--database", "typo.db"]).unwrap_err().contains("typo.db"));
    assert!(!server.file("a.db").exists() && !server.file("typo.db").exists());
}

#[test]
fn a_bad_backup_is_refused_and_the_database_stays() {
    let mut server = Server::start();
    let room = server.room(json!({"game": "classic"}));
    server.command(&["backup", "newer"]).unwrap();
    server.kill();
    let whole = fs::read(server.file("newer")).unwrap();
    sql(&server.file("newer"), "UPDATE schema_version SET version = 99");
    for (name, bytes) in
        [("empty", &[][..]), ("other", &[]), ("text", &[b'x'; 2000]), ("half", &whole[..whole.len() / 2])]
    {
        fs::write(server.file(name), bytes).unwrap();
    }
    sql(&server.file("other"), "CREATE TABLE recipes (name TEXT)");
    for (name, cause) in [
        ("empty", "empty"),
        ("other", "another program"),
        ("text", "not a database"),
        ("half", "malformed"),
        ("newer", "upgrade"),
        ("missing", "can't read missing"),
    ] {
        let complaint = server.command(&["restore", name]).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
    server.restart();
    assert_eq!(server.get(&format!("/api/v1/rooms/{room}")).status, 200);
}

#[test]
fn an_upgrade_that_fails_changes_nothing_and_leaves_no_copy() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("paizhuo.db");
    fs::copy(test_file("fixtures/format-1.sqlite"), &file).unwrap();
    sql(&file, "CREATE TABLE removals (obstacle TEXT)");
    let before = fs::read(&file).unwrap();
    assert!(outcome(paizhuo().current_dir(&folder).args(["--listen", "127.0.0.1:0"])).unwrap_err().contains("exists"));
    assert!(fs::read(&file).unwrap() == before && !folder.path().join("paizhuo.db-format-1").exists());
}

#[cfg(unix)]
#[test]
fn a_server_keeps_its_database_without_the_lock_file_and_under_any_name() {
    let mut server = Server::start();
    server.command(&["backup", "copy.db"]).unwrap();
    fs::remove_file(server.file("paizhuo.db-lock")).unwrap();
    fs::hard_link(server.database(), server.file("linked.db")).unwrap();
    let refuses = |words: &[&str], name| {
        let complaint = server.command(&[words, &["--database", name]].concat()).unwrap_err();
        assert!(complaint.contains("a server is running on it"), "{complaint}");
    };
    for name in ["paizhuo.db", "linked.db"] {
        refuses(&["--listen", "127.0.0.1:0"], name);
        refuses(&["restore", "copy.db"], name);
    }
    refuses(&["backup", "partial.db"], "linked.db");
    refuses(&["remove", "player", "Mei"], "linked.db");

    // Had the server lost SQLite's own locks, this would delete its write-ahead log on closing.
    server.command(&["backup", "second.db"]).unwrap();
    assert!(server.file("paizhuo.db-wal").exists());
    let room = server.room(json!({"game": "classic"}));
    server.restart();
    assert_eq!(server.get(&format!("/api/v1/rooms/{room}")).status, 200);
}

#[test]
fn an_older_server_that_holds_only_the_lock_file_is_noticed() {
    let mut server = Server::start();
    server.command(&["backup", "copy.db"]).unwrap();
    let lock_file = File::open(server.file("paizhuo.db-lock")).unwrap();
    assert!(lock_file.try_lock().is_err());
    server.kill();
    lock_file.lock().unwrap();
    for words in [["--listen", "127.0.0.1:0"], ["restore", "copy.db"]] {
        assert!(server.command(&words).unwrap_err().contains("a server is running on it"));
    }
}
