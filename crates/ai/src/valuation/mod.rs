//! What things are worth, judged by their effects and never by their names.

mod bases;
pub(crate) mod buildings;
pub(crate) mod civics;
pub(crate) mod corporations;
pub(crate) mod effects;
mod needs;
pub(crate) mod resources;
pub(crate) mod techs;
pub(crate) mod valuer;
pub(crate) mod yields;
