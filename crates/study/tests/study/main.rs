//! The lab on made-up games whose true answer is known. One test binary, to save linking.

mod calibration;
mod coverage;
mod runs;
mod synthetic;
mod tournament;
