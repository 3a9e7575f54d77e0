//! What is chosen before a game starts.

use crate::ids::PlayerSet;
use regent_rules::formula::{CostOptions, Dated, Scale};
use regent_rules::formula::{Formulas, Role};
use regent_rules::source::Profile;
use regent_rules::{CultureLevel, EraId, Fault, Id, LeaderId, Ruleset};
use serde::{Deserialize, Serialize};
use std::hash::Hash;

macro_rules! choices {
    ($name:ident, $noun:literal: $($variant:ident $word:literal),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub enum $name {
            $($variant),*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),*
                }
            }

            pub fn find(given: &str) -> Result<Self, Fault> {
                let word = given.trim().to_lowercase().replace('_', "-");
                let word = word.trim_start_matches("gameoption-");
                let names = Self::ALL.iter().map(|choice| choice.name());
                let found = Self::ALL.iter().copied().find(|choice| choice.name() == word);
                found.ok_or_else(|| Fault::new(format!("unknown {} \"{given}\"", $noun)).suggest(given, names))
            }
        }
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    pub scale: Scale,
    pub map: MapKind,
    /// Not counting the barbarians.
    pub players: usize,
    /// The first seats have the human's role, whoever plays them.
    pub human_seats: usize,
    /// The first seats' leaders. The rest are drawn by the seed.
    pub leaders: Vec<LeaderId>,
    /// How many players each team has, in seat order. The seats after them play alone.
    pub teams: Vec<usize>,
    pub options: Vec<GameOption>,
    pub victories: Vec<VictoryKind>,
    /// The turn at which the game stops. Without one, it stops at the calendar's end.
    pub last_turn: Option<i32>,
}

impl Settings {
    pub const MOST_PLAYERS: usize = PlayerSet::CAPACITY - 1;
    pub const MOST_TILES: i64 = 65_000;

    /// The ruleset's own standard game.
    pub fn standard(rules: &Ruleset) -> Self {
        let is_on = |option: &GameOption| rules.pacing.default_options.0.iter().any(|name| name == option.name());
        let playable = GameOption::ALL.iter().copied().filter(|option| option.can_be_played(rules));
        Self {
            scale: Scale::standard(rules),
            map: MapKind::Continents,
            players: rules.worlds[rules.standard.world].default_players.max(1) as usize,
            human_seats: 1,
            leaders: Vec::new(),
            teams: Vec::new(),
            options: playable.filter(is_on).collect(),
            victories: VictoryKind::ALL.to_vec(),
            last_turn: None,
        }
    }

    /// The players, some seats for colonies or the city-states, and the barbarians.
    pub fn seats(&self, rules: &Ruleset) -> usize {
        const COLONY_SEATS: usize = 3;
        if rules.systems.city_states {
            return self.players + self.city_state_seats(rules) + 1;
        }
        let spare = if self.has(GameOption::NoVassalStates) { 0 } else { COLONY_SEATS };
        (self.players + spare + 1).min(PlayerSet::CAPACITY)
    }

    fn city_state_seats(&self, rules: &Ruleset) -> usize {
        let wanted = rules.worlds[self.scale.world].city_states as usize;
        wanted.min(2 * self.players).min(Self::MOST_PLAYERS.saturating_sub(self.players))
    }

    /// The options that change costs, with the date still in the first era.
    pub fn cost_options(&self) -> CostOptions {
        let mild = self.has(GameOption::MildDatedTechCosts);
        CostOptions {
            upscaled_research: self.has(GameOption::UpscaledResearch),
            upscaled_production: self.has(GameOption::UpscaledProduction),
            beeline_stings: self.has(GameOption::BeelineStings),
            size_matters: self.has(GameOption::SizeMatters),
            dated: (mild || self.has(GameOption::DatedTechCosts)).then_some(Dated { era: EraId::new(0), mild }),
            ..CostOptions::default()
        }
    }

    fn check_pace(&self, rules: &Ruleset) -> Result<(), Fault> {
        rules.check_cost_options(self.cost_options())?;
        if self.has(GameOption::HistoricalCalendar) { rules.check_historical_years() } else { Ok(()) }
    }

    pub fn has(&self, option: GameOption) -> bool {
        self.options.contains(&option)
    }

    /// Whether a player may choose to go to war.
    pub fn allows_wars(&self) -> bool {
        !self.has(GameOption::AlwaysPeace) && !self.has(GameOption::NoChangingWarPeace)
    }

    pub fn turns_espionage_to_culture(&self, rules: &Ruleset) -> bool {
        self.has(GameOption::NoEspionage) && rules.systems.espionage
    }

    /// The culture that a city needs for a level. It doubles where espionage adds to culture.
    pub fn culture_threshold(&self, rules: &Ruleset, level: &CultureLevel) -> i32 {
        let factor = if self.turns_espionage_to_culture(rules) { 2 } else { 1 };
        let formulas = || Formulas::new(rules, self.scale, Role::Human, self.scale.start_era);
        let plain = level.thresholds[self.scale.speed];
        if rules.profile == Profile::AdvCiv { formulas().culture_threshold(plain) } else { plain }
            .saturating_mul(factor)
    }

    /// The place of the highest level that a city's culture reaches, and at least 1.
    #[inline]
    pub fn culture_level(&self, rules: &Ruleset, culture: i32) -> i32 {
        let level = rules.culture_levels.values().rposition(|level| self.culture_threshold(rules, level) <= culture);
        level.unwrap_or(0).max(1) as i32
    }

    /// Refuses a set-up that no seed could play.
    pub fn check(&self, rules: &Ruleset) -> Result<(), Fault> {
        const TILES_PER_PLAYER: i64 = 100;
        let world = &rules.worlds[self.scale.world];
        let name = &world.name;
        let players = self.players;
        let tiles = (i64::from(world.grid_width) * i64::from(world.grid_height)).saturating_mul(16);
        let fault = |cause: String| Err(Fault::new(cause));
        if world.grid_width < 4 || world.grid_height < 3 || tiles > Self::MOST_TILES {
            return fault(format!("{name} must be at least 4 by 3 grid cells and at most {} tiles", Self::MOST_TILES));
        }
        if !rules.is_playable_level(self.scale.level) {
            return fault(format!(
                "{} is the AI's own row, and no level to play at",
                rules.levels[self.scale.level].name
            ));
        }
        let most = Self::MOST_PLAYERS.min((tiles / TILES_PER_PLAYER) as usize);
        if !(1..=most).contains(&players) {
            return fault(format!("{name} has room for 1 to {most} players, not {players}"));
        }
        for (count, what) in [(self.human_seats, "human seats"), (self.leaders.len(), "leaders")] {
            if count > players {
                return fault(format!("{count} {what} are more than the {players} players"));
            }
        }
        let in_teams = self.teams.iter().fold(0, |sum: usize, &size| sum.saturating_add(size));
        if in_teams > players {
            return fault(format!("the teams have {in_teams} players, more than the game's {players}"));
        }
        if self.teams.contains(&0) || (players > 1 && self.teams.contains(&players)) {
            return fault("each team needs a player, and a rival".into());
        }
        let opposites = [
            [GameOption::AlwaysPeace, GameOption::AlwaysWar],
            [GameOption::TechDiffusion, GameOption::NoTechDiffusion],
            [GameOption::DatedTechCosts, GameOption::MildDatedTechCosts],
        ];
        if let Some([one, other]) = opposites.into_iter().find(|pair| pair.iter().all(|&option| self.has(option))) {
            return fault(format!("{} and {} exclude each other", one.name(), other.name()));
        }
        if self.has(GameOption::AdvancedStart) {
            let fault =
                Fault::new("Regent cannot play advanced-start, in which players buy their first cities and techs");
            return Err(fault.hint("for a later start, set define.STANDARD_ERA"));
        }
        self.check_pace(rules)?;
        if let Some(&leader) = self.leaders.iter().find(|&&leader| rules.civ_of(leader).is_none()) {
            return fault(format!("no civilization lists {}, so that leader cannot play", rules.leaders[leader].name));
        }
        if self.leaders.len() < players && rules.playable().is_empty() {
            return fault("the rules have no civilization with bAIPlayable and a leader".into());
        }
        Ok(())
    }
}

choices!(MapKind, "map": Pangaea "pangaea", Continents "continents", Archipelago "archipelago");

choices!(VictoryKind, "victory":
    Conquest "conquest", Domination "domination", Culture "culture", Space "space", Diplomatic "diplomatic", Time "time");

choices!(GameOption, "game option":
    AggressiveAi "aggressive-ai", AlwaysPeace "always-peace", AlwaysWar "always-war", NoBarbarians "no-barbarians",
    RagingBarbarians "raging-barbarians", NoCityFlipping "no-city-flipping", NoCityRazing "no-city-razing",
    FlippingAfterConquest "flipping-after-conquest", NoGoodyHuts "no-goody-huts", NoTechTrading "no-tech-trading",
    NoTechBrokering "no-tech-brokering", NoVassalStates "no-vassal-states", NoEvents "no-events",
    RandomPersonalities "random-personalities", PermanentAlliances "permanent-alliances",
    ChooseReligions "choose-religions", TechDiffusion "tech-diffusion", NoTechDiffusion "no-tech-diffusion",
    WinForLosing "win-for-losing", NoTechHandicapsForHumans "no-tech-handicaps-for-humans",
    UpscaledResearch "upscaled-research", UpscaledProduction "upscaled-production", BeelineStings "beeline-stings",
    DatedTechCosts "dated-tech-costs", MildDatedTechCosts "mild-dated-tech-costs", SizeMatters "size-matters",
    HistoricalCalendar "historical-calendar", NoEspionage "no-espionage", CompleteKills "complete-kills",
    NoChangingWarPeace "no-changing-war-peace", OneCityChallenge "one-city-challenge", LeadAnyCiv "lead-any-civ",
    NewRandomSeed "new-random-seed", LockMods "lock-mods", AdvancedStart "advanced-start");

impl GameOption {
    pub fn can_be_played(self, rules: &Ruleset) -> bool {
        match self {
            Self::AdvancedStart => false,
            Self::BeelineStings => {
                rules.check_cost_options(CostOptions { beeline_stings: true, ..Default::default() }).is_ok()
            }
            Self::SizeMatters => {
                rules.check_cost_options(CostOptions { size_matters: true, ..Default::default() }).is_ok()
            }
            _ => true,
        }
    }
}
