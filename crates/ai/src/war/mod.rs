//! Whom to fight, when, and where.

pub(crate) mod city_states;
pub(crate) mod fronts;
pub(crate) mod plans;
pub(crate) mod turn;
