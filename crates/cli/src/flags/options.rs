//! `--option`, which belongs to two groups: an option may choose records of the rules, and may change the table.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use regent_game::GameOption;
use regent_rules::Fault;
use regent_rules::source::option_switch;

const ID: &str = "options";

#[derive(Clone, Debug, Default)]
pub struct OptionFlags(pub Vec<String>);

impl OptionFlags {
    /// The engine's options among them, sorted and without repeats. Any other has to be one of `deciding`, on which
    /// records of the rules depend.
    pub fn for_the_engine<'a>(
        &self,
        deciding: impl IntoIterator<Item = &'a String> + Copy,
    ) -> Result<Vec<GameOption>, Fault> {
        let names = || deciding.into_iter().map(String::as_str);
        let mut options = Vec::new();
        for given in &self.0 {
            let (name, is_on) = option_switch(given);
            match GameOption::find(&name) {
                Ok(option) => {
                    options.retain(|&other| other != option);
                    options.extend(is_on.then_some(option));
                }
                Err(_) if names().any(|own| own == name) => {}
                Err(_) => {
                    let known = GameOption::ALL.iter().map(|option| option.name()).chain(names());
                    return Err(Fault::new(format!("unknown game option \"{given}\"")).suggest(given, known));
                }
            }
        }
        options.sort();
        Ok(options)
    }

    /// The names of those that are switched on.
    pub fn names(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|given| option_switch(given)).filter(|(_, is_on)| *is_on).map(|(name, _)| name)
    }
}

impl Args for OptionFlags {
    fn augment_args(command: Command) -> Command {
        if command.get_arguments().any(|argument| argument.get_id() == ID) {
            return command;
        }
        let help = "A game option, such as aggressive-ai, or one of the mod's that chooses its records; repeatable";
        let flag = Arg::new(ID).long("option").value_name("NAME").value_delimiter(',');
        command.arg(flag.action(ArgAction::Append).help(help))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OptionFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self(matches.get_many(ID).into_iter().flatten().cloned().collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
