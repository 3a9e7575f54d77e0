//! One game's settings in the real game's names: how the engine is told them, and whether it kept to them.

use crate::setup::playable_leaders;
use regent_formats::GameEdits;
use regent_formats::logs::recorded::RecordedGame;
use regent_game::{Dice, Draw, Settings, victory_kind};
use regent_rules::source::option_name;
use regent_rules::{Fault, LeaderId, Ruleset, Source};
use std::collections::BTreeSet;
use std::path::Path;

const MOST_SEED: u64 = i32::MAX as u64;

pub struct Request<'a> {
    rules: &'a Ruleset,
    settings: &'a Settings,
    seed: u64,
    /// Empty if the engine draws them.
    leaders: Vec<LeaderId>,
}

impl<'a> Request<'a> {
    pub fn new(rules: &'a Ruleset, settings: &'a Settings, seed: u64) -> Self {
        let mut leaders = settings.leaders.clone();
        if !leaders.is_empty() {
            let mut others = playable_leaders(rules);
            Dice::new(seed, Draw::Leaders, 0).shuffle(&mut others);
            // As in the game's own draw, no civilization comes twice until all have come.
            while leaders.len() < settings.players {
                let is_new = |other: &&LeaderId| leaders.iter().all(|&it| rules.civ_of(it) != rules.civ_of(**other));
                let Some(&next) = others.iter().find(is_new).or(others.first()) else { break };
                leaders.push(next);
            }
        }
        Self { rules, settings, seed, leaders }
    }

    /// The engine takes its players from the files alone: so many as the world has, from the civilizations that may play.
    pub fn edits(&self) -> GameEdits {
        let Self { rules, settings, .. } = *self;
        let world = &rules.worlds[settings.scale.world].name;
        // Autoplay removes the first player.
        let mut overrides = vec![format!("{world}.iDefaultPlayers={}", settings.players + 1)];
        let mut twins = Vec::new();
        let mut playing = BTreeSet::new();
        for (leader, civ) in self.leaders.iter().filter_map(|&leader| Some((leader, rules.civ_of(leader)?))) {
            let mut name = rules.civs[civ].name.clone();
            // The engine draws each civilization once, so a second leader of it needs a copy.
            if !playing.insert(civ) {
                let twin = format!("{name}_{}", twins.len() + 2);
                twins.push((twin.clone(), std::mem::replace(&mut name, twin)));
            }
            let leaders = format!("Leaders={}:1", rules.leaders[leader].name);
            overrides.extend(["bAIPlayable=1", "bPlayable=0", &leaders].map(|value| format!("{name}.{value}")));
        }
        let idle = rules.civs.iter().filter(|(id, civ)| civ.playable && !playing.is_empty() && !playing.contains(id));
        overrides.extend(idle.map(|(_, civ)| format!("{}.bAIPlayable=0", civ.name)));
        GameEdits { fingerprint: rules.fingerprint(), twins, overrides }
    }

    /// The text of `Cv4MiniEngine.ini`.
    pub fn ini(&self, source: &Source, installation: &Path) -> String {
        let bits = |wanted: Vec<(&str, bool)>| wanted.iter().map(|&(_, on)| if on { '1' } else { '0' }).collect();
        // To the engine, 0 means any seed.
        let seed = (self.seed.wrapping_sub(1) % MOST_SEED + 1).to_string();
        let [level, speed, world, era] = self.scale().map(String::from);
        let sections = [
            ("CV4MINIENGINE", vec![("VanillaCiv4RootDir", installation.display().to_string())]),
            ("CONFIG", vec![("MapRandSeed", seed.clone()), ("SyncRandSeed", seed), ("AutoSaveInterval", "0".into())]),
            (
                "GAME",
                vec![
                    ("GameName", "Regent".into()),
                    ("Alias", "Regent".into()),
                    ("QuickHandicap", level),
                    ("GameSpeed", speed),
                    ("WorldSize", world),
                    ("Era", era),
                    ("Map", self.map()),
                    ("GameOptions", bits(self.options(source))),
                    ("VictoryConditions", bits(self.victories())),
                ],
            ),
        ];
        let line = |(key, value): &(&str, String)| format!("{key} = {value}\n");
        sections.map(|(name, keys)| format!("[{name}]\n{}\n", keys.iter().map(line).collect::<String>())).concat()
    }

    /// The engine takes a name that it does not know for its default, and its own files may replace the mod's.
    pub fn check(&self, game: &RecordedGame, source: &Source) -> Result<(), Fault> {
        let header = &game.header;
        let differ = |what: &str, played: &str, asked: &str| match played.eq_ignore_ascii_case(asked) {
            true => Ok(()),
            false => Err(Fault::new(format!("the engine ignored a setting: its {what} was {played}, not {asked}"))),
        };
        let played = [&header.level, &header.speed, &header.world, &header.start_era];
        for ((what, played), asked) in ["level", "speed", "world", "first era"].iter().zip(played).zip(self.scale()) {
            differ(what, played, asked)?;
        }
        differ("map", header.map.trim_end_matches(".py"), &self.map())?;
        let options = self.settings.options.iter().map(|option| option.name().into());
        differ("set of options", &list(header.options.iter().map(|it| option_name(it))), &list(options))?;
        let victories = self.victories().into_iter().filter(|&(_, on)| on).map(|(name, _)| name.into());
        differ("set of victories", &list(header.victories.iter().cloned()), &list(victories))?;
        let ais = || game.turns[0].players.iter().filter(|player| !player.human);
        differ("number of AIs", &ais().count().to_string(), &self.settings.players.to_string())?;
        if !self.leaders.is_empty() {
            let asked = self.leaders.iter().map(|&leader| self.rules.leaders[leader].name.clone());
            differ("set of leaders", &list(ais().filter_map(|player| player.leader.clone())), &list(asked))?;
        }
        let length = self.rules.speeds[self.settings.scale.speed].calendar.iter().map(|span| span.turns).sum::<i32>();
        header
            .length
            .iter()
            .try_for_each(|played| differ("calendar's length", &played.to_string(), &length.to_string()))?;
        other_values(game, source).try_for_each(|(key, played, own)| differ(key, &played.to_string(), &own.to_string()))
    }

    fn scale(&self) -> [&str; 4] {
        let Self { rules, settings: Settings { scale, .. }, .. } = self;
        [
            &rules.levels[scale.level].name,
            &rules.speeds[scale.speed].name,
            &rules.worlds[scale.world].name,
            &rules.eras[scale.start_era].name,
        ]
    }

    fn map(&self) -> String {
        crate::text::words::capitalised(self.settings.map.name())
    }

    fn options<'s>(&self, source: &'s Source) -> Vec<(&'s str, bool)> {
        let is_on = |name: &str| self.settings.options.iter().any(|option| option.name() == option_name(name));
        source.option_types.iter().map(|name| (name.as_str(), is_on(name))).collect()
    }

    /// One that Regent has no name for is on unless all are off.
    fn victories(&self) -> Vec<(&str, bool)> {
        let asked = &self.settings.victories;
        let is_on = |id| victory_kind(self.rules, id).map_or(!asked.is_empty(), |kind| asked.contains(&kind));
        self.rules.victories.iter().map(|(id, victory)| (victory.name.as_str(), is_on(id))).collect()
    }
}

/// The keys for which the game held another number than the records do: each with the game's, and the records'.
pub fn other_values<'g>(game: &'g RecordedGame, source: &Source) -> impl Iterator<Item = (&'g str, i32, i32)> {
    let own = |key: &str| source.get(key).ok()?.text.parse().ok();
    let both = game.header.values.iter().filter_map(move |(key, &played)| Some((key.as_str(), played, own(key)?)));
    both.filter(|(_, played, own)| played != own)
}

fn list(names: impl Iterator<Item = String>) -> String {
    let mut names: Vec<String> = names.collect();
    names.sort();
    format!("[{}]", names.join(", "))
}
