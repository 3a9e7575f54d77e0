//! Each modifier of a fight, traced to the record that gives it.

use super::staging::has_ranks;
use crate::explain::question::Question;
use regent_game::arena::{Battlefield, Defenses, Fight};
use regent_game::{Edge, Modifier, Unit};
use regent_rules::formula::Role;
use regent_rules::source::DEFINES;
use regent_rules::{Abilities, Ability, CultureLevelId, Domain, Id, Situation, Stat, TerrainId};

pub struct Tracer<'a> {
    pub question: &'a Question<'a>,
    pub fight: &'a Fight<'a, 'a>,
    pub field: &'a Battlefield,
    pub terrain: TerrainId,
}

impl Tracer<'_> {
    /// The two numbers are the percents that the question adds to the attacker and to the defender.
    pub fn trace(&self, [attacker_extra, defender_extra]: [i32; 2]) {
        let Question { rules, log, .. } = *self.question;
        let Fight { attacker, defender, modifiers, .. } = self.fight;
        let add_given = |amount| (amount != 0).then(|| log.add("as given", amount, None));
        if !has_ranks(rules) {
            self.cite_strength("the attacker's strength", attacker);
            self.cite_strength("the defender's strength", defender);
            self.sum_ability(attacker, Ability::FirstStrikes, "the attacker's first strikes");
            self.sum_ability(attacker, Ability::FirstStrikeChances, "the attacker's chances of a first strike");
            self.sum_ability(attacker, Ability::FirstStrikeImmune, "the attacker is immune to first strikes");
            self.sum_ability(defender, Ability::FirstStrikes, "the defender's first strikes");
            self.sum_ability(defender, Ability::FirstStrikeChances, "the defender's chances of a first strike");
            self.sum_ability(defender, Ability::FirstStrikeImmune, "the defender is immune to first strikes");
            self.sum_ability(attacker, Ability::Withdrawal, "the attacker's percent to withdraw");
            log.note("percent on the attacker", 0);
            self.add_own(attacker, Edge::Ability(Ability::Strength), "its general strength", 1);
            add_given(attacker_extra);
            log.subtotal("the attacker's modifiers");
        }
        self.field.city.iter().for_each(|city| self.cite_city(city));
        log.note("percent on the defender", 0);
        self.add_own(defender, Edge::Ability(Ability::Strength), "its general strength", 1);
        for (place, &(modifier, amount)) in modifiers.iter().enumerate() {
            // A situation comes once for each record that has it, and the first traces them all.
            if modifiers[..place].iter().all(|&(earlier, _)| earlier != modifier) {
                self.add(modifier, amount);
            }
        }
        add_given(defender_extra);
        log.subtotal("the defender's modifiers");
    }

    fn cite_strength(&self, what: &'static str, unit: &Unit) {
        let kind = &self.question.rules.units[unit.kind];
        self.question.log.cite(what, kind.combat.strength, format!("{}.iCombat", kind.name));
    }

    fn sum_ability(&self, unit: &Unit, ability: Ability, name: &'static str) {
        let edge = Edge::Ability(ability);
        if self.sources(unit).any(|(.., abilities)| amount_of(abilities, edge) != 0) {
            self.question.log.note(name, 0);
            self.add_own(unit, edge, "from", 1);
        }
    }

    /// A city's parts are not simply added: the better of its culture and its walls counts.
    fn cite_city(&self, city: &Defenses) {
        let Question { rules, log, .. } = *self.question;
        let level = CultureLevelId::new(city.culture_level as usize);
        if let Some(culture) = rules.culture_levels.get(level).filter(|it| it.defense != 0 && !has_ranks(rules)) {
            let key = format!("{}.iCityDefenseModifier", self.question.type_of(level));
            log.cite("the city's culture, if that beats its walls", culture.defense, key);
        }
        let sizes = &rules.defines.city_sizes;
        let size = sizes.class(city.population) as usize;
        if has_ranks(rules) {
            let tag = ["town_defense_pct", "city_defense_pct", "metropolis_defense_pct"][size];
            log.cite("the city's size", sizes.defense[size], format!("{DEFINES}.{tag}"));
        }
        for building in city.buildings.iter().map(|&id| &rules.buildings[id]) {
            for effect in building.effects.all() {
                let (what, tag) = match effect.change {
                    change if change == Stat::BuildingDefense.into() => ("walls, where they count", "iDefense"),
                    change if change == Stat::ExtraDefense.into() => ("on top of the rest", "iAllCityDefense"),
                    _ => continue,
                };
                let tag = if has_ranks(rules) { "defense_pct" } else { tag };
                log.cite(what, effect.amount, format!("{}.{tag}", building.name));
            }
        }
    }

    fn add(&self, modifier: Modifier, amount: i32) {
        let Question { rules, log, .. } = *self.question;
        let by_game = |civ4, civ3| if has_ranks(rules) { civ3 } else { civ4 };
        let define = |name: &str| Some(format!("{DEFINES}.{name}"));
        let (what, key) = match modifier {
            Modifier::Ground => {
                let ground =
                    self.field.feature.map_or(&rules.terrains[self.terrain].name, |it| &rules.features[it].name);
                ("the ground", Some(format!("{ground}.{}", by_game("iDefense", "defense_pct"))))
            }
            Modifier::Hills => ("hills", define("HILLS_EXTRA_DEFENSE")),
            Modifier::Improvement => {
                let key = |id| format!("{}.iDefenseModifier", self.question.type_of(id));
                ("the improvement", self.field.improvement.map(key))
            }
            Modifier::City => ("the city's defence", None),
            Modifier::Fortified => {
                ("this for each turn fortified", define(by_game("FORTIFY_MODIFIER_PER_TURN", "fortified_defense_pct")))
            }
            Modifier::River => {
                ("the attack crosses a river", define(by_game("RIVER_ATTACK_MODIFIER", "river_defense_pct")))
            }
            Modifier::Landing => ("the attack comes from a ship", define("AMPHIB_ATTACK_MODIFIER")),
            Modifier::Surrounded => ("the defender is surrounded", None),
            Modifier::BarbariansAtCity => ("a city against barbarians", define("CITY_BARBARIAN_DEFENSE_MODIFIER")),
            Modifier::Own { edge: Edge::AgainstWarmonger, .. } => ("resistance to a warmonger", None),
            Modifier::Own { edge: Edge::Handicap, of_attacker } => return self.add_handicap(of_attacker, amount),
            Modifier::Own { of_attacker: true, edge } => {
                return self.add_own(&self.fight.attacker, edge, "the attacker's bonus", -1);
            }
            Modifier::Own { edge, .. } => return self.add_own(&self.fight.defender, edge, "its own bonus", 1),
        };
        log.add(what, amount, key);
    }

    /// The level's percent is the barbarian's own, and an animal has a second one.
    fn add_handicap(&self, of_attacker: bool, amount: i32) {
        let Question { rules, formulas, log, .. } = *self.question;
        if rules.profile.is_vp() {
            return log.add("the level's handicap against barbarians", amount, None);
        }
        let level = &formulas.game.barbarians;
        let (infix, plain) =
            if formulas.role == Role::Human { ("", level.barbarian_bonus) } else { ("AI", level.ai_barbarian_bonus) };
        let plain = if of_attacker { -plain } else { plain };
        let parts =
            [("the level's handicap on barbarians", "Barbarian", plain), ("and on animals", "Animal", amount - plain)];
        for (what, kind, amount) in parts.into_iter().filter(|part| part.2 != 0) {
            log.add(what, amount, Some(format!("{}.i{infix}{kind}Bonus", formulas.game.name)));
        }
    }

    /// Its type and each promotion, with whether it is the type.
    fn sources<'s>(&'s self, unit: &'s Unit) -> impl Iterator<Item = (bool, &'s str, &'s Abilities)> {
        let rules = self.question.rules;
        let kind = &rules.units[unit.kind];
        let promotions = unit.promotions.iter().map(|&id| &rules.promotions[id]);
        [(true, &*kind.name, &kind.abilities)].into_iter().chain(promotions.map(|it| (false, &*it.name, &it.abilities)))
    }

    fn add_own(&self, unit: &Unit, edge: Edge, what: &'static str, sign: i32) {
        for (is_type, record, abilities) in self.sources(unit) {
            let amount = amount_of(abilities, edge);
            if amount != 0 {
                self.question.log.add(
                    what,
                    sign * amount,
                    self.field_of(edge, is_type).map(|it| format!("{record}.{it}")),
                );
            }
        }
    }

    fn field_of(&self, edge: Edge, is_type: bool) -> Option<String> {
        let question = self.question;
        let by_table = |of_unit, of_promotion| if is_type { of_unit } else { of_promotion };
        let (list, key) = match edge {
            Edge::Situation(Situation::AgainstCombatClass(id)) => ("UnitCombatMods", question.type_of(id)),
            Edge::Situation(Situation::AgainstDomain(Domain::Sea)) => ("DomainMods", "DOMAIN_SEA"),
            Edge::Situation(Situation::AgainstDomain(_)) => ("DomainMods", "DOMAIN_LAND"),
            Edge::Situation(Situation::AttackingClass(id)) => ("UnitClassAttackMods", question.type_of(id)),
            Edge::Situation(Situation::DefendingAgainstClass(id)) => ("UnitClassDefenseMods", question.type_of(id)),
            Edge::Situation(Situation::AttackingTerrain(id)) => ("TerrainAttacks", question.type_of(id)),
            Edge::Situation(Situation::DefendingTerrain(id)) => ("TerrainDefenses", question.type_of(id)),
            Edge::Situation(Situation::AttackingFeature(id)) => ("FeatureAttacks", question.type_of(id)),
            Edge::Situation(Situation::DefendingFeature(id)) => ("FeatureDefenses", question.type_of(id)),
            Edge::Ability(ability) => {
                let tag = match ability {
                    Ability::Strength => "iCombatPercent",
                    Ability::CityAttack => "iCityAttack",
                    Ability::CityDefense => "iCityDefense",
                    Ability::HillsAttack => "iHillsAttack",
                    Ability::HillsDefense => "iHillsDefense",
                    Ability::AgainstAnimals => "iAnimalCombat",
                    Ability::FirstStrikes => by_table("iFirstStrikes", "iFirstStrikesChange"),
                    Ability::FirstStrikeChances => by_table("iChanceFirstStrikes", "iChanceFirstStrikesChange"),
                    Ability::FirstStrikeImmune => by_table("bFirstStrikeImmune", "bImmuneToFirstStrikes"),
                    Ability::Withdrawal => by_table("iWithdrawalProb", "iWithdrawalChange"),
                    _ => return None,
                };
                return Some(tag.into());
            }
            _ => return None,
        };
        Some(format!("{list}.{key}"))
    }
}

fn amount_of(abilities: &Abilities, edge: Edge) -> i32 {
    match edge {
        Edge::Ability(ability) => abilities.general.get(ability),
        Edge::Situation(wanted) => abilities.situations.iter().filter(|it| it.0 == wanted).map(|it| it.1).sum(),
        Edge::AgainstWarmonger | Edge::Handicap => 0,
    }
}
