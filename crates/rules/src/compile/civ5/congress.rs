//! Reads the Congress, and what each kind of city-state gives.

use super::rows;
use crate::compile::reader::Fields;
use crate::effect::{Change, Effect, Effects, Requirement, Scope, Stat, YieldStat};
use crate::ids::{EraId, Id, ResolutionId};
use crate::source::Kind;
use crate::tables::{CityStateKind, ResolutionType, Stage, WorldProject};
use crate::yields::Yield;

pub(super) fn stage(fields: Fields) -> Stage {
    let named = |tag| fields.id::<ResolutionId>(tag).map(|id| fields.reader.record(id));
    let recurring = named("RecurringProposal");
    Stage {
        era: fields.id("EraTrigger"),
        needs_building: fields.id("BuildingTrigger"),
        needs_world_ideology: named("TriggerResolution").is_some(),
        turns: fields.int_in("TurnsBetweenSessions", 1..=1000),
        member_votes: fields.int_in("CivDelegates", 0..=1000),
        host_votes: fields.int_in("HostDelegates", 0..=1000),
        ally_votes: fields.int_in("CityStateDelegates", 0..=1000),
        elects_winner: recurring.is_some_and(|it| it.flag("DiplomaticVictory")),
        consolation: recurring.map_or(0, |it| it.effect("LeadersVoteBonusOnFail")),
    }
}

pub(super) fn resolution(fields: Fields) -> ResolutionType {
    const DECOLONIZED_INFLUENCE: i32 = 50;
    ResolutionType {
        name: fields.name(),
        tech: fields.id("TechPrereqAnyMember"),
        project: fields.id("LeagueProjectEnabled"),
        ideology_votes: fields.effect("VotesForFollowingIdeology"),
        religion_votes: fields.effect("VotesForFollowingReligion"),
        cuts_influence_to: fields.flag("Decolonization").then_some(DECOLONIZED_INFLUENCE),
        effects: rows::OTHERS.read(fields, Scope::Player),
    }
}

pub(super) fn world_project(fields: Fields) -> WorldProject {
    let reward = |tag| {
        let name = fields.field(tag).and_then(Fields::as_text);
        let record = fields.reader.records(Kind::Reward).find(|it| Some(it.node.name.as_str()) == name);
        record.map_or_else(Effects::default, |it| rows::OTHERS.read(it, Scope::Player))
    };
    WorldProject {
        process: fields.required("Process"),
        cost_per_player: fields.int_in("CostPerPlayer", 1..=1_000_000),
        rewards: ["RewardTier1", "RewardTier2", "RewardTier3"].map(reward),
    }
}

/// The defines of a gift, each with the first era for which it counts.
type Steps = &'static [(&'static str, usize)];

macro_rules! steps {
    ($start:literal: $($end:literal $era:literal),*) => { &[$((concat!($start, $end), $era)),*] };
}

macro_rules! by_five_eras {
    ($start:literal) => { steps!($start: "ANCIENT" 0, "CLASSICAL" 1, "MEDIEVAL" 2, "RENAISSANCE" 3, "INDUSTRIAL" 4) };
}

macro_rules! by_three_eras {
    ($start:literal) => { steps!($start: "ANCIENT" 0, "MEDIEVAL" 2, "INDUSTRIAL" 4) };
}

/// What changes, in the capital alone or in every city, and what the defines are divided by.
type Tribute = (Change, bool, i32, Steps);

pub(super) fn city_state_kinds(defines: Fields) -> Vec<CityStateKind> {
    let by_era = |gifts: &[Tribute]| {
        let of_era = |era: EraId| {
            let mut effects = Effects::default();
            for &(change, is_once, divisor, steps) in gifts {
                // Each is read, so that none counts as left out.
                let amounts = steps.iter().map(|&(name, from)| (defines.effect(name), from));
                let amount = amounts.fold(0, |last, (amount, from)| if from <= era.index() { amount } else { last });
                let requires = is_once.then_some(Requirement::Capital);
                effects.insert(Effect { requires, ..Effect::new(Scope::Player, change, amount / divisor) });
            }
            effects
        };
        (0..defines.reader.source.table(Kind::Era).len()).map(EraId::new).map(of_era).collect()
    };
    let once = |kind, steps: Steps| (Change::Yield(YieldStat::Flat, kind), true, 1, steps);
    let food = |is_once, steps: Steps| (Change::Yield(YieldStat::Flat, Yield::Food), is_once, 100, steps);
    let kind = |name, friends: &[Tribute], ally: &[Tribute]| CityStateKind {
        name,
        to_friends: by_era(friends),
        to_ally: by_era(ally),
        unit_turns: None,
    };
    let turns = defines.effect("FRIENDS_BASE_TURNS_UNIT_SPAWN");
    let unit_turns = Some([turns, turns + defines.effect("ALLIES_EXTRA_TURNS_UNIT_SPAWN")])
        .filter(|it| it.iter().all(|&turns| turns > 0));
    vec![
        kind(
            "cultured",
            &[once(Yield::Culture, by_three_eras!("FRIENDS_CULTURE_BONUS_AMOUNT_"))],
            &[once(Yield::Culture, by_three_eras!("ALLIES_CULTURE_BONUS_AMOUNT_"))],
        ),
        kind(
            "maritime",
            &[
                food(true, steps!("FRIENDS_CAPITAL_FOOD_BONUS_AMOUNT_": "PRE_RENAISSANCE" 0, "POST_RENAISSANCE" 3)),
                food(
                    false,
                    steps!("FRIENDS_OTHER_CITIES_FOOD_BONUS_AMOUNT_": "PRE_RENAISSANCE" 0, "POST_RENAISSANCE" 3),
                ),
            ],
            &[food(false, &[("ALLIES_OTHER_CITIES_FOOD_BONUS_AMOUNT", 0)])],
        ),
        kind(
            "mercantile",
            &[
                once(Yield::Gold, by_five_eras!("FRIENDS_GOLD_FLAT_BONUS_AMOUNT_")),
                (Stat::SharedHappiness.into(), true, 1, by_three_eras!("FRIENDS_HAPPINESS_FLAT_BONUS_AMOUNT_")),
            ],
            &[once(Yield::Gold, by_five_eras!("ALLIES_GOLD_FLAT_BONUS_AMOUNT_"))],
        ),
        CityStateKind {
            unit_turns,
            ..kind(
                "militaristic",
                &[once(Yield::Research, by_five_eras!("FRIENDS_SCIENCE_FLAT_BONUS_AMOUNT_"))],
                &[once(Yield::Research, by_five_eras!("ALLIES_SCIENCE_FLAT_BONUS_AMOUNT_"))],
            )
        },
        kind(
            "religious",
            &[once(Yield::Faith, by_five_eras!("FRIENDS_FAITH_FLAT_BONUS_AMOUNT_"))],
            &[once(Yield::Faith, by_five_eras!("ALLIES_FAITH_FLAT_BONUS_AMOUNT_"))],
        ),
    ]
}
