//! Each countdown and yield that a person is shown comes true, whatever orders came before.

use crate::common::list;
use crate::site::{Site, smallest};
use regent_rules::stable_hash;
use serde_json::{Value, json};
use std::collections::BTreeSet;

const TURNS_IN_A_ROW: usize = 8;

/// Gives orders at random, and notes the kinds of forecast that it has seen come true.
struct Player {
    site: Site,
    id: String,
    has_deadlines: bool,
    draws: u64,
    seen: BTreeSet<&'static str>,
}

/// What is left of a countdown after a turn.
#[derive(Clone, Copy, Debug)]
struct Rest {
    turns: Option<i64>,
    left: i64,
    rate: i64,
}

fn rest(of: &Value, [turns, cost, gathered, rate]: [&str; 4]) -> Rest {
    Rest { turns: of[turns].as_i64(), left: whole(&of[cost]) - whole(&of[gathered]), rate: whole(&of[rate]) }
}

fn whole(value: &Value) -> i64 {
    value.as_i64().unwrap_or_else(|| panic!("{value} is no whole number"))
}

fn is_chop(job: &Value) -> bool {
    job.as_str().is_some_and(|name| name.contains("Forest"))
}

fn total(terms: &Value) -> i64 {
    list(terms).iter().map(|term| whole(&term[1])).sum()
}

impl Player {
    fn get(&self, route: &str) -> Value {
        self.site.get(&format!("games/{}{route}", self.id))
    }

    fn post(&self, route: &str, body: Value) -> Value {
        self.site.post(&format!("games/{}/{route}", self.id), body)
    }

    fn draw(&mut self, below: usize) -> usize {
        self.draws += 1;
        stable_hash(&self.draws) as usize % below.max(1)
    }

    /// It does not matter if the game refuses it.
    fn send_any(&mut self, commands: impl Iterator<Item = Value>) {
        let commands: Vec<_> = commands.filter(|it| !it.is_null()).collect();
        if let Some(command) = commands.get(self.draw(commands.len())) {
            self.site.try_post(&format!("games/{}/commands", self.id), command.clone());
        }
    }

    fn meddle(&mut self) {
        let state = self.get("");
        for city in list(&state["cities"]) {
            let details = self.get(&format!("/cities/{}", city["id"]));
            assert_eq!(total(&details["mood"]), whole(&city["happiness"]), "{}", details["mood"]);
            assert!(list(&details["health"]).is_empty() || total(&details["health"]) == whole(&city["health"]));
            let offered = |key: &str, field: &str| {
                list(&details[key]).iter().map(|it| it[field].clone()).collect::<Vec<_>>().into_iter()
            };
            let orders = |verb: &'static str| {
                offered("orders", "order").map(move |order| json!({ "city": [city["id"], { verb: order }] }))
            };
            match if list(&city["queue"]).is_empty() { 0 } else { self.draw(12) } {
                0 => self.send_any(orders("produce")),
                1 => self.send_any(orders("enqueue")),
                2 => self.send_any(offered("focuses", "command")),
                3 => self.send_any(offered("tiles", "command").chain(offered("posts", "more"))),
                4 => self.send_any(
                    list(&details["choices"]).iter().filter(|it| it["kind"] == "hurry").map(|it| it["command"].clone()),
                ),
                _ => {}
            }
        }
        for unit in list(&state["units"]).iter().filter(|it| it["job"].is_null()) {
            let details = self.get(&format!("/units/{}", unit["id"]));
            let jobs: Vec<_> = list(&details["choices"]).iter().filter(|it| it["kind"] == "work").collect();
            let can_chop = jobs.iter().any(|it| is_chop(&it["label"]));
            self.send_any(jobs.iter().filter(|it| !can_chop || is_chop(&it["label"])).map(|it| it["command"].clone()));
        }
        match if state["empire"]["research"].is_null() { 0 } else { self.draw(12) } {
            0 => {
                let research = self.get("/research");
                let open = list(&research["techs"]).iter().filter(|it| it["state"] == "open");
                self.send_any(open.map(|it| json!({ "research": it["tech"] })));
            }
            1 => self.send_any((3..=10).map(|tenths| json!({ "sliders": [100 - 10 * tenths, 10 * tenths, 0, 0] }))),
            _ => {}
        }
    }

    fn revolt(&mut self) {
        let government = self.get("/government");
        let civics = list(&government["categories"]).iter().flat_map(|it| list(&it["civics"]));
        let others = civics.filter(|it| it["available"] == true && it["chosen"] == false);
        self.send_any(others.map(|it| json!({ "revolution": [it["id"]] })));
    }

    /// A countdown is 1 if and only if the thing happens now. While its rate is steady, a longer one leaves either
    /// the turns that are shown next, or those that the rest takes at that rate: the next may foresee a change.
    fn count_down(
        &mut self,
        what: &'static str,
        shown: &Value,
        has_happened: bool,
        rest: Option<Rest>,
    ) -> Result<(), String> {
        let fits = |Rest { turns, left, rate }: Rest| {
            let at_rate = (rate > 0).then(|| ((left + rate - 1) / rate).max(1));
            shown.as_i64().is_none_or(|shown| [turns, at_rate].contains(&Some(shown - 1)))
        };
        self.seen.extend(has_happened.then_some(what));
        match (*shown == 1) == has_happened && (has_happened || rest.is_none_or(fits)) {
            true => Ok(()),
            false => Err(format!("{what} in {shown}; happened: {has_happened}; then {rest:?}")),
        }
    }

    fn check_city(&mut self, before: &Value, after: &Value) -> Result<(), String> {
        let is_steady = ["yields", "population", "food_surplus", "riots"].iter().all(|key| before[key] == after[key]);
        let [order, later] = [before, after].map(|city| &city["queue"][0]);
        let is_built = list(&after["queue"]).len() < list(&before["queue"]).len() && order["obstacle"].is_null();
        // A Civ3 worker may take the new citizen at once.
        let is_full = whole(&before["food"]) + whole(&before["food_surplus"]) >= whole(&before["food_needed"]);
        let has_grown = whole(&after["population"]) > whole(&before["population"])
            || (is_built && is_full && whole(&after["food"]) < whole(&before["food"]));
        let growth = is_steady.then(|| rest(after, ["grows_in", "food_needed", "food", "food_surplus"]));
        self.count_down("growth", &before["grows_in"], has_grown, growth)?;
        if before["population"] == after["population"] && !has_grown {
            gains("food", &before["food"], &before["food_surplus"], &after["food"])?;
        }
        if order["cost"].is_null() {
            self.seen.extend((!order.is_null()).then_some("a process"));
            return Ok(());
        }
        let has_overflow = is_built && later["gain"].as_i64() > after["yields"][1].as_i64().map(|hammers| hammers + 2);
        self.seen.extend(has_overflow.then_some("overflow"));
        let is_steady = is_steady && ["order", "gain", "cost"].iter().all(|key| order[key] == later[key]);
        self.count_down(
            "a build",
            &order["turns"],
            is_built,
            is_steady.then(|| rest(later, ["turns", "cost", "hammers", "gain"])),
        )?;
        match !is_built && order["order"] == later["order"] {
            true => gains("hammers", &order["hammers"], &order["gain"], &later["hammers"]),
            false => Ok(()),
        }
    }

    fn check_empire(&mut self, before: &Value, after: &Value) -> Result<(), String> {
        self.seen.extend((whole(&before["anarchy_turns"]) > 0).then_some("anarchy"));
        gains("gold", &before["gold"], &before["net_gold"], &after["gold"])?;
        let (research, later) = (&before["research"], &after["research"]);
        let Some(tech) = research["tech"].as_u64() else { return Ok(()) };
        let is_learnt = self.get("/research")["techs"][tech as usize]["state"] == "known";
        let is_steady = ["gain", "cost"].iter().all(|key| research[key] == later[key]);
        let left = (is_steady && !is_learnt).then(|| rest(later, ["turns", "cost", "beakers", "gain"]));
        // Civ3 grants a slow tech after a set time, whatever is left.
        let is_slow = |rest: &Rest| self.has_deadlines && rest.turns.is_some_and(|turns| rest.left > turns * rest.rate);
        let left = left.filter(|rest| !is_slow(rest));
        self.count_down("a tech", &research["turns"], is_learnt, left)?;
        if is_learnt { Ok(()) } else { gains("beakers", &research["beakers"], &research["gain"], &later["beakers"]) }
    }

    /// Returns the forecasts that were wrong.
    fn play_turn(&mut self) -> Vec<String> {
        self.meddle();
        let (before, after) = (self.get(""), self.post("end-turn", json!({})));
        let is_idle =
            |unit: &Value| list(&after["units"]).iter().any(|it| it["id"] == unit["id"] && it["job"].is_null());
        self.seen
            .extend(list(&before["units"]).iter().any(|it| is_chop(&it["job"]) && is_idle(it)).then_some("a chop"));
        let mut checks = vec![("empire", self.check_empire(&before["empire"], &after["empire"]))];
        let mut pairs = vec![[&before["empire"], &after["empire"]]];
        for (city, later) in list(&before["cities"]).iter().zip(list(&after["cities"])) {
            checks.push(("city", self.check_city(city, later)));
            pairs.push([city, later]);
        }
        let wrong = checks.into_iter().zip(pairs).filter_map(|((of, check), pair)| Some((of, check.err()?, pair)));
        wrong
            .map(|(of, why, [was, is])| format!("turn {}, {of}: {why}\n{was}\n{is}", before["scene"]["turn"]))
            .collect()
    }
}

fn gains(what: &str, before: &Value, gain: &Value, after: &Value) -> Result<(), String> {
    let is_true = whole(before) + whole(gain) == whole(after);
    is_true.then_some(()).ok_or_else(|| format!("{what} of {before} was to gain {gain}, and is {after}"))
}

/// At peace, so that no other player upsets what was foretold.
fn play(rules: &str, expected: &[&str]) {
    let mut player = Player {
        site: Site::new(),
        id: String::new(),
        has_deadlines: rules == "civ3",
        draws: 0,
        seen: BTreeSet::new(),
    };
    let mut wrong = Vec::new();
    for seed in [11, 12, 13] {
        let options = ["always-peace", "no-barbarians", "no-goody-huts"];
        let setup = json!({ "rules": rules, "world": smallest(rules), "map": "pangaea", "players": 2, "seed": seed, "options": options });
        player.id = player.site.post("games", setup)["id"].as_str().unwrap().into();
        for turns in [1, 30, 40, 50] {
            player.post("hand-over", json!({ "turns": turns }));
            for _ in 0..2 {
                wrong.extend((0..TURNS_IN_A_ROW).flat_map(|_| player.play_turn()));
                player.revolt();
            }
        }
    }
    assert!(wrong.is_empty(), "{} were wrong:\n{}", wrong.len(), wrong.join("\n\n"));
    assert!(expected.iter().all(|kind| player.seen.contains(kind)), "it met only {:?}", player.seen);
}

#[test]
fn in_civ4() {
    play("civ4", &["growth", "a build", "a tech", "a process", "anarchy", "a chop", "overflow"]);
}

#[test]
fn in_civ3() {
    play("civ3", &["growth", "a build", "a tech", "a process", "anarchy"]);
}

#[test]
fn in_vox_populi() {
    play("vp", &["growth", "a build", "a tech"]);
}
