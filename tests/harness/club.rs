use std::collections::BTreeMap;

use super::{Client, Party, Reply, Server, Value, eventually, json, text};

/// A tournament, with its organiser's token.
pub struct Club {
    pub id: String,
    pub organiser: String,
}

/// One deck and no pauses, which is the cheapest to play.
pub fn wanted(rounds: u32, hands: u32) -> Value {
    json!({"name": "周五 club", "game": "forty", "rounds": rounds, "hands": hands, "pace": "lockstep"})
}

#[track_caller]
pub fn expect(status: u16, reply: Reply) -> Reply {
    assert_eq!(reply.status, status, "{}", reply.text);
    reply
}

impl Club {
    pub fn new(server: &Server, rounds: u32, hands: u32) -> Club {
        let organiser = server.guest("Organiser");
        let link = expect(201, server.call_as(&organiser, "POST", "/api/v1/tournaments", wanted(rounds, hands))).json();
        Club { id: text(&link["id"]).to_owned(), organiser }
    }

    /// `request` is a method and what follows the tournament's own path.
    pub fn call(&self, server: &Server, token: &str, request: &str, body: Value) -> Reply {
        let (method, rest) = request.split_once(' ').unwrap_or((request, ""));
        server.call_as(token, method, &format!("/api/v1/tournaments/{}{rest}", self.id), body)
    }

    pub fn order(&self, server: &Server, request: &str, body: Value) -> Reply {
        self.call(server, &self.organiser, request, body)
    }

    pub fn read(&self, server: &Server, token: &str) -> Value {
        expect(200, self.call(server, token, "GET", Value::Null)).json()
    }

    /// The organiser's view, once the round in play is over and the AI has played it too.
    pub fn settled(&self, server: &Server) -> Value {
        let read = || self.read(server, &self.organiser);
        eventually(|| Some(read()).is_some_and(|now| now["state"] != "playing" && now["provisional"] == false));
        read()
    }

    /// Enters `token`, and gives its code.
    pub fn enter(&self, server: &Server, token: &str, pair: Option<&str>) -> String {
        text(&expect(201, self.call(server, token, "POST /entries", json!({"pair": pair}))).json()["pair"]).to_owned()
    }

    /// The tokens of new guests who have entered alone, in this order.
    pub fn singles<const N: usize>(&self, server: &Server, names: [&str; N]) -> [String; N] {
        let tokens = names.map(|name| server.guest(name));
        tokens.iter().for_each(|token| drop(self.enter(server, token, None)));
        tokens
    }

    pub fn start(&self, server: &Server) -> Value {
        expect(201, self.order(server, "POST /rounds", Value::Null)).json()
    }

    /// Goes to the seat, as a phone does.
    pub fn sit(&self, server: &Server, token: &str) -> Client {
        Client::greeted(server, text(&self.read(server, token)["room"]), json!({"token": token}))
    }

    /// Seats these people, and gives their tables in order.
    pub fn tables(&self, server: &Server, tokens: &[String]) -> Vec<Party> {
        let mut tables = BTreeMap::<u64, Vec<Client>>::new();
        for client in tokens.iter().map(|token| self.sit(server, token)) {
            tables.entry(client.room["duplicate"]["table"].as_u64().unwrap()).or_default().push(client);
        }
        tables.into_iter().map(|(number, seats)| Party::of(seats[0].room_id.clone(), seats, number)).collect()
    }

    pub fn deals(&self, server: &Server, token: &str, round: u32) -> Reply {
        self.call(server, token, &format!("GET /deals?round={round}"), Value::Null)
    }

    pub fn csv(&self, server: &Server) -> Reply {
        expect(200, server.get(&format!("/api/v1/tournaments/{}/standings.csv", self.id)))
    }
}
