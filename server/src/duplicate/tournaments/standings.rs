//! The ranking over the rounds that are over.
//!
//! Results belong to people. A pair has those of both its people, with a deal that they played together counted once.
//! So a single who played beside the AI keeps those deals on getting a partner.

use std::collections::HashMap;

use paizhuo_protocol::{Name, PlayerId, TournamentStanding};

use super::{entries::pairs, matchpoints};
use crate::{
    app::App,
    store::{AI_TABLE, Entry, Score, StoreError, StoredTable, StoredTournament},
};

pub struct Standings {
    pub rows: Vec<TournamentStanding>,
    /// Whether the AI has yet to play a round that counts.
    pub provisional: bool,
}

/// Whether the AI has played a round that has these `tables`. If not, it is asked to.
pub(super) fn has_ai_played(app: &App, tournament: &StoredTournament, round: u32, tables: &[StoredTable]) -> bool {
    let has_played = tables.iter().any(|table| table.number == AI_TABLE);
    if !has_played {
        app.ai_tables.request(&tournament.contest(round));
    }
    has_played
}

/// The first reader to find that a round's scores can't change stores them, so later ones needn't read its tables.
pub async fn of(app: &App, tournament: &StoredTournament, viewer: Option<&PlayerId>) -> Result<Standings, StoreError> {
    let pairs = pairs(&tournament.entries);
    let places = pairs.iter().enumerate().flat_map(|(place, pair)| pair.iter().map(move |entry| (entry.number, place)));
    let places: HashMap<u32, usize> = places.collect();
    let mut totals = vec![Score::default(); pairs.len()];
    let mut provisional = false;
    for (number, round) in (1..).zip(&tournament.started) {
        let scores = match &round.scores {
            Some(scores) => scores.clone(),
            None if tournament.is_in_play(number) => {
                has_ai_played(app, tournament, number, &tournament.tables);
                continue;
            }
            None => {
                let contest = tournament.contest(number);
                let tables = app.store.tables_of(&contest).await?;
                let scores = matchpoints::of_round(&tables, round.seating.len(), tournament.hands);
                if has_ai_played(app, tournament, number, &tables) {
                    // A database that can only be read still has standings.
                    let _ = app.store.keep_scores(&contest, &scores).await;
                } else {
                    provisional = true;
                }
                scores
            }
        };
        for (side, score) in round.seating.as_flattened().iter().zip(scores.as_flattened()) {
            let mut owners: Vec<_> = side.iter().filter_map(|number| places.get(number)).collect();
            owners.dedup();
            for &place in owners {
                totals[place].sum += score.sum;
                totals[place].deals += score.deals;
            }
        }
    }
    Ok(Standings { rows: ranked(&pairs, &totals, viewer), provisional })
}

fn ranked(pairs: &[Vec<&Entry>], totals: &[Score], viewer: Option<&PlayerId>) -> Vec<TournamentStanding> {
    let row = |(pair, &Score { sum, deals }): (&Vec<&Entry>, _)| TournamentStanding {
        rank: 0,
        names: pair.iter().map(|entry| entry.player.name.clone()).collect(),
        percent: matchpoints::rounded(sum / f64::from(deals.max(1))),
        deals,
        own: pair.iter().any(|entry| Some(&entry.player.id) == viewer),
    };
    let merit = |row: &TournamentStanding| if row.deals == 0 { -1.0 } else { row.percent };
    let mut rows: Vec<_> = pairs.iter().zip(totals).map(row).collect();
    rows.sort_by(|one, other| merit(other).total_cmp(&merit(one)));
    for place in 0..rows.len() {
        rows[place].rank = rows.partition_point(|other| merit(other) > merit(&rows[place])) as u32 + 1;
    }
    rows
}

/// Without the byte order mark, Excel would read Chinese names in the system's code page.
pub fn csv(rows: &[TournamentStanding]) -> Vec<u8> {
    let write = || {
        let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
        writer.write_record(["rank", "name", "partner", "percent", "deals"]).ok()?;
        for row in rows {
            let name = |index| row.names.get(index).map(|name: &Name| as_text(name.as_str()));
            let (rank, percent) = (row.deals > 0).then(|| (row.rank, format!("{:.2}", row.percent))).unzip();
            writer.serialize((rank, name(0), name(1), percent, row.deals)).ok()?;
        }
        writer.into_inner().ok()
    };
    write().expect("memory takes any row")
}

/// Puts an apostrophe before a name that a spreadsheet would run as a formula, or turn into a number or a date.
fn as_text(name: &str) -> String {
    let is_formula = name.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let is_number =
        name.contains(char::is_numeric) && (!name.contains(char::is_alphabetic) || name.parse::<f64>().is_ok());
    if is_formula || is_number { format!("'{name}") } else { name.to_owned() }
}
