//! Dealing with other leaders. The game says what each would give and what it is worth; these modules decide what to
//! ask.

pub(crate) mod answers;
mod bargain;
pub(crate) mod city_states;
mod peace;
mod requests;
mod talks;
mod trades;
pub(crate) mod turn;
mod vassals;
