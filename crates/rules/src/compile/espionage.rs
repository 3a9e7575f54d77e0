//! Reads spies' missions.

use super::reader::Fields;
use super::systems::MOST;
use crate::tables::{SpyAct, SpyMission};

pub(super) fn mission(fields: Fields) -> SpyMission {
    let number = |tag| fields.clamped(tag, -1..=10 * MOST);
    let positive = |tag| Some(number(tag)).filter(|&value| value > 0);
    let is_passive = fields.flag("bIsPassive");
    let culture_factor = number("iCityInsertCultureCostFactor");
    let counter_percent = number("iCounterespionageMod");
    let acts = [
        positive("iBuyTechCostFactor").map(|factor| SpyAct::StealTech { factor }),
        positive("iDestroyBuildingCostFactor").map(|factor| SpyAct::DestroyBuilding { factor }),
        positive("iDestroyProjectCostFactor").map(|factor| SpyAct::DestroyProject { factor }),
        positive("iDestroyProductionCostFactor").map(|factor| SpyAct::DestroyProduction { factor }),
        fields.flag("bDestroyImprovement").then_some(SpyAct::DestroyImprovement),
        positive("iStealTreasuryTypes").map(|percent| SpyAct::StealGold { percent }),
        positive("iCityInsertCultureAmountFactor")
            .map(|percent| SpyAct::SpreadCulture { percent, factor: culture_factor }),
        positive("iCityPoisonWaterCounter").map(|turns| SpyAct::Poison { turns }),
        positive("iCityUnhappinessCounter").map(|turns| SpyAct::Unrest { turns }),
        positive("iCityRevoltCounter").map(|turns| SpyAct::Revolt { turns }),
        positive("iSwitchCivicCostFactor").map(|factor| SpyAct::SwitchCivic { factor }),
        positive("iSwitchReligionCostFactor").map(|factor| SpyAct::SwitchReligion { factor }),
        positive("iCounterespionageNumTurns").map(|turns| SpyAct::CounterEspionage { turns, percent: counter_percent }),
        positive("iVisibilityLevel").map(|_| SpyAct::SeeCity),
        fields.flag("bInvestigateCity").then_some(SpyAct::InvestigateCity),
        fields.flag("bSeeResearch").then_some(SpyAct::SeeResearch),
        fields.flag("bSeeDemographics").then_some(SpyAct::SeeDemographics),
    ];
    SpyMission {
        name: fields.name(),
        cost: number("iCost"),
        tech: fields.id("TechPrereq"),
        difficulty: fields.saturating("iDifficultyMod"),
        targets_city: fields.flag("bTargetsCity"),
        act: acts.into_iter().flatten().find(|act| act.is_passive() == is_passive),
    }
}
