//! Whatever fails, no acknowledged move is lost or doubled, all four see the same history, and every hand finishes.

use super::cluster::Cluster;
use crate::{chaos, harness::*};

#[test]
#[ignore = "needs PostgreSQL and HAProxy"]
fn one_server_is_killed() {
    Cluster::start().play(|cluster, _, room| cluster.servers[cluster.owner(room)].kill());
}

#[test]
#[ignore = "needs PostgreSQL and HAProxy"]
fn one_server_is_frozen_replaced_and_woken() {
    Cluster::start().play(|cluster, storm, room| {
        let frozen = cluster.owner(room);
        signal(cluster.servers[frozen].pid(), "STOP");
        cluster.await_verdict(frozen, "DOWN");
        storm.await_every_table();
        signal(cluster.servers[frozen].pid(), "CONT");
        cluster.await_verdict(frozen, "UP");
    });
}

#[test]
#[ignore = "needs PostgreSQL and HAProxy"]
fn all_are_restarted_one_after_another() {
    Cluster::start().play(|cluster, storm, _| {
        for server in 0..3 {
            assert!(cluster.servers[server].terminate().success());
            cluster.await_verdict(server, "DOWN");
            cluster.servers[server].restart();
            cluster.await_verdict(server, "UP");
            storm.let_them_play(50);
        }
    });
}

#[test]
#[ignore = "needs PostgreSQL and HAProxy"]
fn postgres_is_restarted_and_then_crashes() {
    Cluster::start().play(|cluster, storm, _| {
        cluster.postgres.stop("INT");
        cluster.postgres.start_again();
        storm.await_every_table();
        cluster.postgres.stop("QUIT");
        (0..3).for_each(|server| cluster.await_verdict(server, "DOWN"));
        cluster.postgres.start_again();
        (0..3).for_each(|server| cluster.await_verdict(server, "UP"));
    });
}

/// A move then takes seconds, so all but the last trick is played first. `PAIZHUO_TRICKS` leaves more.
#[test]
#[ignore = "needs PostgreSQL and HAProxy"]
fn the_players_of_a_room_dial_different_servers() {
    let cluster = Cluster::start();
    let tricks: u64 = std::env::var("PAIZHUO_TRICKS").map_or(1, |tricks| tricks.parse().unwrap());
    let mut parties = chaos::tables(&cluster.servers[0], 2);
    for party in &mut parties {
        party.play_until(|view| view["phase"] == "playing" && view["counts"][0].as_u64() <= Some(tricks));
    }
    let addresses = cluster.servers.iter().map(|server| server.address.clone()).collect();
    chaos::play(parties, addresses, 1, |_| {}).check(&cluster.servers[0]);
    assert!(cluster.servers.iter().all(|server| server.log().contains("the proxy isn't sending")));
}

#[test]
#[ignore = "needs PostgreSQL and HAProxy"]
fn a_room_that_has_moved_stays_whole_when_its_server_returns() {
    let mut cluster = Cluster::start();
    let room = cluster.servers[0].room(json!({"game": "classic"}));
    let enter = |front: &str, spelling: &str| {
        let mut client = Client::dial(front, spelling);
        client.greet(json!({"name": "Mei"}));
        client
    };
    enter(&cluster.front, &room);
    let first = cluster.owner(&room);
    cluster.servers[first].kill();
    cluster.await_verdict(first, "DOWN");
    let mut stayer = enter(&cluster.front, &room);
    cluster.servers[first].restart();
    cluster.await_verdict(first, "UP");
    let spellings = [room.clone(), room.to_uppercase(), format!("{}-%20{}", &room[..5], &room[5..])];
    let _newcomers = spellings.map(|spelling| enter(&cluster.front, &spelling));
    assert_eq!(list(&stayer.sync().room["spectators"]).len(), 4);
}

#[test]
#[ignore = "needs PostgreSQL and HAProxy"]
fn servers_that_start_together_share_players_and_the_days_puzzles() {
    let cluster = Cluster::start();
    let id = format!("{}-warmup", cluster.servers[0].day(-3));
    let [a, b, c] = std::thread::scope(|scope| {
        cluster.servers.each_ref().map(|server| scope.spawn(|| server.puzzle(&id))).map(|asked| asked.join().unwrap())
    });
    assert!(a["tiles"].is_array() && a == b && b == c);
    let token = cluster.servers[0].guest("Mei");
    assert_eq!(cluster.servers[1].solve(&token, &id, &cluster.servers[2].stored_solution(&id)).status, 200);
    assert_eq!(cluster.servers[0].sql("SELECT CAST(version AS TEXT) FROM schema_version").len(), 1);
    assert!(cluster.servers.iter().all(|server| !server.log().contains("hunter2")));
}
