//! How far a simulation of a ruleset can be trusted, judged from what its files ask for and the engine lacks.

mod pace;

use crate::check::Check;
use crate::compile::Compiled;
use crate::coverage::{FieldCoverage, Status};
use crate::formula::Scale;
use crate::ids::EraId;
use crate::source::{Kind, Profile, Source};
use serde::{Deserialize, Serialize};

/// With a field of its own for every this many that the engine plays, a mod is another game.
const SIMULATED_PER_OWN_FIELD: usize = 4;
const NAMES_SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// The files ask for nothing beyond the stock game.
    Stock,
    /// The mod has rules of its own, around a game that is still the stock one.
    Approximate,
    /// The mod's game depends on rules that Regent lacks.
    Unreliable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Trust {
    pub level: Level,
    pub verdict: String,
    /// The weightiest first.
    pub reasons: Vec<String>,
    /// Each is `table.field`: stock fields that the mod no longer has, and fields that only its own DLL knows.
    pub dropped_fields: Vec<String>,
    pub own_fields: Vec<String>,
    pub own_tables: Vec<String>,
    /// In a calibration, the unplayed fields on which the pace of its eras rests.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pace_fields: Vec<String>,
}

impl Trust {
    /// For whole games.
    pub fn of(source: &Source, compiled: &Compiled) -> Self {
        Self::given(source, compiled, too_many_own_fields(compiled).into_iter().collect())
    }

    /// For the pace of the games until they enter an era.
    pub fn of_pace(source: &Source, compiled: &Compiled, scale: Scale, era: EraId) -> Self {
        let unplayed = pace::unplayed(source, compiled, scale, era);
        let reasons = unplayed.iter().filter_map(|it| listed(&it.reason, &it.fields)).collect();
        let pace_fields = unplayed.into_iter().flat_map(|it| it.fields).collect();
        Self { pace_fields, ..Self::given(source, compiled, reasons) }
    }

    /// Whether the engine plays a game like the mod's at all, whatever fields it leaves out.
    pub fn is_playable(source: &Source, compiled: &Compiled) -> bool {
        source.real.is_none() && unplayable(source, compiled).is_empty()
    }

    /// `unplayed` has the reasons for which the fields that are left out make it another game.
    fn given(source: &Source, compiled: &Compiled, unplayed: Vec<String>) -> Self {
        let own = compiled.coverage.iter().filter(|field| field.status == Status::Unknown && field.records > 0);
        let (defines, others): (Vec<_>, Vec<_>) = own.partition(|field| field.table == Kind::Define);
        let own = others.into_iter().chain(defines);
        let mut trust = Self {
            level: Level::Stock,
            verdict: String::new(),
            reasons: Vec::new(),
            dropped_fields: compiled.dropped.iter().map(|(table, field)| format!("{}.{field}", table.name())).collect(),
            own_fields: own.map(|field| format!("{}.{}", field.table.name(), field.field)).collect(),
            own_tables: source.own_tables.clone(),
            pace_fields: Vec::new(),
        };
        let grave = [unplayable(source, compiled), unplayed].concat();
        let mild = trust.mild_reasons(source, compiled);
        let rules = format!("what the files would do by Regent's {} formulas", source.profile.name());
        (trust.level, trust.verdict) = if !grave.is_empty() {
            let verdict = "This mod's game depends on rules that Regent lacks, so a simulation is no forecast of it";
            (Level::Unreliable, format!("{verdict}: it shows only {rules}."))
        } else if source.real.is_some() {
            let played = "Only the levels and speeds of these files are played, on the content of the built-in vp";
            (Level::Approximate, format!("{played}: trust a difference between two levels more than a turn number."))
        } else if source.has_civ5_tables() {
            let played =
                "The content of these files is played by Regent's AI, without spies, corporations, vassals or quests";
            (Level::Approximate, format!("{played}: trust a difference between two versions more than a turn number."))
        } else if compiled.rules.profile == Profile::Civ3 {
            let doubt = "Civ3's source is not public, and many of its rules are known only from players' tests";
            (Level::Approximate, format!("{doubt}: trust a difference between two rulesets more than a turn number."))
        } else if !mild.is_empty() {
            let advice = "trust a difference between two versions more than a turn number";
            (
                Level::Approximate,
                format!(
                    "These files are meant for another DLL or other Python than the stock game's. A simulation shows {rules}: {advice}."
                ),
            )
        } else {
            let verdict =
                "The files show no rule beyond the stock game's, so a simulation is as good as Regent's engine";
            (Level::Stock, format!("{verdict} and AI."))
        };
        trust.reasons = [grave, mild].concat();
        trust
    }

    fn mild_reasons(&self, source: &Source, compiled: &Compiled) -> Vec<String> {
        let is_callback = |field: &&FieldCoverage| field.field.ends_with("_CALLBACK") && field.records > 0;
        let callbacks: Vec<String> = compiled.coverage.iter().filter(is_callback).map(|it| it.field.clone()).collect();
        let hundredths = source.sign_of_hundredths().map(|sign| {
            format!(
                "Unit upkeep is read in hundredths of gold, since {sign}; define.UPKEEP_IN_HUNDREDTHS=0 says otherwise"
            )
        });
        let declared = compiled.coverage.iter().filter(|field| field.status == Status::Declared);
        let declared: Vec<String> = declared.map(|it| format!("{}.{}", it.table.name(), it.field)).collect();
        let deciding = compiled.rules.pacing.deciding_options.iter().cloned();
        let (on, off): (Vec<String>, Vec<String>) = deciding.partition(|option| source.options.contains(option));
        let reasons = [
            listed("Fields that only the mod's DLL reads, left out", &self.own_fields),
            listed("Fields played as you declared them, which Regent cannot check", &declared),
            listed("Tables of its own, not read", &self.own_tables),
            listed("Stock fields that it dropped, read as 0", &self.dropped_fields),
            listed("Callbacks by which its Python can overrule a rule", &callbacks),
            listed("Options that are on and chose their records; any other rule of theirs is left out", &on),
            listed("Options that are off, under which other records would be played", &off),
            hundredths,
        ];
        reasons.into_iter().flatten().collect()
    }
}

fn unplayable(source: &Source, compiled: &Compiled) -> Vec<String> {
    let mut reasons = Vec::new();
    if compiled.warnings.iter().any(|fault| matches!(fault.topic, Some((Check::MissingLayer, _)))) {
        reasons.push("So many names lead nowhere that a layer must be missing".into());
    }
    if compiled.rules.eras[compiled.rules.standard.start_era].unit_multiplier <= 0 {
        reasons
            .push("Its first era gives no settler, so it is played from a scenario, which Regent does not read".into());
    }
    if compiled.rules.profile == Profile::Civ3 && !source.assumptions.is_empty() {
        reasons.push("It is a scenario, whose own map, cities and players Regent does not read".into());
    }
    let yields = source.table(Kind::Yield).len();
    let commerces = source.table(Kind::Commerce).len();
    if (yields > 3 || commerces > 4) && !source.has_civ5_tables() {
        reasons.push(format!("It has {yields} yields and {commerces} commerces, and the engine plays 3 and 4"));
    }
    let techs = compiled.rules.techs.values().filter(|tech| !tech.disabled);
    let free = techs.clone().filter(|tech| tech.cost <= 0).count();
    let all = techs.count();
    if free > 2 && 10 * free > all {
        reasons.push(format!(
            "{free} of its {all} techs cost nothing or less, so its DLL must price techs in its own way"
        ));
    }
    reasons
}

fn too_many_own_fields(compiled: &Compiled) -> Option<String> {
    let count = |status| {
        let set = compiled.coverage.iter().filter(|field| field.table != Kind::Define && field.records > 0);
        set.filter(|field| field.status == status).count()
    };
    let own = count(Status::Unknown);
    let simulated = count(Status::Simulated) + count(Status::Declared);
    (own * SIMULATED_PER_OWN_FIELD > simulated).then(|| {
        format!("Its records set {own} fields that the engine does not know, beside {simulated} that it plays")
    })
}

fn listed(what: &str, names: &[String]) -> Option<String> {
    let more = (names.len() > NAMES_SHOWN).then(|| format!(" and {} more", names.len() - NAMES_SHOWN));
    (!names.is_empty())
        .then(|| format!("{what}: {}{}", names[..names.len().min(NAMES_SHOWN)].join(", "), more.unwrap_or_default()))
}
