//! Each real game as one reading of each target: at which costs it was played, and when its median player arrived.

use super::assumptions::{Assumptions, Route};
use crate::analysis::calibrate::calibrator::Calibrator;
use crate::experiment::{Cost, Target};
use crate::record::{GameRecord, Observation, PlayerRecord};
use crate::setup::dates::opening_formulas;
use crate::setup::{MeasuredSeats, has_gateways};
use crate::stats::Survival;
use crate::text::words::{listed, title};
use regent_rules::{Fault, Id, pacing};
use std::collections::{BTreeMap, BTreeSet};

/// Adjusted turns are kept in these parts of a turn.
const PARTS: f64 = 100.0;

pub struct Evidence {
    pub games: Vec<Played>,
    pub notes: Vec<String>,
    /// The last turn of a game, if the rules tell it.
    last_turn: Option<f64>,
}

pub struct Played {
    /// Of each of the levers' costs.
    pub values: BTreeMap<String, i32>,
    /// The logarithm of each lever's factor on the files' costs.
    pub positions: Vec<f64>,
    /// One for each target.
    pub arrivals: Vec<Option<SeenArrival>>,
}

#[derive(Clone, Copy, Debug)]
pub struct SeenArrival {
    pub turn: f64,
    /// If not, the game ended on that turn before half the players had arrived.
    pub arrived: bool,
}

impl Evidence {
    pub fn new(calibrator: &Calibrator, games: &[GameRecord], assumptions: &Assumptions) -> Result<Self, Fault> {
        let Calibrator { goal, levers, .. } = calibrator;
        let unlogged = Observation::default();
        let routes = routes(calibrator, assumptions);
        let length = assumptions
            .rules
            .map(|study| f64::from(opening_formulas(&study.compiled.rules, study.settings.scale).game_length()));
        let played_on = assumptions.rules.and_then(|study| study.settings.last_turn).map_or(0.0, f64::from);
        let last_turn = length.map(|length| length.max(played_on));
        let mut evidence = Self { games: Vec::new(), notes: Vec::new(), last_turn };
        let mut left_out = Vec::new();
        let mut used = Vec::new();
        for game in games {
            let seen = game.observed.as_ref().unwrap_or(&unlogged);
            if let Some(why) = objection(game, seen, goal.who, assumptions) {
                left_out.push(format!("{} is left out: {why}", game.name()));
                continue;
            }
            let value = |cost: &Cost| Ok((cost.key.clone(), value(seen, cost)?));
            let values = levers.costs().map(value).collect::<Result<_, Fault>>()?;
            let pace = length.zip(seen.length).map_or(1.0, |(own, its)| own / f64::from(its.max(1)));
            let arrivals = goal
                .targets
                .iter()
                .zip(&routes)
                .map(|(target, &route)| arrival(game, &target.era, goal.who, route, pace));
            let positions = levers.positions_of(&values);
            evidence.games.push(Played { values, positions, arrivals: arrivals.collect() });
            used.push((game, seen, pace));
        }
        if let Some((_, target)) =
            goal.targets.iter().enumerate().find(|(index, _)| evidence.of(*index).next().is_none())
        {
            let hint = left_out.first().cloned().unwrap_or("regent observe shows what each game dates".into());
            return Err(
                Fault::new(format!("no game dates {} for {}", title(&target.era), goal.who.describe())).hint(hint)
            );
        }
        evidence.notes = left_out.into_iter().map(|note| note + ".").collect();
        evidence.notes.extend(evidence.remarks(calibrator, &used, &routes));
        Ok(evidence)
    }

    /// Why no cost can reach a target that lies past the end of the game, unless the real games were played on past it.
    pub fn ends_before(&self, target: &Target) -> Option<String> {
        let seen = self.games.iter().flat_map(|game| game.arrivals.iter().flatten());
        let end = self.last_turn.filter(|&end| end < target.turn && seen.clone().all(|seen| seen.turn <= end))?;
        Some(format!("games end on turn {end}, before the target; regent calendar --fit --length TURNS lengthens them"))
    }

    /// The games that say something of a target.
    pub fn of(&self, target: usize) -> impl Iterator<Item = (&Played, SeenArrival)> + Clone {
        self.games.iter().filter_map(move |game| Some((game, game.arrivals[target]?)))
    }

    fn remarks(
        &self,
        calibrator: &Calibrator,
        used: &[(&GameRecord, &Observation, f64)],
        routes: &[Option<f64>],
    ) -> Vec<String> {
        let costs = || calibrator.levers.costs();
        let mut notes = Vec::new();
        let elsewhere = self.games.iter().filter(|game| costs().any(|cost| game.values[&cost.key] != cost.old)).count();
        if elsewhere > 0 {
            let all = self.games.len();
            notes.push(format!(
                "Played on other values than the files hold, and counted at their own: {elsewhere} of {all} games."
            ));
        }
        let columns =
            used.iter().flat_map(|(_, seen, _)| &seen.values).filter(|(_, value)| value.parse::<f64>().is_ok());
        let unused: BTreeSet<String> =
            columns.map(|(key, _)| key.clone()).filter(|key| !costs().any(|cost| names(key, cost))).collect();
        notes.extend(
            (!unused.is_empty()).then(|| format!("No target moves {}, so the fit passes over that.", listed(unused))),
        );
        let levels: BTreeSet<String> =
            used.iter().filter_map(|(_, seen, _)| seen.level.as_deref().map(title)).collect();
        notes.extend((levels.len() > 1).then(|| format!("Games on {} are pooled; --level picks one.", listed(levels))));
        if used.iter().any(|&(.., pace)| pace != 1.0) {
            notes.push("Games at another speed count by their share of that speed's length.".into());
        }
        for (target, route) in
            calibrator.goal.targets.iter().zip(routes).filter_map(|(it, route)| Some((it, (*route)?)))
        {
            if used
                .iter()
                .flat_map(|(game, ..)| &game.players)
                .any(|player| taken(player, &target.era, route).is_some())
            {
                notes.push(format!("Arrivals in {} are adjusted to a route of {route} techs.", title(&target.era)));
            }
        }
        let has_humans = used.iter().any(|(game, ..)| MeasuredSeats::Human.players(game).next().is_some());
        notes.extend(
            (has_humans && calibrator.goal.who == MeasuredSeats::Ai).then(|| "Human players are not counted.".into()),
        );
        notes
    }
}

fn objection(game: &GameRecord, seen: &Observation, who: MeasuredSeats, assumptions: &Assumptions) -> Option<String> {
    let scaled = assumptions.rules.map(|study| (&study.compiled.rules, study.settings.scale));
    let level = scaled.filter(|_| assumptions.is_level_chosen).map(|(rules, scale)| &rules.levels[scale.level].name);
    if let Some(doubt) = seen.doubts.first().filter(|_| !assumptions.keeps_doubtful) {
        return Some(format!("{doubt}; --keep-doubtful counts it anyway"));
    }
    if let Some((own, _)) = seen.level.as_ref().zip(level).filter(|(own, wanted)| own != wanted) {
        return Some(format!("it was played on {}", title(own)));
    }
    who.players(game).next().is_none().then(|| format!("it tells nothing of {}; see --who", who.describe()))
}

/// Whether a table's heading stands for a cost. A define may go by its bare name.
fn names(heading: &str, cost: &Cost) -> bool {
    [&cost.key, cost.key.trim_start_matches("define.")].iter().any(|key| key.eq_ignore_ascii_case(heading))
}

/// What the table says, or else what the files held when the game was first read.
fn value(seen: &Observation, cost: &Cost) -> Result<i32, Fault> {
    let Some((key, given)) = seen.values.iter().find(|(heading, _)| names(heading, cost)) else {
        return Ok(seen.files.get(&cost.key).copied().filter(|&value| value > 0).unwrap_or(cost.old));
    };
    let number = given.replace(',', ".").parse::<f64>().ok().filter(|value| *value >= 1.0 && value.fract() == 0.0);
    number.map(|value| value as i32).ok_or_else(|| {
        Fault::new(format!("{}: {key} is \"{given}\", which is not one whole number above 0", seen.name))
            .hint("games at different values need different names in a column game")
    })
}

fn routes(calibrator: &Calibrator, assumptions: &Assumptions) -> Vec<Option<f64>> {
    let rules = assumptions.rules.map(|study| &study.compiled.rules).filter(|_| assumptions.route != Route::Ignored);
    let counts = rules.map(pacing::count_eras).unwrap_or_default();
    let counted = |era: &str| {
        let count = counts.get(rules?.eras.find(era).ok()?.index().checked_sub(1)?)?;
        has_gateways(count).then(|| count.mid())
    };
    let route = |(index, target): (usize, &Target)| match assumptions.route {
        Route::Given(techs) if index == 0 => Some(techs),
        _ => counted(&target.era),
    };
    calibrator.goal.targets.iter().enumerate().map(route).collect()
}

/// A count far from the usual is that of a log which missed some techs.
fn taken(player: &PlayerRecord, era: &str, route: f64) -> Option<f64> {
    player.routes.get(era).map(|&techs| f64::from(techs)).filter(|techs| (route / 1.5..=route * 1.5).contains(techs))
}

/// As if every player had taken the usual route, in a game of the usual length.
fn arrival(game: &GameRecord, era: &str, who: MeasuredSeats, route: Option<f64>, pace: f64) -> Option<SeenArrival> {
    let parts = |turn: f64| (turn * PARTS).round() as i32;
    let player = |player: &PlayerRecord| {
        let detour = route.and_then(|route| Some(taken(player, era, route)? / route)).unwrap_or(1.0);
        let arrival =
            player.era_turns.get(era).map(|&turn| (era.to_owned(), parts((f64::from(turn) - game.lag()) / detour)));
        let eliminated = player.eliminated.map(|turn| parts(turn.into()));
        PlayerRecord {
            role: player.role,
            colony_of: player.colony_of,
            eliminated,
            era_turns: arrival.into_iter().collect(),
            ..PlayerRecord::default()
        }
    };
    let last_turn = Some(parts(game.last_seen().into()));
    let adjusted =
        GameRecord { last_turn, players: game.players.iter().map(player).collect(), ..GameRecord::default() };
    let waits = who.waits(&adjusted, era);
    let end = waits.iter().map(|wait| wait.turn).max().filter(|&end| end > 0 && game.dates(era))?;
    let median = Survival::new(&[waits]).quantile(0.5);
    Some(SeenArrival { turn: (pace * median.unwrap_or(end.into()) / PARTS).max(0.5), arrived: median.is_some() })
}
