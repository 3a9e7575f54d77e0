//! Batches of games, their statistics, and calibration. Internal to Regent: nothing here is a stable interface.
//!
//! The modules are layers, and each imports only from those below it:
//!
//! | Layer | Job |
//! | --- | --- |
//! | [`observe`], [`calendar`] | Real games' logs, and calendars. Both can read a run's findings |
//! | [`findings`] | A run's answer, as `result.json`, CSV and Markdown |
//! | [`analysis`] | The kinds of study: simulate, compare, calibrate, ladder, tournament |
//! | [`run`] | Plays games on demand and keeps each in a folder, so that none is played twice |
//! | [`experiment`] | What to play and why |
//! | [`engine`] | What plays a game, on threads or on a cluster |
//! | [`setup`] | A game's setup, by name |
//! | [`record`] | What is stored of a game |
//! | [`stats`], [`text`] | Statistics and wording |

pub mod analysis;
pub mod calendar;
pub mod engine;
pub mod experiment;
pub mod findings;
pub mod observe;
pub mod record;
pub mod run;
pub mod setup;
pub mod stats;
pub mod text;
