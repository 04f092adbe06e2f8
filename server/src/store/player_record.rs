//! A player's record. It is counted from the lines of their score sheets, so it goes when those go.

use std::{cmp::Reverse, collections::HashMap};

use paizhuo_protocol::{HandTally, PartnerTally, PlayerId, PlayerRecord};
use paizhuo_shengji::Seat;

use super::{Store, StoreError, matches::score_line, players::stored_name};

/// The most hands that are counted.
const HANDS: usize = 1000;
/// The most partners that are named.
const PARTNERS: usize = 50;

fn count(tally: &mut HandTally, won: bool) {
    tally.played += 1;
    tally.won += u32::from(won);
}

impl Store {
    /// A hand counts for whoever had a seat when it was finished. A tryout's has no match, and so counts for nobody.
    pub async fn player_record(&self, player: &PlayerId) -> Result<PlayerRecord, StoreError> {
        let query = sqlx::query_as(
            "SELECT line, players FROM hands WHERE id IN
                 (SELECT id FROM match_players JOIN hands ON hands.match_id = match_players.match_id
                  WHERE player = $1 AND players LIKE '%' || player || '%' ORDER BY finished_at DESC LIMIT $2)
             ORDER BY finished_at DESC",
        );
        let hands: Vec<(String, String)> = query.bind(&player.0).bind(HANDS as i64 + 1).fetch_all(&self.lists).await?;
        let mut guests = self.guests_met_by(player).await?;
        let mut record = PlayerRecord { more: hands.len() > HANDS, ..PlayerRecord::default() };
        for (line, players) in hands.into_iter().take(HANDS) {
            let line = score_line((line, None))?;
            let players: Vec<PlayerId> = serde_json::from_str(&players)?;
            // A hand that was forfeited before it had a banker had no sides.
            let Some((own, banker)) = players.iter().position(|id| id == player).zip(line.banker) else { continue };
            let banks = |place: usize| line.bankers.iter().copied().map(Seat::index).any(|seat| seat == place);
            let won = banks(own) == line.held;
            let role = match banks(own) {
                true if own == banker.index() => &mut record.banker,
                true => &mut record.with_banker,
                false => &mut record.attacker,
            };
            count(role, won);
            record.hands += 1;
            let mut with_ai = false;
            for (_, id) in players.iter().enumerate().filter(|&(place, _)| place != own && banks(place) == banks(own)) {
                match guests.get_mut(id) {
                    Some(partner) => count(&mut partner.hands, won),
                    // The AI is no guest. A deleted player is none either, but their id is blank.
                    None => with_ai |= !id.0.is_empty(),
                }
            }
            if with_ai {
                count(&mut record.with_ai, won);
            }
        }
        record.partners = guests.into_values().filter(|partner| partner.hands.played > 0).collect();
        record.partners.sort_by_cached_key(|PartnerTally { name, hands }| {
            (Reverse((hands.played, hands.won)), name.as_str().to_owned())
        });
        record.partners.truncate(PARTNERS);
        Ok(record)
    }

    /// The people and bots who have been in a match with `player`, each with no hands counted yet.
    async fn guests_met_by(&self, PlayerId(id): &PlayerId) -> Result<HashMap<PlayerId, PartnerTally>, StoreError> {
        let query = sqlx::query_as(
            "SELECT id, name FROM players WHERE id IN (SELECT other.player FROM match_players AS own
                 JOIN match_players AS other ON other.match_id = own.match_id WHERE own.player = $1)",
        );
        let read =
            |(id, name)| Ok((PlayerId(id), PartnerTally { name: stored_name(name)?, hands: HandTally::default() }));
        query.bind(id).fetch_all(&self.lists).await?.into_iter().map(read).collect()
    }
}
