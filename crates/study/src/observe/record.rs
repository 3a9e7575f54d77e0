//! A logged game in the rules' own names.

use super::doubts;
use super::observer::Gathered;
use crate::experiment::Study;
use crate::record::{GameRecord, Observation, PlayerRecord, SeatRole};
use crate::setup::dates::{dated_turn, opening_formulas};
use crate::text::words::{TECH_COUNT, listed, title};
use regent_formats::logs::{DisplayNames, Event, Format, LoggedGame, LoggedPlayer, When};
use regent_rules::source::Kind;
use regent_rules::{EraId, Fault, Id, TechId, nearest};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// A log that begins by this turn has missed no arrival.
const START: i32 = 10;

pub struct Interpreter<'a> {
    pub rules: Option<&'a Study>,
    pub names: &'a DisplayNames,
    pub format: Format,
    pub path: &'a Path,
    pub gathered: &'a mut Gathered,
}

pub fn name(path: &Path, index: usize, games: usize, label: Option<&str>) -> String {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    match label.filter(|label| !label.is_empty()) {
        Some(label) => format!("{file}: {label}"),
        None if games > 1 => format!("{file}: {}", index + 1),
        None => file.into(),
    }
}

impl Interpreter<'_> {
    pub fn records(&mut self, games: &[LoggedGame]) -> Result<Vec<GameRecord>, Fault> {
        if self.rules.is_none() && self.format != Format::Table {
            let cause =
                format!("is a {}, which needs the game's own rules and not a real engine's", self.format.name());
            return Err(Fault::new(cause).in_file(self.path.display(), None));
        }
        let played = games.iter().enumerate().filter(|(_, game)| !game.players.is_empty());
        played
            .map(|(index, game)| self.record(game, name(self.path, index, games.len(), game.label.as_deref())))
            .collect()
    }

    fn record(&mut self, game: &LoggedGame, name: String) -> Result<GameRecord, Fault> {
        let mut seen = Observation {
            name,
            log: self.format.name().into(),
            first_turn: game.first_turn,
            step: game.step,
            level: self.setting(Kind::Level, &game.level),
            speed: self.setting(Kind::Speed, &game.speed),
            world: self.setting(Kind::World, &game.world),
            length: game.length,
            values: game.values.clone(),
            ..Observation::default()
        };
        let techs = self.techs(game);
        if let Some(study) = self.rules {
            doubts::examine(study, game, &techs, &mut seen);
        }
        let starters: Vec<_> = game.players.iter().filter(|player| self.is_civilization(player)).collect();
        let players = starters.iter().map(|player| self.player(player, &techs, &seen));
        let players = players.collect::<Result<Vec<_>, _>>()?;
        seen.undated = self.undated(game, &techs);
        players.iter().try_for_each(|player| self.check_order(player, &seen))?;
        let arrivals = players.iter().flat_map(|player| player.era_turns.values().copied());
        let last_turn = arrivals.fold(game.last_turn, i32::max);
        let victory = game.victory.clone();
        let winner = game.winner.filter(|_| players.len() == game.players.len());
        let record = GameRecord {
            format: GameRecord::FORMAT,
            turns: last_turn,
            victory,
            winner,
            players,
            ..GameRecord::default()
        };
        Ok(GameRecord { last_turn: Some(last_turn), observed: Some(seen), ..record })
    }

    /// A name that the rules lack is kept as it is.
    fn setting(&mut self, kind: Kind, given: &Option<String>) -> Option<String> {
        given.as_ref().map(|given| self.names.find(kind, given).unwrap_or_else(|| self.unresolved(given)))
    }

    fn unresolved(&mut self, name: &str) -> String {
        if self.rules.is_some() {
            *self.gathered.unresolved.entry(name.into()).or_default() += 1;
        }
        name.into()
    }

    /// Two techs may share a name. If they share their era too, either will do.
    fn techs<'g>(&self, game: &'g LoggedGame) -> BTreeMap<&'g str, TechId> {
        let Some(rules) = self.rules.map(|study| &study.compiled.rules) else { return BTreeMap::new() };
        let events = game.players.iter().flat_map(|player| &player.events);
        let names =
            events.filter_map(|(_, event)| if let Event::Tech(name) = event { Some(name.as_str()) } else { None });
        let tech = |types: &BTreeSet<String>| {
            let ids: Vec<TechId> = types.iter().filter_map(|name| rules.techs.find(name).ok()).collect();
            ids.first().copied().filter(|&first| ids.iter().all(|&id| rules.techs[id].era == rules.techs[first].era))
        };
        let resolved = self.names.resolve(Kind::Tech, &names.collect());
        resolved.into_iter().filter_map(|(name, types)| Some((name, tech(types)?))).collect()
    }

    fn is_civilization(&self, player: &LoggedPlayer) -> bool {
        let (Some(study), Format::Bbai) = (self.rules, self.format) else { return true };
        let civ = self.names.find(Kind::Civilization, &player.name).and_then(|name| study.source.record(&name));
        let is_set =
            |field: &str| civ.and_then(|civ| civ.child(field)).is_some_and(|it| it.text == "1" || it.text == "true");
        civ.is_none() || is_set("bAIPlayable") || is_set("bPlayable")
    }

    fn player(
        &mut self,
        logged: &LoggedPlayer,
        techs: &BTreeMap<&str, TechId>,
        seen: &Observation,
    ) -> Result<PlayerRecord, Fault> {
        let by_seat =
            || logged.id.zip(self.rules).is_some_and(|(id, study)| (id as usize) < study.settings.human_seats);
        let role = if logged.is_human.unwrap_or_else(by_seat) { SeatRole::Human } else { SeatRole::Ai };
        let mut player = PlayerRecord {
            leader: logged.name.clone(),
            role,
            eliminated: logged.eliminated,
            ..PlayerRecord::default()
        };
        let mut era = self.rules.map_or(0, |study| study.settings.scale.start_era.index());
        let mut learned = BTreeSet::new();
        for &(turn, ref event) in &logged.events {
            match event {
                Event::Arrival { milestone, when, techs, place } => {
                    let typed = self.typed(&mut player, milestone, (turn, *when), *techs, seen);
                    typed.map_err(|fault| fault.at((**place).clone()))?;
                }
                Event::Figures(figures) => player.history.push(turn, *figures),
                Event::Tech(name) => _ = learned.insert(name),
                _ => {}
            }
            let Some(rules) = self.rules.map(|study| &study.compiled.rules) else { continue };
            if let Some(&tech) = if let Event::Tech(name) = event { techs.get(name.as_str()) } else { None } {
                player.tech_turns.entry(rules.techs[tech].name.clone()).or_insert(turn);
            }
            let reached = self.era_shown(event, techs, era).unwrap_or(era);
            for entered in rules.eras.values().take(reached + 1).skip(era + 1) {
                player.era_turns.insert(entered.name.clone(), turn);
                player.routes.extend((!learned.is_empty()).then(|| (entered.name.clone(), learned.len() as i32)));
            }
            era = era.max(reached);
        }
        Ok(player)
    }

    fn era_shown(&mut self, event: &Event, techs: &BTreeMap<&str, TechId>, era: usize) -> Option<usize> {
        let rules = &self.rules?.compiled.rules;
        let (name, found): (&str, Option<EraId>) = match event {
            Event::NextEra if era + 1 < rules.eras.len() => return Some(era + 1),
            Event::NextEra => ("an era past the last", None),
            Event::Tech(name) => (name, techs.get(name.as_str()).map(|&tech| rules.techs[tech].era)),
            Event::InEra(name) => (name, rules.eras.find(name).ok()),
            _ => return None,
        };
        found.map(Id::index).or_else(|| {
            self.unresolved(name);
            None
        })
    }

    fn typed(
        &mut self,
        player: &mut PlayerRecord,
        given: &str,
        (turn, when): (i32, When),
        techs: Option<i32>,
        seen: &Observation,
    ) -> Result<(), Fault> {
        let no_length =
            || Fault::new("gives a share of the game, whose length is unknown").hint("add a column game_turns");
        let turn = match when {
            When::NotYet => return self.check_era(given),
            When::Then => turn,
            When::InYear(year) => {
                let calendar =
                    self.rules.map(|study| opening_formulas(&study.compiled.rules, doubts::stated_scale(study, seen)));
                dated_turn(calendar.as_ref(), year)?
            }
            When::AtShare(share) => (share * f64::from(seen.length.ok_or_else(no_length)?) / 100.0).round() as i32,
        };
        self.check_era(given)?;
        let milestone = self.milestone(given).unwrap_or_else(|| self.unresolved(given));
        player.routes.extend(techs.map(|techs| (milestone.clone(), techs)));
        match player.era_turns.insert(milestone, turn) {
            Some(_) => Err(Fault::new(format!("player {} arrives in {given} twice in one game", player.leader))),
            None => Ok(()),
        }
    }

    /// A misspelt era would leave its player waiting for the real one.
    fn check_era(&self, given: &str) -> Result<(), Fault> {
        let eras = self.rules.into_iter().flat_map(|study| study.compiled.rules.eras.values());
        match self.milestone(given).map_or_else(|| nearest(given, eras.map(|era| era.name.as_str())), |_| None) {
            Some(era) => Err(Fault::new(format!("unknown era \"{given}\""))
                .hint(format!("did you mean {era}? If not, give the mod as --rules"))),
            None => Ok(()),
        }
    }

    /// A player who is in an era cannot be waiting for an earlier one, or enter it later.
    fn check_order(&self, player: &PlayerRecord, seen: &Observation) -> Result<(), Fault> {
        let Some(study) = self.rules.filter(|_| self.format == Format::Table && !player.leader.is_empty()) else {
            return Ok(());
        };
        let eras = study.compiled.rules.eras.values().skip(study.settings.scale.start_era.index() + 1);
        let dated: Vec<&String> = eras.map(|era| &era.name).filter(|era| !seen.undated.contains(era)).collect();
        for (earlier, later) in dated.iter().zip(dated.iter().skip(1)) {
            let Some(turn) = player.era_turns.get(*later) else { continue };
            if player.era_turns.get(*earlier).is_none_or(|before| before > turn) {
                let name = &player.leader;
                let earlier = title(earlier);
                let later = title(later);
                let cause = format!("{name} is in {later} on turn {turn}, and has no arrival in {earlier} by then");
                return Err(Fault::new(cause)
                    .hint("give it one; an era that was skipped takes the next one's turn")
                    .in_file(&seen.name, None));
            }
        }
        Ok(())
    }

    fn milestone(&self, given: &str) -> Option<String> {
        let count = given.to_lowercase().strip_prefix(TECH_COUNT).map(|count| format!("{TECH_COUNT}{}", count.trim()));
        let lower = given.to_lowercase();
        let short = lower.trim_end_matches(" era");
        count.or_else(|| self.names.find(Kind::Era, given)).or_else(|| self.names.find(Kind::Era, short))
    }

    /// What a table has no row for, and what players may have reached before a log begins.
    fn undated(&mut self, game: &LoggedGame, techs: &BTreeMap<&str, TechId>) -> Vec<String> {
        let Some(Study { compiled, settings, .. }) = self.rules else { return Vec::new() };
        let eras = compiled.rules.eras.values().skip(settings.scale.start_era.index() + 1).map(|era| era.name.clone());
        let events = || game.players.iter().flat_map(|player| &player.events).map(|(_, event)| event);
        if self.format == Format::Table {
            let name = |event: &Event| {
                if let Event::Arrival { milestone, .. } = event { self.milestone(milestone) } else { None }
            };
            let typed: BTreeSet<String> = events().filter_map(name).collect();
            return eras.filter(|era| !typed.contains(era)).collect();
        }
        if game.first_turn <= START.max(game.step.unwrap_or(0)) {
            return Vec::new();
        }
        if self.format == Format::Handicap {
            return self.undated_by_count(game, eras.collect());
        }
        let first_era = |player: &LoggedPlayer| {
            player.events.iter().find_map(|(_, event)| match event {
                Event::Tech(name) => techs.get(name.as_str()).map(|&tech| compiled.rules.techs[tech].era),
                Event::InEra(name) => compiled.rules.eras.find(name).ok(),
                _ => None,
            })
        };
        let passed = game.players.iter().filter_map(first_era).max().map_or(0, Id::index);
        let undated: Vec<String> = eras.take(passed.saturating_sub(settings.scale.start_era.index())).collect();
        if !undated.is_empty() {
            self.warn_of_late_start(game, &listed(undated.iter().map(|era| title(era))));
        }
        undated
    }

    /// A handicap log does not name its eras, so their count must start before the first arrival.
    fn undated_by_count(&mut self, game: &LoggedGame, eras: Vec<String>) -> Vec<String> {
        /// No player leaves its first era within so many percent of a game.
        const OPENING: i32 = 8;
        let length = self.rules.map_or(0, |it| opening_formulas(&it.compiled.rules, it.settings.scale).game_length());
        if game.first_turn <= length * OPENING / 100 {
            return Vec::new();
        }
        self.warn_of_late_start(game, "any era: it does not say which came before");
        eras
    }

    fn warn_of_late_start(&mut self, game: &LoggedGame, undated: &str) {
        let warning = Fault::new(format!("begins on turn {}, so it cannot date {undated}", game.first_turn));
        self.gathered.warnings.push(warning.in_file(self.path.display(), None));
    }
}
