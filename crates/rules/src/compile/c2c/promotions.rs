//! Lines of promotions, and who may take one.

use super::abilities::{self, Holder};
use super::suiting::suits_options;
use crate::compile::effects::as_domain;
use crate::compile::reader::{Fields, Reader};
use crate::effect::{Prerequisite, Requirement};
use crate::ids::{CombatClassId, EraId, PromotionId, PromotionLineId, Table};
use crate::source::Kind;
use crate::tables::{Promotion, Ruleset};

/// Promotions that a unit gets by its state, its size or its cargo, and not by experience.
const NOT_EARNED: [&str; 4] = ["bStatus", "bForOffset", "bSetOnInvestigated", "bSetOnHNCapture"];

pub(super) fn extend<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    let steps: Table<PromotionId, _> = reader.table(|it| {
        Some((it.id::<PromotionLineId>("PromotionLine"), it.int("iLinePriority")))
            .and_then(|(line, step)| Some((line?, step)))
    });
    let eras: Table<CombatClassId, Option<EraId>> = reader.table(|class| class.id("EraType"));
    for ((id, fields), promotion) in steps.ids().zip(reader.records(Kind::Promotion)).zip(rules.promotions.values_mut())
    {
        promotion.level = fields.int("iLevelPrereq");
        abilities::add(&mut promotion.abilities, fields, Holder::Promotion);
        let (first, last) = (fields.id::<EraId>("MinEraType"), fields.id::<EraId>("MaxEraType"));
        let is_outside = |era| first.is_some_and(|it| era < it) || last.is_some_and(|it| era > it);
        promotion.barred_classes.extend(eras.ids().filter(|&class| eras[class].is_some_and(is_outside)));
        promotion.left_out = NOT_EARNED.map(|tag| fields.flag(tag)).contains(&true);
        restrict(promotion, fields);
        if let Some((line, step)) = steps[id] {
            let fields = reader.record(line);
            restrict(promotion, fields);
            promotion.further.extend(fields.id("PrereqTech").map(|tech| Prerequisite::Has(Requirement::Tech(tech))));
            promotion.left_out |= fields.flag("bBuildUp");
            promotion.follows =
                steps.ids().filter(|&other| step > 1 && steps[other] == Some((line, step - 1))).collect();
        }
    }
}

/// By the fields that a promotion and its line share.
fn restrict(promotion: &mut Promotion, fields: Fields) {
    promotion.left_out |= !suits_options(fields);
    promotion.combat_classes.extend(fields.ids::<crate::ids::CombatClassId>("UnitCombatPrereqTypes"));
    promotion.barred_classes.extend(fields.ids::<crate::ids::CombatClassId>("NotOnUnitCombatTypes"));
    promotion.barred_domains.extend(fields.items("NotOnDomainTypes").filter_map(as_domain));
    let obsolete = fields.id("ObsoleteTech").map(|tech| vec![Prerequisite::Has(Requirement::Tech(tech))]);
    promotion.further.extend(obsolete.map(Prerequisite::None));
}
