//! How far a simulation can be trusted, for the terminal.

use super::columns::bullet;
use regent_rules::trust::Trust;

pub fn trust_verdict(trust: &Trust) -> String {
    let reasons = trust.reasons.iter().map(|reason| bullet(reason));
    [trust.verdict.replace(". ", ".\n")].into_iter().chain(reasons).collect::<Vec<_>>().join("\n")
}
