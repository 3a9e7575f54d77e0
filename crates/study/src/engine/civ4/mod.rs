//! The real code of Beyond the Sword, without a screen, and the records that Regent's recorder writes in any Civ4.

mod charges;
mod folder;
mod play;
mod record;
mod request;

pub(crate) use charges::check_charges;
pub use play::Civ4;
pub(crate) use request::other_values;
