//! Makes the user's own Civ4 write records of its games.

use crate::batch::on_the_expansion;
use regent_formats::edit::{Applied, ApplyError, Places};
use regent_formats::{Recipe, recorder};
use std::path::PathBuf;

pub fn add_recorder(rules: Recipe) -> Result<Applied, ApplyError> {
    // A game that is only a base is never written.
    let rules = if rules.is_builtin() { rules } else { on_the_expansion(rules) };
    let places = Places { here: Some(".".into()), backups: None, overlay: PathBuf::new() };
    recorder::install(&rules.load()?, &rules.rules, &places)
}
