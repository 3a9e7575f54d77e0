//! A player.

use crate::approval::Approval;
use crate::empire::{Accounts, Empire, Knowledge, Lookout, Supply, TradeRoute, Voyage};
use crate::faith::Piety;
use crate::grid::Grid;
use crate::heritage::Heritage;
use crate::ids::{CityId, PlayerId, PlayerSet, TileId, UnitId};
use crate::network::Network;
use crate::relation::{Intent, Relation, Stance, Vassalage};
use crate::settings::Settings;
use regent_rules::formula::{Formulas, Role, raised};
use regent_rules::{
    BonusId, Building, BuildingClassId, BuildingId, CivId, CivicCategoryId, CivicId, EraId, Gains, Id, IdSet, LeaderId,
    PolicyId, ProjectId, ReligionId, Ruleset, Stat, Table, TechId, Totals, TraitId, UnitClassId, UnitTypeId, Yields,
};
use std::hash::{Hash, Hasher};

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub civ: CivId,
    pub leader: LeaderId,
    /// Where leaders grow: the traits gained or shed since the start, the level, and all the culture ever made.
    pub changed_traits: Vec<TraitId>,
    pub leader_level: i32,
    pub culture_made: i64,
    /// The leader whose numbers it thinks with.
    pub personality: LeaderId,
    pub peace_weight: i32,
    pub role: Role,
    /// The turn on which it joined the game. A seat kept for a colony has none until it is taken.
    pub born: Option<i32>,
    /// The player that set it free.
    pub parent: Option<PlayerId>,
    pub has_lost_capital: bool,
    pub alive: bool,
    pub has_settled: bool,
    pub capital: Option<CityId>,
    /// In list order: a new city takes the most recently freed slot.
    pub cities: Vec<CityId>,
    pub city_slots: Vec<Option<CityId>>,
    pub freed_slots: Vec<usize>,
    pub units: Vec<UnitId>,

    pub gold: i32,
    pub sliders: Yields,
    /// All the espionage and luxury that it has ever paid for.
    pub slider_points: i64,
    pub strikes: i32,
    pub accounts: Accounts,
    /// Net gold a turn from deals.
    pub deal_gold: i32,
    /// Its own resources that reach its capital.
    pub resources: Table<BonusId, i32>,
    pub net_imports: Table<BonusId, i32>,
    pub founder_surcharge: i32,

    pub era: EraId,
    pub techs: IdSet<TechId>,
    pub research: Option<TechId>,
    pub beakers: Table<TechId, i32>,
    pub research_overflow: i32,
    /// Where research has deadlines, the tech last paid for and on how many turns.
    pub funded: Option<(TechId, i32)>,
    pub free_techs: i32,
    pub repeated_techs: Vec<TechId>,
    /// Techs that came from someone else, and those of this turn, which may not be passed on yet.
    pub borrowed_techs: IdSet<TechId>,
    pub fresh_techs: Vec<TechId>,

    pub civics: Table<CivicCategoryId, Option<CivicId>>,
    /// The chosen religion, which counts only while the civics allow one.
    pub faith: Option<ReligionId>,
    pub anarchy_turns: i32,
    pub revolution_wait: i32,
    pub conversion_wait: i32,
    pub golden_turns: i32,
    pub golden_ages_bought: i32,
    pub great_people_born: i32,
    pub generals_born: i32,
    pub combat_experience: i32,
    pub drafts: i32,
    pub wins_against_barbarians: i32,
    pub highest_unit_level: i32,
    pub circumnavigated: bool,
    pub projects: Table<ProjectId, i32>,
    pub voyage: Option<Voyage>,

    pub met: PlayerSet,
    /// The barbarians are everyone's enemy.
    pub enemies: PlayerSet,
    pub open_borders: PlayerSet,
    pub pacts: PlayerSet,
    pub vassals: PlayerSet,
    pub vassalage: Option<Vassalage>,
    /// The others on its team, from the start or by a permanent alliance.
    pub teammates: PlayerSet,
    pub lookouts: Vec<Lookout>,
    /// The foreign cities that its trade routes go to.
    pub markets: Vec<TileId>,
    pub worst_enemy: Option<PlayerId>,
    /// Its place by score, from 0.
    pub rank: i32,
    pub intent: Intent,
    pub relations: Table<PlayerId, Relation>,
    pub war_anger: i32,
    pub civic_anger: i32,
    /// Toward the next policy.
    pub policy_culture: i32,
    pub policies: Vec<PolicyId>,
    pub golden_age_points: i32,
    /// Those that points have started.
    pub golden_ages_earned: i32,
    /// The sum over its cities.
    pub approval: Approval,
    pub supply: Supply,
    pub caravans: Vec<TradeRoute>,
    /// The great people that it has had of each kind.
    pub great_people_by_kind: Vec<(UnitClassId, i32)>,
    /// In hundredths, as of the last turn.
    pub route_upkeep: i32,
    pub near_victories: i32,
    pub stances: Table<PlayerId, Stance>,
    /// What its capital gets from city-states each turn.
    pub tribute: Gains,
    /// What its cities have made in each of its eras, the periodic bonus aside.
    pub earned: Table<EraId, Gains>,
    pub piety: Piety,
    pub heritage: Heritage,
    /// The city-states that are its friends, and those of them that are its allies.
    pub friends: PlayerSet,
    pub allies: PlayerSet,
    pub monopolies: Vec<BonusId>,
    /// The copies of resources that its units and buildings tie up.
    pub tied_up: Vec<(BonusId, i32)>,

    // The rest are caches, each checked against its recomputation by the audit.
    pub population: i32,
    pub land: i32,
    pub unit_counts: Table<UnitClassId, i32>,
    pub building_counts: Table<BuildingClassId, i32>,
    pub religion_counts: Table<ReligionId, i32>,
    pub unit_power: i32,
    pub city_power: i32,
    pub empire: Empire,
    pub knowledge: Knowledge,
    pub network: Network,
}

impl Player {
    #[inline]
    pub fn has_trait(&self, rules: &Ruleset, id: TraitId) -> bool {
        rules.leaders[self.leader].traits.contains(&id) != self.changed_traits.contains(&id)
    }

    pub fn traits<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = TraitId> + 'a {
        let ever = rules.leaders[self.leader].traits.iter().chain(&self.changed_traits);
        ever.copied().filter(|&id| self.has_trait(rules, id))
    }

    pub fn is_obsolete(&self, building: &Building) -> bool {
        building.obsolete_techs.iter().any(|&tech| self.techs.contains(tech))
    }

    /// Starts anarchy, and returns the turns before the next change of the same kind.
    pub fn fall_into_anarchy(&mut self, turns: i32, wait: i32) -> i32 {
        self.anarchy_turns = turns;
        raised(wait, self.empire.effects[Stat::AnarchyLength]).max(1).saturating_add(turns)
    }

    pub fn new(
        rules: &Ruleset,
        settings: &Settings,
        grid: &Grid,
        id: PlayerId,
        civ: CivId,
        leader: LeaderId,
        role: Role,
    ) -> Self {
        let formulas = Formulas::new(rules, settings.scale, role, EraId::new(0)).under(settings.cost_options());
        let mut civics = Table::filled(rules.civic_categories.len(), None);
        rules.civs[civ].initial_civics.iter().for_each(|&civic| civics[rules.civics[civic].category] = Some(civic));
        let sliders = rules.sliders.initial.map(|share| share.clamp(0, 100));
        Self {
            id,
            civ,
            leader,
            changed_traits: Vec::new(),
            leader_level: 0,
            culture_made: 0,
            personality: leader,
            peace_weight: 0,
            role,
            born: None,
            parent: None,
            has_lost_capital: false,
            alive: false,
            has_settled: false,
            capital: None,
            cities: Vec::new(),
            city_slots: Vec::new(),
            freed_slots: Vec::new(),
            units: Vec::new(),
            gold: formulas.own.own.gold.saturating_add(formulas.start.gold).max(0),
            sliders: if sliders.sum() == 100 { sliders } else { Yields::of_commerce([0, 100, 0, 0]) },
            slider_points: 0,
            strikes: 0,
            accounts: Accounts { funded: 100, ..Accounts::default() },
            deal_gold: 0,
            resources: rules.bonuses.map(|_| 0),
            net_imports: rules.bonuses.map(|_| 0),
            founder_surcharge: formulas.founder_surcharge_with(
                &rules.leaders[leader].traits,
                Some(civ),
                settings.scale.start_era,
            ),
            era: EraId::new(0),
            techs: IdSet::new(rules.techs.len()),
            research: None,
            beakers: Table::filled(rules.techs.len(), 0),
            research_overflow: 0,
            funded: None,
            free_techs: 0,
            repeated_techs: Vec::new(),
            borrowed_techs: IdSet::new(rules.techs.len()),
            fresh_techs: Vec::new(),

            civics,
            faith: None,
            anarchy_turns: 0,
            revolution_wait: 0,
            conversion_wait: 0,
            golden_turns: 0,
            golden_ages_bought: 0,
            great_people_born: 0,
            generals_born: 0,
            combat_experience: 0,
            drafts: 0,
            wins_against_barbarians: 0,
            highest_unit_level: 1,
            circumnavigated: false,
            projects: Table::filled(rules.projects.len(), 0),
            voyage: None,
            met: PlayerSet::default(),
            enemies: PlayerSet::default(),
            open_borders: PlayerSet::default(),
            pacts: PlayerSet::default(),
            vassals: PlayerSet::default(),
            vassalage: None,
            teammates: PlayerSet::default(),
            lookouts: Vec::new(),
            markets: Vec::new(),
            worst_enemy: None,
            rank: 0,
            intent: Intent::default(),
            relations: Table::filled(settings.seats(rules), Relation::default()),
            war_anger: 0,
            civic_anger: 0,
            policy_culture: Default::default(),
            policies: Default::default(),
            golden_age_points: Default::default(),
            golden_ages_earned: Default::default(),
            approval: Default::default(),
            supply: Default::default(),
            caravans: Default::default(),
            great_people_by_kind: Default::default(),
            route_upkeep: Default::default(),
            near_victories: Default::default(),
            stances: Default::default(),
            tribute: Default::default(),
            earned: Default::default(),
            piety: Piety::default(),
            heritage: Heritage::default(),
            friends: PlayerSet::default(),
            allies: PlayerSet::default(),
            monopolies: Vec::new(),
            tied_up: Vec::new(),
            population: 0,
            land: 0,
            unit_counts: Table::filled(rules.unit_classes.len(), 0),
            building_counts: Table::filled(rules.building_classes.len(), 0),
            religion_counts: Table::filled(rules.religions.len(), 0),
            unit_power: 0,
            city_power: 0,
            empire: Empire::default(),
            knowledge: Knowledge::new(grid),
            network: Network::new(grid),
        }
    }

    /// The sum of what its traits, techs, civics, projects and wonders do everywhere.
    pub fn effects(&self) -> &Totals {
        &self.empire.effects
    }

    /// The units that its civilization and techs allow. A city may still lack what one needs.
    pub fn unlocked_units(&self) -> &[UnitTypeId] {
        &self.empire.unlocked.units
    }

    pub fn unlocked_buildings(&self) -> &[BuildingId] {
        &self.empire.unlocked.buildings
    }

    pub fn state_religion(&self) -> Option<ReligionId> {
        self.faith.filter(|_| self.empire.effects.has(Stat::AllowsStateReligion))
    }

    /// The turn on which its ship will land.
    pub fn arrival(&self) -> Option<i32> {
        self.voyage.map(|voyage| voyage.arrival)
    }

    pub fn add_gold(&mut self, amount: i32) {
        self.gold = self.gold.saturating_add(amount).max(0);
    }

    pub fn enlist_city(&mut self, city: CityId) {
        match self.freed_slots.pop() {
            Some(slot) => self.city_slots[slot] = Some(city),
            None => self.city_slots.push(Some(city)),
        }
        self.cities = self.city_slots.iter().flatten().copied().collect();
        self.has_settled = true;
    }

    pub fn strike_city(&mut self, city: CityId) {
        if let Some(slot) = self.city_slots.iter().position(|&listed| listed == Some(city)) {
            self.city_slots[slot] = None;
            self.freed_slots.push(slot);
        }
        self.cities.retain(|&listed| listed != city);
    }

    pub fn hash_state(&self, rules: &Ruleset, state: &mut impl Hasher) {
        let sliders = rules.sliders.kinds.map(|kind| self.sliders[kind]);
        (self.leader, self.alive, &self.cities, self.gold, sliders, self.slider_points, self.strikes).hash(state);
        (&self.techs, self.research, &self.beakers, self.research_overflow, self.free_techs).hash(state);
        (&self.civics, self.faith, self.anarchy_turns, self.golden_turns, self.great_people_born).hash(state);
        (self.combat_experience, &self.projects, self.voyage, self.met, self.enemies, self.open_borders).hash(state);
        (&self.relations, self.personality, self.vassalage, self.teammates, &self.intent, &self.knowledge.revealed)
            .hash(state);
    }

    /// How many of a resource its capital has.
    pub fn available(&self, bonus: BonusId) -> i32 {
        self.resources[bonus] + self.net_imports[bonus]
    }

    /// Of a resource that units and buildings tie up. Below 0, it is short.
    pub fn spare(&self, bonus: BonusId) -> i32 {
        self.available(bonus) - regent_rules::lookup(&self.tied_up, bonus).unwrap_or(0)
    }

    pub fn ideology(&self, rules: &Ruleset) -> Option<regent_rules::PolicyBranchId> {
        let tenets = self.policies.iter().map(|&id| &rules.policies[id]).filter(|policy| !policy.is_given);
        tenets.map(|policy| policy.branch).rfind(|&branch| rules.policy_branches[branch].is_ideology)
    }

    /// What is imported cannot be passed on. Below 0, it has promised more than it has.
    pub fn exportable(&self, bonus: BonusId) -> i32 {
        self.resources[bonus] + self.net_imports[bonus].min(0)
    }
}
