//! The protocol of a `lockstep` room, spoken with one process. It is sent an update only when it must act.

use std::{
    io,
    process::ExitStatus,
    time::{Duration, Instant},
};

use paizhuo_protocol::{
    BadRequest, Code, Command, Player, Refusal, Request, RoomInfo, ServerMessage, TableEvent, Update, Verdict,
};
use paizhuo_shengji::{Dealing, Phase, Seat, View};
use paizhuo_shengji_ai::single_hand::Hand;

use crate::{
    config::Config,
    fault::Fault,
    listener::{Endpoint, Incoming, Outbox, encode, guest},
    process::{POLL_EVERY, Process},
};

/// The time that a process has to start and say `hello`, unless a move may take longer.
const START_TIME: Duration = Duration::from_secs(15);
/// How long to wait for a message that a bot needn't send: a `sit`, or another try after a refusal.
const GRACE: Duration = Duration::from_millis(500);
/// After this many refusals in one turn, the default is played.
const MAX_REFUSALS: u32 = 10;

/// Why a process can't be used any more.
pub enum ProcessError {
    NotStarted(io::Error),
    Ended(ExitStatus),
    NoHello(Duration),
    TimedOut(Duration),
}

pub struct BotSession {
    process: Process,
    endpoint: Endpoint,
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
    facts_sent: usize,
}

/// What a request did to the prompt.
enum Effect {
    None,
    /// The move was illegal, and the bot may try again.
    Refused,
    /// The move was made, or it forfeited the hand.
    Answered,
    /// The bot reported this exception in its own code.
    Exception(String),
}

impl BotSession {
    pub fn new(process: Process, endpoint: Endpoint, seat: Seat, room: RoomInfo) -> BotSession {
        BotSession {
            process,
            endpoint,
            seat,
            room,
            started: Instant::now(),
            outbox: None,
            seated: false,
            played: false,
            wants_ready: false,
            auto: false,
            seq: 0,
            facts_sent: 0,
        }
    }

    pub fn is_seated(&self) -> bool {
        self.seated
    }

    pub fn has_played(&self) -> bool {
        self.played
    }

    pub fn begin_hand(&mut self) {
        self.facts_sent = 0;
    }

    /// Sends an update, and handles requests until its prompt, if it has one, is answered. After a [`Fault`] the
    /// process can go on playing.
    pub fn make_move(&mut self, hand: &mut Hand, config: &Config) -> Result<Result<(), Fault>, ProcessError> {
        if !self.seated {
            self.wait_until_seated(hand, config)?;
        }
        self.send_update(hand);
        if hand.table.asks(self.seat, self.dealing(hand)).is_none() {
            return Ok(Ok(()));
        }
        let mut deadline = Instant::now() + config.move_time;
        let mut refusals = 0;
        while !self.auto && refusals < MAX_REFUSALS {
            let request = match self.next_request(deadline, config)? {
                Some(request) => request,
                None if refusals > 0 => break,
                None => return Err(ProcessError::TimedOut(config.move_time)),
            };
            match self.handle(request, hand) {
                Effect::None => {}
                Effect::Answered => {
                    self.played = true;
                    return Ok(Ok(()));
                }
                Effect::Exception(detail) if self.played => return Ok(Err(Fault::new("exception", detail))),
                Effect::Exception(detail) => {
                    let detail = format!("it failed before its first answer, and lost the hand: {detail}");
                    return Ok(Err(Fault { code: "exception", detail, forfeits: true }));
                }
                Effect::Refused => {
                    deadline = deadline.min(Instant::now() + GRACE);
                    refusals += 1;
                }
            }
        }
        self.played = true;
        hand.play_default(self.seat);
        Ok(Ok(()))
    }

    /// A bot can report an exception after its last move only by answering `ready`. A lockstep table never asks
    /// for that, so a scored table is treated as a timed one.
    fn dealing(&self, hand: &Hand) -> Dealing {
        let asks_ready = self.wants_ready && self.played && hand.table.phase() == Phase::Scored;
        if asks_ready { Dealing::Timed } else { Dealing::Lockstep }
    }

    /// Handles requests until the bot has said `hello`, and has sent `sit` or let the time for that pass.
    fn wait_until_seated(&mut self, hand: &mut Hand, config: &Config) -> Result<(), ProcessError> {
        let time_limit = START_TIME.max(config.move_time);
        let mut deadline = self.started + time_limit;
        while let Some(request) = self.next_request(deadline, config)? {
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
        if self.seated { Ok(()) } else { Err(ProcessError::NoHello(time_limit)) }
    }

    /// The next request, or none at the deadline. A bot's first prompt may come long after it started,
    /// so until it is seated, a request that is already waiting counts even after the deadline.
    fn next_request(
        &mut self,
        deadline: Instant,
        config: &Config,
    ) -> Result<Option<Result<Request, BadRequest>>, ProcessError> {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.endpoint.incoming.recv_timeout(left.min(POLL_EVERY)) {
                Ok(Incoming::Connected(outbox)) => self.outbox = Some(outbox),
                Ok(Incoming::Request(request)) if !self.seated || !left.is_zero() => return Ok(Some(*request)),
                _ if left.is_zero() || config.stopping.is_cancelled() => return Ok(None),
                _ => self.process.ended().map_or(Ok(()), |status| Err(ProcessError::Ended(status)))?,
            }
        }
    }

    fn handle(&mut self, request: Result<Request, BadRequest>, hand: &mut Hand) -> Effect {
        let Request { id, command } = match request {
            Ok(request) => request,
            Err(BadRequest { id, refusal }) => return self.reply(id, Err(refusal), Effect::None),
        };
        // Before the score, `ready` only says that the bot wants to be asked.
        let is_early_ready = matches!(command, Command::Ready { .. }) && hand.table.phase() != Phase::Scored;
        let Some(a_move) = command.as_move().filter(|_| !is_early_ready) else {
            return self.handle_other(id, &command, hand);
        };
        let is_stale = a_move.turn.is_some_and(|turn| turn != hand.table.turn());
        match (a_move.verdict(&hand.table, self.seat, self.dealing(hand)), command) {
            (Verdict::Legal(facts), _) if facts.is_empty() || !self.seated => {
                self.reply(id, Ok(self.seq), Effect::None)
            }
            (Verdict::Legal(_), Command::Default { fault: Some(fault), .. }) => {
                self.reply(id, Ok(self.seq + 1), Effect::Exception(fault))
            }
            (Verdict::Legal(facts), _) => {
                hand.apply(facts);
                self.reply(id, Ok(self.seq + 1), Effect::Answered)
            }
            (Verdict::Illegal { refusal, .. }, _) if is_stale || !self.seated => {
                self.reply(id, Err(refusal), Effect::None)
            }
            (Verdict::Illegal { refusal, foul }, _) => {
                hand.apply(foul);
                let is_forfeited = hand.table.asks(self.seat, Dealing::Lockstep).is_none();
                self.reply(id, Err(refusal), if is_forfeited { Effect::Answered } else { Effect::Refused })
            }
        }
    }

    /// Answers a command that is no move.
    fn handle_other(&mut self, id: Option<String>, command: &Command, hand: &Hand) -> Effect {
        let outcome = match command {
            Command::Hello(_) => return self.welcome(hand),
            Command::Check { cards } => match hand.table.check(self.seat, &cards.0) {
                Ok(parts) => {
                    self.send(&ServerMessage::ack_check(id, self.seq, parts));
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
        self.facts_sent = 0;
        if self.seated {
            self.send_update(hand);
            return Effect::None;
        }
        let view = View::lobby(&self.room.settings.rules, None);
        let mut room = self.room.clone();
        room.seats[self.seat.index()] = None;
        self.seq += 1;
        let update = Update { seq: self.seq, events: Vec::new(), view, room: Some(room), prompt: None, clock_ms: None };
        self.send(&ServerMessage::Update(Box::new(update)));
        Effect::None
    }

    fn send_update(&mut self, hand: &Hand) {
        self.seq += 1;
        let update = Update {
            seq: self.seq,
            events: hand.events(self.seat, self.facts_sent).map(TableEvent::Game).collect(),
            view: hand.table.view(Some(self.seat)),
            room: (self.facts_sent == 0).then(|| self.room.clone()),
            prompt: hand.table.prompt(self.seat, self.dealing(hand)),
            clock_ms: None,
        };
        self.facts_sent = hand.facts.len();
        self.send(&ServerMessage::Update(Box::new(update)));
    }

    fn reply(&mut self, id: Option<String>, outcome: Result<u32, Refusal>, effect: Effect) -> Effect {
        self.send(&match outcome {
            Ok(seq) => ServerMessage::ack(id, seq),
            Err(refusal) => ServerMessage::Error { id, refusal },
        });
        effect
    }

    fn send(&mut self, message: &ServerMessage) {
        self.outbox.take_if(|outbox| outbox.try_send(encode(message)).is_err());
    }
}
