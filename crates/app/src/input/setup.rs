//! Who plays, on what map and at what pace, and when the game stops. What a request leaves out is the ruleset's standard.

use super::options::engine_options;
use regent_game::{MapKind, Settings, VictoryKind};
use regent_rules::formula::{Formulas, Role, Scale};
use regent_rules::{Fault, LeaderId, Named, RecordId, Ruleset, Table};
use regent_study::setup::usual_players;

pub const MOST_TURNS: i64 = 100_000;

#[derive(Clone, Debug, Default)]
pub struct ScaleRequest {
    pub level: Option<String>,
    pub speed: Option<String>,
    pub world: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct SetupRequest {
    pub scale: ScaleRequest,
    pub start_era: Option<String>,
    pub map: Option<String>,
    pub players: Option<usize>,
    pub leaders: Vec<String>,
    pub teams: Vec<usize>,
    pub human_seats: Option<usize>,
    pub turns: Option<i32>,
    pub victories: Vec<String>,
}

impl ScaleRequest {
    pub(crate) fn or(self, other: &Self) -> Self {
        let Self { level, speed, world } = other.clone();
        Self { level: self.level.or(level), speed: self.speed.or(speed), world: self.world.or(world) }
    }
    pub fn scale(&self, rules: &Ruleset) -> Result<Scale, Fault> {
        let standard = Scale::standard(rules);
        Ok(Scale {
            level: chosen(&rules.levels, &self.level)?.unwrap_or(standard.level),
            speed: chosen(&rules.speeds, &self.speed)?.unwrap_or(standard.speed),
            world: chosen(&rules.worlds, &self.world)?.unwrap_or(standard.world),
            ..standard
        })
    }
}

impl SetupRequest {
    /// Checks the setup against the rules. `options` are the recipe's.
    pub fn settings(&self, rules: &Ruleset, options: &[String]) -> Result<Settings, Fault> {
        if self.turns.is_some_and(|last| !(1..=MOST_TURNS).contains(&last.into())) {
            return Err(Fault::new(format!("a game has 1 to {MOST_TURNS} turns")));
        }
        let standard = Settings::standard(rules);
        let start_era = chosen(&rules.eras, &self.start_era)?.unwrap_or(standard.scale.start_era);
        let scale = Scale { start_era, ..self.scale.scale(rules)? };
        let mut options = engine_options(options, &rules.pacing.deciding_options)?;
        options.extend(standard.options);
        options.sort();
        options.dedup();
        let settings = Settings {
            scale,
            map: self.map.as_deref().map_or(Ok(standard.map), |name| find_map(rules, name))?,
            players: self.players.unwrap_or(usual_players(&rules.worlds[scale.world], self.leaders.len(), &self.teams)),
            human_seats: self.human_seats.unwrap_or(standard.human_seats),
            leaders: self.leaders.iter().map(|name| find_leader(rules, name)).collect::<Result<_, _>>()?,
            teams: self.teams.clone(),
            options,
            victories: match &self.victories[..] {
                [] => standard.victories,
                [only] if only.eq_ignore_ascii_case("none") => Vec::new(),
                names => as_set(names, VictoryKind::find)?,
            },
            last_turn: self.turns,
        };
        check(rules, &settings)?;
        check_start(rules, &settings)?;
        Ok(settings)
    }
}

/// The engine's own check, in terms of the flag that would put it right.
fn check(rules: &Ruleset, settings: &Settings) -> Result<(), Fault> {
    let Settings { players, human_seats, .. } = *settings;
    if (1..human_seats).contains(&players) {
        let cause = format!("{human_seats} players cannot have a human's handicaps in a game of {players}");
        return Err(Fault::new(cause).hint("give fewer --human-seats, or more --players"));
    }
    let Err(fault) = settings.check(rules) else { return Ok(()) };
    let depends_on = |change: &dyn Fn(&mut Settings)| {
        let mut changed = settings.clone();
        change(&mut changed);
        changed.check(rules).err().is_none_or(|other| other.cause != fault.cause)
    };
    let hint = match () {
        () if fault.hint.is_some() => return Err(fault),
        () if depends_on(&|it| it.teams.clear()) => "give --teams the size of each team, as 2,2, and enough --players",
        () if depends_on(&|it| it.leaders.clear()) => "name other or fewer --leaders, or give more --players",
        () if depends_on(&|it| it.options.clear()) => "leave out an --option, or give --option NAME=off",
        () if depends_on(&|it| it.players = if players == 1 { 2 } else { 1 }) => {
            "give --players a number in that range, or choose another --world"
        }
        () if !rules.is_playable_level(settings.scale.level) => "`regent levels` lists those that --level takes",
        () => "correct that in the rules, or choose another --world, --speed or --level",
    };
    Err(fault.hint(hint))
}

pub(crate) fn find_leader(rules: &Ruleset, name: &str) -> Result<LeaderId, Fault> {
    let listed = |fault: Fault| Fault { hint: fault.hint.or(Some("`regent leaders` lists them".into())), ..fault };
    rules.leaders.find(name).map_err(listed)
}

fn chosen<I: RecordId, T: Named>(table: &Table<I, T>, name: &Option<String>) -> Result<Option<I>, Fault> {
    name.as_deref().map(|name| table.find(name)).transpose()
}

/// A game that starts in a later era starts on a later turn.
pub(crate) fn check_start(rules: &Ruleset, settings: &Settings) -> Result<(), Fault> {
    let era = settings.scale.start_era;
    let formulas = Formulas::new(rules, settings.scale, Role::Human, era);
    let first = formulas.start_turn();
    let last = settings.last_turn.unwrap_or_else(|| formulas.game_length());
    if first <= 0 || last > first {
        return Ok(());
    }
    let cause = format!("a game in {} starts on turn {first}, so it cannot stop on turn {last}", rules.eras[era].name);
    Err(Fault::new(cause)
        .hint(format!("--turns names the last turn: for 100 turns of play give {}", first.saturating_add(100))))
}

/// Sorted and without repeats, so that the order of the names does not make one setup look like two.
fn as_set<T: Ord>(names: &[String], find: fn(&str) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
    let mut choices = names.iter().map(|name| find(name)).collect::<Result<Vec<_>, _>>()?;
    choices.sort();
    choices.dedup();
    Ok(choices)
}

fn find_map(rules: &Ruleset, name: &str) -> Result<MapKind, Fault> {
    MapKind::find(name).map_err(|fault| match rules.worlds.find(name) {
        Ok(_) => fault.hint(format!("for the map's size, write --world {name}")),
        Err(_) => fault,
    })
}
