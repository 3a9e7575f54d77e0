//! What an AI player remembers between turns. These modules hold data, and make no decisions.

pub(crate) mod ai;
pub(crate) mod assignments;
pub(crate) mod contacts;
pub(crate) mod jobs;
pub(crate) mod sites;
pub(crate) mod strategy;
pub(crate) mod survey;
pub(crate) mod war;
