//! The queue for dealing puzzles: one at a time, with addresses taking turns.

use std::{net::IpAddr, sync::Arc};

use paizhuo_protocol::{Code, Refusal};
use tokio::sync::Mutex;

use crate::limits::{KeyedGuard, KeyedMutex, WAITING_PUZZLES, address_key};

pub struct DealingQueue {
    by_address: KeyedMutex<IpAddr>,
    /// Each address has at most one request waiting for this lock.
    dealing: Arc<Mutex<()>>,
}

impl DealingQueue {
    pub fn new() -> DealingQueue {
        DealingQueue { by_address: KeyedMutex::new(), dealing: Arc::default() }
    }

    /// Waits for the right to deal one puzzle, which lasts until it is dropped.
    pub async fn turn(&self, address: IpAddr) -> Result<[KeyedGuard; 2], Refusal> {
        let busy = || {
            metrics::counter!("paizhuo_limited_total", "limit" => "waiting puzzles").increment(1);
            Refusal::new(Code::RateLimited, "the server is busy dealing your other puzzles; try again in a moment")
        };
        let own = self.by_address.lock_unless_crowded(WAITING_PUZZLES, address_key(address)).await.ok_or_else(busy)?;
        Ok([own, self.dealing.clone().lock_owned().await])
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn an_address_with_a_full_queue_is_refused_and_another_waits_for_only_one_of_its_deals() {
        let queue = DealingQueue::new();
        let ask = |number: u8| Box::pin(queue.turn([192, 0, 2, number].into()));
        let dealing = ask(1).now_or_never().unwrap().unwrap();
        let mut waiting: Vec<_> = (1..WAITING_PUZZLES).map(|_| ask(1)).chain([ask(2)]).collect();
        let mut served = || waiting.iter_mut().position(|turn| turn.now_or_never().is_some());
        assert_eq!(served(), None);
        assert!(ask(1).now_or_never().unwrap().is_err_and(|refusal| refusal.is(Code::RateLimited)));
        drop(dealing);
        assert_eq!(served(), Some(WAITING_PUZZLES - 1));
    }
}
