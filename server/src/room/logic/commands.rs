//! Deciding what a command does.

use paizhuo_protocol::{ChatText, Code, Command, PlayerId, Refusal, Request};
use paizhuo_shengji::{Answer, Ask, Card, Illegal, Seat, Table};
use tokio::time::Instant;

use super::{Entry, Room, Visitor, receipts::Receipt};

pub enum Decision {
    /// Commit the entry, and then acknowledge.
    Commit(Entry),
    /// Acknowledge with this seq. A lead that was checked has `parts`.
    Ack { seq: u32, parts: Option<Vec<Vec<Card>>> },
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

/// For an answer to a prompt, the turn that it names, if it does.
pub fn answered_turn(command: &Command) -> Option<Option<u32>> {
    use Command::{Bury, Declare, Default, Play, Ready};
    match *command {
        Declare { turn, .. } | Bury { turn, .. } | Play { turn, .. } | Ready { turn } | Default { turn, .. } => {
            Some(turn)
        }
        _ => None,
    }
}

impl Room {
    /// What to do about `request`. Nothing in the log's state changes until an entry is applied.
    pub fn decide(&mut self, player: &PlayerId, request: &Request, now: Instant) -> Result<Decision, Refusal> {
        let sender = self.presence.find(player).ok_or_else(|| Refusal::new(Code::BadMessage, "say hello first"))?;
        let (command, seq) = (&request.command, self.state.seq);
        let ack = |seq| Decision::Ack { seq, parts: None };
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
        if is_question || answered_turn(command).flatten().is_some() {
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
        let answer = |answer, turn: &Option<u32>| self.answer(sender, answer, *turn);
        let changes = match command {
            Command::Declare { cards, turn } => return answer(Answer::Cards(Ask::Declare, &cards.0), turn),
            Command::Bury { cards, turn } => return answer(Answer::Cards(Ask::Bury, &cards.0), turn),
            Command::Play { cards, turn } => return answer(Answer::Cards(Ask::Play, &cards.0), turn),
            Command::Ready { turn } => return answer(Answer::Cards(Ask::Ready, &[]), turn),
            Command::Default { turn, .. } => return answer(Answer::Default, turn),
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

    fn answer(&self, sender: &Visitor, answer: Answer, turn: Option<u32>) -> Result<Decision, Refusal> {
        let (table, seat) = self.place_of(sender)?;
        match table.judge(seat, answer, turn, self.state.dealing()) {
            Ok(facts) => Ok(Decision::Commit(self.and_next_card(table, facts).into())),
            Err(illegal) => match table.foul(seat, illegal) {
                facts if facts.is_empty() => Err(illegal.into()),
                facts => Ok(Decision::Foul(facts.into(), illegal.into())),
            },
        }
    }

    fn check(&self, sender: &Visitor, cards: &[Card]) -> Result<Decision, Refusal> {
        let (table, seat) = self.place_of(sender)?;
        let parts = table.check(seat, cards)?;
        Ok(Decision::Ack { seq: self.state.seq, parts: (!parts.is_empty()).then_some(parts) })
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
