//! One seat's events, retold as Botzone's requests and responses.

use paizhuo_shengji::{Card, Event, Rank, Seat, Trump};
use serde_json::{Value, json};

use super::ids::{Id, take};

/// The hand as it really went. The responses have the cards that stood, whatever the bot answered.
#[derive(Default)]
pub struct Transcript {
    pub requests: Vec<Value>,
    /// One for each request, except one that is still open.
    pub responses: Vec<Vec<Id>>,
}

/// What every request says about the hand.
struct Global {
    level: Rank,
    /// Whether the declarer becomes the banker.
    first_round: bool,
    called: Option<Seat>,
    snatched: Option<Seat>,
    trump: Option<Trump>,
    banker: Option<Seat>,
    /// The attackers' points.
    total_score: i32,
}

/// A trick's leader, and its plays so far.
#[derive(Clone)]
struct Trick(Seat, Vec<Vec<Id>>);

struct Reader<'a> {
    seat: Seat,
    /// The bot's answer to each request. Where it holds both copies of a card, this says which one it meant.
    answers: &'a [&'a [Id]],
    transcript: Transcript,
    global: Global,
    /// A card gets its id when the seat first sees it, so an id tells nothing about hidden cards.
    unseen: Vec<Id>,
    held: Vec<Id>,
    previous: Trick,
    current: Trick,
    /// Of a failed throw. It counts after the play that follows, whose request came before the throw.
    penalty: i32,
}

impl Transcript {
    /// `events` are those of one deal, without plays that were taken back. If `is_to_play`, a request for a play is added.
    pub fn of(seat: Seat, events: &[Event], answers: &[&[Id]], is_to_play: bool) -> Transcript {
        let [Event::HandStarted { level, banker, .. }, ref rest @ ..] = *events else { return Transcript::default() };
        let first_round = banker.is_none();
        let mut reader = Reader {
            seat,
            answers,
            transcript: Transcript::default(),
            global: Global { level, first_round, called: None, snatched: None, trump: None, banker, total_score: 0 },
            unseen: Id::all(),
            held: Vec::new(),
            previous: Trick(seat, Vec::new()),
            current: Trick(seat, Vec::new()),
            penalty: 0,
        };
        rest.iter().for_each(|event| reader.read(event));
        if is_to_play {
            reader.request_play();
        }
        reader.transcript
    }
}

impl Reader<'_> {
    fn read(&mut self, event: &Event) {
        match *event {
            Event::Dealt { cards: Some(ref cards), .. } => {
                self.deliver("deal", cards);
                // A declaration takes no card from the hand, so even one that was replaced can stay as it was given.
                self.transcript.responses.push(self.answer().to_vec());
            }
            Event::Declared { seat, ref cards, .. } => self.global.declare(seat, cards),
            Event::TrumpSet { trump, banker, .. } => {
                self.global.trump = Some(trump);
                self.global.banker = Some(banker);
                self.previous.0 = banker;
                self.current.0 = banker;
            }
            Event::KittyTaken { cards: Some(ref cards), .. } => self.deliver("cover", cards),
            Event::Buried { cards: Some(ref cards), .. } => drop(self.respond(cards)),
            Event::ThrowFailed { penalty, .. } => self.penalty = penalty,
            Event::Played { seat, ref cards, .. } => {
                let ids = if seat == self.seat {
                    self.request_play();
                    self.respond(cards)
                } else {
                    take(&mut self.unseen, cards, &[])
                };
                self.current.1.push(ids);
                let penalty = std::mem::take(&mut self.penalty);
                self.global.total_score += if self.global.attacks(seat) { -penalty } else { penalty };
            }
            Event::TrickWon { seat, points, .. } => {
                self.global.total_score += if self.global.attacks(seat) { points } else { 0 };
                self.previous = std::mem::replace(&mut self.current, Trick(seat, Vec::new()));
            }
            _ => {}
        }
    }

    /// The bot's answer to the latest request.
    fn answer(&self) -> &[Id] {
        self.answers.get(self.transcript.responses.len()).copied().unwrap_or_default()
    }

    fn deliver(&mut self, stage: &str, cards: &[Card]) {
        let ids = take(&mut self.unseen, cards, &[]);
        let mut request = json!({"stage": stage, "deliver": ids, "global": self.global.json()});
        if self.transcript.requests.is_empty() {
            request["playerpos"] = json!(self.seat);
        }
        self.held.extend(ids);
        self.transcript.requests.push(request);
    }

    fn request_play(&mut self) {
        let history = json!([self.previous.1, self.current.1, self.previous.0, self.current.0]);
        let mut request = json!({"stage": "play", "history": history, "global": self.global.json()});
        request["global"]["total_score"] = self.global.total_score.into();
        self.transcript.requests.push(request);
    }

    fn respond(&mut self, cards: &[Card]) -> Vec<Id> {
        let answer = self.answer().to_vec();
        let ids = take(&mut self.held, cards, &answer);
        self.transcript.responses.push(ids.clone());
        ids
    }
}

impl Global {
    /// Botzone knows a single, and a pair that overrides it. An opening pair is told as both.
    fn declare(&mut self, seat: Seat, cards: &[Card]) {
        self.called = self.called.or(Some(seat));
        self.snatched = (cards.len() > 1).then_some(seat);
        self.trump = cards.first().map(|card| card.suit().map_or(Trump::None, Trump::Suit));
        if self.first_round {
            self.banker = Some(seat);
        }
    }

    fn attacks(&self, seat: Seat) -> bool {
        self.banker.is_some_and(|banker| banker.index() % 2 != seat.index() % 2)
    }

    fn json(&self) -> Value {
        let [called, snatched, banker] =
            [self.called, self.snatched, self.banker].map(|seat| seat.map_or(json!(-1), |seat| json!(seat)));
        let major = match self.trump {
            Some(Trump::Suit(suit)) => format!("{suit:?}").to_lowercase(),
            Some(_) => "n".to_owned(),
            None => String::new(),
        };
        let banking = json!({"called": called, "snatched": snatched, "major": major, "banker": banker});
        json!({"first_round": self.first_round, "level": self.level, "banking": banking})
    }
}
