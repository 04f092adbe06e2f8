//! Acting on what has been removed from the store: the room itself, a player, or some of a player's tokens.
//! An organiser's orders come the same way.

use paizhuo_protocol::{Code, PlayerId, Refusal};

use super::Task;
use crate::{
    room::inbox::no_such_room,
    store::{Removal, StoreError, with_timeout},
};

impl Task {
    pub(super) async fn apply_removal(&mut self, removal: Removal) {
        match removal {
            Removal::Room(_) => self.close(),
            Removal::Player(player) => self.expel(&player).await,
            Removal::Tokens(player) => self.check_tokens(&player).await,
            Removal::Orders(_) => {
                if let Err(error) = self.obey_orders().await {
                    self.on_store_error(&error);
                }
            }
        }
    }

    /// Ends a room that has been removed.
    pub(super) fn close(&mut self) {
        tracing::info!("closed a room that has been deleted");
        self.sockets.kick_if(|_| Some(no_such_room()));
        self.done = true;
    }

    /// Catches up with the players who were deleted, and the orders that were given, while the room was unloaded or paused.
    pub(super) async fn catch_up(&mut self) -> Result<(), StoreError> {
        let mut removed = self.log.store.removed_members(&self.log.room).await?;
        // The store doesn't list a room's watchers, so each one is looked up.
        for watch in self.room.state().roster().watches().all() {
            if !self.log.store.has_player(&watch.watcher).await? {
                removed.push(watch.watcher.clone());
            }
        }
        for player in removed {
            self.expel(&player).await;
        }
        self.obey_orders().await
    }

    async fn obey_orders(&mut self) -> Result<(), StoreError> {
        if self.room.state().roster().duplicate().is_some() {
            let orders = self.log.store.orders(&self.log.room).await?;
            if let Some(entry) = self.room.obey(&orders) {
                self.commit(entry, None).await;
            }
        }
        Ok(())
    }

    async fn expel(&mut self, player: &PlayerId) {
        let removed = || Refusal::new(Code::Removed, "you deleted your data, or whoever runs this server removed you");
        self.sockets.kick_if(|other| (other == player).then(removed));
        let was_named = self.room.erase_name(player);
        if let Some(entry) = self.room.expel(player) {
            tracing::info!("sent away a player who has been deleted");
            if !self.commit(entry, None).await {
                self.broadcast_room();
            }
            self.sync_roster().await;
        } else if was_named {
            self.broadcast_room();
        } else {
            return;
        }
        // The room may have written their name after the store erased it, so it is erased once more.
        let store = self.log.store.clone();
        let room = self.log.room.clone();
        let player = player.clone();
        tokio::spawn(async move {
            if let Err(error) = store.erase_name(&player, vec![room.clone()]).await {
                tracing::warn!(?room, %error, "can't take a deleted player's name out of the latest hand");
            }
        });
    }

    /// Sends away the devices of `player` that have been signed out.
    async fn check_tokens(&mut self, player: &PlayerId) {
        for (socket, token) in self.sockets.tokens_of(player) {
            // A player who has been deleted since has no tokens either, and must be told the real cause.
            let store = &self.log.store;
            let exists = match with_timeout(store.player(&token)).await {
                Ok(Some(_)) => continue,
                Ok(None) => store.has_player(player).await,
                Err(error) => Err(error),
            };
            match exists {
                Ok(true) => {
                    let refusal = Refusal::new(Code::BadToken, "this device was signed out; use a recovery code");
                    self.sockets.kick(socket, refusal);
                }
                Ok(false) => return self.expel(player).await,
                // The client connects again, and its `hello` checks the token.
                Err(_) => self.sockets.disconnect(socket),
            }
        }
    }
}
