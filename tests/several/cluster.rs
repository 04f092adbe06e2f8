//! Three servers on one database, behind the HAProxy configuration that `deploy/` ships.

use std::{
    fs::{self, File},
    process::{Child, Command},
};

use crate::{chaos, harness::*};

pub struct Cluster {
    proxy: Child,
    pub front: String,
    pub servers: [Server; 3],
    pub postgres: Postgres,
}

impl Cluster {
    /// The servers start together, on an empty database.
    pub fn start() -> Cluster {
        let postgres = Postgres::start();
        let url = postgres.database();
        let start = || Server::on(&url, &["--listen", &own_address(), "--trust-proxy", "--no-rate-limits"]);
        let servers =
            std::thread::scope(|scope| [(); 3].map(|()| scope.spawn(start)).map(|server| server.join().unwrap()));
        let (front, mut haproxy) = (own_address(), Command::new("haproxy"));
        haproxy.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        haproxy
            .arg("-db")
            .arg("-f")
            .arg(test_file("../deploy/haproxy.cfg"))
            .env("FRONT", &front)
            .env("CONNECTIONS", "400");
        haproxy.envs((1..).zip(&servers).map(|(number, server)| (format!("SERVER_{number}"), &server.address)));
        let log = File::create(servers[0].file("proxy-log")).unwrap();
        let proxy = haproxy.stderr(log.try_clone().unwrap()).stdout(log).spawn().expect("HAProxy is installed");
        let cluster = Cluster { proxy, front, servers, postgres };
        eventually(|| {
            assert!(!cluster.proxy_log().contains("ALERT"), "{}", cluster.proxy_log());
            outcome(paizhuo().args(["health", "--listen", &cluster.front])).is_ok()
        });
        cluster
    }

    fn proxy_log(&self) -> String {
        fs::read_to_string(self.servers[0].file("proxy-log")).unwrap()
    }

    /// Waits until HAProxy's last word on a server is `UP` or `DOWN`.
    pub fn await_verdict(&self, server: usize, verdict: &str) {
        let subject = format!("Server rooms/s{} is ", server + 1);
        eventually(|| self.proxy_log().rsplit_once(&subject).map_or("UP", |(_, rest)| rest).starts_with(verdict));
    }

    /// The server that loaded `room` last.
    pub fn owner(&self, room: &str) -> usize {
        let loaded = format!("room{{id={}…}}: paizhuo::room::task: loaded", &room[..4]);
        let when = |server: &Server| server.log().lines().rfind(|line| line.ends_with(&loaded)).map(str::to_owned);
        (0..3).max_by_key(|&server| when(&self.servers[server])).unwrap()
    }

    /// Plays in six rooms through the proxy during `trouble`, which is given one of them, and checks every hand.
    pub fn play(&mut self, trouble: impl FnOnce(&mut Cluster, &chaos::Storm, &str)) {
        let parties = chaos::tables(&self.servers[0], 6);
        let room = parties[0].room.clone();
        let played = chaos::play(parties, vec![self.front.clone()], 1, |storm| {
            storm.await_every_table();
            trouble(self, storm, &room);
            storm.await_every_table();
        });
        played.check(
            self.servers
                .iter()
                .find(|server| server.command(&["health", "--listen", &server.address]).is_ok())
                .unwrap(),
        );
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        let _ = self.proxy.kill();
        self.proxy.wait().unwrap();
    }
}
