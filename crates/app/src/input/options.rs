//! Game options, which may choose records of the rules and may change a game's setup.

use regent_game::GameOption;
use regent_rules::Fault;
use regent_rules::source::option_switch;

/// The engine's options among the switches, sorted and without repeats. Any other has to be one of `deciding`, on which
/// records of the rules depend.
pub fn engine_options<'a>(
    switches: &[String],
    deciding: impl IntoIterator<Item = &'a String> + Copy,
) -> Result<Vec<GameOption>, Fault> {
    let names = || deciding.into_iter().map(String::as_str);
    let mut options = Vec::new();
    for given in switches {
        let (name, is_on) = option_switch(given);
        match GameOption::find(&name) {
            Ok(option) => {
                options.retain(|&other| other != option);
                options.extend(is_on.then_some(option));
            }
            Err(_) if names().any(|own| own == name) => {}
            Err(_) => {
                let known: Vec<&str> = GameOption::ALL.iter().map(|option| option.name()).chain(names()).collect();
                let valid = format!("valid: {}", known.join(", "));
                return Err(Fault::new(format!("unknown game option \"{given}\"")).hint(valid).suggest(given, known));
            }
        }
    }
    options.sort();
    Ok(options)
}
