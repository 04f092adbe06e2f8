//! `paizhuo bot`, in rooms, in the arena, and on a server of a later version.

use std::{
    fs,
    io::{self, Read},
    net::{SocketAddr, TcpListener},
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
};

use tokio::net::TcpStream;
use tokio_rustls::{TlsAcceptor, rustls::ServerConfig};
use tokio_tungstenite::tungstenite::{self, Message};

use crate::harness::*;

pub struct Bot(pub Child);

impl Bot {
    pub fn start(command: &mut Command) -> Bot {
        Bot(command.stderr(Stdio::piped()).spawn().unwrap())
    }

    /// Waits for it to exit, and gives its status and all that it said.
    pub fn ending(mut self) -> (Option<i32>, String) {
        eventually(|| self.0.try_wait().unwrap().is_some());
        (self.0.wait().unwrap().code(), io::read_to_string(self.0.stderr.as_mut().unwrap().by_ref()).unwrap())
    }

    /// The same, for one that must fail.
    pub fn complaint(self) -> String {
        let (code, said) = self.ending();
        assert_eq!(code, Some(1), "{said}");
        said
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn bot(link: &str, flags: &str) -> Command {
    let mut command = paizhuo();
    command.args(["bot", link]).args(flags.split_whitespace());
    command
}

pub fn host_of(server: &Server, game: &str, pace: &str) -> Client {
    let settings = json!({"game": game, "pace": pace, "ai_level": "easy", "rules": {"max_hands": 1}});
    server.join(&server.room(settings), "Host")
}

/// Of a paced room that deals for longer than a test waits, unless somebody declares. So a slow bot misses nothing.
pub fn host_of_long_deal(server: &Server, game: &str) -> Client {
    let mut host = host_of(server, game, "slow");
    host.ok(json!({"type": "configure", "rules": {"first_banker": 0, "no_declaration": "redeal"}}));
    host
}

pub fn link(server: &Server, host: &Client) -> String {
    format!("http://{}/r/{}", server.address, host.room_id)
}

pub fn await_bot(host: &mut Client, seat: usize) -> Value {
    host.until(|host| host.room["seats"][seat]["kind"] == "bot");
    host.room["seats"][seat]["player"].clone()
}

fn finish_without_fouls(host: &mut Client) {
    host.until(|host| host.view["phase"] == "finished");
    assert_eq!(host.view["fouls"], json!(vec![0; list(&host.room["seats"]).len()]));
}

#[test]
fn it_waits_for_its_seat_plays_match_after_match_and_leaves_when_removed() {
    let server = Server::start();
    let mut host = host_of(&server, "tractor", "lockstep");
    host.ok(json!({"type": "sit", "seat": 2}));
    let typed = format!(" {}/r/{}/?from=chat#top", server.address, host.room_id.to_uppercase());
    let running = Bot::start(&mut bot(&typed, "--level Normal --seat 2"));
    host.until(|host| host.room["spectators"][0]["name"] == "Paizhuo Normal");
    host.ok(json!({"type": "stand"}));
    let player = await_bot(&mut host, 2);
    for _ in 0..2 {
        host.ok(json!({"type": "start"}));
        finish_without_fouls(&mut host);
    }
    host.ok(json!({"type": "remove", "player": player}));
    let said = running.complaint();
    assert!(said.contains("in seat 2") && said.contains("removed") && !said.contains("again"), "{said}");
}

#[test]
fn it_declares_in_a_paced_deal_and_plays_a_seat_that_it_is_given() {
    let mut cards = deck(1, 1);
    cards.sort_by_key(|card| (!card.starts_with('H'), card != "H2", card.ends_with('2')));
    let server = Server::with(&["--fixed-deck", &cards.join(" ")]);
    let mut host = host_of_long_deal(&server, "classic");
    // The hand can't end while the host has a seat.
    host.ok(json!({"type": "sit", "seat": 3}));
    let _first = Bot::start(&mut bot(&link(&server, &host), "--level easy"));
    await_bot(&mut host, 0);
    host.ok(json!({"type": "start"}));
    host.until(|host| !host.events_of("declared").is_empty());
    assert_eq!(host.view["declaration"], json!({"seat": 0, "cards": ["H2"]}));
    host.ok(json!({"type": "configure", "pace": "lockstep"}));
    host.default_until(|host| host.view["phase"] == "playing");

    let _second = Bot::start(&mut bot(&link(&server, &host), ""));
    let watching = |host: &Client| list(&host.room["spectators"]).iter().find(|one| one["kind"] == "bot").cloned();
    host.until(|host| watching(host).is_some());
    host.ok(json!({"type": "give", "seat": 1, "player": watching(&host).unwrap()["player"]}));
    host.ok(json!({"type": "stand"}));
    finish_without_fouls(&mut host);
}

/// Serves HTTPS, and passes each connection to whichever address is in `upstream`. Gives its port and certificate.
pub async fn tls_proxy(upstream: Arc<Mutex<String>>) -> (u16, String) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    #[allow(deprecated, reason = "the default provider will do on loopback")]
    let config = ServerConfig::builder().with_no_client_auth();
    let config = config.with_single_cert(vec![made.cert.der().clone()], made.signing_key.into()).unwrap();
    let acceptor = TlsAcceptor::from(Arc::new(config));
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = listener.local_addr().unwrap().port();
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let accepting = acceptor.accept(stream);
            let address: SocketAddr = upstream.lock().unwrap().parse().unwrap();
            tokio::spawn(async move {
                tokio::io::copy_bidirectional(&mut accepting.await?, &mut TcpStream::connect(address).await?).await
            });
        }
    });
    (port, made.cert.pem())
}

/// The proxy waits meanwhile, because another test's server may take the old port.
pub fn restart_behind(upstream: &Mutex<String>, server: &mut Server) {
    let mut address = upstream.lock().unwrap();
    server.restart();
    address.clone_from(&server.address);
}

#[test]
fn over_https_it_checks_the_certificate_and_returns_to_its_seat_after_a_restart() {
    let mut server = Server::start();
    let upstream = Arc::new(Mutex::new(server.address.clone()));
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let (port, certificate) = runtime.block_on(tls_proxy(upstream.clone()));
    let mut host = host_of(&server, "forty", "lockstep");
    host.ok(json!({"type": "sit"}));
    let mut command = bot(&format!("https://127.0.0.1:{port}/r/{}", host.room_id), "--level normal");
    assert!(Bot::start(&mut command).complaint().contains("certificate"));

    fs::write(server.file("trusted.pem"), certificate).unwrap();
    let _running = Bot::start(command.env("SSL_CERT_FILE", server.file("trusted.pem")));
    let player = await_bot(&mut host, 1);
    host.ok(json!({"type": "start"}));
    host.default_until(|host| host.events_of("trick_won").len() >= 3);
    restart_behind(&upstream, &mut server);
    host.resume(&server);
    host.default_until(|host| host.view["phase"] == "finished");
    assert_eq!((&host.room["seats"][1]["player"], &host.view["fouls"]), (&player, &json!([0, 0, 0, 0])));
}

#[test]
fn in_the_arena_it_plays_exactly_as_the_built_in_player_does() {
    let logs = tempfile::TempDir::new().unwrap();
    let outside = format!("cmd:'{}' bot --level normal", env!("CARGO_BIN_EXE_paizhuo"));
    for table in [
        "tractor --pairs 6",
        "tractor --rules retake=on,twos=on --pairs 6",
        "friends --rules seats=6 --pairs 1",
        "sandaha --rules seats=3 --pairs 4",
    ] {
        let flags = format!("--game {table} --jobs 1 --move-ms 60000 --json");
        let mut command = paizhuo();
        command.current_dir(&logs).args(["arena", &outside, "normal"]).args(flags.split(' '));
        let result: Value = serde_json::from_str(&outcome(&mut command).unwrap()).unwrap();
        assert_eq!(json!([result["levels_per_hand"], result["ci95"], result["fouls"]]), json!([0.0, 0.0, [0, 0]]));
    }
}

#[test]
fn it_calls_friends_from_the_last_of_eight_seats() {
    let server = Server::start();
    let mut host = host_of(&server, "friends", "lockstep");
    host.ok(json!({"type": "configure", "rules": {"seats": 8, "first_banker": 7}}));
    let _running = Bot::start(&mut bot(&link(&server, &host), "--level easy --seat 7"));
    await_bot(&mut host, 7);
    host.ok(json!({"type": "start"}));
    finish_without_fouls(&mut host);
    assert_eq!(host.events_of("called")[0]["seat"], 7);
}

#[test]
fn after_a_take_back_it_plays_as_if_those_plays_had_never_been_made() {
    let server = Server::with(&["--fixed-deck", &deck(2, 1).join(" ")]);
    let rest_of_hand = |take_backs: usize| {
        let rules = json!({"max_hands": 1, "first_banker": 0, "throws": false});
        let settings = json!({"game": "tractor", "take_backs": true, "ai_level": "normal", "rules": rules});
        let mut party = Party::started(&server, settings, 1);
        party.play_until(|view| view["phase"] == "burying");
        party.mover().ok(json!({"type": "default"}));
        for _ in 0..take_backs {
            party.play_until(|view| !view["last_trick"].is_null());
            party.seats[0].ok(json!({"type": "take_back"}));
            for other in &mut party.seats[1..] {
                other.ok(json!({"type": "answer_take_back", "agree": true}));
            }
        }
        for other in &mut party.seats.split_off(1) {
            other.ok(json!({"type": "stand"}));
        }
        let host = party.seats[0].sync();
        assert_eq!(host.events_of("taken_back").len(), take_backs);
        host.events.clear();
        let _running: Vec<_> = (1..4).map(|_| Bot::start(&mut bot(&link(&server, host), "--level normal"))).collect();
        let bots = |host: &Client| {
            Vec::from_iter(list(&host.room["spectators"]).iter().filter(|watcher| watcher["kind"] == "bot").cloned())
        };
        host.until(|host| bots(host).len() == 3);
        for (seat, watcher) in (1..).zip(bots(host)) {
            host.ok(json!({"type": "give", "seat": seat, "player": watcher["player"]}));
        }
        host.ok(json!({"type": "stand"}));
        finish_without_fouls(host);
        host.events_of("played")
    };
    assert_eq!(rest_of_hand(3), rest_of_hand(0));
}

#[test]
fn it_skips_what_a_later_version_adds_and_falls_back_on_defaults() {
    let server = Server::start();
    let mut party = Party::playing(&server, json!({}));
    let mover = party.mover();
    let mut update = json!({"type": "update", "room": mover.room, "view": mover.view, "prompt": mover.prompt});
    update["events"] = json!([{"type": "called", "seat": 7}]);
    update["room"]["rules"]["weather"] = json!(false);

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let _running = Bot::start(&mut bot(&format!("http://{}/r/later", listener.local_addr().unwrap()), ""));
    let mut socket = tungstenite::accept(TimedStream::new(listener.accept().unwrap().0)).unwrap();
    let mut exchange = |message: &Value| -> Value {
        socket.send(Message::text(message.to_string())).unwrap();
        serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap()
    };
    assert_eq!(exchange(&json!({"type": "weather"}))["type"], "hello");
    let play = exchange(&update);
    assert!(list(&mover.prompt["options"]).contains(&play["cards"]), "{play}");
    let refusal = json!({"type": "error", "id": play["id"], "code": "new_rule", "message": "no"});
    assert_eq!(exchange(&refusal), json!({"type": "default", "turn": play["turn"]}));
    update["prompt"] = json!({"turn": 900, "ask": "swap"});
    let unknown = exchange(&update);
    assert!(unknown["type"] == "default" && unknown["turn"] == 900 && text(&unknown["fault"]).contains("`swap`"));
}

#[test]
fn a_bad_link_or_flag_is_refused_with_the_cause() {
    let server = Server::start();
    let missing = format!("http://{}/r/nosuchroom", server.address);
    for (link, flags, cause) in [
        (missing.as_str(), "", "room"),
        (&missing, "--seat 9", "to 7"),
        (&missing, "--level random", "easy, normal or hard"),
        (&server.address, "", "/r/ROOM"),
        (&missing.replace("http", "ftp"), "", "/r/ROOM"),
    ] {
        let complaint = outcome(&mut bot(link, flags)).unwrap_err();
        assert!(complaint.contains(cause), "{complaint}");
    }
}
