//! Several servers on PostgreSQL. These need Linux, PostgreSQL and HAProxy, so they run with `cargo test -- --ignored`.

mod cluster;
mod failures;
mod fence;
mod moving;
mod same;
mod tournaments;
