//! `regent work`: what a cluster's worker runs. It is between two copies of one version, and so no public command.

use crate::outcome::{Outcome, Verdict};
use clap::Args;
use regent_rules::Fault;
use std::io::{self, Read, Write};

#[derive(Args)]
pub struct Work {
    seeds: Vec<u64>,
}

impl Work {
    pub fn run(self) -> Outcome {
        let broken = |error: io::Error| Fault::new(format!("the worker's pipe broke: {error}"));
        let mut order = Vec::new();
        let mut out = io::stdout().lock();
        io::stdin().read_to_end(&mut order).map_err(broken)?;
        regent_study::engine::work(&order, &self.seeds, |report| {
            serde_json::to_writer(&mut out, report)
                .map_err(io::Error::from)
                .and_then(|()| writeln!(out))
                .map_err(broken)
        })?;
        Ok(Verdict::Done)
    }
}
