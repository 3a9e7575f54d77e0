//! Whether a leader would be another's vassal, and whether the other would have it.

use crate::prelude::*;
use regent_rules::formula::{Defeat, Neighbour, Submission};

impl Game<'_> {
    pub(crate) fn consent_to_submit(&self, id: PlayerId, master: PlayerId) -> Consent {
        let player = &self.players[id];
        let leader = self.personality(id);
        let at_war = self.at_war(id, master);
        let is_colony = player.parent == Some(master);
        let fear = if is_colony { 0 } else { self.weigh_powers(id, master)? };
        if at_war {
            return Ok(());
        }
        for foe in self.foes(master).minus(player.enemies).iter().filter(|_| !is_colony) {
            deny_if(self.check_hostility(id, foe).is_err(), Grounds::Vassal.plainly())?;
            self.consent_to_war(id, master, foe, false)?;
        }
        let frontier = player.relations[master].frontier;
        let regard = self.true_regard(id, master);
        deny_if(player.worst_enemy == Some(master), Grounds::WorstEnemy.plainly())?;
        deny_if(!is_colony && !frontier.on_homeland && frontier.border_tiles == 0, Grounds::TooFar.plainly())?;
        let attitude =
            if Attitude::of(regard) == Attitude::Furious { Attitude::Furious } else { Attitude::of(regard + fear) };
        deny_if(attitude == Attitude::Furious, Grounds::Attitude.plainly())?;
        leader.likes_enough(Threshold::Vassal, attitude)
    }

    /// Returns how much its stronger neighbours frighten it.
    fn weigh_powers(&self, id: PlayerId, master: PlayerId) -> Result<i32, Denial> {
        let thirds = self.living.minus(self.team(id)).minus(self.team(master));
        let neighbour = |third| Neighbour {
            power: self.full_power(third),
            fights_vassal: self.at_war(third, id),
            fights_master: self.at_war(third, master),
        };
        let neighbours: Vec<Neighbour> =
            thirds.iter().filter(|&it| self.is_land_target(it, id)).map(neighbour).collect();
        let measures: [fn(&Player) -> i32; 2] = [|it| it.land, |it| it.population];
        let [own, masters] = [id, master].map(|side| measures.map(|measure| self.shared_total(side, measure)));
        let at_war = self.at_war(id, master);
        let case = Submission {
            power: self.full_power(id),
            master_power: self.own_power(master),
            world_power: self.power_of(self.living),
            teams: self.living_teams(),
            defeat: at_war.then(|| Defeat {
                success: self.relation(id, master).success,
                master_success: self.relation(master, id).success,
                others_success: self
                    .foes(id)
                    .without(master)
                    .iter()
                    .map(|foe| self.relation(foe, id).success)
                    .max()
                    .unwrap_or(0),
                master_is_worst_enemy: self.players[id].worst_enemy == Some(master),
            }),
            is_masters_land_target: self.is_land_target(master, id),
            neighbours: &neighbours,
            is_large: 2 * own[0] >= masters[0] && 2 * own[1] >= masters[1],
            near_domination: self.nears_domination(id, own[0], own[1]).contains(&true)
                || (!at_war && self.nears_domination(id, own[0] + masters[0], own[1] + masters[1]) == [true; 2]),
        };
        let weighing = self.formulas(id).weigh_submission(self.personality(id), &case);
        weighing.consent.map(|()| weighing.fear)
    }

    /// In peace a master takes on its vassal's wars, and spares it none of its own.
    pub(crate) fn consent_to_protect(&self, master: PlayerId, vassal: PlayerId) -> Consent {
        if self.at_war(master, vassal) {
            return Ok(());
        }
        let own = self.foes(master);
        let theirs = self.foes(vassal);
        theirs.minus(own).iter().try_for_each(|foe| self.consent_to_war(master, vassal, foe, false))?;
        let mut sovereigns = own.minus(theirs).iter().filter(|&foe| self.sovereign(foe) == foe);
        sovereigns.try_for_each(|foe| self.consent_to_peace_with(master, vassal, foe))
    }
}
