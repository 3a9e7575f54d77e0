//! The lab on made-up games whose true answer is known. One test binary, to save linking.

mod agreement;
mod calibration;
mod comparison;
mod coverage;
mod ladder;
mod made_up;
mod observed;
mod patch;
#[path = "../../../formats/tests/common/reference.rs"]
mod reference;
mod runs;
mod support;
mod synthetic;
mod tournament;
mod trial;
mod worth;
