//! The routes of Explore. Each exact answer is that of the command of the same name.

use super::call::{Call, get, post, reply};
use crate::parameters::check_parameters;
use crate::site::Site;
use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use regent_app::calendar::{CalendarRequest, calendar};
use regent_app::explain::{ExplainRequest, explain, list_rules};
use regent_app::explore;
use regent_app::input::{ScaleRequest, SetupRequest};
use regent_app::inspect::get_value;
use regent_app::leaders::{LeaderChoice, LeadersRequest, leaders};
use regent_app::levels::{LevelsRequest, levels};
use regent_app::live::{OfferedRules, catalogue};
use regent_app::problem::Answer;
use regent_app::progress::Silent;
use regent_formats::Recipe;
use std::sync::Arc;

const SCALE: [&str; 3] = ["level", "speed", "world"];

pub fn routes() -> Router<Arc<Site>> {
    Router::new()
        .route("/api/rules", get(|call| reply(call.site.rulesets.list())))
        .route("/api/rules/{rules}", get(|call| reply(catalogue::with_left_out(&*offered(call)?.exact_rules()?)?)))
        .route("/api/rules/{rules}/played", get(|call| reply(catalogue::catalogue(&*offered(call)?.rules()?))))
        .route("/api/rules/{rules}/levels", get(show_levels))
        .route("/api/rules/{rules}/levels/{level}/{effect}/{player}", get(causes))
        .route("/api/rules/{rules}/leaders", get(show_leaders))
        .route("/api/rules/{rules}/leaders/{leader}", get(show_leaders))
        .route("/api/rules/{rules}/calendar", get(show_calendar))
        .route("/api/rules/{rules}/tech-costs", get(|call| reply(explore::tech_costs(offered(call)?, &scale(call))?)))
        .route("/api/rules/{rules}/explain", get(|call| reply(list_rules(&recipe_taking(call, &SCALE)?, &Silent)?)))
        .route("/api/rules/{rules}/explain/{rule}", get(explain_rule))
        .route("/api/rules/{rules}/values/{key}", get(value))
        .route("/api/rules/{rules}/patch", post(patch))
        .route("/api/comparisons", post(compare))
        .route(
            "/api/comparisons/{comparison}",
            get(|call| reply(call.site.comparisons.progress(call.number("comparison")?)?)),
        )
}

fn offered(call: &Call) -> Answer<&OfferedRules> {
    call.site.rulesets.get(Some(call.text("rules")))
}

/// The route's rules, for a request that may have only these parameters.
fn recipe_taking(call: &Call, parameters: &[&str]) -> Answer<Recipe> {
    let recipe = offered(call)?.recipe.clone();
    check_parameters(&call.query, parameters).map(|()| recipe)
}

fn scale(call: &Call) -> ScaleRequest {
    let [level, speed, world] = SCALE.map(|name| call.query.get(name).cloned());
    ScaleRequest { level, speed, world }
}

fn show_levels(call: &Call) -> Answer<Response> {
    let rules = recipe_taking(call, &SCALE)?;
    let mut scale = scale(call);
    let request =
        LevelsRequest { levels: Vec::from_iter(scale.level.take()), rules, scale, ..LevelsRequest::default() };
    reply(levels(&request, &Silent)?)
}

fn show_leaders(call: &Call) -> Answer<Response> {
    let request = LeadersRequest {
        leader: call.parts.get("leader").cloned(),
        choice: LeaderChoice::default(),
        rules: recipe_taking(call, &SCALE)?,
        setup: SetupRequest { scale: scale(call), ..SetupRequest::default() },
    };
    reply(leaders(&request, &Silent)?)
}

fn show_calendar(call: &Call) -> Answer<Response> {
    let rules = recipe_taking(call, &["speed"])?;
    reply(calendar(&CalendarRequest { speed: scale(call).speed, rules, ..CalendarRequest::default() }, &Silent)?)
}

fn explain_rule(call: &Call) -> Answer<Response> {
    let request = ExplainRequest {
        rule: call.text("rule").into(),
        inputs: call.query.iter().map(|(name, value)| format!("{name}={value}")).collect(),
        rules: offered(call)?.recipe.clone(),
        scale: ScaleRequest::default(),
    };
    reply(explain(request, &Silent)?)
}

fn value(call: &Call) -> Answer<Response> {
    reply(get_value(&offered(call)?.recipe, call.text("key"), &Silent)?)
}

fn causes(call: &Call) -> Answer<Response> {
    let rules = offered(call)?.exact_rules()?;
    reply(explore::causes(&rules, call.text("level"), call.text("effect"), call.text("player"))?)
}

fn patch(call: &Call) -> Answer<Response> {
    Ok(([(CONTENT_TYPE, "text/x-diff")], explore::patch(offered(call)?, &call.json()?)?).into_response())
}

fn compare(Call { site, body, .. }: &Call) -> Answer<Response> {
    reply(site.comparisons.start(site.reports, &site.rulesets, &site.folders.out, body)?)
}
