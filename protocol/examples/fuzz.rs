//! Runs the check that `$CHECK` names: under libFuzzer when `scripts/fuzz` builds it, and otherwise on the files given.

#![cfg_attr(fuzzing, no_main)]

#[path = "../tests/parsers/checks.rs"]
mod checks;

use std::{env, sync::LazyLock};

static CHECK: LazyLock<checks::Check> = LazyLock::new(|| {
    let named = checks::CHECKS.into_iter().find(|(name, _)| env::var("CHECK").is_ok_and(|wanted| wanted == *name));
    named.expect("set CHECK to cards, messages or maps").1
});

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| CHECK(bytes));

#[cfg(not(fuzzing))]
fn main() -> std::io::Result<()> {
    env::args().skip(1).try_for_each(|file| std::fs::read(file).map(|bytes| CHECK(&bytes)))
}
