//! The players of one room.

use anyhow::Context;
use tokio::time::Instant;
use url::Url;

use super::{client::Client, tally::Tally};

pub struct Room {
    clients: Vec<Client>,
}

impl Room {
    /// Fills the seats with guests, and plays up to the first prompt.
    pub async fn start(server: &Url, id: &str, seat_count: usize) -> anyhow::Result<Room> {
        let mut clients = Vec::new();
        for seat in 0..seat_count {
            clients.push(Client::sit(server, id, seat).await?);
        }
        let mut room = Room { clients };
        room.command(0, r#"{"type":"start"}"#.to_owned(), &mut Tally::default()).await?;
        room.wait_for_prompt(&mut Tally::default()).await?;
        Ok(room)
    }

    /// Answers a prompt, and measures the time until every client has the update.
    pub async fn make_move(&mut self, tally: &mut Tally) -> anyhow::Result<()> {
        let asked = self.clients.iter_mut().enumerate().find_map(|(seat, client)| Some((seat, client.answer.take()?)));
        let (seat, answer) = asked.context("nobody is asked")?;
        let sent = Instant::now();
        self.command(seat, answer, tally).await?;
        tally.note_move(sent.elapsed());
        self.wait_for_prompt(tally).await
    }

    async fn command(&mut self, seat: usize, command: String, tally: &mut Tally) -> anyhow::Result<()> {
        let seq = self.latest_seq() + 1;
        self.clients[seat].send(command).await?;
        // The sender reads first, since only it would hear of a refusal.
        self.clients[seat].catch_up(seq, tally).await?;
        self.catch_up(seq, tally).await
    }

    /// Reads updates until some client has a prompt. After a match, the host starts another.
    async fn wait_for_prompt(&mut self, tally: &mut Tally) -> anyhow::Result<()> {
        while self.clients.iter().all(|client| client.answer.is_none()) {
            if self.clients[0].finished {
                self.clients[0].send(r#"{"type":"start"}"#.to_owned()).await?;
            }
            self.catch_up(self.latest_seq() + 1, tally).await?;
        }
        Ok(())
    }

    async fn catch_up(&mut self, seq: u32, tally: &mut Tally) -> anyhow::Result<()> {
        for client in &mut self.clients {
            client.catch_up(seq, tally).await?;
        }
        Ok(())
    }

    fn latest_seq(&self) -> u32 {
        self.clients.iter().map(|client| client.seq).max().unwrap_or(0)
    }
}
