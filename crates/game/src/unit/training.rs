//! Promotions and upgrades.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn grant_promotion(&mut self, id: UnitId, promotion: PromotionId) {
        let unit = &mut self.units[id];
        if !unit.promotions.contains(&promotion) {
            unit.promotions.push(promotion);
            unit.abilities.add(&self.rules.promotions[promotion].abilities.general);
            self.look_again(id, self.units[id].tile);
        }
    }

    /// Those of its type and of its owner's traits.
    pub(crate) fn grant_free_promotions(&mut self, id: UnitId) {
        let owner = self.units[id].owner;
        let kind = &self.rules.units[self.units[id].kind];
        kind.free_promotions.iter().for_each(|&promotion| self.grant_promotion(id, promotion));
        for index in 0..self.players[owner].effects().keyed.len() {
            if let (Keyed::CombatClassPromotion(class, promotion), _) = self.players[owner].effects().keyed[index]
                && kind.combat_class == Some(class)
            {
                self.grant_promotion(id, promotion);
            }
        }
    }

    pub(crate) fn is_due_promotion(&self, unit: &Unit) -> bool {
        if self.rules.systems.combat == CombatSystem::FixedExperience {
            return unit.experience >= self.formulas(unit.owner).experience_needed(unit.level);
        }
        let plain = i64::from(unit.level) * i64::from(unit.level) + 1;
        let percent = i64::from(100 + self.players[unit.owner].effects()[Stat::LevelExperience]).max(1);
        100 * i64::from(unit.experience) >= plain * percent
    }

    fn suits_promotion(&self, unit: &Unit, id: PromotionId) -> bool {
        let promotion = &self.rules.promotions[id];
        let kind = &self.rules.units[unit.kind];
        let abilities = &promotion.abilities.general;
        let for_attackers = [
            Ability::CityAttack,
            Ability::Withdrawal,
            Ability::Collateral,
            Ability::Blitz,
            Ability::Amphibious,
            Ability::CrossesRivers,
        ];
        kind.combat_class.is_some_and(|class| promotion.combat_classes.contains(&class))
            && !unit.promotions.contains(&id)
            && !(kind.combat.only_defends && for_attackers.iter().any(|&ability| abilities.has(ability)))
            && (!abilities.has(Ability::Collateral) || kind.combat.collateral_victims > 0)
    }

    pub(crate) fn check_promotion(&self, unit: &Unit, id: PromotionId) -> Check {
        let promotion = self.rules.promotions.get(id).ok_or(Refusal::UNKNOWN)?;
        let owner = &self.players[unit.owner];
        let has = |needed: &PromotionId| unit.promotions.contains(needed);
        require(self.is_due_promotion(unit), "the unit has too little experience")?;
        require(self.suits_promotion(unit, id) && !promotion.from_leader, "the unit cannot have that promotion")?;
        require(
            promotion.needs.iter().all(has) && (promotion.needs_one.is_empty() || promotion.needs_one.iter().any(has)),
            "another promotion must come first",
        )?;
        let has_faith = promotion.state_religion.is_none_or(|_| promotion.state_religion == owner.state_religion());
        require(owner.techs.allows(promotion.tech) && has_faith, "that promotion needs a tech or a state religion")
    }

    /// It also heals half of the unit's wounds.
    pub(crate) fn promote(&mut self, id: UnitId, promotion: PromotionId) {
        self.grant_promotion(id, promotion);
        let unit = &mut self.units[id];
        unit.level += 1;
        unit.hit_points += (self.rules.defines.hit_points - unit.hit_points) / 2;
        let highest = &mut self.players[unit.owner].highest_unit_level;
        *highest = unit.level.max(*highest);
    }

    /// The types that the unit could become where it stands, gold aside: those that the nearest city trains.
    pub(crate) fn upgrades_for(&self, unit: &Unit) -> Vec<UnitTypeId> {
        let at_sea = self.rules.units[unit.kind].domain == Domain::Sea;
        let yards = self.cities_of(unit.owner).filter(|city| !at_sea || self.map.land[city.tile].shore.is_some());
        let nearest = || yards.min_by_key(|city| self.map.grid.distance(city.tile, unit.tile));
        let is_at_home =
            self.map.surface[unit.tile].owner == Some(unit.owner) && unit.load == 0 && unit.carrier.is_none();
        let mut upgrades =
            is_at_home.then(nearest).flatten().map_or_else(Vec::new, |city| self.upgrades_in(city, unit.kind));
        upgrades.retain(|&kind| self.rules.units[kind].domain == self.rules.units[unit.kind].domain);
        upgrades
    }

    pub(crate) fn upgrade_price(&self, unit: &Unit, into: UnitTypeId) -> i32 {
        let price = self
            .formulas(unit.owner)
            .upgrade_price(self.unit_cost(unit.owner, unit.kind), self.unit_cost(unit.owner, into));
        raised(price, -unit.abilities.get(Ability::UpgradeDiscount)).max(0)
    }

    pub(crate) fn check_upgrade(&self, unit: &Unit, into: UnitTypeId) -> Check {
        require(self.upgrades_for(unit).contains(&into), "the unit cannot become that here")?;
        require(self.upgrade_price(unit, into) <= self.players[unit.owner].gold, "there is too little gold")
    }

    pub(crate) fn upgrade(&mut self, id: UnitId, into: UnitTypeId) {
        let rules = self.rules;
        let owner = self.units[id].owner;
        let price = self.upgrade_price(&self.units[id], into);
        self.players[owner].add_gold(-price);
        self.count_unit(id, -1);
        let unit = &mut self.units[id];
        unit.kind = into;
        unit.abilities = rules.units[into].abilities.general;
        unit.promotions
            .iter()
            .for_each(|&promotion| unit.abilities.add(&rules.promotions[promotion].abilities.general));
        if !unit.promotions.iter().any(|&promotion| rules.promotions[promotion].from_leader) {
            unit.experience = unit.experience.min(rules.defines.experience_after_upgrade.max(0));
        }
        self.count_unit(id, 1);
        self.grant_free_promotions(id);
        self.look_again(id, self.units[id].tile);
        self.spend_moves(id, i32::MAX);
    }
}
