//! A fight outside any game: a small world with one tile to defend, put to the code that gives a game's odds.

use crate::mapgen::Sketch;
use crate::systems::combat::odds::{self, Modifier};
use crate::systems::combat::withdrawal::withdrawal_percent;
use crate::units::roster;
use regent_rules::formula::combat::Duel;
use regent_rules::formula::{Formulas, Role, Scale, Trace};
use regent_rules::{
    Ability, BuildingId, FeatureId, Id, ImprovementId, PromotionId, Ruleset, Scope, Stat, Table, TerrainId, UnitTypeId,
};
use regent_world::{
    City, CityId, Grid, Map, Player, PlayerId, Players, Relief, Settings, Stance, Surface, TileId, Unit, UnitId, World,
};

mod exchange;

pub use exchange::{Might, Target};

const SIDE: i32 = 8;

/// The defender's tile, and the way into it.
#[derive(Clone, Debug, Default)]
pub struct Battlefield {
    pub at_sea: bool,
    /// With neither of these two, the ground gives no defence.
    pub terrain: Option<TerrainId>,
    pub feature: Option<FeatureId>,
    pub hills: bool,
    pub improvement: Option<ImprovementId>,
    pub over_river: bool,
    pub from_ship: bool,
    pub city: Option<Defenses>,
}

#[derive(Clone, Debug, Default)]
pub struct Defenses {
    pub population: i32,
    pub culture_level: i32,
    pub buildings: Vec<BuildingId>,
    /// A percent that no attacker ignores.
    pub extra: i32,
}

#[derive(Clone, Debug, Default)]
pub struct Contender {
    pub kind: UnitTypeId,
    /// Beside the free ones of its type.
    pub promotions: Vec<PromotionId>,
    /// On the engine's scale, on which a whole unit has `MAX_HIT_POINTS`.
    pub health: i32,
    pub rank: i32,
    pub fortified_turns: i32,
    pub is_barbarian: bool,
    /// A percent and first strikes beyond those that the rules give it.
    pub modifier: i32,
    pub first_strikes: i32,
}

pub struct Arena<'r> {
    world: World<'r>,
    /// The attacker's and the defender's.
    tiles: [TileId; 2],
    has_ground: bool,
}

impl<'r> Arena<'r> {
    /// Both players have the role, no traits, and no free wins against barbarians left.
    pub fn new(rules: &'r Ruleset, scale: Scale, role: Role, field: &Battlefield) -> Self {
        let settings = Settings { scale, players: 2, ..Settings::standard(rules) };
        let centre = (SIDE * SIDE / 2 + SIDE / 2) as usize;
        let tiles = [centre - 1, centre].map(TileId::new);
        let roles = [role, role, Role::Barbarian];
        let map = lay_out(rules, field, tiles, roles.len());
        let (civ, leader) = (rules.standard.barbarian_civ, rules.standard.barbarian_leader);
        let players = roles.into_iter().enumerate().map(|(seat, role)| Player {
            wins_against_barbarians: i32::MAX,
            stances: Table::filled(roles.len(), Stance::default()),
            ..Player::new(rules, &settings, &map.grid, PlayerId::new(seat), civ, leader, role)
        });
        let players = Players(players.collect());
        let mut world = World::new(rules, &settings, 0, map, players);
        if let Some(defenses) = &field.city {
            build_city(&mut world, tiles[1], defenses);
        }
        let has_hill_terrain = field.hills && rules.systems.landscape().is_some();
        Self { world, tiles, has_ground: field.terrain.is_some() || field.feature.is_some() || has_hill_terrain }
    }

    pub fn terrain(&self) -> TerrainId {
        self.world.map.land[self.tiles[1]].terrain
    }

    pub fn fight(&self, attacker: &Contender, defender: &Contender) -> Fight<'_, 'r> {
        let [mut attacking, defending] = [(0, attacker), (1, defender)].map(|(seat, side)| self.unit(seat, side));
        add_ability(&mut attacking, Ability::Strength, attacker.modifier);
        let mut modifiers = Vec::new();
        odds::list_modifiers(&self.world, &defending, &attacking, &mut |modifier, amount| {
            if amount != 0 && (self.has_ground || modifier != Modifier::Ground) {
                modifiers.push((modifier, amount));
            }
        });
        let modifier = modifiers.iter().map(|&(_, amount)| amount).fold(defender.modifier, i32::saturating_add);
        Fight { world: &self.world, attacker: attacking, defender: defending, modifiers, modifier }
    }

    fn unit(&self, seat: usize, side: &Contender) -> Unit {
        let rules = self.world.rules;
        let owner = if side.is_barbarian { self.world.players.barbarians() } else { PlayerId::new(seat) };
        let mut unit = roster::new_unit(&self.world, UnitId::new(seat), owner, side.kind, self.tiles[seat]);
        unit.promotions = [&rules.units[side.kind].free_promotions[..], &side.promotions].concat();
        unit.promotions.sort();
        unit.promotions.dedup();
        unit.abilities = unit.summed_abilities(rules);
        add_ability(&mut unit, Ability::FirstStrikes, side.first_strikes);
        unit.hit_points = side.health;
        unit.level = side.rank;
        unit.fortified_turns = side.fortified_turns.min(rules.defines.max_fortify_turns);
        unit
    }
}

fn add_ability(unit: &mut Unit, ability: Ability, amount: i32) {
    unit.abilities.set(ability, unit.abilities.get(ability).saturating_add(amount));
}

fn lay_out(rules: &Ruleset, field: &Battlefield, [from, tile]: [TileId; 2], players: usize) -> Map {
    let mut relief = Table::filled((SIDE * SIDE) as usize, if field.at_sea { Relief::Water } else { Relief::Flat });
    if field.hills {
        relief[tile] = Relief::Hills;
    }
    if field.from_ship {
        relief[from] = Relief::Water;
    }
    let Sketch { grid, areas, mut land, mut surface, bonus, .. } =
        Sketch::new(rules, Grid::new(rules.systems.grid, SIDE, SIDE), &relief);
    let hills = rules.systems.landscape().filter(|_| field.hills).map(|landscape| landscape.hills);
    land[tile].terrain = field.terrain.or(hills).unwrap_or(land[tile].terrain);
    land[from].river_crossings = if field.over_river { u8::MAX } else { 0 };
    surface[tile] = Surface { feature: field.feature, improvement: field.improvement, ..Surface::default() };
    Map::new(rules, grid, areas, land, surface, &bonus, players)
}

fn build_city(world: &mut World, tile: TileId, defenses: &Defenses) {
    let rules = world.rules;
    let mut city = City::new(rules, CityId::new(0), PlayerId::new(1), tile, world.turn, world.players.len());
    city.population = defenses.population;
    city.reach = defenses.culture_level;
    city.derived.effects.add(Stat::ExtraDefense, defenses.extra);
    for &building in &defenses.buildings {
        for scope in [Scope::City, Scope::Area, Scope::Player] {
            city.derived.effects.add_all(rules.buildings[building].effects.within(scope));
        }
    }
    world.map.surface[tile].city = Some(world.cities.push(city));
}

pub struct Fight<'a, 'r> {
    world: &'a World<'r>,
    pub attacker: Unit,
    pub defender: Unit,
    /// Each percentage on the defender that is not 0, but for the two sides' general strength.
    pub modifiers: Vec<(Modifier, i32)>,
    modifier: i32,
}

impl Fight<'_, '_> {
    pub fn duel(&self, formulas: Formulas<impl Trace>) -> Duel {
        odds::duel_at(self.world, formulas, &self.attacker, &self.defender, self.modifier)
    }

    /// The attacker's and the defender's strength as the fight begins, in hundredths.
    pub fn strengths(&self) -> [i64; 2] {
        let rules = self.world.rules;
        [(&self.attacker, 0), (&self.defender, self.modifier)]
            .map(|(unit, modifier)| odds::fighter(rules, unit, modifier).strength_now(rules.defines.hit_points))
    }

    /// The hit points below which the attacker cannot bring the defender.
    pub fn spared(&self) -> i32 {
        odds::spared_by(self.world.rules, &self.attacker)
    }

    /// The share of its lost fights that the attacker survives.
    pub fn withdrawal(&self) -> f64 {
        f64::from(withdrawal_percent(self.world, &self.attacker, &self.defender).clamp(0, 100)) / 100.0
    }

    /// The fewest and the most first strikes of the attacker, and of the defender.
    fn first_strikes(&self) -> [[i32; 2]; 2] {
        [(&self.attacker, &self.defender), (&self.defender, &self.attacker)].map(|(unit, foe)| {
            let sure = unit.abilities.get(Ability::FirstStrikes);
            let range = [sure, sure + unit.abilities.get(Ability::FirstStrikeChances).max(0)];
            range.map(|strikes| if foe.abilities.has(Ability::FirstStrikeImmune) { 0 } else { strikes.max(0) })
        })
    }

    /// The chance that the attacker kills, or reaches its damage limit, over every roll of first strikes. `None` if a
    /// side has more of them than the odds count.
    pub fn attacker_wins(&self) -> Option<f64> {
        let [[own_least, own_most], [least, most]] = self.first_strikes();
        if own_most.max(most) > Duel::MOST_FIRST_STRIKES {
            return None;
        }
        let duel = self.duel(self.world.formulas(self.attacker.owner));
        let needed = self.defender.hit_points - self.spared();
        let wins = |lead: i32| {
            let rolls = own_most.min(most + lead) - own_least.max(least + lead) + 1;
            f64::from(rolls) * duel.attacker_wins(self.attacker.hit_points, needed, lead)
        };
        let all_rolls = (own_most - own_least + 1) * (most - least + 1);
        Some((own_least - most..=own_most - least).map(wins).sum::<f64>() / f64::from(all_rolls))
    }
}
