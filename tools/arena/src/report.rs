//! The results, as a table, CSV or JSON.

use std::{io::Write, time::Duration};

use serde::Serialize;
use serde_json::json;

use crate::{
    entrant::Entrant,
    tally::{Tally, estimate},
};

#[derive(Clone, Copy)]
pub enum Format {
    Table,
    Csv,
    Json,
}

pub struct Report<'a> {
    pub(crate) entrants: &'a [Entrant],
    /// What the table calls the scores.
    pub(crate) unit: &'static str,
    /// Each two entrants that played each other, by their indices in `entrants`.
    pub(crate) matchups: Vec<([usize; 2], Tally)>,
}

/// One player's results against all others.
#[derive(Serialize)]
struct Row {
    player: String,
    levels_per_hand: f64,
    ci95: f64,
    win_rate: f64,
    ms_per_move: f64,
    fouls: u32,
    /// These two are given only if a Botzone bot was entered.
    #[serde(skip_serializing_if = "Option::is_none")]
    replaced: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    replaced_of: Option<u32>,
}

fn rounded(number: f64) -> f64 {
    (number * 1e6).round() / 1e6
}

impl Report<'_> {
    /// Each matchup of entrant number `index`, with the side, 0 or 1, that it had there.
    fn matchups_of(&self, index: usize) -> impl Iterator<Item = (usize, &Tally)> + Clone {
        self.matchups
            .iter()
            .filter_map(move |(rivals, tally)| Some((rivals.iter().position(|&at| at == index)?, tally)))
    }

    pub fn hands(&self) -> usize {
        self.matchups.iter().map(|(_, tally)| tally.hands).sum()
    }

    /// All matchups use the same deals, so their results aren't independent. One sample is therefore the mean of
    /// one deal against all rivals.
    /// None if the arena was stopped before this entrant played.
    fn row(&self, index: usize) -> Option<Row> {
        let sides = self.matchups_of(index);
        let sample = |deal: usize| {
            let results: Vec<f64> =
                sides.clone().filter_map(|(side, tally)| Some([1.0, -1.0][side] * tally.pairs.get(deal)?)).collect();
            (!results.is_empty()).then(|| results.iter().sum::<f64>() / results.len() as f64)
        };
        let (mean, ci95) = estimate(&(0..).map_while(sample).collect::<Vec<_>>());
        let hands: u32 = sides.clone().map(|(_, tally)| tally.comparisons).sum();
        let wins: u32 = sides.clone().map(|(side, tally)| tally.wins[side]).sum();
        let moves: u32 = sides.clone().map(|(side, tally)| tally.moves[side].0).sum();
        let time: Duration = sides.clone().map(|(side, tally)| tally.moves[side].1).sum();
        let has_botzone = self.entrants.iter().any(Entrant::is_botzone);
        let replaced = sides.clone().map(|(side, tally)| tally.replaced[side]);
        (hands > 0).then(|| Row {
            player: self.entrants[index].label.clone(),
            levels_per_hand: rounded(mean),
            ci95: rounded(ci95),
            win_rate: rounded(f64::from(wins) / f64::from(hands)),
            ms_per_move: rounded(time.as_secs_f64() * 1000.0 / f64::from(moves.max(1))),
            replaced: has_botzone.then(|| replaced.clone().map(|replaced| replaced.moves).sum()),
            replaced_of: has_botzone.then(|| replaced.map(|replaced| replaced.of).sum()),
            fouls: sides.flat_map(|(side, tally)| tally.fouls[side].values()).sum(),
        })
    }

    pub fn write(&self, format: Format, mut output: impl Write) -> anyhow::Result<()> {
        let mut standings: Vec<Row> = (0..self.entrants.len()).filter_map(|index| self.row(index)).collect();
        let pairs = self.matchups.first().map_or(0, |(_, tally)| tally.pairs.len());
        if let (Format::Json, [_, _], [a, b]) = (format, self.entrants, &standings[..]) {
            let mut head_to_head = json!({
                "pairs": pairs, "levels_per_hand": a.levels_per_hand, "ci95": a.ci95, "win_rate": a.win_rate,
                "ms_per_move": [a.ms_per_move, b.ms_per_move], "fouls": [a.fouls, b.fouls],
            });
            if a.replaced.is_some() {
                head_to_head["replaced"] = json!([a.replaced, b.replaced]);
                head_to_head["replaced_of"] = json!([a.replaced_of, b.replaced_of]);
            }
            return Ok(writeln!(output, "{head_to_head}")?);
        }
        standings.sort_by(|a, b| b.levels_per_hand.total_cmp(&a.levels_per_hand));
        match format {
            Format::Json => Ok(writeln!(output, "{}", json!({"pairs": pairs, "standings": standings}))?),
            Format::Csv => csv(standings, output),
            Format::Table => Ok(table(&standings, self.unit, output)?),
        }
    }

    /// A line for each kind of foul of each entrant.
    pub fn fouls(&self) -> Vec<String> {
        let of = |(index, entrant): (usize, &Entrant)| {
            let mut counts = std::collections::BTreeMap::<&str, u32>::new();
            for (what, count) in self.matchups_of(index).flat_map(|(side, tally)| &tally.fouls[side]) {
                *counts.entry(what).or_default() += count;
            }
            counts.into_iter().map(|(what, count)| format!("{}: {count} × {what}", entrant.label)).collect::<Vec<_>>()
        };
        self.entrants.iter().enumerate().flat_map(of).collect()
    }
}

fn csv(standings: Vec<Row>, mut output: impl Write) -> anyhow::Result<()> {
    // Without a byte order mark, Excel reads the file in the system's code page.
    write!(output, "\u{feff}")?;
    let mut writer = csv::Writer::from_writer(output);
    for mut row in standings {
        // A spreadsheet would run an entry's name as a formula.
        if row.player.starts_with(['=', '+', '-', '@']) {
            row.player.insert(0, '\'');
        }
        writer.serialize(row)?;
    }
    Ok(writer.flush()?)
}

/// Names come last, where their widths can't push the figures out of line.
fn table(standings: &[Row], unit: &str, mut output: impl Write) -> std::io::Result<()> {
    let heading = if standings.iter().any(|row| row.replaced.is_some()) { "    moves replaced" } else { "" };
    writeln!(output, "  #   {unit:>6} a hand  hands won  ms a move  fouls{heading}  player")?;
    for (row, rank) in standings.iter().zip(1..) {
        let Row { levels_per_hand, ci95, ms_per_move, fouls, .. } = row;
        let won = 100.0 * row.win_rate;
        let player = row.player.replace(char::is_control, " ");
        let counts = row.replaced.zip(row.replaced_of).filter(|&(_, of)| of > 0);
        let replaced = counts.map(|(moves, of)| format!(" {moves} of {of}")).unwrap_or_default();
        let width = heading.len();
        write!(output, "{rank:3}  {levels_per_hand:+6.3} ± {ci95:5.3} {won:9.1}% {ms_per_move:10.3} {fouls:6}")?;
        writeln!(output, "{replaced:>width$}  {player}")?;
    }
    Ok(())
}
