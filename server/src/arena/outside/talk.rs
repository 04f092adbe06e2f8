//! The protocol of a `lockstep` room, spoken with one process. It is sent an update only when it must act.

use std::time::{Duration, Instant};

use paizhuo_protocol::{
    BadRequest, Code, Command, Player, Refusal, Request, RoomInfo, ServerMessage, TableEvent, Update,
};
use paizhuo_shengji::{Answer, Ask, Dealing, Phase, Seat, View};

use super::{Breakdown, Fault};
use crate::{
    arena::{
        Arena,
        door::{Heard, Line, Outbox, guest},
        hand::Hand,
        process::Process,
    },
    socket::encode,
};

/// The time that a process has to start and say `hello`, unless a move may take longer.
const START_TIME: Duration = Duration::from_secs(15);
/// The time for what a bot may never do: to `sit`, or to try again after a refusal.
const GRACE: Duration = Duration::from_millis(500);
/// How often a silent process is checked for having ended.
const WATCH_EVERY: Duration = Duration::from_millis(20);
/// After this many refusals in one turn, the default is played.
const TRIES: u32 = 10;

pub struct Talk {
    process: Process,
    line: Line,
    seat: Seat,
    room: RoomInfo,
    started: Instant,
    outbox: Option<Outbox>,
    seated: bool,
    /// Whether it has ever given an answer that wasn't a fault.
    played: bool,
    /// Whether it wants a `ready` prompt after each hand.
    wants_ready: bool,
    auto: bool,
    seq: u32,
    /// How many of the hand's facts it has been told.
    told: usize,
}

/// What a request did to the prompt.
enum Effect {
    None,
    Refused,
    Settled,
    Raised(String),
}

impl Talk {
    pub fn new(process: Process, line: Line, seat: Seat, room: RoomInfo) -> Talk {
        Talk {
            process,
            line,
            seat,
            room,
            started: Instant::now(),
            outbox: None,
            seated: false,
            played: false,
            wants_ready: false,
            auto: false,
            seq: 0,
            told: 0,
        }
    }

    pub fn is_seated(&self) -> bool {
        self.seated
    }

    pub fn has_played(&self) -> bool {
        self.played
    }

    pub fn begin_hand(&mut self) {
        self.told = 0;
    }

    pub fn answer(&mut self, hand: &mut Hand, arena: &Arena) -> Result<Result<(), Fault>, Breakdown> {
        if !self.seated {
            self.seat_it(hand, arena)?;
        }
        self.update(hand);
        if hand.table.asks(self.seat, self.dealing(hand)).is_none() {
            return Ok(Ok(()));
        }
        let (mut deadline, mut refusals) = (Instant::now() + arena.move_time, 0);
        while !self.auto && refusals < TRIES {
            let request = match self.listen(deadline, arena)? {
                Some(request) => request,
                None if refusals > 0 => break,
                None => return Err(Breakdown::Late(arena.move_time)),
            };
            match self.handle(request, hand) {
                Effect::None => {}
                Effect::Settled => {
                    self.played = true;
                    return Ok(Ok(()));
                }
                Effect::Raised(detail) if self.played => return Ok(Err(Fault::new("exception", detail))),
                Effect::Raised(detail) => {
                    let detail = format!("it failed before its first answer, and lost the hand: {detail}");
                    return Ok(Err(Fault { absent: true, ..Fault::new("exception", detail) }));
                }
                Effect::Refused => (deadline, refusals) = (deadline.min(Instant::now() + GRACE), refusals + 1),
            }
        }
        self.played = true;
        hand.play_default(self.seat);
        Ok(Ok(()))
    }

    /// Only a timed table asks for `ready`, by which a bot can report what went wrong after its last move.
    fn dealing(&self, hand: &Hand) -> Dealing {
        let asks_ready = self.wants_ready && self.played && hand.table.phase() == Phase::Scored;
        if asks_ready { Dealing::Timed } else { Dealing::Lockstep }
    }

    fn seat_it(&mut self, hand: &mut Hand, arena: &Arena) -> Result<(), Breakdown> {
        let patience = START_TIME.max(arena.move_time);
        let mut deadline = self.started + patience;
        while let Some(request) = self.listen(deadline, arena)? {
            let command = request.as_ref().ok().map(|request| &request.command);
            let sits = matches!(command, Some(Command::Sit { .. }));
            if matches!(command, Some(Command::Hello(_))) {
                deadline = Instant::now() + GRACE;
            }
            self.handle(request, hand);
            if sits {
                break;
            }
        }
        self.seated = self.seq > 0;
        if self.seated { Ok(()) } else { Err(Breakdown::NeverCame(patience)) }
    }

    /// The next request, or none at the deadline. What came before the deadline counts, however late it is read.
    fn listen(&mut self, deadline: Instant, arena: &Arena) -> Result<Option<Result<Request, BadRequest>>, Breakdown> {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.line.heard.recv_timeout(left.min(WATCH_EVERY)) {
                Ok(Heard::Connected(outbox)) => self.outbox = Some(outbox),
                Ok(Heard::Request(request)) if !self.seated || !left.is_zero() => return Ok(Some(*request)),
                _ if left.is_zero() || arena.stopping.is_cancelled() => return Ok(None),
                _ => self.process.ended().map_or(Ok(()), |status| Err(Breakdown::Ended(status)))?,
            }
        }
    }

    fn handle(&mut self, request: Result<Request, BadRequest>, hand: &mut Hand) -> Effect {
        let Request { id, command } = match request {
            Ok(request) => request,
            Err(BadRequest { id, refusal }) => return self.reply(id, Err(refusal), Effect::None),
        };
        let (answer, turn) = match &command {
            Command::Declare { cards, turn } => (Answer::Cards(Ask::Declare, &cards.0), *turn),
            Command::Bury { cards, turn } => (Answer::Cards(Ask::Bury, &cards.0), *turn),
            Command::Play { cards, turn } => (Answer::Cards(Ask::Play, &cards.0), *turn),
            Command::Ready { turn } if hand.table.phase() == Phase::Scored => (Answer::Cards(Ask::Ready, &[]), *turn),
            Command::Default { turn, .. } => (Answer::Default, *turn),
            other => return self.serve(id, other, hand),
        };
        match (hand.table.judge(self.seat, answer, turn, self.dealing(hand)), command) {
            (Ok(facts), _) if facts.is_empty() || !self.seated => self.reply(id, Ok(self.seq), Effect::None),
            (Ok(_), Command::Default { fault: Some(fault), .. }) => {
                self.reply(id, Ok(self.seq + 1), Effect::Raised(fault))
            }
            (Ok(facts), _) => {
                hand.apply(facts);
                self.reply(id, Ok(self.seq + 1), Effect::Settled)
            }
            (Err(illegal), _) if turn.is_some_and(|turn| turn != hand.table.turn()) || !self.seated => {
                self.reply(id, Err(illegal.into()), Effect::None)
            }
            (Err(illegal), _) => {
                hand.apply(hand.table.foul(self.seat, illegal));
                let is_forfeited = hand.table.asks(self.seat, Dealing::Lockstep).is_none();
                self.reply(id, Err(illegal.into()), if is_forfeited { Effect::Settled } else { Effect::Refused })
            }
        }
    }

    /// Answers a command that is no move.
    fn serve(&mut self, id: Option<String>, command: &Command, hand: &Hand) -> Effect {
        let outcome = match command {
            Command::Hello(_) => return self.welcome(hand),
            Command::Check { cards } => match hand.table.check(self.seat, &cards.0) {
                Ok(parts) => {
                    let parts = (!parts.is_empty()).then_some(parts);
                    self.send(&ServerMessage::Ack { id, seq: self.seq, cards: None, parts });
                    return Effect::None;
                }
                Err(illegal) => Err(illegal.into()),
            },
            Command::Auto { on, .. } => {
                self.auto = *on;
                Ok(self.seq)
            }
            Command::Hint => Err(Refusal::new(Code::HintsOff, "the arena has no hints")),
            Command::Ready { .. } => {
                self.wants_ready |= !self.seated;
                Ok(self.seq)
            }
            Command::Sit { .. } | Command::Ping | Command::Chat { .. } => Ok(self.seq),
            _ => Err(Refusal::new(Code::NotHost, "the arena decides that")),
        };
        self.reply(id, outcome, Effect::None)
    }

    /// A new process finds a lobby, as it would in a room. One that reconnects is told its hand from the start.
    fn welcome(&mut self, hand: &Hand) -> Effect {
        let guest = guest();
        let player = Player { id: guest.id, name: guest.name };
        self.send(&ServerMessage::Welcome { player, token: guest.token, resumed: false });
        self.told = 0;
        if self.seated {
            self.update(hand);
            return Effect::None;
        }
        let (view, mut room) = (View::lobby(&self.room.settings.rules, None), self.room.clone());
        room.seats[self.seat.index()] = None;
        self.seq += 1;
        let update = Update { seq: self.seq, events: Vec::new(), view, room: Some(room), prompt: None, clock_ms: None };
        self.send(&ServerMessage::Update(Box::new(update)));
        Effect::None
    }

    fn update(&mut self, hand: &Hand) {
        self.seq += 1;
        let update = Update {
            seq: self.seq,
            events: hand.events(self.seat, self.told).map(TableEvent::Game).collect(),
            view: hand.table.view(Some(self.seat)),
            room: (self.told == 0).then(|| self.room.clone()),
            prompt: hand.table.prompt(self.seat, self.dealing(hand)),
            clock_ms: None,
        };
        self.told = hand.facts.len();
        self.send(&ServerMessage::Update(Box::new(update)));
    }

    fn reply(&mut self, id: Option<String>, outcome: Result<u32, Refusal>, effect: Effect) -> Effect {
        self.send(&match outcome {
            Ok(seq) => ServerMessage::Ack { id, seq, cards: None, parts: None },
            Err(refusal) => ServerMessage::Error { id, refusal },
        });
        effect
    }

    fn send(&mut self, message: &ServerMessage) {
        self.outbox.take_if(|outbox| outbox.try_send(encode(message)).is_err());
    }
}
