//! One question to a rule: its inputs, and the formulas for the player and the game that they describe.

use super::given::Inputs;
use super::input::{
    BEELINE_STINGS, DATED_YEAR, ERA, GAME_HANDICAP, Input, LEVEL, MILD, PLAYER, SIZE_MATTERS, SPEED, START_ERA,
    UPSCALED_PRODUCTION, UPSCALED_RESEARCH, WORLD,
};
use super::input::{HANDICAP_TURN, SEA_LEVEL};
use crate::input::Loaded;
use regent_rules::formula::{CostOptions, Dated, Formulas, Log, Role, Scale};
use regent_rules::source::Profile;
use regent_rules::{Fault, Ruleset, pacing};
use regent_study::text::words::formulas;

pub const ROLES: [(&str, Role); 4] =
    [("human", Role::Human), ("ai", Role::Ai), ("barbarian", Role::Barbarian), ("city_state", Role::CityState)];

/// All that a rule works with.
pub struct Question<'a> {
    pub inputs: &'a Inputs<'a>,
    pub rules: &'a Ruleset,
    pub loaded: &'a Loaded,
    pub scale: Scale,
    pub log: &'a Log,
    /// The formulas, writing to the log.
    pub formulas: Formulas<'a, &'a Log>,
    /// The same formulas, for working out a default without adding its steps to the answer.
    pub untraced: Formulas<'a>,
}

impl<'a> Question<'a> {
    /// `usual` gives the level, speed and world that the inputs leave out.
    pub fn new(inputs: &'a Inputs<'a>, loaded: &'a Loaded, usual: Scale, log: &'a Log) -> Result<Self, Fault> {
        let rules = &loaded.compiled.rules;
        let has_own_level = inputs.accepted.iter().any(|input| input.name == LEVEL.name && *input != LEVEL);
        let level =
            if has_own_level { usual.level } else { inputs.record_or_usual(&LEVEL, &rules.levels, usual.level)? };
        let scale = Scale {
            level: inputs.record_or_usual(&GAME_HANDICAP, &rules.levels, level)?,
            speed: inputs.record_or_usual(&SPEED, &rules.speeds, usual.speed)?,
            world: inputs.record_or_usual(&WORLD, &rules.worlds, usual.world)?,
            start_era: inputs.record_or_usual(&START_ERA, &rules.eras, usual.start_era)?,
        };
        let era = if inputs.has(&ERA) {
            inputs.record_or_place(&ERA, &rules.eras)?
        } else {
            inputs.record_or_usual(&ERA, &rules.eras, scale.start_era)?
        };
        if era < scale.start_era {
            let [start, era] = [scale.start_era, era].map(|id| &rules.eras[id].name);
            return Err(Fault::new(format!("a game that starts in {start} is never in {era}")));
        }
        if !rules.is_playable_level(scale.level) {
            let name = &rules.levels[scale.level].name;
            return Err(
                Fault::new(format!("{name} is the AI's own row, and no level to play at")).hint("add player=ai")
            );
        }
        let role = inputs.choice(&PLAYER, &ROLES)?;
        if role == Role::CityState && !rules.profile.is_vp() {
            return Err(Fault::new(format!("there are no city-states under {}", formulas(rules.profile.name()))));
        }
        let untraced = Formulas::new(rules, scale, role, era).under(cost_options(inputs, rules, scale)?);
        Ok(Self { inputs, rules, loaded, scale, log, formulas: untraced.traced(log), untraced })
    }
}

/// An option that is not named stays out of the answer's inputs.
fn cost_options(inputs: &Inputs, rules: &Ruleset, scale: Scale) -> Result<CostOptions, Fault> {
    let is_on = |input: &Input| Ok::<_, Fault>(inputs.number_if_given(input)? == Some(1));
    let mild = is_on(&MILD)?;
    let dated = inputs.number_if_given(&DATED_YEAR)?.map(|year| {
        let end_years = pacing::end_years(rules, &pacing::count_eras(rules), scale.speed);
        Dated { era: pacing::era_in_year(&end_years, year), mild }
    });
    let beeline_stings = is_on(&BEELINE_STINGS)?;
    let size_matters = is_on(&SIZE_MATTERS)?;
    if (beeline_stings || size_matters) && !rules.profile.is_c2c() {
        return Err(Fault::new(
            "beeline_stings and size_matters are Caveman2Cosmos's: give --profile c2c-2019 or c2c-later",
        ));
    }
    if mild && dated.is_none() {
        return Err(Fault::new("mild=1 needs year="));
    }
    let upscaled_research = is_on(&UPSCALED_RESEARCH)?;
    let upscaled_production = is_on(&UPSCALED_PRODUCTION)?;
    let options = CostOptions {
        upscaled_research,
        upscaled_production,
        beeline_stings,
        size_matters,
        dated,
        ..CostOptions::default()
    };
    let takes = |input| inputs.accepted.contains(input);
    if rules.profile != Profile::AdvCiv {
        return match [&HANDICAP_TURN, &SEA_LEVEL].into_iter().find(|input| takes(input) && inputs.has(input)) {
            Some(input) => {
                Err(Fault::new(format!("{} counts here only under AdvCiv's formulas, --profile advciv", input.name)))
            }
            None => Ok(options),
        };
    }
    let first_turn = || Ok(Formulas::new(rules, scale, Role::Human, scale.start_era).start_turn());
    let turn = if takes(&HANDICAP_TURN) { inputs.number_or(&HANDICAP_TURN, first_turn)? } else { first_turn()? };
    Ok(CostOptions { turn, sea_level: inputs.record_or(&SEA_LEVEL, &rules.pacing.kmod.sea_levels, None)?, ..options })
}
