//! Deciding what a command does.

use paizhuo_protocol::{ChatText, Code, Command, Move, PlayerId, Refusal, Request, Verdict};
use paizhuo_shengji::{Card, Illegal, Seat, Table};
use tokio::time::Instant;

use super::{Entry, Room, Visitor, receipts::Receipt};

pub enum Decision {
    /// Commit the entry, and then acknowledge.
    Commit(Entry),
    /// Acknowledge with this seq. A lead that was checked has `parts`.
    Ack { seq: u32, parts: Vec<Vec<Card>> },
    /// Acknowledge with what the AI thinks for this seat.
    Hint(Seat),
    /// Commit the foul, and then refuse.
    Foul(Entry, Refusal),
}

impl Decision {
    fn or_if_idle(self, other: Decision) -> Decision {
        if matches!(&self, Decision::Commit(entry) if entry.changes.is_empty()) { other } else { self }
    }
}

impl Room {
    /// What to do about `request`. Nothing in the log's state changes until an entry is applied.
    pub fn decide(&mut self, player: &PlayerId, request: &Request, now: Instant) -> Result<Decision, Refusal> {
        let sender = self.presence.find(player).ok_or_else(|| Refusal::new(Code::BadMessage, "say hello first"))?;
        let (command, seq) = (&request.command, self.state.seq);
        let ack = |seq| Decision::Ack { seq, parts: Vec::new() };
        let Some(id) = &request.id else {
            return self.judge(sender, command, now).map(|decision| decision.or_if_idle(ack(seq)));
        };
        let receipt = Receipt::new(id, command, seq);
        let is_question = matches!(command, Command::Ping | Command::Check { .. } | Command::Hint);
        match self.state.receipts.find(player, receipt)?.or(self.idle_receipts.find(player, receipt)?) {
            Some(seq) if is_question => {
                return Ok(self.judge(sender, command, now).unwrap_or(ack(seq)).or_if_idle(ack(seq)));
            }
            Some(seq) => return Ok(ack(seq)),
            None => {}
        }
        let mut decision = self.judge(sender, command, now)?;
        // Any other command that does nothing now could do something later, so even then its id is committed.
        if is_question || command.as_move().is_some_and(|a_move| a_move.turn.is_some()) {
            decision = decision.or_if_idle(ack(seq));
        }
        match &mut decision {
            Decision::Commit(entry) => entry.receipt = Some((player.clone(), receipt.at(seq + 1))),
            Decision::Ack { .. } | Decision::Hint(_) => self.idle_receipts.keep(player, receipt),
            Decision::Foul(_, refusal) => {
                let foul = receipt.at(self.state.table.as_ref().map_or(0, Table::turn));
                if self.last_foul.replace(foul) == Some(foul) {
                    return Err(refusal.clone());
                }
            }
        }
        Ok(decision)
    }

    fn judge(&self, sender: &Visitor, command: &Command, now: Instant) -> Result<Decision, Refusal> {
        if let Some(a_move) = command.as_move() {
            return self.answer(sender, a_move);
        }
        let changes = match command {
            Command::Check { cards } => return self.check(sender, &cards.0),
            Command::Hint => return self.hint(sender),
            Command::Ping => Vec::new(),
            Command::Chat { text } => self.chat(sender, ChatText::new(text)?, None),
            Command::Say { phrase } => self.chat(sender, phrase.text(), Some(*phrase)),
            Command::Nudge { seat } => self.nudge(sender, *seat, now)?,
            Command::RequestSeat { on } => self.request_seat(&sender.id, *on),
            Command::SwapSeats { seats } => self.swap_seats(sender, *seats)?,
            Command::ShuffleSeats => self.as_host(sender)?.shuffle_seats()?,
            Command::Sit { seat } => self.sit(sender, *seat)?,
            Command::Stand => self.stand(sender),
            Command::Auto { on, seat } => self.auto(sender, *on, *seat, now)?,
            Command::Start => self.as_host(sender)?.start()?,
            Command::AddAi { seat, level } => self.as_host(sender)?.add_ai(*seat, *level)?,
            Command::Configure(change) => self.as_host(sender)?.configure(change)?,
            Command::Give { seat, player } => self.as_host(sender)?.give(*seat, player, now)?,
            Command::GiveHost { player } => self.as_host(sender)?.give_host(player)?,
            Command::EndMatch => self.as_host(sender)?.end_match(),
            Command::DeclineSeat { player } => self.as_host(sender)?.decline_seat(player)?,
            Command::Remove { player } => self.as_host(sender)?.remove(player)?,
            _ => return Err(Refusal::new(Code::BadMessage, "you have said hello already")),
        };
        Ok(Decision::Commit(changes.into()))
    }

    /// A spectator is never asked for a move, so it is never their turn.
    fn place_of(&self, sender: &Visitor) -> Result<(&Table, Seat), Illegal> {
        self.state.table.as_ref().zip(self.state.seat_of(&sender.id)).ok_or(Illegal::NotYourTurn)
    }

    fn answer(&self, sender: &Visitor, a_move: Move) -> Result<Decision, Refusal> {
        let (table, seat) = self.place_of(sender)?;
        match a_move.verdict(table, seat, self.state.dealing()) {
            Verdict::Legal(facts) => Ok(Decision::Commit(self.and_next_card(table, facts).into())),
            Verdict::Illegal { refusal, foul } if foul.is_empty() => Err(refusal),
            Verdict::Illegal { refusal, foul } => Ok(Decision::Foul(foul.into(), refusal)),
        }
    }

    fn check(&self, sender: &Visitor, cards: &[Card]) -> Result<Decision, Refusal> {
        let (table, seat) = self.place_of(sender)?;
        Ok(Decision::Ack { seq: self.state.seq, parts: table.check(seat, cards)? })
    }

    fn hint(&self, sender: &Visitor) -> Result<Decision, Refusal> {
        if !self.state.roster.settings.hints {
            return Err(Refusal::new(Code::HintsOff, "this room has no hints"));
        }
        let (table, seat) = self.place_of(sender)?;
        table.asks(seat, self.state.dealing()).ok_or(Illegal::NotYourTurn)?;
        Ok(Decision::Hint(seat))
    }
}
