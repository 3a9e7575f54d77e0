//! Property tests that try the same cases every time. The AI's tests use this too.

use proptest::test_runner::{Config, RngSeed};

/// So many cases, unless `PROPTEST_CASES` gives another number.
pub fn config(cases: u32) -> Config {
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { Config::default().cases } else { cases };
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
