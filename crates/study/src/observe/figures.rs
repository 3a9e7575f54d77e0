//! What real games come to: game by game, with the human's seat apart, and together where they were played alike.

use super::observer::{Gathered, Observer};
use super::vocabulary::RuleNames;
use crate::analysis::calibrate::Advice;
use crate::experiment::Target;
use crate::findings::RecipeNames;
use crate::record::{Charges, GameRecord};
use crate::setup::{MeasuredSeats, milestones_in};
use crate::stats::{self, Confidence, Estimate, rounded};
use crate::text::words::{TECH_COUNT, listed, title};
use regent_formats::logs::table::Vocabulary;
use regent_rules::Fault;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The `result.json` of `observe` and of `calibrate --observed`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Observed {
    pub format: u32,
    pub kind: String,
    pub profile: String,
    #[serde(flatten)]
    pub recipe: RecipeNames,
    pub who: MeasuredSeats,
    pub games: usize,
    #[serde(flatten)]
    pub advice: Option<Advice>,
    pub groups: Vec<Group>,
    pub by_game: Vec<GameFigures>,
    pub unresolved: Vec<Unresolved>,
    /// Only for games that the recorder wrote.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub charges: Option<Charges>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unresolved {
    pub name: String,
    pub count: usize,
}

/// The games of one level, speed and set of values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub setting: String,
    pub games: usize,
    pub eras: Vec<Pooled>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pooled {
    pub era: String,
    /// The games that date it.
    pub games: usize,
    pub arrival: Estimate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameFigures {
    pub name: String,
    pub log: String,
    pub turns: i32,
    pub players: usize,
    pub doubts: Vec<String>,
    pub eras: Vec<Milestone>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Milestone {
    pub era: String,
    pub ai: Option<Figures>,
    pub human: Option<Figures>,
    pub all: Figures,
}

/// Of some seats of one game. All but the median are of those that arrived.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    pub players: usize,
    pub arrived: usize,
    pub first: Option<f64>,
    pub median: Option<f64>,
    pub last: Option<f64>,
    pub mean: Option<f64>,
    pub sd: Option<f64>,
    /// The mean in percent of the game's length.
    pub share: Option<f64>,
    /// How many arrived within the tolerance of a target.
    pub in_band: Option<usize>,
}

impl Observed {
    pub const FORMAT: u32 = 1;
    pub const ONE_GAME: &str = "One game gives no interval: real games on the same values differ by 14% or more.";

    /// `tolerance` is in percent of each of the `targets`, of which there may be none.
    pub fn new(
        observer: &Observer,
        gathered: &Gathered,
        who: MeasuredSeats,
        targets: &[Target],
        tolerance: f64,
    ) -> Self {
        let games: Vec<&GameRecord> = gathered.games.iter().collect();
        let wanted: Vec<&str> = targets.iter().map(|it| it.era.as_str()).collect();
        let mut milestones = milestones_in(&gathered.games.iter().collect(), &wanted);
        if let Some(study) = observer.rules {
            let era = |name: &String| study.compiled.rules.eras.find(name).ok();
            // Nobody arrives in the era that the game starts in.
            milestones.retain(|name| era(name).is_none_or(|era| era > study.settings.scale.start_era));
            milestones.sort_by_key(era);
        }
        let band = |era: &str| {
            let target = targets.iter().find(|target| target.era == era)?.turn;
            Some((target * (100.0 - tolerance) / 100.0, target * (100.0 + tolerance) / 100.0))
        };
        let figures = |game: &GameRecord| GameFigures {
            name: game.name(),
            log: game.observed.as_ref().map(|seen| seen.log.clone()).unwrap_or_default(),
            turns: game.turns,
            players: game.players.len(),
            doubts: game.observed.iter().flat_map(|seen| seen.doubts.clone()).collect(),
            eras: milestones
                .iter()
                .filter(|era| game.dates(era))
                .filter_map(|era| Milestone::new(game, era, band(era)))
                .collect(),
        };
        let recipe = observer.experiment.recipe().clone();
        let unresolved = gathered.unresolved.clone();
        let is_freeciv = games.iter().all(|game| game.engine.to_lowercase().starts_with("freeciv"))
            || (observer.rules.is_some() && milestones.first().is_some_and(|name| name.starts_with(TECH_COUNT)));
        Self {
            format: Self::FORMAT,
            kind: "observed".into(),
            profile: if is_freeciv { "freeciv" } else { observer.experiment.reliability().profile }.into(),
            recipe: RecipeNames { rules: recipe.rules, bases: recipe.bases, overrides: recipe.overrides },
            who,
            games: games.len(),
            advice: None,
            charges: Charges::total(games.iter().filter_map(|game| game.charges.as_ref())),
            groups: groups(observer, &games, &milestones, who),
            by_game: gathered.games.iter().map(figures).collect(),
            unresolved: unresolved.into_iter().map(|(name, count)| Unresolved { name, count }).collect(),
        }
    }

    pub fn doubts(&self) -> Vec<Fault> {
        let doubt = |game: &GameFigures| {
            Fault::new(format!(
                "{} seems to have been played on other values: {}",
                game.name,
                listed(game.doubts.clone())
            ))
            .hint("was the edit saved, and do --rules, --level, --speed, --world and --option match the game?")
        };
        self.by_game.iter().filter(|game| !game.doubts.is_empty()).map(doubt).collect()
    }

    pub(super) fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        let headings = "format game era seats players arrived first median last mean sd share in_band";
        let eras = self.by_game.iter().flat_map(|game| game.eras.iter().map(move |era| (game, era)));
        let rows = eras.flat_map(|(game, era)| {
            era.seats().map(|(seats, figures)| (Self::FORMAT, &game.name, &era.era, seats, figures))
        });
        crate::text::spreadsheet::under(&headings.split(' ').collect::<Vec<_>>(), rows)
    }
}

fn groups(observer: &Observer, games: &[&GameRecord], milestones: &[String], who: MeasuredSeats) -> Vec<Group> {
    let mut alike: BTreeMap<_, Vec<&GameRecord>> = BTreeMap::new();
    for (&game, seen) in games.iter().filter_map(|game| Some((game, game.observed.as_ref()?))) {
        let names = [&seen.level, &seen.speed, &seen.world].into_iter().flatten().map(|name| title(name));
        let keys = RuleNames { observer, costs: &seen.files };
        let values =
            seen.values.iter().filter(|(heading, _)| keys.is_key(heading)).map(|(key, value)| format!("{key} {value}"));
        let doubted = (!seen.doubts.is_empty()).then(|| "on other values".into());
        alike
            .entry((names.chain(values).chain(doubted).collect::<Vec<_>>().join(", "), &seen.files))
            .or_default()
            .push(game);
    }
    let group = |((setting, _), games): ((String, _), Vec<&GameRecord>)| {
        let pooled = |era: &String| {
            let is_telling = |game: &&GameRecord| game.dates(era) && who.players(game).next().is_some();
            let games: Vec<&GameRecord> = games.iter().copied().filter(is_telling).collect();
            let lag = games.iter().map(|game| game.lag()).sum::<f64>() / games.len() as f64;
            let arrival = who.survival(&games, era).median(Confidence::FIXED).map(|turn| turn - lag).rounded();
            (!games.is_empty()).then(|| Pooled { era: era.clone(), games: games.len(), arrival })
        };
        Group { setting, games: games.len(), eras: milestones.iter().filter_map(pooled).collect() }
    };
    alike.into_iter().map(group).collect()
}

impl Milestone {
    fn new(game: &GameRecord, era: &str, band: Option<(f64, f64)>) -> Option<Self> {
        let of = |who| Figures::new(game, era, who, band);
        Some(Self {
            era: era.into(),
            ai: of(MeasuredSeats::Ai),
            human: of(MeasuredSeats::Human),
            all: of(MeasuredSeats::First)?,
        })
    }

    /// All the seats together only where there are both kinds.
    pub fn seats(&self) -> impl Iterator<Item = (&'static str, &Figures)> {
        let all = self.ai.as_ref().and(self.human.as_ref()).map(|_| &self.all);
        let rows = [("AI", self.ai.as_ref()), ("human", self.human.as_ref()), ("all", all)];
        rows.into_iter().filter_map(|(seats, figures)| Some((seats, figures?)))
    }
}

impl Figures {
    pub const HEADINGS: [&str; 8] =
        ["Arrived", "First", "Median", "Last", "Mean", "Std. dev.", "Of the game", "On target"];

    /// `MeasuredSeats::First` stands for every seat here.
    fn new(game: &GameRecord, era: &str, who: MeasuredSeats, band: Option<(f64, f64)>) -> Option<Self> {
        let kinds = [MeasuredSeats::Ai, MeasuredSeats::Human]
            .into_iter()
            .filter(|&kind| who == MeasuredSeats::First || kind == who);
        let waits: Vec<_> = kinds.flat_map(|kind| kind.waits(game, era)).collect();
        let mut turns: Vec<f64> =
            waits.iter().filter(|it| it.arrived).map(|it| f64::from(it.turn) - game.lag()).collect();
        turns.sort_by(f64::total_cmp);
        let mean = stats::mean(&turns).estimate;
        let length = game.observed.as_ref().and_then(|seen| seen.length);
        let figures = Self {
            players: waits.len(),
            arrived: turns.len(),
            first: turns.first().copied(),
            median: stats::Survival::new(std::slice::from_ref(&waits))
                .quantile(0.5)
                .map(|turn| rounded(turn - game.lag())),
            last: turns.last().copied(),
            mean: mean.map(rounded),
            sd: (turns.len() > 1).then(|| rounded(stats::variance(&turns).sqrt())),
            share: mean
                .zip(length.filter(|&length| length > 0))
                .map(|(mean, length)| rounded(100.0 * mean / f64::from(length))),
            in_band: band.map(|(low, high)| turns.iter().filter(|turn| (low..=high).contains(turn)).count()),
        };
        (figures.players > 0).then_some(figures)
    }

    /// One for each of [`Self::HEADINGS`].
    pub fn cells(&self) -> [String; 8] {
        let shown =
            |figure: Option<f64>, decimals: usize| figure.map_or("-".into(), |figure| format!("{figure:.decimals$}"));
        [
            format!("{} of {}", self.arrived, self.players),
            shown(self.first, 0),
            shown(self.median, 1),
            shown(self.last, 0),
            shown(self.mean, 1),
            shown(self.sd, 1),
            self.share.map_or("-".into(), |share| format!("{share:.2}%")),
            self.in_band.map_or("-".into(), |count| format!("{count} of {}", self.players)),
        ]
    }
}
