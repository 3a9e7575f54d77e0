//! The lab on made-up games whose true answer is known. One test binary, to save linking.

mod calibration;
mod comparison;
mod coverage;
mod ladder;
mod made_up;
mod observed;
mod runs;
mod synthetic;
mod tournament;
