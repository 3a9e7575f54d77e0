//! Reads techs, policies, beliefs, levels and victories.

use super::cell::{Cell, counted, listed};
use super::rows;
use crate::compile::reader::{Fields, Reader};
use crate::compile::vp;
use crate::effect::Scope;
use crate::ids::{PolicyBranchId, PolicyId};
use crate::source::Kind;
use crate::tables::{
    Belief, BeliefKind, Condition, Flavors, Level, Policy, PolicyBranch, Religion, Ruleset, Tech, Victory,
};

pub(super) fn level(fields: Fields) -> Level {
    let mut level = vp::neutral_level(fields);
    level.own.goodies = listed(fields, "Goodies");
    level
}

pub(super) fn victory(fields: Fields) -> Victory {
    let columns = [("EndScore", "time"), ("Conquest", "capitals"), ("Influential", "influence"), ("DiploVote", "vote")];
    let is_named = |project: Fields| {
        Cell::of(project, "VictoryThresholds").any(|cell| cell.words().any(|it| it == fields.node.name))
    };
    let named = columns.into_iter().fold(None, |last, (tag, name)| if fields.flag(tag) { Some(name) } else { last });
    let name = named.or(fields.reader.records(Kind::Project).any(is_named).then_some("space"));
    Victory {
        name: fields.name(),
        condition: name.map(|name| Condition::new(name, &[])),
        delay_turns: fields.int("VictoryDelayTurns"),
    }
}

pub(super) fn tech(fields: Fields) -> Tech {
    Tech {
        name: fields.name(),
        cost: fields.int("Cost"),
        era: fields.required("Era"),
        needs_all: fields.ids("PrereqTechs"),
        needs_one: fields.ids("ORPrereqTechs"),
        disabled: fields.flag("Disable"),
        repeats: fields.flag("Repeat"),
        from_huts: fields.flag("GoodyTech"),
        flavors: Flavors(counted(fields, "Flavors")),
        effects: rows::OTHERS.read(fields, Scope::Player),
        ..Tech::default()
    }
}

pub(super) fn branch(fields: Fields) -> PolicyBranch {
    PolicyBranch {
        era: fields.id("EraPrereq"),
        policies: fields.int("NumPolicyRequirement"),
        is_ideology: fields.flag("PurchaseByLevel"),
        finisher: fields.id("FreeFinishingPolicy"),
    }
}

pub(super) fn policy(fields: Fields) -> Policy {
    let branch = fields.id("PolicyBranchType");
    Policy {
        name: fields.name(),
        branch: branch.unwrap_or_default(),
        needs: fields.ids("PrereqPolicies"),
        tenet_level: fields.int_in("Level", 0..=3),
        is_given: branch.is_none(),
        flavors: Flavors(counted(fields, "Flavors")),
        effects: rows::POLICIES.read(fields, Scope::Player),
    }
}

pub(super) fn religion(fields: Fields) -> Religion {
    Religion { name: fields.name(), ..Religion::default() }
}

pub(super) fn belief(fields: Fields) -> Belief {
    let kinds = [
        ("Pantheon", BeliefKind::Pantheon),
        ("Founder", BeliefKind::Founder),
        ("Follower", BeliefKind::Follower),
        ("Enhancer", BeliefKind::Enhancer),
        ("Reformation", BeliefKind::Reformation),
    ];
    let kind = kinds.into_iter().fold(None, |last, (tag, kind)| if fields.flag(tag) { Some(kind) } else { last });
    if kind.is_none() {
        fields.fail(fields.fault("a belief needs one of Pantheon, Founder, Follower, Enhancer and Reformation"));
    }
    Belief {
        name: fields.name(),
        kind: kind.unwrap_or(BeliefKind::Pantheon),
        civ: fields.id("CivilizationType"),
        effects: rows::BELIEFS.read(fields, Scope::Player),
    }
}

/// A branch's opener comes before all its other policies, and its finisher belongs to it.
pub(super) fn link<'s>(reader: &'s Reader<'s>, rules: &mut Ruleset) {
    for id in rules.policy_branches.ids() {
        let opener = reader.record::<PolicyBranchId>(id).id::<PolicyId>("FreePolicy");
        for policy in rules.policies.values_mut().filter(|policy| policy.branch == id && !policy.is_given) {
            policy.needs.extend(opener.filter(|_| policy.needs.is_empty()));
        }
        if let Some(opener) = opener {
            let policy = &mut rules.policies[opener];
            (policy.branch, policy.is_given) = (id, false);
            policy.needs.clear();
        }
        rules.policy_branches[id].finisher.into_iter().for_each(|finisher| rules.policies[finisher].branch = id);
    }
}
