//! A tournament whose requests and rooms are spread over two servers.

use crate::{
    harness::*,
    tournaments::{at_once, pairs},
};

#[test]
#[ignore = "needs PostgreSQL"]
fn two_servers_keep_one_list_of_entrants_start_one_round_and_pass_on_the_organisers_orders() {
    let postgres = Postgres::start();
    let url = postgres.database();
    let servers = [(); 2].map(|()| Server::on(&url, &[]));
    let [one, other] = &servers;
    let club = Club::new(one, 2, 1);
    let tokens: Vec<_> = (0..12).map(|number| one.guest(&format!("P{number}"))).collect();
    let code = club.enter(one, &tokens[0], None);
    let racing = at_once(tokens[1..].iter().zip(servers.iter().cycle()), |(token, server)| {
        let with_code = club.call(server, token, "POST /entries", json!({"pair": code})).status;
        club.enter(server, token, None);
        with_code
    });
    assert_eq!([201, 409].map(|status| racing.iter().filter(|&&got| got == status).count()), [1, 10]);
    assert_eq!(list(&pairs(&club.read(other, &club.organiser))).len(), 11);

    let mut taps = at_once(&servers, |server| club.order(server, "POST /rounds", Value::Null).status);
    taps.sort_unstable();
    assert_eq!(taps, [201, 409]);
    let at_table = |number: u32| -> Vec<String> {
        tokens.iter().filter(|token| club.read(one, token)["own"]["table"] == number).cloned().collect()
    };
    club.tables(one, &at_table(1))[0].finish();

    // Each order is given to the server that doesn't have the room.
    let mut short = club.tables(other, &at_table(2)[..3]).remove(0);
    let seats = club.read(one, &club.organiser)["progress"][1]["seats"].clone();
    let absent =
        list(&seats).iter().find(|seat| short.seats.iter().all(|client| client.id() != seat["player"])).unwrap();
    assert_eq!(club.order(one, "POST /cover", json!({"player": absent["player"]})).status, 204);
    short.finish();
    let mut stuck = club.sit(one, &at_table(3)[0]);
    assert_eq!(club.order(other, "POST /close", json!({"round": 1})).status, 204);
    stuck.until(|client| client.view["phase"] == "finished");

    let standings = club.settled(one)["standings"].clone();
    assert_eq!(list(&standings).iter().filter(|row| row["deals"] == 1).count(), 4);
    assert_eq!(club.settled(other)["standings"], standings);
    assert_eq!(club.start(other)["round"], 2);
}
