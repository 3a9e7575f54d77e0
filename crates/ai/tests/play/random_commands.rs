//! Commands of every kind, most of them plausible and a few naming things that do not exist.

use regent_game::*;
use regent_rules::*;

fn any<I: Id>(dice: &mut Dice, count: usize) -> I {
    I::new(dice.below(count as i32 + 1) as usize)
}

fn any_of<I: Id>(dice: &mut Dice, likely: impl Iterator<Item = I>, count: usize) -> I {
    dice.choose(likely).filter(|_| !dice.one_in(10)).unwrap_or_else(|| any(dice, count))
}

fn anyone(view: View, dice: &mut Dice) -> PlayerId {
    any_of(dice, view.me().met.iter(), view.me().relations.len())
}

pub fn command(view: View, dice: &mut Dice) -> Option<Command> {
    let rules = view.rules();
    let me = view.me();
    let tech = |dice: &mut Dice| any_of(dice, rules.techs.ids().filter(|&it| view.can_research(it)), rules.techs.len());
    Some(match dice.below(60) {
        0..28 => {
            let unit = dice.choose(view.units())?;
            Command::Unit(unit.id, unit_command(view, unit, dice)?)
        }
        28..36 => Command::City(dice.choose(view.cities())?.id, city_command(view, dice)),
        36 => Command::Research(tech(dice)),
        37 => Command::TakeFreeTech(tech(dice)),
        38 => {
            let research = 10 * dice.below(11);
            let culture = 10 * dice.below(3);
            Command::SetSliders(Yields::of_commerce([100 - research - culture, research, culture, 0]))
        }
        39 => Command::Revolution((0..dice.below(3)).map(|_| any(dice, rules.civics.len())).collect()),
        40 => Command::Convert(Some(any(dice, rules.religions.len())).filter(|_| !dice.one_in(4))),
        41 => Command::Launch,
        42 => dice.one_in(4).then(|| Command::DeclareWar(anyone(view, dice)))?,
        43 => Command::Cancel(dice.choose(view.agreements())?.serial),
        44 => Command::FreeColony(view.land(dice.choose(view.cities())?.tile)?.area),
        45 => {
            let kind = dice.pick(&WarKind::ALL)?;
            let plan =
                dice.one_in(2).then(|| WarPlan { victim: anyone(view, dice), kind, reason: Reason::new("a whim") });
            Command::Intend(Intent {
                plan,
                dagger: dice.one_in(2),
                avoids_science: false,
                ballot: Some(anyone(view, dice)),
            })
        }
        50 => Command::SetSpyWeight(anyone(view, dice), dice.below(102) - 1),
        51 => {
            let assembly = dice.choose(view.assemblies())?;
            match dice.choose(view.agenda(assembly).into_iter()) {
                Some(resolution) => Command::PutResolution(assembly, resolution),
                None => {
                    let candidate = Ballot::Candidate(anyone(view, dice));
                    Command::Vote(assembly, dice.pick(&[Ballot::Yes, Ballot::No, Ballot::Defy, candidate])?)
                }
            }
        }
        46..50 => Command::Answer { offer: dice.choose(view.offers())?.serial, accept: !dice.one_in(4) },
        _ => {
            let rival = dice.choose(view.rivals())?;
            let treaties = [Treaty::Peace, Treaty::Ceasefire, Treaty::OpenBorders, Treaty::Pact, Treaty::Alliance];
            let treaty = dice.pick(&treaties[..if me.enemies.contains(rival.id) { 2 } else { 5 }]);
            let [give, get] = [rival.us(), rival.them()]
                .map(|party| (0..dice.below(3)).filter_map(|_| item(view, party, dice)).collect());
            let treaty = treaty.filter(|_| me.enemies.contains(rival.id) || dice.one_in(3));
            Command::Propose { to: rival.id, deal: Deal { treaty, give, get }, contact: dice.pick(&Contact::ALL) }
        }
    })
}

fn item(view: View, giver: Party, dice: &mut Dice) -> Option<Item> {
    let rules = view.rules();
    let item = match dice.below(12) {
        0 => Item::Tech(any_of(dice, giver.techs(), rules.techs.len())),
        1 => Item::Gold(dice.below(60) - 1),
        2 => Item::GoldPerTurn(dice.below(12) - 1),
        3 => Item::Resource(any_of(dice, giver.resources(0), rules.bonuses.len())),
        4 => Item::Map,
        5 => Item::City(any_of(dice, giver.cities(), 200)),
        6 => Item::Vassalage,
        7 => Item::WarOn(anyone(view, dice)),
        8 => Item::PeaceWith(anyone(view, dice)),
        9 => Item::Embargo(anyone(view, dice)),
        10 => Item::Civic(any(dice, rules.civics.len())),
        _ => Item::Religion(any(dice, rules.religions.len())),
    };
    (giver.can_give(item) || dice.one_in(10)).then_some(item)
}

fn unit_command(view: View, unit: &Unit, dice: &mut Dice) -> Option<UnitCommand> {
    let rules = view.rules();
    let kind = &view.rules().units[unit.kind];
    let companion = |dice: &mut Dice| any_of(dice, view.units_at(unit.tile).map(|other| other.id), 5000);
    let target = |dice: &mut Dice| any_of(dice, view.grid().within(unit.tile, 6), view.grid().tiles().len());
    Some(match dice.below(29) {
        24..27 => {
            let flights = [Flight::Rebase, Flight::Recon, Flight::Strike, Flight::Bomb, Flight::Nuke, Flight::Paradrop];
            UnitCommand::Fly(
                dice.pick(&flights).filter(|_| !dice.one_in(8)).map_or(Flight::Patrol, |it| it(target(dice))),
            )
        }
        27 => {
            let wild = SpyOrder { mission: any(dice, rules.spy_missions.len()), subject: None };
            UnitCommand::Spy(dice.choose(view.spy_missions(unit).into_iter()).map_or(wild, |(order, _)| order))
        }
        28 => UnitCommand::SpreadCorporation(any(dice, rules.corporations.len())),
        0..12 => UnitCommand::Move(any_of(dice, view.grid().neighbours(unit.tile), view.grid().tiles().len())),
        12 => UnitCommand::Found,
        13 | 14 => UnitCommand::Work(any_of(dice, kind.builds.iter().copied(), rules.builds.len())),
        15 => UnitCommand::Pillage,
        16 => UnitCommand::Bombard,
        17 => UnitCommand::Promote(any(dice, rules.promotions.len())),
        18 => UnitCommand::Upgrade(any_of(dice, view.upgrades(unit).map(|(into, _)| into), rules.units.len())),
        19 => UnitCommand::Board(companion(dice)),
        20 => UnitCommand::Unload,
        21 => UnitCommand::Spread(any_of(dice, kind.spreads.iter().map(|it| it.0), rules.religions.len())),
        22 => {
            let join = Mission::Join(any_of(dice, kind.great_person.joins_as.iter().copied(), rules.specialists.len()));
            let build =
                Mission::Construct(any_of(dice, kind.great_person.buildings.iter().copied(), rules.buildings.len()));
            let lead = Mission::Lead(companion(dice));
            UnitCommand::Give(dice.pick(&[
                Mission::GoldenAge,
                Mission::Discover,
                Mission::Hurry,
                Mission::Trade,
                Mission::GreatWork,
                Mission::Infiltrate,
                join,
                build,
                lead,
            ])?)
        }
        _ => dice.one_in(4).then_some(UnitCommand::Disband)?,
    })
}

fn city_command(view: View, dice: &mut Dice) -> CityCommand {
    let rules = view.rules();
    let me = view.me();
    let order = match dice.below(6) {
        0..3 => Order::Unit(any_of(dice, me.unlocked_units().iter().copied(), rules.units.len())),
        3 => Order::Building(any_of(dice, me.unlocked_buildings().iter().copied(), rules.buildings.len())),
        4 => Order::Project(any(dice, rules.projects.len())),
        _ => Order::Process(any(dice, rules.processes.len())),
    };
    match dice.below(8) {
        0..3 => CityCommand::Produce(order),
        3 => CityCommand::Enqueue(order),
        4 => CityCommand::SetFocus(Focus {
            yields: Yields::from_fn(Yield::OF_TILES, |_| dice.below(30) - 1),
            ..Focus::default()
        }),
        5 => CityCommand::Hurry(any(dice, rules.hurries.len())),
        6 => CityCommand::Draft,
        _ => CityCommand::Raze,
    }
}
