//! The routes of Explore. Each exact answer is that of the command of the same name.

use super::call::{Call, get, post, reply, reply_with};
use crate::comparisons;
use crate::parameters::check_parameters;
use crate::site::Site;
use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use regent_app::calendar::{CalendarRequest, calendar_of};
use regent_app::explain::{self, ExplainRequest};
use regent_app::explore;
use regent_app::input::{ScaleRequest, SetupRequest};
use regent_app::leaders::{LeaderChoice, LeadersRequest, leaders_of};
use regent_app::levels::{LevelsRequest, levels_of};
use regent_app::live::{OfferedRules, Version, catalogue};
use regent_app::problem::Answer;
use regent_app::progress::Silent;
use regent_formats::{DEFAULT_RULES, Recipe};
use serde::Serialize;
use std::sync::Arc;

const SCALE: [&str; 3] = ["level", "speed", "world"];

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/rules", get(|call| reply(call.site.lab.rulesets.list())))
        .route("/api/rules/{rules}", get(show_catalogue))
        .route("/api/rules/{rules}/version", get(|call| reply(version(call)?.number)))
        .route("/api/rules/{rules}/played", get(show_played))
        .route("/api/rules/{rules}/levels", get(show_levels))
        .route("/api/rules/{rules}/levels/{level}/{effect}/{player}", get(causes))
        .route("/api/rules/{rules}/leaders", get(show_leaders))
        .route("/api/rules/{rules}/leaders/{leader}", get(show_leaders))
        .route("/api/rules/{rules}/calendar", get(show_calendar))
        .route("/api/rules/{rules}/pace", get(show_pace))
        .route("/api/rules/{rules}/tech-costs", get(show_tech_costs))
        .route(
            "/api/rules/{rules}/techs/{tech}",
            get(|call| reply(catalogue::about_tech(&version(call)?.exact_rules, call.number("tech")?)?)),
        )
        .route(
            "/api/rules/{rules}/explain",
            get(|call| sheet(call, "explain", &SCALE, |_, it| Ok(explain::rules_of(&it.exact)))),
        )
        .route("/api/rules/{rules}/explain/{rule}", get(explain_rule))
        .route("/api/rules/{rules}/records", get(search))
        .route(
            "/api/rules/{rules}/records/{record}",
            get(|call| reply(explore::numbers(&version(call)?.loaded.source, call.text("record"))?)),
        )
        .route(
            "/api/rules/{rules}/values",
            post(|call| reply(explore::values(&version(call)?.loaded, &call.json::<Vec<_>>()?))),
        )
        .route("/api/rules/{rules}/values/{key}", get(|call| reply(version(call)?.loaded.value(call.text("key"))?)))
        .route("/api/rules/{rules}/patch", post(patch))
        .route("/api/rules/{rules}/edited/{file}", post(edited_file))
        .route("/api/comparisons", post(|call| reply(comparisons::start(&call.site.lab, &call.body)?)))
        .route(
            "/api/comparisons/{comparison}",
            get(|call| reply(comparisons::progress(&call.site.lab, call.number("comparison")?)?)),
        )
        .route(
            "/api/comparisons/{comparison}/stop",
            post(|call| reply(comparisons::stop(&call.site.lab, call.number("comparison")?)?)),
        )
}

fn offered(call: &Call) -> Answer<Arc<OfferedRules>> {
    call.site.lab.rulesets.get(Some(call.text("rules")))
}

fn version(call: &Call) -> Answer<Arc<Version>> {
    offered(call)?.version()
}

/// An answer that holds for as long as the files do, to a request that may have only these parameters.
fn sheet<T: Serialize>(
    call: &Call,
    name: &str,
    parameters: &[&str],
    make: impl FnOnce(Recipe, &Version) -> Answer<T>,
) -> Answer<Response> {
    let offered = offered(call)?;
    check_parameters(&call.query, parameters)?;
    let version = offered.version()?;
    let key = format!("{name} {:?} {:?}", call.parts.get("leader"), call.query);
    reply_with(version.rules.remembered_json(&key, || make(offered.recipe.clone(), &version)))
}

fn scale(call: &Call) -> ScaleRequest {
    let [level, speed, world] = SCALE.map(|name| call.query.get(name).cloned());
    ScaleRequest { level, speed, world }
}

fn show_catalogue(call: &Call) -> Answer<Response> {
    sheet(call, "exact", &SCALE, |_, it| Ok(catalogue::with_left_out(&it.exact_rules, &it.exact.compiled)))
}

fn show_played(call: &Call) -> Answer<Response> {
    let rules = offered(call)?.rules()?;
    reply_with(rules.remembered_json("catalogue", || Ok(catalogue::catalogue(&rules))))
}

fn show_levels(call: &Call) -> Answer<Response> {
    sheet(call, "levels", &SCALE, |rules, version| {
        let mut scale = scale(call);
        let levels = Vec::from_iter(scale.level.take());
        levels_of(&LevelsRequest { levels, rules, scale, ..LevelsRequest::default() }, &version.exact)
    })
}

fn show_leaders(call: &Call) -> Answer<Response> {
    sheet(call, "leaders", &SCALE, |rules, version| {
        let setup = SetupRequest { scale: scale(call), ..SetupRequest::default() };
        let leader = call.parts.get("leader").cloned();
        leaders_of(&LeadersRequest { leader, choice: LeaderChoice::default(), rules, setup }, &version.exact)
    })
}

fn show_calendar(call: &Call) -> Answer<Response> {
    sheet(call, "calendar", &["speed"], |rules, version| {
        calendar_of(
            &CalendarRequest { speed: scale(call).speed, rules, ..CalendarRequest::default() },
            &version.exact,
            &Silent,
        )
    })
}

fn show_pace(call: &Call) -> Answer<Response> {
    sheet(call, "pace", &["speed"], |recipe, version| explore::pace(&version.rules, &recipe.options, scale(call)))
}

fn show_tech_costs(call: &Call) -> Answer<Response> {
    sheet(call, "tech costs", &SCALE, |_, version| explore::tech_costs(&version.exact_rules, &scale(call)))
}

fn explain_rule(call: &Call) -> Answer<Response> {
    let offered = offered(call)?;
    let request = ExplainRequest {
        rule: call.text("rule").into(),
        inputs: call.query.iter().map(|(name, value)| format!("{name}={value}")).collect(),
        rules: offered.recipe.clone(),
        scale: ScaleRequest::default(),
    };
    // The default rules answer for the other games too, from those games' built-ins.
    match request.rules.rules == DEFAULT_RULES {
        true => reply(explain::explain(request, &Silent)?),
        false => reply(explain::answer(&request, &offered.version()?.exact)?),
    }
}

fn search(call: &Call) -> Answer<Response> {
    let [words, table] = ["words", "table"].map(|name| call.query.get(name).map(String::as_str));
    reply(explore::search(&*offered(call)?.rules()?, words.unwrap_or_default(), table)?)
}

fn causes(call: &Call) -> Answer<Response> {
    reply(explore::causes(&*version(call)?, call.text("level"), call.text("effect"), call.text("player"))?)
}

fn patch(call: &Call) -> Answer<Response> {
    Ok(([(CONTENT_TYPE, "text/x-diff")], explore::patch(&*offered(call)?.rules()?, &call.json()?)?).into_response())
}

fn edited_file(call: &Call) -> Answer<Response> {
    let bytes = explore::edited_file(&*offered(call)?.rules()?, &call.json()?, call.text("file"))?;
    Ok(([(CONTENT_TYPE, "application/octet-stream")], bytes).into_response())
}
