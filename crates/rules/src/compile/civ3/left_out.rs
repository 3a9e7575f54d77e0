//! The fields of a Civ3 rule file that the engine does not play, by the system that it lacks.

use crate::compile::names::Names;
use crate::source::Kind::{
    Bonus, Building, Civic, Define, Leader, Level, Promotion, Specialist, Speed, Tech, Unit, World,
};

pub const SYSTEMS: &[(&str, Names)] = &[
    ("resisters and rioters", &[(Level, "quelled_citizens"), (Define, "riot_chance citizens_per_happy_face")]),
    ("bombardment", &[(Unit, "bombard range rate_of_fire artillery")]),
    ("retreat and zones of control", &[(Promotion, "retreat_pct"), (Unit, "zone_of_control")]),
    ("wheeled units", &[(Unit, "wheeled foot")]),
    ("fortresses", &[(Define, "fortress_defense_pct")]),
    ("pollution", &[(Building, "pollution")]),
    ("buildings that make units", &[(Building, "unit_produced unit_interval")]),
    ("the United Nations", &[(Building, "diplomatic_victory"), (Define, "diplomatic_victory")]),
    ("drafts and foreign citizens", &[(Civic, "draft_limit xenophobic forced_resettlement")]),
    ("a cap on the sliders", &[(Civic, "slider_cap")]),
    ("later specialists", &[(Specialist, "tech corruption construction default")]),
    ("resources that run out", &[(Bonus, "disappearance")]),
    ("future techs and doubled Wealth", &[(Define, "future_tech_cost"), (Tech, "doubles_wealth")]),
    ("scenario options", &[(Define, "accelerated_production border_multiplier")]),
    ("dates within a year", &[(Speed, "start_month start_week")]),
    ("hints for the real game's AI", &[(Leader, "shunned_government build_often build_never")]),
    ("details of the real game's map generator", &[(World, "distance_between_civs")]),
];
