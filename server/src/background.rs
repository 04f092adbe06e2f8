//! Long work that must not slow a table.

use std::thread;

use tokio::sync::oneshot;

/// Runs `job` on a thread of its own, to its end even if the caller hangs up. None if it panics or can't start.
pub async fn run<T: Send + 'static>(name: &str, job: impl FnOnce() -> T + Send + 'static) -> Option<T> {
    let (done, outcome) = oneshot::channel();
    let work = move || {
        // On Linux this lowers the one thread, so that card tables come first on a single core too.
        #[cfg(target_os = "linux")]
        let _ = rustix::process::nice(10);
        drop(done.send(job()));
    };
    thread::Builder::new().name(name.to_owned()).spawn(work).ok()?;
    outcome.await.ok()
}
