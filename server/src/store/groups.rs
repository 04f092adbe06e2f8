//! The tile puzzle's groups, and their members.

use paizhuo_protocol::{Name, Player, PlayerId};

use super::{Store, StoreError, players::stored_name, statement::Statement};
use crate::limits::{MAX_GROUP_MEMBERS, MAX_GROUPS_PER_PLAYER};

pub struct StoredGroup {
    pub id: String,
    pub name: Name,
    pub closed: bool,
    /// In the order of joining, and never empty. The first is the owner.
    pub members: Vec<Player>,
}

impl StoredGroup {
    pub fn member_ids(&self) -> Vec<PlayerId> {
        self.members.iter().map(|member| member.id.clone()).collect()
    }

    pub fn has(&self, player: &PlayerId) -> bool {
        self.members.iter().any(|member| member.id == *player)
    }
}

/// The writes that add a member if the limits allow it. The first two keep other servers from counting meanwhile.
fn admit(id: &str, PlayerId(player): &PlayerId) -> [Statement; 3] {
    let insert = Statement::new(
        "INSERT INTO group_members (group_id, player, number)
         SELECT id, $2, (SELECT COALESCE(MAX(number), 0) + 1 FROM group_members WHERE group_id = $1) FROM puzzle_groups
         WHERE id = $1 AND closed = 0 AND (SELECT COUNT(*) FROM group_members WHERE group_id = $1) < $3
             AND (SELECT COUNT(*) FROM group_members WHERE player = $2) < $4
         ON CONFLICT DO NOTHING",
    );
    [
        Statement::new("UPDATE players SET name = name WHERE id = $1").bind(player.as_str()),
        lock(id),
        insert.bind(id).bind(player.as_str()).bind(MAX_GROUP_MEMBERS as i64).bind(MAX_GROUPS_PER_PLAYER as i64),
    ]
}

fn lock(id: &str) -> Statement {
    Statement::new("UPDATE puzzle_groups SET name = name WHERE id = $1").bind(id)
}

fn delete_if_empty(id: &str) -> Statement {
    Statement::new(
        "DELETE FROM puzzle_groups WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM group_members WHERE group_id = $1)",
    )
    .bind(id)
}

fn delete_member(id: &str, PlayerId(player): &PlayerId) -> Statement {
    Statement::new("DELETE FROM group_members WHERE group_id = $1 AND player = $2").bind(id).bind(player.as_str())
}

fn set_closed(id: &str, closed: bool) -> Statement {
    Statement::new("UPDATE puzzle_groups SET closed = $2 WHERE id = $1").bind(id).bind(i64::from(closed))
}

impl Store {
    /// It makes nothing if `maker` is in as many groups as one may be.
    pub async fn create_group(&self, id: &str, name: &Name, maker: &PlayerId) -> Result<(), StoreError> {
        let insert = Statement::new("INSERT INTO puzzle_groups (id, name, closed) VALUES ($1, $2, 0)");
        let writes = [insert.bind(id).bind(name.as_str())].into_iter().chain(admit(id, maker));
        self.writer.write(writes.chain([delete_if_empty(id)]).collect()).await
    }

    pub async fn group(&self, id: &str) -> Result<Option<StoredGroup>, StoreError> {
        let query = sqlx::query_as(
            "SELECT puzzle_groups.name, closed, player, (SELECT name FROM players WHERE players.id = player)
             FROM puzzle_groups JOIN group_members ON group_id = id WHERE id = $1 ORDER BY number",
        );
        let rows: Vec<(String, i64, String, String)> = query.bind(id).fetch_all(&self.lists).await?;
        let Some((name, closed, ..)) = rows.first().cloned() else { return Ok(None) };
        let member = |(_, _, id, name)| Ok(Player { id: PlayerId(id), name: stored_name(name)? });
        let members = rows.into_iter().map(member).collect::<Result<_, StoreError>>()?;
        Ok(Some(StoredGroup { id: id.to_owned(), name: stored_name(name)?, closed: closed != 0, members }))
    }

    /// The ids of a player's groups, by name.
    pub async fn groups_of(&self, PlayerId(player): &PlayerId) -> Result<Vec<String>, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM group_members JOIN puzzle_groups ON id = group_id WHERE player = $1 ORDER BY name, id",
        );
        Ok(query.bind(player).fetch_all(&self.lists).await?)
    }

    /// It does nothing if the group is closed or full, or if the player is in as many groups as one may be.
    pub async fn join_group(&self, id: &str, player: &PlayerId) -> Result<(), StoreError> {
        self.writer.write(admit(id, player).into()).await
    }

    /// The group goes with its last member.
    pub async fn leave_group(&self, id: &str, player: &PlayerId) -> Result<(), StoreError> {
        self.writer.write(vec![lock(id), delete_member(id, player), delete_if_empty(id)]).await
    }

    /// The group closes too: whoever is removed still has its link.
    pub async fn remove_from_group(&self, id: &str, player: &PlayerId) -> Result<(), StoreError> {
        self.writer.write(vec![set_closed(id, true), delete_member(id, player)]).await
    }

    pub async fn change_group(&self, id: &str, name: Option<Name>, closed: Option<bool>) -> Result<(), StoreError> {
        let rename = |name: Name| {
            Statement::new("UPDATE puzzle_groups SET name = $2 WHERE id = $1").bind(id).bind(name.as_str())
        };
        self.writer
            .write(name.map(rename).into_iter().chain(closed.map(|closed| set_closed(id, closed))).collect())
            .await
    }

    pub async fn remove_group(&self, id: &str) -> Result<(), StoreError> {
        self.writer.write(vec![Statement::new("DELETE FROM puzzle_groups WHERE id = $1").bind(id)]).await
    }

    pub(super) async fn leave_all_groups(&self, player: &PlayerId) -> Result<(), StoreError> {
        for id in self.groups_of(player).await? {
            self.leave_group(&id, player).await?;
        }
        Ok(())
    }

    /// Deletes the groups whose members have all expired.
    pub async fn expire_groups(&self) -> Result<(), StoreError> {
        let query = sqlx::query_scalar(
            "SELECT id FROM puzzle_groups WHERE NOT EXISTS (SELECT 1 FROM group_members WHERE group_id = id)",
        );
        self.write_for_each(query.fetch_all(&self.lists).await?, |id: &String| [delete_if_empty(id)]).await.map(drop)
    }
}
