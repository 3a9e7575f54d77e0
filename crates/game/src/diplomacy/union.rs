//! Vassalage and permanent alliances.

use crate::prelude::*;
use regent_rules::formula::VassalShares;

#[derive(Clone, Copy, Debug, Hash, Serialize, Deserialize)]
pub struct Vassalage {
    pub master: PlayerId,
    pub capitulated: bool,
    land_at_signing: i32,
    master_land_at_signing: i32,
}

impl Game<'_> {
    pub(crate) fn check_vassalage(&self, vassal: PlayerId, master: PlayerId) -> Check {
        let player = &self.players[vassal];
        let lord = &self.players[master];
        require(!self.settings.has(GameOption::NoVassalStates), "the game has no vassals")?;
        require(lord.effects().has(Stat::Vassals), "the master lacks the tech for vassals")?;
        require(player.vassalage.is_none() && lord.vassalage.is_none(), "one of them is a vassal already")?;
        require(player.ally.is_none(), "an alliance cannot submit")?;
        require(player.role != Role::Human || lord.role == Role::Human, "a human is never an AI's vassal")?;
        let new_foes = self.foes(vassal).minus(lord.enemies).minus(self.bloc(master));
        match self.at_war(vassal, master) {
            true => new_foes.iter().try_for_each(|foe| require(!self.is_endless_war(vassal, foe), "a war cannot end")),
            false => new_foes.iter().try_for_each(|foe| self.check_hostility(master, foe)),
        }
    }

    /// A capitulation must come after the peace that it buys.
    pub(crate) fn submit(&mut self, vassal: PlayerId, master: PlayerId, capitulated: bool) {
        self.players[vassal].vassals.iter().for_each(|own| self.free_vassal(own));
        self.players[vassal].pacts.iter().for_each(|partner| self.untie(vassal, partner, Tie::Pact));
        let new_foes = self.foes(vassal).minus(self.players[master].enemies);
        if capitulated {
            self.set_wars(PlayerSet::of(vassal), new_foes, false);
        }
        for foe in self.foes(vassal).iter() {
            if !self.at_war(master, foe) {
                self.meet_all(master, PlayerSet::of(foe));
                self.declare_war(master, self.sovereign(foe), Reason::new("it took on the wars of a new vassal"));
            }
        }
        let land_at_signing = self.players[vassal].land;
        let master_land_at_signing = self.players[master].land;
        self.players[vassal].vassalage =
            Some(Vassalage { master, capitulated, land_at_signing, master_land_at_signing });
        self.players[vassal].intent.plan = None;
        self.players[master].vassals.set(vassal, true);
        self.tie(vassal, master, Tie::Vassalage);
        self.bind(vassal, master);
    }

    /// Gives a bloc that has just grown its open borders and its common wars.
    fn bind(&mut self, one: PlayerId, other: PlayerId) {
        let bloc = self.bloc(one);
        self.tie(one, other, Tie::OpenBorders);
        self.set_wars(bloc, self.foes(one).joined(self.foes(other)), true);
        for member in bloc.iter() {
            self.meet_all(member, bloc);
            self.players[member].intent.plan.take_if(|plan| bloc.contains(plan.victim));
            self.refresh_empire(member);
        }
    }

    pub(crate) fn check_revolt(&self, player: PlayerId, master: PlayerId) -> Check {
        let vassal = &self.players[player];
        let lord = &self.players[master];
        let bond =
            vassal.vassalage.filter(|it| it.master == master).ok_or(Refusal("a master cannot free its vassal"))?;
        let shares = VassalShares {
            land: vassal.land,
            land_at_signing: bond.land_at_signing,
            population: vassal.population,
            master_land: lord.land,
            master_land_at_signing: bond.master_land_at_signing,
            master_population: lord.population,
        };
        require(!bond.capitulated || self.formulas(player).can_revolt(&shares), "it is too weak to break free")
    }

    pub(crate) fn free_vassal(&mut self, vassal: PlayerId) {
        if let Some(Vassalage { master, .. }) = self.players[vassal].vassalage.take() {
            self.players[master].vassals.set(vassal, false);
            self.agreements.retain(|it| !(it.tie == Tie::Vassalage && it.is_between(vassal, master)));
            [vassal, master].into_iter().for_each(|side| self.refresh_empire(side));
        }
    }

    pub(crate) fn check_alliance(&self, one: PlayerId, other: PlayerId) -> Check {
        let is_single = |side: PlayerId| self.players[side].ally.is_none() && self.players[side].vassalage.is_none();
        require(self.settings.has(GameOption::PermanentAlliances), "the game has no permanent alliances")?;
        require(self.either_has(one, other, Stat::Alliances), "neither has the tech for an alliance")?;
        require(is_single(one) && is_single(other), "one of them has an ally or a master")
    }

    /// Allies share their techs, research, maps, wars and victory.
    pub(crate) fn ally(&mut self, one: PlayerId, other: PlayerId) {
        self.untie(one, other, Tie::Pact);
        for (from, to) in [(one, other), (other, one)] {
            self.share_map(from, to);
            for tech in self.rules.techs.ids() {
                let beakers = self.players[from].beakers[tech].max(self.players[to].beakers[tech]);
                self.players[to].beakers[tech] = beakers;
                if self.players[from].techs.contains(tech) && !self.players[to].techs.contains(tech) {
                    self.note_tech(to, tech, true);
                }
            }
        }
        self.for_both(one, other, |side, other| side.ally = Some(other));
        self.bind(one, other);
    }

    pub(crate) fn dissolve_unions(&mut self, gone: PlayerId) {
        self.players[gone].vassals.with(gone).iter().for_each(|vassal| self.free_vassal(vassal));
        if let Some(ally) = self.players[gone].ally.take() {
            self.players[ally].ally = None;
        }
    }
}
