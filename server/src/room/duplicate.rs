//! The rooms that play a set of deals, as they are first stored.

use paizhuo_protocol::{AiLevel, Player, PlayerId, PlayerKind, Settings};
use paizhuo_shengji::{Dealing, Fact, Illegal, Seat, Table, Viewer};

use super::{
    ai_pool::choose,
    log::row,
    logic::{AiQuestion, Change, Checkpoint, Entry, Records, SeatControl, SeatHolder, State, StoredDuplicate},
};
use crate::{
    ids::{RoomId, random_hex},
    store::{AI_TABLE, DealSet, NewTable, StoreError, TableSeat},
};

/// A person who is to be seated.
pub struct Entrant {
    pub player: Player,
    pub seat: Seat,
    /// If so, the deal doesn't wait for them, and the AI plays until they come.
    pub has_gone: bool,
}

impl NewTable {
    /// A room that is in play, and deals once its `people` have connected. The AI gets the other seats.
    pub fn for_people(
        set: &DealSet,
        number: u32,
        people: &[Entrant],
        creator: Option<PlayerId>,
    ) -> Result<NewTable, StoreError> {
        let duplicate = StoredDuplicate::new(set, number);
        let mut changes = seating(&set.settings, people);
        changes.push(Change::MatchBegan(random_hex()));
        changes.extend(duplicate.next_opening().map(|opening| Change::Game(Fact::Opened(Box::new(opening)))));
        let entry = changes.into();
        let checkpoint = || Checkpoint::first(set.settings.clone(), None).with_duplicate(duplicate.clone());
        let Records { progress, .. } = Records::of(&State::restore(0, checkpoint()), &entry);
        let seat = |person: &Entrant| TableSeat {
            player: person.player.id.clone(),
            seat: person.seat,
            status: person.control().into(),
        };
        let seats = people.iter().map(seat).collect();
        let first = row(1, &entry, Some(checkpoint()))?;
        Ok(NewTable { room: RoomId::random(), number, creator, first, seats, progress, hands: Vec::new() })
    }

    /// Has four AIs play every deal, which takes about a second for each. The room only holds their records: its id
    /// is never given out.
    pub fn played_by_ai(set: &DealSet) -> Result<NewTable, StoreError> {
        let checkpoint = || Checkpoint::first(set.settings.clone(), None);
        let mut state = State::restore(0, checkpoint().with_duplicate(StoredDuplicate::new(set, AI_TABLE)));
        state.apply(&seating(&set.settings, &[]).into());
        let mut hands = Vec::new();
        while let Some(duplicate) = state.roster().duplicate()
            && let Some(opening) = duplicate.next_opening()
        {
            let facts = Table::open(set.settings.rules.clone(), opening).play_out_by(answer_of_ai);
            let refused = |illegal: Illegal| StoreError::Database(format!("the AI was refused: {}", illegal.code()));
            let entry = Entry::from(duplicate.with_end(facts.map_err(refused)?));
            let unscored = || StoreError::Database("the AI's hand wasn't scored".to_owned());
            hands.push(*Records::of(&state, &entry).hand.ok_or_else(unscored)?);
            state.apply(&entry);
        }
        let first = row(1, &Entry::default(), Some(checkpoint()))?;
        let room = RoomId::random();
        Ok(NewTable { room, number: AI_TABLE, creator: None, first, seats: Vec::new(), progress: None, hands })
    }
}

impl Entrant {
    fn control(&self) -> SeatControl {
        if self.has_gone { SeatControl::Covered } else { SeatControl::Awaited }
    }
}

fn seating(settings: &Settings, people: &[Entrant]) -> Vec<Change> {
    let ring = settings.rules.ring();
    let holder = |seat| match people.iter().find(|person| person.seat == seat) {
        Some(person) => {
            let Player { id, name } = person.player.clone();
            SeatHolder { id, name, kind: PlayerKind::Human, level: None, control: person.control() }
        }
        None => SeatHolder::ai(seat, ring, Some(AiLevel::Hard)),
    };
    ring.seats().map(|seat| Change::seat(seat, holder(seat))).collect()
}

fn answer_of_ai(table: &Table, seat: Seat, facts: &[Fact]) -> Result<Vec<Fact>, Illegal> {
    let question = AiQuestion {
        seat,
        level: AiLevel::Hard,
        rules: table.rules().clone(),
        view: table.view(Some(seat)),
        events: facts.iter().filter_map(|fact| fact.seen_by(Viewer::Seat(seat))).collect(),
        prompt: table.prompt(seat, Dealing::Lockstep).ok_or(Illegal::NotYourTurn)?,
    };
    table.judge(seat, choose(&question, &|| false).answer(question.prompt.ask), None, Dealing::Lockstep)
}
