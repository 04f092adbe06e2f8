//! The four players of one room.

use anyhow::Context;
use tokio::time::Instant;
use url::Url;

use super::{seat::Seat, tally::Tally};

pub struct Party {
    seats: Vec<Seat>,
}

impl Party {
    /// Seats four guests, and plays up to the first prompt.
    pub async fn start(server: &Url, room: &str) -> anyhow::Result<Party> {
        let mut seats = Vec::new();
        for seat in 0..4 {
            seats.push(Seat::take(server, room, seat).await?);
        }
        let mut party = Party { seats };
        party.command(0, r#"{"type":"start"}"#.to_owned(), &mut Tally::default()).await?;
        party.await_a_prompt(&mut Tally::default()).await?;
        Ok(party)
    }

    /// Answers a prompt, and times that until all four have its update.
    pub async fn make_a_move(&mut self, tally: &mut Tally) -> anyhow::Result<()> {
        let asked = self.seats.iter_mut().enumerate().find_map(|(place, seat)| Some((place, seat.answer.take()?)));
        let ((place, answer), sent) = (asked.context("nobody is asked")?, Instant::now());
        self.command(place, answer, tally).await?;
        tally.note_move(sent.elapsed());
        self.await_a_prompt(tally).await
    }

    async fn command(&mut self, place: usize, command: String, tally: &mut Tally) -> anyhow::Result<()> {
        let seq = self.latest() + 1;
        self.seats[place].send(command).await?;
        // The sender reads first, since only it would hear of a refusal.
        self.seats[place].catch_up(seq, tally).await?;
        self.catch_up(seq, tally).await
    }

    /// Between hands the server takes steps of its own, and after a match the host starts another.
    async fn await_a_prompt(&mut self, tally: &mut Tally) -> anyhow::Result<()> {
        while self.seats.iter().all(|seat| seat.answer.is_none()) {
            if self.seats[0].finished {
                self.seats[0].send(r#"{"type":"start"}"#.to_owned()).await?;
            }
            self.catch_up(self.latest() + 1, tally).await?;
        }
        Ok(())
    }

    async fn catch_up(&mut self, seq: u32, tally: &mut Tally) -> anyhow::Result<()> {
        for seat in &mut self.seats {
            seat.catch_up(seq, tally).await?;
        }
        Ok(())
    }

    fn latest(&self) -> u32 {
        self.seats.iter().map(|seat| seat.seq).max().unwrap_or(0)
    }
}
