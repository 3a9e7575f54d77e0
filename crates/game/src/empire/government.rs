//! Civics, the state religion, anarchy and golden ages.

use crate::prelude::*;

impl Player {
    /// Starts anarchy, and returns the turns before the next change of the same kind.
    fn fall_into_anarchy(&mut self, turns: i32, wait: i32) -> i32 {
        self.anarchy_turns = turns;
        raised(wait, self.empire.effects[Stat::AnarchyLength]).max(1).saturating_add(turns)
    }
}

impl Game<'_> {
    pub(crate) fn has_civic_available(&self, player: PlayerId, civic: CivicId) -> bool {
        if self.rules.standard.anarchy == Some(civic) {
            return false;
        }
        let player = &self.players[player];
        let civic = &self.rules.civics[civic];
        player.techs.allows(civic.tech) || player.empire.effects.amount(Keyed::OpensCivics(civic.category)) > 0
    }

    fn anarchy_for(&self, id: PlayerId, base: i32) -> i32 {
        let player = &self.players[id];
        if player.golden_turns > 0 {
            return 0;
        }
        let turns = self.formulas(id).anarchy_turns(
            base,
            player.cities.len() as i32,
            player.empire.effects[Stat::AnarchyLength],
        );
        let caps = self.rules.leaders[player.leader].traits.iter().filter_map(|&id| self.rules.traits[id].max_anarchy);
        caps.fold(turns.min(self.rules.defines.max_anarchy), i32::min).max(0)
    }

    pub(crate) fn revolution_anarchy(&self, player: PlayerId, civics: &[CivicId]) -> i32 {
        if self.rules.systems.government == GovernmentSystem::Governments {
            return self.anarchy_lost(player, self.formulas(player), false);
        }
        let lengths = civics.iter().map(|&civic| self.rules.civics[civic].anarchy);
        self.anarchy_for(player, lengths.fold(self.rules.defines.civic_anarchy, i32::saturating_add))
    }

    pub(crate) fn check_revolution(&self, id: PlayerId, civics: &[CivicId]) -> Check {
        let player = &self.players[id];
        require(player.anarchy_turns == 0 && player.revolution_wait == 0, "it is too soon for another revolution")?;
        require(!civics.is_empty(), "a revolution must change something")?;
        civics.iter().enumerate().try_for_each(|(index, &civic)| {
            let category = self.rules.civics.get(civic).ok_or(Refusal::UNKNOWN)?.category;
            require(self.has_civic_available(id, civic), "that civic needs a tech")?;
            require(player.civics[category] != Some(civic), "that civic is already in force")?;
            require(
                civics[..index].iter().all(|&other| self.rules.civics[other].category != category),
                "two civics of one category",
            )
        })
    }

    pub(crate) fn adopt_civics(&mut self, id: PlayerId, civics: &[CivicId]) {
        let anarchy = match self.rules.systems.government {
            GovernmentSystem::Governments => self.anarchy_lost(id, self.formulas(id), true),
            GovernmentSystem::Civics | GovernmentSystem::Policies => self.revolution_anarchy(id, civics),
        };
        let player = &mut self.players[id];
        player.revolution_wait = player.fall_into_anarchy(anarchy, self.rules.defines.revolution_wait);
        civics.iter().for_each(|&civic| player.civics[self.rules.civics[civic].category] = Some(civic));
        self.refresh_empire(id);
        civics.iter().for_each(|&civic| self.emit(Event::CivicAdopted { player: id, civic }));
    }

    pub(crate) fn check_conversion(&self, id: PlayerId, religion: Option<ReligionId>) -> Check {
        let player = &self.players[id];
        let is_present = |religion| player.religion_counts.get(religion).is_some_and(|&cities| cities > 0);
        require(player.empire.effects.has(Stat::AllowsStateReligion), "the civics allow no state religion")?;
        require(player.anarchy_turns == 0 && player.conversion_wait == 0, "it is too soon to convert again")?;
        require(religion != player.faith, "that is already the state religion")?;
        require(religion.is_none_or(is_present), "no city has that religion")
    }

    pub(crate) fn convert(&mut self, id: PlayerId, religion: Option<ReligionId>) {
        let anarchy = self.anarchy_for(id, self.rules.defines.religion_anarchy);
        let player = &mut self.players[id];
        player.conversion_wait = player.fall_into_anarchy(anarchy, self.rules.defines.conversion_wait);
        player.faith = religion;
        self.mark_all_stale(id);
    }

    pub(crate) fn start_golden_age(&mut self, id: PlayerId, extra_turns: i32) {
        if self.players[id].golden_turns == 0 {
            self.emit(Event::GoldenAgeStarted { player: id });
        }
        let turns = self.formulas(id).golden_age_turns(self.players[id].empire.effects[Stat::GoldenAgeLength]);
        let player = &mut self.players[id];
        player.golden_turns = player.golden_turns.saturating_add(turns.saturating_add(extra_turns).max(0));
        player.anarchy_turns = 0;
        self.mark_all_stale(id);
    }

    pub(crate) fn count_down_empire(&mut self, id: PlayerId) {
        let player = &mut self.players[id];
        let something_ends = player.golden_turns == 1 || player.anarchy_turns == 1;
        for timer in [
            &mut player.golden_turns,
            &mut player.anarchy_turns,
            &mut player.revolution_wait,
            &mut player.conversion_wait,
        ] {
            *timer = (*timer - 1).max(0);
        }
        player.drafts = 0;
        player.fresh_techs.clear();
        if something_ends {
            self.mark_all_stale(id);
        }
    }
}
