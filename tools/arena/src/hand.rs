//! A hand in play.

use paizhuo_shengji::{Answer, Dealing, Event, Fact, Opening, Rules, Seat, Table, Viewer};

pub struct Hand {
    pub table: Table,
    /// All that has been applied to the table, including any deals that were thrown in.
    pub facts: Vec<Fact>,
}

impl Hand {
    pub fn open(rules: Rules, opening: Opening) -> Hand {
        Hand { table: Table::open(rules, opening.clone()), facts: vec![Fact::Opened(opening.into())] }
    }

    /// The arena plays single hands, so the end of a match is ignored.
    pub fn apply(&mut self, facts: Vec<Fact>) {
        for fact in facts.into_iter().filter(|fact| !matches!(fact, Fact::MatchOver(_))) {
            self.table.apply(&fact);
            self.facts.push(fact);
        }
    }

    /// What `seat` is told of the facts from number `first` on.
    pub fn events(&self, seat: Seat, first: usize) -> impl Iterator<Item = Event> {
        self.facts[first..].iter().filter_map(move |fact| fact.seen_by(Viewer::Seat(seat)))
    }

    pub fn play_default(&mut self, seat: Seat) {
        self.apply(self.table.judge(seat, Answer::Default, None, Dealing::Lockstep).unwrap_or_default());
    }
}
