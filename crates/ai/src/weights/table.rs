//! Every weight of the AI, by topic: `name: type = default in low..=high, "what it weighs";`.
//!
//! A line that only names a thing gives that thing's worth. The AI must play on at any values within the bounds, so a
//! divisor or a period starts at 1, and the two ends of a clamp cannot cross.

use super::declare::{Weight, weights};

weights! {
    "What yields are worth, in hundredths of a point of commerce a turn. Every other worth is on this scale."
    yields: YieldsWeights {
        food: i32 = 315 in 0..=960, "Food";
        hammer: i32 = 244 in 0..=760, "A hammer";
        commerce: i32 = 100 in 0..=400, "Commerce";
        citizen: i64 = 507 in 0..=1680, "One more working citizen, beyond its own food";
    }

    "How often standing decisions are reviewed, and what counts as a threat."
    turn: TurnWeights {
        strategy_review_turns: i32 = 3 in 1..=12, "Turns between reviews of strategy";
        threat_range: i32 = 3 in 0..=12, "Steps within which an enemy army threatens a city";
    }

    "The early rush, spreading a religion, and the victory to go for."
    strategy: StrategyWeights {
        space_era_percent: i32 = 60 in 0..=100, "Progress through the eras at which it joins the space race";
        culture_slider: i32 = 80 in 0..=100, "Culture slider assumed when timing a cultural victory";
        culture_keep_turns: i32 = 230 in 0..=920, "Turns from a cultural victory within which it stays committed";
        culture_commit_turns: i32 = 300 in 0..=720, "Turns from a cultural victory within which it gives up research";
        culture_religions_per_city: i32 = 3 in 0..=12, "Religions per city at which it gives up other aims for culture";
        culture_last_era_percent: i32 = 100 in 0..=100,
            "Progress through the eras at which a distant cultural victory is dropped";
        rush_threshold: i32 = 109 in 0..=400, "Points needed for an early rush";
        missionary_threshold: i32 = 100 in 0..=400, "Points needed for the missionary strategy";
        culture_threshold: i32 = 9 in 0..=40, "Points needed to lean to culture";
        rush_last_era: i32 = 2 in 0..=8, "Last era of a rush; in half of all games it is one later";
        rush_points: i32 = 12_000 in 0..=48_000,
            "Over the leader's total war roll, the most random points toward a rush";
        rush_roll_offset: i32 = 50 in 0..=200, "Added to the leader's total war roll before it divides `rush_points`";
        rush_min_roll: i32 = 100 in 1..=400, "Least divisor of `rush_points`";
        rush_unique_unit: i32 = 40 in 0..=160, "Points for a unique attacker that it can train";
        rush_fast_unit: i32 = 30 in 0..=120, "Further points for a rush if its unique attacker is fast";
        rush_resourceless_unit: i32 = 30 in 0..=120,
            "Further points for a rush if its unique attacker needs no resource";
        rush_unique_unit_soon: i32 = 25 in 0..=100, "Points for a unique attacker within one tech";
        rush_max_discount: i32 = 15 in 0..=60, "Most points for the level's discount on units";
        rush_military_flavor: i32 = 5 in 0..=20, "Points for each of the leader's military flavor";
        rush_max_flavor: i32 = 8 in 0..=32, "Most military flavor that counts";
        rush_land_war: i32 = 40 in 0..=160, "Points for a land war under way";
        rush_per_target: i32 = 30 in 0..=120,
            "Points for each disliked neighbour; a rush needs more than `rush_era_cost`";
        rush_era_cost: i32 = 10 in 0..=40, "Points for each era that disliked neighbours must outweigh for a rush";
        missionary_open_holy_rival: i32 = 4 in 0..=16, "Points for open borders with a rival who has a holy city";
        missionary_open_rival: i32 = 12 in 0..=48, "Points for open borders with another rival";
        missionary_rival: i32 = 7 in 0..=28, "Points for each rival met";
        missionary_same_religion: i32 = 10 in 0..=40, "Points for each rival of its religion";
        missionary_religion_flavor: i32 = 6 in 0..=24, "Points for each of the leader's religion flavor";
        missionary_culture_flavor: i32 = 4 in 0..=16, "Points for each of its culture flavor";
        missionary_growth_flavor: i32 = 2 in 0..=8, "Points for each of its growth flavor";
        missionary_theocracy: i32 = 20 in 0..=80, "Points for a favourite civic that bars other religions";
        missionary_holy_city: i32 = 5 in 0..=20, "Points for each holy city past the first";
        missionary_roll_step: i32 = 3 in 0..=12, "Points for each step of a roll that lasts the game";
        missionary_roll: i32 = 7 in 1..=28, "Sides of the game-long roll toward the missionary strategy";
        culture_trait: i32 = 4 in 0..=16, "Points for a trait that brings culture, great people or commerce";
        culture_wonder_trait: i32 = 2 in 0..=8, "Points for a trait that speeds wonders";
        culture_anarchy_trait: i32 = 4 in 0..=16, "Points for a trait that limits anarchy";
        culture_roll: i32 = 7 in 1..=28, "Sides of a roll that lasts the game and adds points";
        culture_doubt: i32 = 3 in 0..=12, "Points off for favouring theocracy, and for Aggressive AI";
        culture_start_divisor: i32 = 3 in 1..=12, "It builds for culture from the number of eras over this";
        culture_final_eras: i32 = 1 in 0..=8, "It gives up other aims in this many last eras";
    }

    "Choosing a tech."
    research: ResearchWeights {
        max_depth: i32 = 3 in 1..=4, "Most unknown techs on the way to a chosen one, itself included";
        eras_ahead: usize = 1 in 0..=4, "How many eras ahead a chosen tech may be";
        whim_one_in: i32 = 5 in 1..=20, "One tech in this many is judged with no regard to its turns, if it is quick";
        free_tech_turn_percent: i32 = 10 in 0..=40, "Percent of a free tech's worth that counts for each turn saved";
        whim_turn_cost: i32 = 50 in 0..=200,
            "A tech is quick while its turns times this are under the speed's research percent";
        trade_bonus_per_team: i32 = 25 in 0..=100,
            "Percent added to a tech meant for sale, for each possible buyer past the first";
        max_trade_bonus: i32 = 150 in 0..=600, "Most percent added to a tech meant for sale";
        trade_chance_no_brokering: i32 = 20 in 0..=100,
            "Chance to research a tech in order to sell it, under No Tech Brokering";
        trade_chance: i32 = 10 in 0..=100, "Chance to research a tech in order to sell it";
        flavored_divisor: i64 = 17 in 1..=1000, "Divides what a tech brings, where techs go by their flavors";
        victory_percent: i32 = 800 in 100..=3200,
            "Scales a tech on the way to the leader's victory, where flavors weigh techs";
        victory_era_percent: i32 = 50 in 0..=100, "Percent of the eras from which it heads for those techs";
    }

    "What a tech's effects and unlocks are worth, on the scale of the research roll."
    techs: TechsWeights {
        max_free_techs: i32 = 4 in 0..=16, "Most free techs that count as prizes for being first";
        first_prize: i32 = 200 in 0..=800, "Each prize for being the first to a tech";
        first_prize_roll: i32 = 1855 in 0..=12_800, "Random addition to each prize for being first";
        tech_trading: i64 = 1560 in 0..=6000, "Tech trading";
        tech_trading_per_rival: i64 = 574 in 0..=2000, "Tech trading, for each rival met";
        open_borders: i64 = 500 in 0..=2000, "Open borders";
        open_borders_with_port: i64 = 400 in 0..=1600, "Added to open borders by a coastal city";
        gold_trading: i64 = 200 in 0..=800, "Gold trading";
        gold_trading_with_rival: i64 = 400 in 0..=1600, "Added to gold trading once a rival is met";
        vassals_or_alliances: i64 = 200 in 0..=800, "Vassal states or permanent alliances";
        pacts_or_irrigation: i64 = 468 in 0..=1600, "Defensive pacts or wider irrigation";
        river_trade: i64 = 1000 in 0..=4000, "Trade along rivers";
        water_work_per_port: i64 = 462 in 0..=2400, "Working water tiles, for each coastal city";
        trade_route_per_city: i64 = 100 in 0..=400, "A trade route, for each city";
        trade_route_extra_cities: i64 = 3 in 0..=12, "Added to the count of cities when a trade route is valued";
        trade_route_trouble_factor: i64 = 2 in 0..=8, "Multiplier for trade routes in financial trouble";
        happiness_or_health: i64 = 200 in 0..=800, "A point of happiness or health";
        worker_percent: i64 = 3 in 0..=12, "A percent of worker speed or of chopping yield";
        terrain_trade: i64 = 442 in 0..=2000, "Trade over a terrain";
        terrain_trade_per_port: i64 = 100 in 0..=400, "Trade over a terrain, for each coastal city";
        movement: i64 = 200 in 0..=800, "Faster movement, bridges or sight at sea";
        unique_building: i32 = 600 in 0..=2400, "Added for the civilization's unique building";
        building: i32 = 148 in 0..=800, "A building";
        gold_building_in_trouble: i32 = 1000 in 0..=4000,
            "Added in financial trouble to a building that makes or saves gold";
        food_kept_percent: i32 = 15 in 0..=60, "Each percent of food that a building keeps";
        wonder: i32 = 465 in 0..=1600, "An unbuilt world wonder";
        wonder_roll: i32 = 800 in 0..=3200, "Random addition to an unbuilt world wonder";
        project_in_space_race: i64 = 400 in 0..=8000, "A project, in the space race";
        project: i64 = 1000 in 0..=4000, "A project, outside the space race";
        process_in_trouble: i64 = 2000 in 0..=8000, "A process, in financial trouble";
        process: i64 = 488 in 0..=2000, "A process, out of financial trouble";
        clearing: i64 = 100 in 0..=400, "Clearing a feature";
        clearing_per_tile: i64 = 23 in 0..=160, "Clearing a feature, for each one near its cities";
        civic: i64 = 212 in 0..=800, "A civic";
        favorite_civic_category: i64 = 600 in 0..=2400,
            "Added to a civic when the favourite is in force in its category";
        better_civic: i64 = 3803 in 0..=9600, "Most that is added for a civic better than the present one";
        religion_roll: i32 = 1480 in 0..=9600, "Random worth of founding a religion";
        favorite_religion_roll: i32 = 1200 in 0..=4800, "Random addition for the favourite religion";
        other_religion_thirds: i32 = 2 in 0..=8,
            "Multiplier for a religion that is not the leader's favourite, in thirds";
        religion_in_reach_halves: i64 = 3 in 0..=12,
            "Multiplier for a religion whose tech can be researched now, in halves";
        first_religion_factor: i64 = 2 in 0..=8, "Multiplier for founding a religion when it has none";
        first_religion: i64 = 500 in 0..=2000, "Added for founding a religion when it has none";
        city_defender: i64 = 1893 in 0..=6400, "A unit that defends cities";
        city_attacker: i64 = 545 in 0..=2000, "A unit that attacks cities";
        attacker: i64 = 448 in 0..=1600, "A general attacker";
        field_unit: i64 = 203 in 0..=1200, "A field unit";
        civilian_ship_per_port: i64 = 219 in 0..=1200, "A work boat, transport or sea explorer, for each coastal city";
        max_ports: i64 = 2 in 0..=8, "Most coastal cities that count for ships";
        warship_per_port: i64 = 100 in 0..=400, "A warship, for each coastal city";
        unit_for_war: i64 = 300 in 0..=1400, "Added for a combat unit when at war or planning one";
        unit_for_rush: i64 = 800 in 0..=2600, "Added for an attacker in an early rush";
        unit: i64 = 221 in 0..=800, "Any unit";
        unique_unit: i64 = 600 in 0..=2400, "Added for the civilization's unique unit";
        better_route_per_city: i64 = 200 in 0..=800, "A better route, for each city";
        first_route_per_city: i64 = 696 in 0..=2800, "The first route, for each city";
        resource_improvement: i64 = 480 in 0..=2800, "An improvement for a resource that it has";
        resource_yield: i64 = 260 in 0..=1200,
            "Each point of yield that an improvement gives on a resource that it has";
        resource_copies_offset: i64 = 2 in 0..=8,
            "Added to the copies that it has of a resource, which then count in thirds";
        commerce_improvement_in_trouble: i64 = 1500 in 0..=6000,
            "Added in financial trouble for an improvement with commerce";
        improvement: i64 = 502 in 0..=1200, "An improvement";
        improvement_per_yield: i64 = 186 in 0..=800, "Each point of an improvement's yield";
        rush_religion_divisor: i64 = 2 in 1..=8, "Divides the worth of founding a religion in an early rush";
        first_of_role_factor: i64 = 2 in 0..=8, "Multiplier for a land unit of a role that it has none of";
        civic_gain_per_city: i64 = 900 in 1..=3600,
            "Gain for each city at which a civic earns the whole of `better_civic`";
        best_building_percent: i64 = 100 in 0..=400, "Percent of its best building's worth that counts a second time";
        religious_building_divisor: i64 = 7 in 1..=28, "Divides the worth of a religion's building";
        wonder_population: i32 = 6 in 0..=24, "Population from which a wonder in reach counts";
        culture_building: i64 = 400 in 0..=1600, "Added, when going for culture, for a building that makes it";
        missionary: i64 = 450 in 0..=1800, "A missionary";
        aircraft: i64 = 800 in 0..=3200, "An aircraft";
        first_bombard: i64 = 1000 in 0..=4000, "The first unit that bombards cities";
        sea_explorer: i64 = 969 in 0..=5600, "The first ship that can cross any sea";
        revealed_resource: i64 = 150 in 0..=600, "Revealing a resource";
        revealed_resource_worth: i64 = 78 in 0..=200, "Revealing a resource, for each point of its worth";
        resource_worth: i64 = 45 in 0..=180,
            "An improvement for a resource that it has, for each point of the resource's worth";
        resource_food: i64 = 508 in 0..=2400, "Each food that an improvement gives on a resource that it has";
        map_trading: i64 = 100 in 0..=400, "Map trading, a revealed map or a new slider";
        improvement_yield_per_tile: i64 = 50 in 0..=200, "A point of yield on an improvement, for each one that it has";
        first_culture: i64 = 1800 in 0..=7200, "Added for the first ordinary building that makes culture";
        gain_percent: i64 = 50 in 0..=400, "What it adds to standing buildings, in percent of that worth a turn";
        research_point: i64 = 100 in 0..=400, "Where research is cut, each percent that its buildings or process add";
    }

    "Civics, governments and revolutions."
    civics: CivicsWeights {
        tile_penalty_percent: i64 = 25 in 0..=100, "Food lost per citizen under a tile penalty, in percent";
        war_weariness_percent: i64 = 50 in 0..=200, "Cost per citizen of each point of war weariness, in percent";
        support_cost: i64 = 100 in 0..=400, "Cost of a gold of unit support under a government";
        review_turns: i32 = 5 in 1..=20, "Turns between reviews of civics and the state religion";
        payback_turns: i32 = 40 in 0..=160, "Turns within which a revolution must repay its anarchy";
        revolution_gap_turns: i32 = 25 in 0..=100, "Least turns between revolutions";
        conversion_gap_turns: i32 = 15 in 0..=60, "Least turns between conversions";
        no_anarchy_gap_turns: i32 = 10 in 0..=40, "Least turns between revolutions for a leader who has no anarchy";
        anarchy_food: i32 = 50 in 0..=200, "Cost of a food lost to anarchy";
        anarchy_hammer: i32 = 190 in 0..=760, "Cost of a hammer lost to anarchy";
        anarchy_commerce: i32 = 100 in 0..=400, "Cost of a commerce lost to anarchy";
        envy_divisor: i64 = 3 in 1..=12, "Divides the population times the anger at lacking a demanded civic";
        favorite_percent: i64 = 25 in 0..=100, "Added to the favourite civic's worth, in percent";
        favorite_per_city: i64 = 720 in 0..=2880, "Added to the favourite civic for each city";
        favorite: i64 = 2400 in 0..=9600, "Added to the favourite civic once";
        upkeep_cost: i64 = 120 in 0..=480, "Cost of a gold of civic upkeep";
        government_margin_divisor: i64 = 50 in 1..=200,
            "A new government must beat the present one by its worth over this";
        civic_margin_divisor: i64 = 5 in 1..=32, "A new civic must beat the present one by its worth over this";
        begun_branch_percent: i64 = 500 in 0..=2000, "Scales a policy in a branch already begun";
        policy_flavor_percent: i64 = 3 in 0..=12, "Percent added to a policy for each point of flavor match";
        policy_per_city: i64 = 100 in 0..=400, "Added to any policy for each city";
        base_per_city: i64 = 720 in 0..=2880, "Any civic, for each city";
        effects_percent: i64 = 122 in 0..=800,
            "Scales a civic's effects, of which the real AI makes more than they yield";
        painless_margin_divisor: i64 = 15 in 1..=60,
            "Takes the place of `civic_margin_divisor` for a leader who has no anarchy";
        envy_per_city: i64 = 6000 in 0..=24_000, "A civic that others' citizens demand, for each city";
        capital_percent: i64 = 262 in 0..=1400,
            "Scales what a civic does for the capital alone, which the real AI overrates";
        later_branch_percent: i64 = 96 in 0..=320,
            "Percent added to a new branch for each era that it waits for, where flavors choose it";
        ambition_branch_percent: i64 = 600 in 0..=3000,
            "Percent added to a new branch whose flavors all further the leader's victory";
    }

    "The state religion and missionaries."
    religion: ReligionWeights {
        missionary_threshold: i32 = 1009 in 1..=4000, "Worth at which a missionary comes before most buildings";
        max_missionaries: i32 = 3 in 0..=12, "Missionaries at once, before the culture stage is added";
        holy_city_halves: i32 = 3 in 0..=12,
            "Multiplier for a religion whose holy city it owns, in halves, before shrine gold";
        current_thirds: i32 = 4 in 0..=16, "Multiplier for the present state religion, in thirds";
        favorite_quarters: i32 = 5 in 0..=20, "Multiplier for the leader's favourite religion, in quarters";
        war_threshold_factor: i32 = 2 in 1..=8, "Multiplier for `missionary_threshold` in a land war";
        chance_divisor: i32 = 3 in 1..=12, "The chance to consider a missionary is the chance of no unit over this";
        peace_chance: i32 = 10 in 0..=100, "Added to the chance of a missionary outside a land war";
        young_religion_cities: i32 = 4 in 0..=16, "A religion in at most this many cities is spread more eagerly";
        strategy_state_percent: i32 = 170 in 0..=680,
            "Scales the chance of a state religion's missionary under the missionary strategy";
        strategy_other_percent: i32 = 65 in 0..=260,
            "Scales the chance of any other missionary under the missionary strategy";
        culture_chance: i32 = 25 in 0..=100, "Added to the chance of a missionary when going for culture";
        theocracy_divisor: i32 = 4 in 1..=16,
            "Divides the chance of another religion's missionary when a civic bars its spread";
        other_divisor: i32 = 2 in 1..=8, "Divides the chance of another religion's missionary when no civic does";
        home_base: i32 = 100 in 0..=400, "Base worth of spreading a religion at home";
        home_culture: i32 = 5000 in 0..=20_000, "Added at home for a leader who leans to culture";
        home_state: i32 = 1000 in 0..=4000, "Added at home for the state religion";
        home_other: i32 = 500 in 0..=2000, "Added at home for another religion, times the share of cities that have it";
        holy_state: i32 = 1000 in 0..=4000, "Added at home for the state religion's holy city";
        holy_other: i32 = 200 in 0..=800, "Added at home for another religion's holy city";
        shrine_state: i32 = 1000 in 0..=4000, "Added at home for the state religion's shrine";
        shrine_other: i32 = 500 in 0..=2000, "Added at home for another religion's shrine";
        shrine_gold_modifier: i32 = 10 in 0..=40, "Added at home for each percent of gold bonus in the shrine's city";
        abroad_state: i32 = 1000 in 0..=4000, "Worth of spreading the state religion abroad";
        abroad_shrine_state: i32 = 600 in 0..=2400, "Added abroad for the state religion's shrine";
        abroad_shrine_other: i32 = 100 in 0..=400, "Added abroad for another religion's shrine";
        abroad_strategy_percent: i32 = 60 in 0..=240,
            "Percent of the worth abroad that counts under the missionary strategy";
        abroad_percent: i32 = 25 in 0..=100, "Percent of the worth abroad that counts without the missionary strategy";
        unconverted_rival_factor: i32 = 4 in 0..=16,
            "Multiplier for the worth abroad if the rival has no state religion";
        home_base_percent: i32 = 50 in 0..=200,
            "Percent of the worth at home that counts, before it is divided among the cities";
        home_per_city_percent: i32 = 50 in 0..=200,
            "Added to `home_base_percent` for each city that lacks the religion";
        abroad_steps: i32 = 10 in 0..=40, "Steps farther that a foreign city seems to a missionary";
        failed_rest_turns: i32 = 5 in 0..=20, "Turns that a missionary or great person rests after failing";
    }

    "The gold reserve and the sliders."
    treasury: TreasuryWeights {
        smoothing_turns: i32 = 4 in 1..=16,
            "Turns within which the treasury should reach its target, at the standard research speed";
        max_saved_percent: i32 = 90 in 0..=100, "Most of what could go to research that is saved instead";
        max_happiness_slider: i32 = 30 in 0..=100, "Most that goes to luxuries to keep people content";
        reserve_per_city: i32 = 3 in 0..=12, "Gold kept for each city";
        reserve_citizen_divisor: i32 = 3 in 1..=12, "The reserve also holds the population over this";
        peace_upgrade_divisor: i32 = 2 in 1..=8, "In peace it saves the cost of upgrades over this";
        raise_angry_one_in: i32 = 10 in 0..=40,
            "The happiness slider rises when over one citizen in this many is angry";
        lower_angry_one_in: i32 = 40 in 0..=160,
            "The happiness slider falls when under one citizen in this many is angry";
        reserve_turn_divisor: i32 = 2 in 1..=8, "The reserve also holds the turns played over this";
        reserve_first_turn: i32 = 40 in 0..=160, "No reserve is kept until this many turns are played";
        reserve_war_percent: i32 = 150 in 0..=600, "Scales the reserve at war or when planning one";
        reserve_no_research_percent: i32 = 1000 in 0..=4000, "Scales the reserve once research is given up";
        losing_gold_divisor: i32 = 3 in 1..=12, "Divides the gold target while full research would lose gold";
        min_smoothing_turns: i32 = 3 in 1..=12, "Least turns within which the treasury should reach its target";
        max_culture_slider: i32 = 20 in 0..=100, "Most that goes to culture to keep people content";
        recent_attack_turns: i32 = 10 in 0..=40,
            "Turns of a war that it did not choose during which it takes a step off research";
        max_espionage_slider: i32 = 20 in 0..=100, "Most that goes to espionage";
        espionage_lag_divisor: i32 = 8 in 1..=32, "A rival's lead in espionage points, over this, is wanted each turn";
        espionage_review_turns: i32 = 5 in 1..=20,
            "Turns between reviews of how much espionage it wants, and against whom";
        buying_research_percent: i32 = 40 in 0..=100, "Research slider above which it saves a step to buy production";
    }

    "The focus by which a city assigns its citizens."
    citizens: CitizensWeights {
        food: i32 = 165 in 0..=500, "Food in a city with room to grow";
        hammer: i32 = 200 in 0..=1000, "A hammer";
        commerce: i32 = 114 in 0..=1000, "Commerce";
        gold: i32 = 70 in 0..=1000, "Gold";
        research: i32 = 82 in 0..=1000, "Research";
        culture: i32 = 18 in 0..=1000, "Culture";
        espionage: i32 = 55 in 0..=1000, "Espionage";
        luxury: i32 = 74 in 0..=1000, "Luxury";
        small_city: i32 = 2 in 0..=12, "Largest population of a small city";
        culture_city_culture: i32 = 30 in 0..=1000, "Culture in a city meant for a cultural victory";
        committed_commerce: i32 = 91 in 0..=1000,
            "Commerce in a city meant for a cultural victory, once research is given up";
        broke_commerce: i32 = 130 in 0..=1000, "Commerce when the treasury is empty and units go unpaid";
        great_people: i32 = 85 in 0..=1000, "A great person point";
        content_approval: i32 = 55 in 0..=100, "Approval from which specialists are welcome, where needs set the mood";
        needs_small_city: i32 = 4 in 0..=16, "Largest population of a small city, where needs set the mood";
        needs_small_city_food: i32 = 18 in 0..=72, "Food in a small city, where needs set the mood";
        needs_food: i32 = 12 in 0..=48, "Food in a larger city, where needs set the mood";
        needs_broke_commerce: i32 = 9 in 0..=36, "Commerce in financial trouble, where needs set the mood";
        needs_commerce: i32 = 4 in 0..=16, "Commerce, where needs set the mood";
        content_divisor: i32 = 25 in 1..=100, "Divides the worth of gold, research and culture in a content empire";
        discontent_divisor: i32 = 75 in 1..=300,
            "Divides the worth of gold, research and culture below `content_approval`";
        needs_hammer: i32 = 9 in 0..=36, "A hammer, where needs set the mood";
        needs_great_people: i32 = 3 in 0..=12, "A great person point in a content empire";
        food_per_room: i32 = 21 in 0..=120, "Added to food for each citizen that the city has room for";
        max_room: i32 = 6 in 0..=8, "Most citizens of room that count";
        small_city_room: i32 = 2 in 0..=4, "Further room counted in a small city";
        idle_food: i32 = 32 in 0..=100,
            "Percent of its worth that spare food keeps where another citizen would be angry";
        surplus: i32 = 2 in 0..=8, "Food that a city with room to grow finds before all else";
        foresight: i32 = 25 in 0..=100, "Percent of what an improvement will grow into that counts already";
        first_culture: i32 = 200 in 0..=1000, "Culture in a city whose borders have not grown";
        near_birth: i32 = 4 in 0..=8, "Further times that a great person point counts as a birth comes near";
        food_city_great_people: i32 = 222 in 0..=1000, "A great person point in a city with much food and few hammers";
        food_city_surplus: i32 = 9 in 0..=36, "Spare food on its best tiles from which a city has much of it";
        war_hammer_percent: i32 = 110 in 0..=440, "Scales hammers at war or when planning one";
        war_commerce_percent: i32 = 68 in 0..=200,
            "Scales commerce at war or when planning one, unless in financial trouble";
        haste_hammer_percent: i32 = 150 in 0..=600, "Scales hammers while it builds a wonder, a project or a work boat";
        haste_commerce_percent: i32 = 50 in 0..=200,
            "Scales commerce while it trains a settler, a worker or a work boat";
        expense_percent: i32 = 40 in 0..=100, "Expenses, in percent of income, above which hammers count for less";
        hammers_per_expense: i32 = 93 in 0..=440,
            "Percent off hammers for each hundred points by which expenses are above `expense_percent`";
        min_hammer_percent: i32 = 20 in 0..=100,
            "Least percent of their worth that hammers keep when expenses are high";
        rich_food: i32 = 13 in 0..=64, "Food, where tiles can yield anything";
        rich_small_food: i32 = 24 in 0..=88, "Food in a small city there";
        rich_hammer: i32 = 36 in 0..=56, "Production there";
        rich_divisor: i32 = 12 in 1..=100, "Divides the worth of each other yield there";
        rich_great_people: i32 = 18 in 0..=140, "A great person point there";
        unhappy_specialist: i32 = 49 in 0..=1000, "Cost of a specialist there, in an empire that is not content";
        rich_food_per_era: i32 = 7 in 0..=40, "Added to the worth of food there for each era";
        rich_food_per_citizen: i32 = 3 in 0..=20, "Percent by which each citizen there makes further growth dearer";
        rich_hammer_per_era: i32 = 2 in 0..=20, "Added to `rich_hammer` for each era";
        rich_great_people_per_era: i32 = 10 in 0..=80, "Added to `rich_great_people` for each era";
    }

    "The ordered list of what a city builds next."
    production: ProductionWeights {
        process_review_turns: i32 = 4 in 1..=16, "Turns between looks for something better than a process";
        quick_wonder_roll_divisor: i32 = 5 in 1..=20,
            "The leader's wonder roll over this is added to a quick wonder's turns";
        urgent_workers_percent: i32 = 55 in 0..=100, "Workers come first below this percent of those wanted";
        urgent_reserve_percent: i32 = 35 in 0..=100, "Reserve soldiers come first below this percent of those wanted";
        early_wonder_cities: usize = 3 in 0..=12, "Most cities with which a first wonder comes before settlers";
        early_wonder_turns: i32 = 3 in 0..=28, "Turns that a first wonder may take to come before settlers";
        missionary_urgent_percent: i32 = 100 in 0..=400, "Urgency above which a missionary comes before settlers";
        quick_wonder_turns: i32 = 8 in 0..=32, "Turns that a wonder may take to come before ships and invaders";
        missionary_soon_percent: i32 = 60 in 0..=240,
            "Urgency above which a missionary comes before ships and invaders";
        missionary_late_percent: i32 = 40 in 0..=160, "Urgency above which a missionary comes before slow wonders";
        reserve_chance: i32 = 43 in 0..=100, "Chance to fill the reserve before slow wonders";
        wonder_early_cities: usize = 2 in 0..=8, "Cities on the landmass for `wonder_factor_early`";
        wonder_early_turns: i32 = 100 in 0..=400, "Last turn of `wonder_factor_early`";
        wonder_factor_early: i32 = 35 in 0..=140, "Scales the roll for a slow wonder early in the game";
        wonder_settled_cities: usize = 3 in 0..=12, "Cities on the landmass for `wonder_factor_settled`";
        wonder_factor_settled: i32 = 30 in 0..=120, "Scales the roll for a slow wonder on a settled landmass";
        wonder_factor: i32 = 25 in 0..=100, "Scales the roll for a slow wonder on a landmass with few cities";
        wonder_aggressive_thirds: i32 = 2 in 0..=8, "Scales the roll for a slow wonder under Aggressive AI, in thirds";
        wonder_cities: usize = 2 in 0..=8, "How many of the most productive cities try slow wonders";
        wonder_large_empire: usize = 9 in 0..=36, "Cities from which one more city tries slow wonders";
        wonder_population: i32 = 4 in 0..=16, "Least population for a slow wonder";
        slow_wonder_turns: i32 = 19 in 0..=80, "Turns that a slow wonder may take";
        slow_wonder_turns_per_point: i32 = 2 in 0..=8,
            "Added to `slow_wonder_turns` for each point by which the roll succeeds";
        top_cities: usize = 3 in 0..=12, "How many of the most productive cities get the leader's wonder roll";
        max_wonder_taste: i32 = 100 in 0..=400, "Most percent that the wonder roll adds to a wonder's worth";
        building_roll: i32 = 25 in 0..=80, "Random percent added to a building's worth";
        build_time_percent: i64 = 50 in 0..=200, "Percent of its build time that is added to a building's payback";
        project_cities_divisor: usize = 5 in 1..=20,
            "Projects go to the most productive cities: their number over this";
        process_culture: i32 = 150 in 0..=600, "Culture from a process, where culture is wanted";
        process_expense_percent: i32 = 30 in 0..=120, "Expenses, in percent of income, above which gold is short";
        process_gold_when_short: i32 = 120 in 0..=480, "Gold from a process when gold is short";
        process_gold: i32 = 90 in 0..=360, "Gold from a process when gold is not short";
        process_research: i32 = 100 in 0..=400, "Research from a process";
        land_war_wonder_divisor: i32 = 2 in 1..=8, "Divides the turns that a slow wonder may take in a land war";
        point: i64 = 34 in 0..=120, "A point of `iAIWeight`, of matching flavors or of the leader's wonder roll";
        patience_turns: i64 = 3 in 1..=12, "Added to a building's turns before they divide its worth";
        first_culture_turns: i32 = 40 in 0..=120, "Turns that a city's first culture may take";
        barracks_turns: i32 = 7 in 0..=28, "Turns that a first barracks may take in the early eras";
        barracks_era_percent: i32 = 30 in 0..=100, "Progress through the eras from which a barracks may take any time";
        barracks_hammers: i32 = 7 in 0..=20, "Hammers from which a city wants a barracks early";
        barracks_worth: i64 = 450 in 0..=3200, "Least experience worth of an early barracks";
        industry_turns: i32 = 20 in 0..=80, "Turns that a building for hammers may take";
        industry_urgent_worth: i64 = 589 in 0..=2400,
            "Least hammer worth of a building that comes before soldiers and workers";
        industry_worth: i64 = 160 in 0..=640, "Least hammer worth of a building that comes before spare units";
        industry_slow_turns: i32 = 80 in 0..=320,
            "Turns that a building for hammers may take in peace, in a city with `industry_hammers`";
        industry_hammers: i32 = 8 in 0..=32, "Hammers from which a city takes on slow buildings for more";
        capital_food_turns: i32 = 6 in 0..=20,
            "Turns that a building for food may take in the capital, to come before settlers";
        food_urgent_turns: i32 = 30 in 0..=120,
            "Turns that a building for food may take elsewhere, to come before settlers";
        food_urgent_worth: i64 = 1194 in 0..=4000, "Least food worth of a building that comes before settlers";
        food_turns: i32 = 60 in 0..=240, "Turns that any other building for food may take";
        food_worth: i64 = 351 in 0..=1600, "Least food worth of any other building for food";
        economy_urgent_turns: i32 = 14 in 0..=40,
            "Turns that a building for the economy may take, to come before an army";
        economy_urgent_worth: i64 = 1100 in 0..=4000, "Least economic worth of a building that comes before an army";
        economy_turns: i32 = 15 in 0..=60,
            "Turns that a building for the economy may take, to come before spare units in war";
        economy_worth: i64 = 992 in 0..=3200, "Least economic worth of a building that comes before spare units in war";
        economy_slow_turns: i32 = 33 in 0..=160, "Turns that a building for the economy may take in peace";
        economy_slow_worth: i64 = 335 in 0..=1280,
            "Least economic worth of a building that comes before spare units in peace";
        victory_culture_turns: i32 = 14 in 0..=160,
            "Turns that culture may take in a city meant for a cultural victory";
        culture_turns: i32 = 23 in 0..=80,
            "Turns that culture may take where a rival presses, or when going for culture";
        pressed_tiles: usize = 3 in 0..=12, "Tiles of a city that rivals must hold for it to want culture";
        fortify_one_in: i32 = 25 in 0..=120, "A city looks to its walls and barracks with its population in this many";
        fortify_turns: i32 = 20 in 0..=80, "Turns that walls or a barracks may take";
        late_workers_percent: i32 = 85 in 0..=100, "Workers come before spare units below this percent of those wanted";
        war_settler_chance: i32 = 50 in 0..=100, "Chance that a settler keeps its place in a land war";
        nuke_project_chance: i32 = 10 in 0..=100, "Chance to consider a project that allows nukes";
        border_culture_chance: i32 = 45 in 0..=100,
            "Chance that a city of which a rival holds a tile builds for culture before settlers";
        dear_times: i32 = 5 in 2..=20, "A building is dear at so many times the median cost of its like";
        dear_payback_turns: i32 = 60 in 0..=600, "Turns in which a dear building must repay its hammers";
        process_payback_turns: i32 = 40 in 0..=400,
            "Turns in which a building must outdo a process, where research is cut";
        min_research_percent: i32 = 25 in 1..=100, "The deepest cut in research that counts for that";
    }

    "The weighted list of what a city builds next, which is used where supply limits the army."
    priorities: PrioritiesWeights {
        first_defender: i32 = 2000 in 0..=8000, "A defender for an undefended city";
        first_workers: i32 = 694 in 0..=1680, "A worker while under half of those wanted exist";
        project: i32 = 420 in 0..=1680, "A project";
        settler: i32 = 581 in 0..=1600, "A settler";
        war_unit: i32 = 330 in 0..=1320, "A soldier for a war, or a ship for a voyage";
        work_boat: i32 = 332 in 0..=1200, "A work boat";
        trade_unit: i32 = 365 in 0..=1000, "A trade unit";
        guard: i32 = 302 in 0..=1000, "A missing guard";
        worker: i32 = 267 in 0..=880, "A further worker";
        army: i32 = 146 in 0..=600, "A soldier while much supply is unused";
        archaeologist: i32 = 330 in 0..=680, "An archaeologist";
        ship: i32 = 130 in 0..=520, "A ship";
        spare_unit: i32 = 61 in 0..=240, "Any other soldier";
        building: i64 = 10_359 in 0..=36_000,
            "A building's priority is this over its payback turns and `building_offset`";
        building_offset: i64 = 16 in 1..=60, "Turns added to a building's payback before it divides `building`";
        max_wonder_turns: i32 = 45 in 0..=100, "Turns that a wonder may take";
        defender_over_supply: i32 = 2 in 0..=8, "No defender is trained this far over the supply";
        settler_approval: i32 = 33 in 0..=100, "Approval needed to train a settler";
        unused_supply_one_in: i32 = 3 in 0..=12, "Much supply is unused when over one part in this many is";
        army_per_unit_percent: i32 = 2 in 0..=8, "Added to `army` for each percent of the leader's unit chance";
        max_unit_percent: i32 = 50 in 0..=100, "Most of the leader's unit chance that counts toward `army`";
        spare_guards: i32 = 1 in 0..=4, "Soldiers beyond the cities' guards that are trained as guards";
        settler_population: i32 = 4 in 0..=16, "Population at which a city trains a settler";
        first_workers_percent: i32 = 35 in 0..=100,
            "Percent of the workers wanted below which one has the priority `first_workers`";
        build_time_percent: i64 = 50 in 0..=200, "Percent of its build time that is added to a building's payback";
        victory_project: i32 = 1500 in 0..=6000, "A project that wins the game, or leads to one";
        world_project: i32 = 279 in 0..=1040, "A world project";
        diplomat: i32 = 140 in 0..=520, "A diplomat";
        ambitious_diplomat: i32 = 400 in 0..=1200, "A diplomat, for a leader who would win by votes";
        max_diplomats: i32 = 1 in 0..=12, "Diplomats at once";
        process: i64 = 68 in 0..=400, "A process, where tiles can yield anything";
        max_ambitious_diplomats: i32 = 8 in 0..=32, "Diplomats at once, for a leader who would win by votes";
        late_process: i64 = 75 in 0..=1000, "Added to `process` by the last era, from the middle one on";
        victory_cities: usize = 6 in 1..=24, "Its most productive cities, which build what wins the game";
        seafarer: i32 = 450 in 0..=2000, "A first ship for the ocean, while a civilization is unmet";
    }

    "Whipping and buying."
    hurry: HurryWeights {
        spare_gold: i32 = 100 in 0..=400, "Gold beyond twice its target at which it buys production";
        essential_turns: i32 = 2 in 0..=20,
            "A granary, first culture, settler, work boat or missing worker is whipped with more turns left than this";
        useful_turns: i32 = 9 in 0..=40,
            "A wonder or a building for hammers, science, happiness or health is whipped with more turns left than this";
        good_tile: i32 = 80 in 0..=400, "A tile is good if it is worth this much more than its citizen eats";
        min_commerce: i32 = 16 in 0..=64, "Commerce from which a building for science or gold is worth whipping";
        treasury_share: i32 = 3 in 1..=12,
            "A useful building is bought for under one part in this many of the treasury";
        draft_strength: i32 = 6 in 0..=24, "Least strength of a unit worth drafting";
        draft_keeps_percent: i32 = 67 in 0..=100,
            "Percent of its highest population that a city must keep after a draft";
        min_left: i32 = 4 in 0..=16, "Citizens that must be left by a whip for anything less essential";
        relief: i32 = 2 in 1..=8,
            "It whips for relief from this many points: two for each citizen that growth would make angry, and one for each sick";
    }

    "What a building is worth beyond its effects."
    buildings: BuildingsWeights {
        upkeep_cost: i64 = 250 in 0..=1000, "Cost of a gold of upkeep when nothing is left for research";
        upkeep_relief_percent: i64 = 150 in 0..=600,
            "Fall in `upkeep_cost` for each percent left for research, in percent";
        corruption_divisor: i64 = 3 in 1..=12, "A building that resists corruption saves the city's waste over this";
        second_palace_divisor: i64 = 5 in 1..=20, "A government center saves the empire's waste over this";
        growth_citizens: i64 = 3 in 0..=12, "Citizens that lifting a size limit is worth";
        market_min_luxuries: i32 = 2 in 0..=8, "Luxuries beyond which a market helps";
        market_percent: i64 = 50 in 0..=200, "Each luxury beyond `market_min_luxuries`, in percent of a citizen";
        barracks_per_hammer: i64 = 25 in 0..=100, "Worth of a barracks for each hammer that the city makes";
        free_tech: i64 = 2400 in 0..=6000, "A free tech";
        golden_age: i64 = 800 in 0..=3200, "A golden age";
        population_everywhere: i64 = 600 in 0..=2400, "A citizen in every city";
        assembly: i64 = 4000 in 0..=16_000, "Founding an assembly that holds votes";
        prerequisite_per_city: i64 = 90 in 0..=360, "For each city, a building of which another needs more";
        corporation_percent: i64 = 50 in 0..=200, "Percent of its cities that a new corporation is expected to reach";
        opening: i64 = 25 in 0..=200, "A further building that it is one way to open";
        max_opened: usize = 4 in 0..=16, "The most such buildings that count";
    }

    "The circumstances by which a city's effects are valued."
    valuation: ValuationWeights {
        growth_allowance: i32 = 2 in 0..=8, "Added to a city's yield when a percent of it is valued, since cities grow";
        civic_militarism: i64 = 2 in 0..=12,
            "Multiplies a civic's military effects, since real AIs run those civics far beyond their worth";
        min_gold_slider: i32 = 10 in 0..=50, "Least gold slider assumed in the long run";
        max_gold_slider: i32 = 90 in 50..=100, "Most gold slider assumed";
        gold: i32 = 100 in 0..=400, "Gold";
        research: i32 = 110 in 0..=440, "Research";
        espionage: i32 = 100 in 0..=100, "Espionage, before the leader's own weight";
        culture_city_slider: i32 = 70 in 0..=100, "Culture slider assumed in a city meant for a cultural victory";
        min_military_percent: i32 = 5 in 0..=25, "Least percent of hammers taken to go into soldiers";
        max_military_percent: i32 = 60 in 25..=100, "Most percent of hammers taken to go into soldiers in peace";
        war_military_percent: i32 = 30 in 0..=100,
            "Further percent of hammers taken to go into soldiers at war or when planning one";
        victory_culture: i32 = 170 in 0..=1000, "Culture in a city meant for a cultural victory";
        first_culture: i32 = 350 in 0..=1400, "Culture in a city that has none and whose borders have not grown";
        border_culture: i32 = 60 in 0..=180, "Culture in a city whose tiles a rival holds";
        culture: i32 = 40 in 0..=160, "Culture in a city with no special need of it";
        warmonger_scale: i64 = 25_000 in 0..=100_000,
            "Over the leader's total war roll, the percent of a civic's military effects that counts";
        warmonger_offset: i64 = 100 in 1..=400,
            "Added to the leader's total war roll before it divides `warmonger_scale`";
        near_surplus_percent: i64 = 50 in 0..=100,
            "Percent that a point of happiness or health counts just above a surplus of one";
        near_surplus_points: i64 = 2 in 0..=8, "Points of surplus that count at `near_surplus_percent`";
        far_surplus_percent: i64 = 40 in 0..=100,
            "Percent that a point of happiness or health counts at a large surplus";
        far_surplus_points: i64 = 8 in 0..=20, "Points of surplus that count at `far_surplus_percent`";
        max_flavor_match: i32 = 100 in 0..=400,
            "Most that the match of a building's or policy's flavors to the leader's counts";
        health: i64 = 439 in 0..=1680, "A point of health in an unhealthy city";
        trouble_gold_percent: i32 = 200 in 0..=800, "Scales gold and maintenance in financial trouble";
        leaning_culture: i32 = 70 in 0..=280, "Culture in any city of a leader who leans to culture";
        war_militarism_percent: i64 = 200 in 0..=800, "Scales a civic's experience at war or when planning one";
        per_flavor_point: i32 = 10 in 0..=40,
            "Match for each point by which a leader's flavors pass `usual_flavor`, where all have all flavors";
        usual_flavor: i32 = 4 in 0..=10, "The flavor from which a match counts there";
    }

    "What each effect is worth to a city."
    effects: EffectsWeights {
        great_person_point: i64 = 70 in 0..=280, "A great person point";
        needs_power_percent: i64 = 50 in 0..=200, "Percent of an effect that counts if it needs power";
        min_garrison: usize = 2 in 0..=3, "Least garrison assumed for happiness from soldiers";
        max_garrison: usize = 6 in 3..=12, "Most garrison assumed for happiness from soldiers";
        no_unhappiness_percent: i64 = 50 in 0..=200,
            "Happiness that ending all unhappiness counts as, in percent of the population";
        min_food_surplus: i32 = 2 in 0..=3, "Least food surplus assumed for a granary";
        max_food_surplus: i32 = 6 in 3..=12, "Most food surplus assumed for a granary";
        food_kept: i64 = 10 in 0..=40, "A percent of food kept, for each food of surplus";
        maintenance: i64 = 253 in 0..=600, "A gold of maintenance saved";
        partial_maintenance: i64 = 50 in 0..=200,
            "A gold of maintenance, for a cut in only its distance or city-count part";
        government_center_divisor: i64 = 8 in 1..=32,
            "A government center saves the city's maintenance times the cities over this";
        government_center_cost: i64 = 400 in 0..=1600, "Off a government center's worth";
        free_unit: i64 = 60 in 0..=240, "A unit free of upkeep";
        unit_upkeep: i64 = 70 in 0..=280, "Cost of a gold of upkeep for each unit";
        trade_profit_thirds: i64 = 6 in 0..=32, "A percent of trade profit, for each commerce of it, in thirds";
        foreign_trade_percent: i64 = 100 in 0..=100, "Percent of trade profit taken to be foreign";
        no_foreign_trade: i64 = 53 in 0..=160, "Cost for each trade route of losing foreign trade";
        free_specialist: i64 = 587 in 0..=1800, "A free specialist";
        state_religion: i64 = 60 in 0..=240, "Being allowed a state religion";
        space_percent: i64 = 50 in 0..=200, "Percent of hammers taken to go into the spaceship";
        building_percent: i64 = 123 in 0..=528, "Percent of hammers taken to go into buildings";
        experience: i64 = 316 in 0..=1200, "A point of experience for new units";
        draft: i64 = 60 in 0..=240, "A draft a turn, at war";
        defense_at_war: i64 = 6 in 0..=16, "A percent of city defence at war";
        defense: i64 = 5 in 0..=20, "A percent of city defence in peace";
        worker_speed_divisor: i64 = 12 in 1..=48,
            "A percent of worker speed or improvement growth is worth the population over this";
        minor_percent_divisor: i64 = 3 in 1..=12,
            "Divides a percent of golden age length, great generals or enemy war weariness";
        minor_effect: i64 = 50 in 0..=200, "Keeping barbarians out, or sharing techs";
        slider_happiness: i64 = 4 in 0..=16, "A point of happiness from a slider, beyond what it brings now";
        supplied_resource: i64 = 60 in 0..=240, "A resource supplied, for each city and point of happiness";
        free_building: i64 = 120 in 0..=480, "A free building";
        specialist_slot: i64 = 25 in 0..=60, "A specialist slot, for each citizen";
        unlimited_specialists: i64 = 3 in 0..=32, "Unlimited slots, for each citizen";
        free_promotion: i64 = 15 in 0..=60, "Percent of military production that a free promotion counts as";
        class_experience: i64 = 150 in 0..=600, "A point of experience for one class of new units";
        land_experience: i64 = 280 in 0..=1200, "A point of experience for new land units";
        other_experience: i64 = 150 in 0..=600, "A point of experience for new ships or aircraft";
        other_production_divisor: i64 = 8 in 1..=32, "Divides a production bonus for ships or aircraft";
        whipping: i64 = 448 in 0..=1440, "Being allowed to hurry with citizens";
        buying: i64 = 450 in 0..=1800, "Being allowed to hurry with gold";
        opens_civics: i64 = 100 in 0..=400, "Opening a category of civics";
        shrine_future_cities: i32 = 6 in 0..=24, "Cities that a shrine's religion is expected to gain";
        war_weariness: i64 = 1 in 0..=4, "Cost of a percent of war weariness, beyond the anger that it causes now";
        building_great_person_point: i64 = 331 in 0..=1000, "A great person point from a building";
        air_capacity: i64 = 60 in 0..=240, "Room for an aircraft, or an airlift, for each citizen";
        shelter: i64 = 3 in 0..=12, "A percent off the harm of bombardment, aircraft, nukes or spies";
        future_improvements: i64 = 2 in 0..=8, "Improvements of a kind that a city is expected to gain";
        war_whipping_percent: i64 = 200 in 0..=800, "Scales `whipping` at war or when planning one";
        corporation_gold: i64 = 100 in 0..=400, "A gold of corporations' upkeep or of their headquarters' income";
        property_percent: i64 = 30 in 0..=200, "A point of a property a turn, in percent of its iAIWeight";
    }

    "What effects are worth where citizens' needs set the mood."
    needs: NeedsWeights {
        gold: i32 = 215 in 0..=400, "Gold";
        research: i32 = 200 in 0..=600, "Research";
        culture: i32 = 260 in 0..=1712, "Culture";
        unhappy_approval: i32 = 50 in 0..=100, "Approval below which the empire is unhappy";
        uneasy_approval: i32 = 65 in 0..=100, "Approval below which the empire is close to unhappy";
        max_needy: i32 = 3 in 0..=12, "Most citizens with one need who count";
        happiness_when_unhappy: i64 = 562 in 0..=2400, "A happy citizen in an unhappy empire";
        happiness_when_uneasy: i64 = 263 in 0..=1400, "A happy citizen in an empire that is close to unhappy";
        happiness: i64 = 169 in 0..=600, "A happy citizen in a content empire";
        supply_when_full: i64 = 200 in 0..=800, "A unit of supply at the limit";
        supply: i64 = 60 in 0..=240, "A unit of supply below the limit";
        upkeep_in_trouble: i64 = 250 in 0..=1000, "Cost of a gold of upkeep in financial trouble";
        upkeep: i64 = 73 in 0..=320, "Cost of a gold of upkeep out of financial trouble";
        supply_per_citizen_divisor: i64 = 400 in 1..=1600, "Divides the worth of a percent of supply per citizen";
        golden_age_point: i64 = 40 in 0..=160, "A golden age point";
        trade_profit_percent: i64 = 4 in 0..=16, "A percent of trade route profit";
        experience: i64 = 8 in 0..=32, "A point of experience for new units";
        need_percent_per_citizen: i64 = 30 in 1..=120, "Percent off a need that makes one needy citizen content";
        trade_range: i64 = 1 in 0..=4, "A percent of trade route range";
        faith: i32 = 202 in 0..=880, "Faith";
        tourism: i32 = 340 in 0..=800, "Tourism";
        border_point: i32 = 25 in 0..=100, "A point toward a city's next tile";
        ambition_percent: i32 = 140 in 0..=600,
            "Percent on the yields and the votes that further the leader's chosen victory";
        vote: i64 = 300 in 0..=1200, "A vote in the Congress";
        work_slot: i64 = 200 in 0..=480, "A slot for a great work";
        specialist_slot: i64 = 220 in 0..=600, "A specialist's slot";
        percent_point: i64 = 4 in 0..=16, "A percent on a price, a rate or a strength that has no weight of its own";
        city_strength: i64 = 25 in 0..=100, "A point of a city's strength, or twenty of its hit points";
        switch: i64 = 150 in 0..=600, "An effect that is on or off, and has no weight of its own";
        gift_turns: i64 = 50 in 1..=500, "Turns over which a lump that comes once is spread";
        gifted_unit: i64 = 910 in 0..=2800, "A free unit or great person";
        gifted_advance: i64 = 1500 in 0..=6000, "A free tech or policy";
        frequent_events: i64 = 14 in 0..=56, "Techs or buildings in 100 turns";
        usual_events: i64 = 7 in 0..=28, "Births, new tiles, policies or great people in 100 turns";
        rare_events: i64 = 2 in 0..=8, "Any other event in 100 turns";
        future_tile_percent: i64 = 40 in 0..=100, "Percent that counts of an effect on a tile that is not worked";
        future_building_percent: i64 = 40 in 0..=100,
            "Percent that counts of an effect that waits for a building, a golden age or a festival";
        research_per_era: i32 = 340 in 0..=400, "Added to `research` for each era, where tourism is played";
        rich_turns: i32 = 12 in 1..=100, "Turns of expenses in the treasury from which gold counts half";
        culture_per_era: i32 = 90 in 0..=200, "Added to `culture` for each era there";
        occupied_citizen: i64 = 3000 in 0..=10_000, "A courthouse, for each citizen of an annexed city";
        part_resource: i64 = 30_000 in 0..=120_000, "A resource that it lacks for its spaceship";
        annex_population: i32 = 5 in 0..=30, "Population from which a puppet is annexed";
        annex_approval: i32 = 40 in 0..=101, "Approval needed to annex a puppet";
    }

    "Where to found cities."
    sites: SitesWeights {
        inland_water_divisor: i32 = 4 in 1..=16, "Divides a water tile's worth to an inland city";
        review_turns: i32 = 10 in 1..=40, "Turns between reviews of city sites";
        max_sites: usize = 6 in 1..=24, "Sites kept in mind";
        min_worth: i32 = 660 in 0..=2080, "Least worth of a site: about half that of plain grassland";
        spacing: i32 = 4 in 2..=8, "Distance between sites, and from the nearest own city before a site loses worth";
        retry_turns: i32 = 25 in 0..=100, "Turns before an unreachable site is tried again";
        shared_tile: i32 = 9 in 0..=20, "A tile that another city can work";
        coast: i32 = 85 in 0..=240, "A site on the coast";
        fresh_water: i32 = 90 in 0..=360, "A site with fresh water";
        hills: i32 = 25 in 0..=100, "A site on hills";
        corruption_min_percent: i32 = 50 in 0..=200, "Scales `min_worth` where cities cost no maintenance";
        cutoff_half_distance: i32 = 40 in 1..=160,
            "Extra distance that halves a site's worth when it is held against `min_worth`";
        rank_half_distance: i32 = 8 in 1..=32, "Extra distance that halves its worth when sites are ranked";
        capital_distance_cost: i32 = 4 in 0..=16, "Cost of each tile of distance from the capital";
        unseen_tile: i32 = 25 in 0..=100, "A tile that has not been seen";
        food: i32 = 40 in 0..=160, "A tile's food";
        hammer: i32 = 23 in 0..=100, "A tile's hammer";
        commerce: i32 = 14 in 0..=48, "A tile's commerce";
        water_penalty: i32 = 10 in 0..=40, "Off a water tile";
        hills_tile: i32 = 15 in 0..=60, "Added for a tile with hills";
        fresh_water_tile: i32 = 10 in 0..=40, "Added for a tile with fresh water";
        resource: i32 = 130 in 0..=280, "Any resource";
        resource_food: i32 = 90 in 0..=360, "Each food of a resource";
        max_resource_food: i32 = 3 in 0..=12, "Most food of a resource that counts";
        new_key_resource: i32 = 150 in 0..=600, "A strategic or luxury resource that it lacks";
        new_resource: i32 = 50 in 0..=200, "Another resource that it lacks";
        tile_cost: i32 = 30 in 0..=120, "Off every tile, for the citizen who works it";
        first_cities: usize = 2 in 0..=8, "With at most this many cities it takes poorer sites";
        first_cities_percent: i32 = 50 in 0..=100, "Scales `min_worth` while it has only its first cities";
    }

    "Training and moving settlers."
    settlers: SettlersWeights {
        min_population: i32 = 2 in 0..=16, "Population at which a city trains a settler";
        max_build_turns: i32 = 19 in 0..=80, "Turns that a settler may take";
        escort_wait_turns: i32 = 2 in 0..=24, "Turns that a settler waits for an escort";
        idle_turns: i32 = 3 in 0..=12, "Turns that a settler with no site rests";
        claim_range: i32 = 3 in 0..=12, "A site this near another settler's is taken";
        step_cost: i32 = 8 in 0..=32, "Off a site's worth for each step to it";
        first_site_search_tiles: u32 = 100 in 0..=400,
            "Tiles searched for a first city's site when the start will not do";
        site_threshold: i32 = 240 in 0..=600, "A site must beat this, raised as costs take more of the income";
        min_funding: i32 = 20 in 1..=100, "Least percent of income that is taken to be left after costs";
        war_threshold_percent: i32 = 200 in 0..=800, "Scales `site_threshold` at war or when planning one";
        cities_per_settler: i32 = 3 in 1..=8, "Cities for each settler that it has at once";
        war_divisor: i32 = 3 in 1..=12, "Divides the settlers that it has at once, at war or when planning one";
        disband_one_in: i32 = 6 in 1..=40, "A settler with no site anywhere is disbanded at one look in this many";
    }

    "Training and moving workers and work boats."
    workers: WorkersWeights {
        cities_per_kept_worker: i32 = 2 in 1..=8,
            "Idle workers that cost upkeep are disbanded past one for this many cities";
        kept_worker_slack: i32 = 2 in 0..=8, "Added to the count of cities for `cities_per_kept_worker`";
        halves_per_city_costing_citizens: i32 = 2 in 0..=8,
            "Most workers per city, in halves, where a worker costs a citizen";
        halves_per_city: i32 = 6 in 0..=12, "Most workers per city, in halves, where a worker costs no citizen";
        boat_danger_range: i32 = 3 in 0..=12, "No work boat is built with an enemy ship within this many steps";
        boat_idle_range: i32 = 5 in 0..=20, "An idle work boat within this many steps counts as the city's";
        idle_turns: i32 = 4 in 0..=16, "Turns that a worker with no job rests";
        boat_range: i32 = 12 in 0..=48, "Steps that a work boat goes for a job";
        job_half_distance: i32 = 4 in 1..=16, "Distance that halves a job's appeal";
        per_job: i32 = 12 in 0..=160, "Hundredths of a worker wanted for each urgent job";
        per_busy_worker: i32 = 40 in 0..=280, "Hundredths of a worker wanted for each that is at work";
        per_city: i32 = 60 in 0..=120, "Hundredths of a worker wanted for each city";
        citizens_per_worker: i32 = 4 in 1..=8, "Citizens for each worker, at the least";
        per_resource: i32 = 12 in 0..=80,
            "Hundredths of a worker wanted for each resource on land that is not improved";
        first_worker_resources: i32 = 1 in 0..=8,
            "Resources on land from which a first worker comes before there is a job for it";
    }

    "Which improvements and roads to build."
    jobs: JobsWeights {
        worked_road_factor: i32 = 4 in 0..=16, "Multiplier for a road's commerce on a worked tile";
        plan_turns: i32 = 12 in 0..=48, "Turns for which a city's list of jobs is kept";
        urgent: i32 = 80 in 0..=600, "A job worth this much is a reason to train a worker";
        new_resource: i32 = 500 in 0..=3600, "Connecting a resource that the city lacks";
        city_link: i32 = 400 in 0..=2800, "A road that links a city to the capital";
        spare_time_road: i32 = 6 in 0..=80, "A road on an improved tile";
        young_city_plan_percent: i32 = 50 in 0..=200, "Scales `plan_turns` for a city whose borders have not grown";
        spare_improvements: i32 = 1 in 0..=4, "A city has enough improved tiles past its population plus this";
        replacement_margin: i32 = 45 in 0..=1600,
            "What replacing an improvement must gain, so that two plans do not undo each other";
        spare_resource: i32 = 240 in 0..=1000, "Connecting a resource that the city has";
        leader_taste_divisor: i32 = 2 in 1..=8, "Divides the leader's modifier for an improvement";
        chop_hammer: i32 = 8 in 0..=48, "A hammer from clearing a feature, for a wonder, a settler, a worker or a war";
        spare_resource_road_percent: i32 = 50 in 0..=200,
            "A road to a resource that the city has, in percent of `urgent`";
        road_search_tiles: u32 = 200 in 0..=800, "Tiles searched for a road's path";
        resource_range: i32 = 3 in 2..=5, "Distance from a city within which resources are connected";
        ample_food: i32 = 4 in 0..=16, "Spare food above which food's priority falls";
        hammer: i32 = 64 in 0..=240, "A hammer, before the city's priority";
        commerce: i32 = 30 in 0..=160, "Commerce, before the city's priority";
        max_chop_hammers: i32 = 100 in 0..=400, "Most hammers from clearing a feature that count";
        food: i32 = 104 in 0..=400, "Food, before the city's priority";
        result_percent: i32 = 10 in 0..=100, "Percent of the improved tile's whole worth that is added to a gain";
        good_tile: i32 = 210 in 0..=840, "A tile worth more than this is one that the city will work";
        per_missing_food: i32 = 4 in 0..=16, "Added to food's priority for each food that the city will lack";
        ample_food_cut: i32 = 8 in 0..=32, "Off food's priority in a city with ample food";
        per_spare_food: i32 = 4 in 0..=16, "Off food's priority for each spare food, where it is ample";
        crowded_food_percent: i32 = 48 in 0..=100, "Scales food's priority where one more citizen would be angry";
        enough_hammers: i32 = 10 in 0..=40, "Hammers on its good tiles at which a city has enough";
        per_missing_hammer: i32 = 8 in 0..=32, "Added to hammers' priority for each that the city lacks";
        expense_percent: i32 = 40 in 0..=99, "Expenses, in percent of income, above which commerce's priority rises";
        broke_commerce: i32 = 33 in 0..=132, "Added to commerce's priority when expenses take all of the income";
        worked_percent: i32 = 125 in 0..=500, "Scales a job on a worked tile";
        surplus_percent: i32 = 17 in 0..=160, "Scales a job on a plain tile of a city that has enough";
        feature_health: i32 = 35 in 0..=160, "A whole point of a feature's health, doubled in an unhealthy city";
        fort: i32 = 60 in 0..=240, "Added where a fort can connect a resource that no city works";
        fair_food: i32 = 2 in 0..=8,
            "Spare food on its resources and features, less what its hills lack, below which a city is poor in food";
        per_poor_food: i32 = 7 in 0..=40, "Added to food's priority for each food by which a city is poor in it";
        lacking_food_percent: i32 = 50 in 0..=200,
            "Percent added to a job for each food that it gains, in a city that lacks food";
        carrying_water: i32 = 500 in 0..=2000, "Carrying water to an improvement that needs it";
        spare_time_channel: i32 = 6 in 0..=80, "An improvement that carries water, on land that no city works";
        spare_chop_hammer: i32 = 2 in 0..=12, "A hammer from clearing a feature for an improvement, at any other time";
        rich_divisor: i32 = 9 in 1..=40, "Divides the worth of gold, research, culture and faith on a tile";
    }

    "How large an army to keep, and of what roles."
    military: MilitaryWeights {
        early_turns: i32 = 60 in 0..=240, "Until this turn a small empire with nothing pressing trains units";
        budget_slack: i32 = 5 in 0..=20, "Points over its unit budget up to which it still trains defenders";
        disband_veterans_funding: i32 = 25 in 0..=100, "Funding below which it disbands even veterans";
        budget_attack: i32 = 5 in 0..=20, "Points added to the unit budget when attacking";
        budget_invasion: i32 = 10 in 0..=40, "Points added to the unit budget when every foe is overseas";
        budget_defence: i32 = 14 in 0..=56, "Points added to the unit budget when defending";
        budget_massing: i32 = 25 in 0..=100, "Points added to the unit budget when preparing a war";
        reserve_per_city: i32 = 2 in 0..=8, "Reserve soldiers wanted for each city, before `reserve_city_divisor`";
        reserve_era_step: i32 = 16 in 1..=64, "Percent of the eras that adds one to `reserve_per_city`";
        reserve_city_divisor: i32 = 3 in 1..=12, "Divides the reserve wanted for cities";
        citizens_per_reserve: i32 = 7 in 1..=28, "Citizens for each further reserve soldier";
        reserve_percent: i32 = 103 in 0..=960, "Scales the whole reserve";
        reserve_defence_percent: i32 = 200 in 0..=800, "Scales the reserve when defending";
        reserve_alone_percent: i32 = 50 in 0..=200, "Scales the reserve with no rival on the home landmass";
        reserve_unaggressive_percent: i32 = 67 in 0..=268, "Scales the reserve without Aggressive AI";
        reserve_defender_chance: i32 = 50 in 0..=100, "Chance that a reserve soldier is a city defender";
        attackers_chance_divisor: i32 = 2 in 1..=8,
            "The chance to start on attackers is the chance of a unit over this";
        attackers_barbarian_chance: i32 = 15 in 0..=100,
            "Added to the chance to start on attackers by a barbarian city on the landmass";
        attackers: i32 = 3 in 0..=12, "City attackers wanted in peace";
        attackers_chance_step: i32 = 10 in 1..=40, "Percent of unit chance that adds one to `attackers`";
        invader_chance_aggressive: i32 = 25 in 0..=100, "Added to the chance of a unit for a war, under Aggressive AI";
        invader_chance: i32 = 10 in 0..=100, "Added to the chance of a unit for a war, without Aggressive AI";
        massing_divisor: i32 = 3 in 1..=12, "Divides the chance of no unit when preparing a war";
        city_attacker_chance: i32 = 75 in 0..=100, "Chance that a unit for a war is a city attacker";
        overwhelming_power: i64 = 3 in 0..=12, "Multiple of the strongest foe's power at which it stops arming";
        early_cities: usize = 3 in 0..=12, "Most cities of a small empire";
        size_per_attacker: i32 = 8 in 1..=48, "Citizens and cities for each attacker in peace";
        size_per_attacker_at_war: i32 = 4 in 1..=28, "Citizens and cities for each attacker at war";
        base_attackers: i32 = 4 in 0..=12, "Attackers wanted at any size";
        attacker_priority: i32 = 3 in 0..=12, "Priority of each missing attacker";
        size_per_city_attacker: i32 = 6 in 1..=32, "Citizens and cities for each city attacker in peace";
        size_per_city_attacker_at_war: i32 = 4 in 1..=20, "Citizens and cities for each city attacker at war";
        base_city_attackers: i32 = 3 in 0..=12, "City attackers wanted at any size";
        city_attacker_priority: i32 = 4 in 0..=16, "Priority of each missing city attacker";
        size_per_field_unit: i32 = 4 in 1..=24, "Citizens and cities for each field unit in peace";
        size_per_field_unit_at_war: i32 = 4 in 1..=16, "Citizens and cities for each field unit at war";
        field_unit_priority: i32 = 3 in 0..=12, "Priority of each missing field unit";
        defenders_per_eight_cities: i32 = 9 in 0..=52, "City defenders wanted for every eight cities";
        defender_priority: i32 = 2 in 0..=8, "Priority of each missing city defender";
        warship_priority: i32 = 12 in 0..=20, "Priority of each missing warship";
        ports_per_transport: i32 = 3 in 1..=20, "Coastal cities for each transport";
        transport_priority: i32 = 25 in 0..=100, "Priority of each missing transport";
        scout_until_met: usize = 2 in 0..=8, "It wants an early scout until it has met this many rivals";
        scout_priority: i32 = 3 in 0..=12, "Priority of a missing scout";
        worker_priority: i32 = 7 in 0..=28, "Priority of each missing worker";
        disband_experience: i32 = 1 in 0..=4, "Most experience of a soldier that is disbanded to save gold";
        reserve_attack_percent: i32 = 67 in 0..=268, "Scales the reserve when attacking or preparing to";
        reserve_culture_per_city: i32 = 2 in 0..=8,
            "Further reserve soldiers for each city once it gives up other aims for culture";
        reserve_price_scale: i32 = 60 in 0..=240,
            "The reserve is scaled by this over the AI's price of units, less `reserve_price_offset`";
        reserve_price_offset: i32 = 20 in 0..=80,
            "Off the AI's price of units, in percent, before it divides the reserve";
        reserve_min_price: i32 = 30 in 1..=120, "Least divisor of `reserve_price_scale`";
        reserve_siege_chance: i32 = 35 in 0..=100, "Chance that a reserve soldier is a city attacker";
        attackers_site_percent: i32 = 120 in 0..=1600,
            "It trains no first attackers while a site beats its threshold by this percent";
        danger_attackers: i32 = 2 in 0..=8, "Attackers that it wants before all else when a city is in danger";
        panic_chance: i32 = 60 in 0..=100, "Chance of a soldier before buildings, when on the defensive";
        warships_per_ten_ports: i32 = 12 in 0..=48, "Warships wanted for every ten coastal cities";
        size_per_warship: i32 = 20 in 1..=80, "Citizens and cities for each further warship";
    }

    "Which type of soldier to train."
    recruits: RecruitsWeights {
        siege_chance: i32 = 54 in 0..=100, "Chance that a city attacker should be a siege unit";
        no_defense_bonus_penalty: i32 = 45 in 0..=180, "Percent off a defender that gets no defensive bonus";
        wanted_siege: i32 = 166 in 0..=800, "Percent added to a siege unit when one is wanted";
        unwanted_siege_penalty: i32 = 50 in 0..=200, "Percent off a siege unit when none is wanted";
        withdrawal_divisor: i32 = 2 in 1..=8, "The chance to withdraw over this is added, in percent";
        extra_move: i32 = 17 in 0..=60, "Percent added to a field unit for each extra move";
        max_extra_moves: i32 = 2 in 0..=8, "Most extra moves that count";
        situation_divisor: i32 = 7 in 1..=24, "Each bonus against a class or on a terrain, over this, is added";
        first_strike: i32 = 8 in 0..=32, "Percent added for each first strike";
        main_role: i32 = 10 in 0..=40, "Percent added if the role is the unit's main one";
        roll: i32 = 50 in 0..=120, "Random percent added";
        max_situation: i32 = 100 in 0..=400, "Most that a bonus against a class or on a terrain counts";
        shortlist_percent: i64 = 68 in 0..=100,
            "Percent of the best unit's merit that another must pass to be considered";
        patience_turns: i64 = 4 in 1..=16, "Added to a unit's turns before they divide its merit";
        unsuited_percent: i32 = 84 in 0..=100, "Scales a unit that is not meant for the role";
        siege_defender_penalty: i32 = 60 in 0..=240, "Percent off a siege unit as a defender";
        seagoing_percent: i32 = 200 in 0..=800, "Scales a ship or other unit that no terrain bars";
        passive_penalty: i32 = 30 in 0..=140, "Percent off a defender that cannot attack";
    }

    "Promotions and upgrades."
    promotions: PromotionsWeights {
        upgrade_review_turns: u32 = 14 in 1..=32, "Turns between looks at a unit's upgrades";
        upgrade_reserve_divisor: i32 = 4 in 1..=16, "Upgrades leave the gold reserve over this";
        defender_city_defense: i32 = 8 in 0..=32, "A percent of city defence, to a city defender";
        city_attack: i32 = 8 in 0..=32, "A percent of city attack, to any other unit";
        city_defense: i32 = 1 in 0..=4, "A percent of city defence, to any other unit";
        strength: i32 = 12 in 0..=48, "A percent of strength";
        first_strike: i32 = 80 in 0..=320, "A first strike";
        first_strike_chance: i32 = 40 in 0..=160, "A chance of a first strike";
        withdrawal_percent: i32 = 50 in 0..=200, "A percent of withdrawal, in percent of `city_attack`";
        collateral: i32 = 2 in 0..=8, "A percent of collateral damage";
        healing: i32 = 6 in 0..=24, "A percent of healing for the tile";
        extra_move: i32 = 100 in 0..=400, "A move";
        max_situation: i32 = 50 in 0..=200, "Most that a bonus against a class or on a terrain counts";
        roll: i32 = 60 in 0..=240, "Random addition";
    }

    "Guarding cities, and hunting intruders and camps."
    garrisons: GarrisonsWeights {
        undefended_thirds: i64 = 2 in 0..=8, "A city is undefended below this many thirds of the threat's strength";
        max_expense_percent: i32 = 90 in 0..=360, "Expenses, in percent of income, at which it stops training guards";
        max_guards: i32 = 12 in 0..=48, "Most extra guards against a threat";
        response_range: i32 = 8 in 0..=32, "Steps from which soldiers come to a threatened city or an intruder";
        third_guard_era_percent: i32 = 50 in 0..=100,
            "Progress through the eras from which a coastal city wants a third guard";
        max_police: i32 = 2 in 0..=24, "Most guards kept for happiness, where the government sets no limit";
        min_guard_strength: i64 = 200 in 1..=800, "Least strength assumed of a guard, in hundredths";
        guard_strength_percent: i64 = 150 in 100..=400, "Percent of its strength that a guard is taken to hold off";
        spare_guards: i32 = 1 in 0..=4, "Guards that a city keeps beyond those it wants";
        recall_range: i32 = 3 in 0..=12, "Steps from which an explorer returns to an empty city";
        recall_first_turn: i32 = 20 in 0..=80, "No explorer is recalled until after this turn";
        non_defender_steps: i32 = 3 in 0..=12, "Steps farther that a unit seems if it is no city defender";
        blocked_rest_turns: i32 = 5 in 0..=20, "Turns that a guard with no way to its city rests";
        sally_keep: usize = 2 in 0..=8, "A guard attacks out of a city only with more soldiers than this in it";
        sally_odds: i32 = 80 in 0..=100, "Odds at which a guard attacks out of a city";
        hunt_percent: i64 = 200 in 0..=800, "Percent of an intruder's strength that is sent against it";
        min_hunt_percent: i64 = 125 in 0..=500,
            "Least percent of an intruder's strength with which it is attacked at all";
        camp_range: i32 = 7 in 0..=28, "Steps from a city within which camps are cleared";
        camp_party: usize = 2 in 0..=8, "Soldiers sent against a camp";
        camp_health_percent: i32 = 80 in 0..=100, "Health needed to go against a camp";
        camp_party_range_factor: i32 = 2 in 0..=8, "Soldiers come to a camp from this many times `camp_range`";
        guards: i32 = 1 in 0..=4, "Guards that every city wants";
        second_guard_era_percent: i32 = 10 in 0..=100,
            "Progress through the eras from which every city wants a second guard";
        spare_guard_percent: i32 = 90 in 0..=200, "Percent of its cities that want a guard beyond their least";
        posted_reserve_percent: i32 = 100 in 0..=200, "Percent of the reserve that is shared out among the cities";
    }

    "Preparing for a war and choosing its targets."
    war: WarWeights {
        front_review_turns: i32 = 5 in 1..=20, "Turns between choices of targets and rally points";
        barbarian_city_range: i32 = 12 in 0..=48, "Distance within which a barbarian city is a target";
        retry_turns: i32 = 15 in 0..=60, "Turns before an unreachable city is tried again";
        target_distance_cost: i32 = 4 in 0..=16, "Cost of each tile to a target, against 1 for each of its citizens";
        same_target_bonus: i32 = 24 in 0..=96, "Bonus for keeping the present target";
        city_defense_percent: i32 = 50 in 0..=100, "Percent of a city's defence bonus expected to outlast bombardment";
        default_defender: i64 = 200 in 0..=800,
            "Strength assumed of a defender when its capital has no soldier, in hundredths";
        barbarian_defenders: i64 = 3 in 0..=12, "Defenders assumed in an unseen barbarian city";
        unseen_defenders: i64 = 5 in 0..=20, "Defenders assumed in another unseen city, and one more each era";
        need_percent: i64 = 230 in 0..=600, "Percent of a city's last seen defence needed to march on it";
        min_need_percent: i64 = 46 in 0..=200, "Least need, in percent of that for an unseen city";
        stalemate_turns: i32 = 26 in 0..=100, "Turns with no siege or invasion after which it offers peace";
        stalemate_offer_turns: i32 = 5 in 1..=20, "Turns between offers of peace in a stalemate";
        defence_power_divisor: i32 = 2 in 1..=8,
            "It stands on the defensive against an attacker with more than its power over this";
        limited_preparation_turns: i32 = 5 in 0..=20, "Turns of preparation for a limited war";
        total_preparation_turns: i32 = 17 in 0..=40, "Least turns of preparation for a total war";
        max_preparation_turns: i32 = 20 in 0..=80, "Turns after which a plan that is not ready is dropped";
        max_wait_turns: i32 = 70 in 0..=100, "Turns after which a ready plan that no army has acted on is dropped";
        size_per_attacker: i32 = 3 in 1..=16, "Citizens and cities for each attacker needed to start a total war";
        full_supply_slack: i32 = 1 in 0..=4, "An army this near its supply limit is as ready as it can be";
        min_attacker_types: i32 = 3 in 0..=12,
            "Types of attacker that its capital must be able to train before it plans a war";
        unique_attacker_types: i32 = 2 in 0..=4, "Types that a unique attacker counts as";
    }

    "Moving the field army."
    army: ArmyWeights {
        lost_rest_turns: i32 = 6 in 0..=24, "Turns that a stack with nowhere to go rests";
        min_to_probe: usize = 6 in 0..=24, "Soldiers needed to go looking for an enemy city";
        min_to_split: usize = 16 in 0..=64, "Soldiers needed to send a part against a second city";
        main_force_percent: i64 = 150 in 0..=600, "Percent of the main target's need that stays when a stack splits";
        raid_force_percent: i64 = 150 in 0..=600, "Percent of the second city's need that must be spare";
        raid_share_percent: i64 = 50 in 0..=100, "Least percent of the spare strength that is sent";
        heal_below_percent: i32 = 70 in 0..=100, "Health below which a stack outside enemy land stops to heal";
        border_search_tiles: u32 = 800 in 0..=3200, "Tiles searched for the victim's border";
        press_on_percent: i64 = 65 in 0..=260, "Percent of the need with which a stack that has left home goes on";
        set_out_percent: i64 = 100 in 0..=400, "Percent of the need with which a stack sets out";
    }

    "When to attack."
    combat: CombatWeights {
        assault_percent: i64 = 130 in 0..=520, "Percent of the defence that attackers need to accept poor odds";
        good_odds: i32 = 68 in 0..=100, "Odds at which a unit attacks by itself";
        max_optimism: i32 = 50 in 0..=100, "Most points by which a leader misjudges odds";
        wounded_odds: i32 = 90 in 0..=100, "Odds at which a wounded unit attacks";
        collateral_divisor: i32 = 2 in 1..=8,
            "Collateral damage over this is added to an attacker's strength, in percent";
        optimism_factor: i64 = 2 in 0..=8, "Points off `assault_percent` for each point of optimism";
        committed_percent: i64 = 80 in 0..=320, "Percent of the defence needed to go on with an assault";
        skip_bombard_percent: i64 = 250 in 0..=1000, "Percent of the defence at which besiegers do not bombard first";
        breached_defense: i32 = 15 in 0..=100, "City defence at which bombardment gives way to assault";
        raze_first_turn: i32 = 20 in 0..=80, "No city is razed until after this turn";
        raze_min_cities: usize = 5 in 0..=20, "A player with fewer cities than this razes none";
        raze_trouble_chance: i32 = 40 in 0..=100, "Added to the chance to raze in financial trouble";
        raze_per_citizen: i32 = 8 in 0..=32, "Off the chance to raze for each citizen";
        wounded_percent: i32 = 60 in 0..=100, "Health below which a unit counts as wounded";
    }

    "Ships and voyages."
    navy: NavyWeights {
        min_population: i32 = 3 in 0..=12, "Population at which a city builds ships";
        max_expense_percent: i32 = 80 in 0..=320, "Expenses, in percent of income, above which it builds none";
        ports_per_warship: i32 = 3 in 1..=16, "Coastal cities for each warship beyond the first";
        max_build_turns: i32 = 25 in 0..=60, "Turns that a ship may take";
        gather_turns: i32 = 30 in 0..=120, "Turns that a voyage may take to gather";
        invasion_transports: i32 = 4 in 0..=16, "Transports wanted for an invasion";
        review_turns: i32 = 3 in 1..=12, "Turns between looks for a voyage to make";
        late_divisor: i32 = 3 in 1..=12, "It sails short-handed in the last part of `gather_turns`: one in this many";
        invasion_force_percent: i64 = 150 in 0..=600,
            "Percent of the target's need with which an invasion sails at once";
        warships: i32 = 1 in 0..=4, "Warships wanted by any player with a port";
        transports_per_ten_ports: i32 = 4 in 0..=12, "Transports kept ready for every ten coastal cities";
    }

    "Scouts and other explorers."
    exploring: ExploringWeights {
        home_range: i32 = 8 in 0..=32, "Land this near the capital is explored first";
        idle_turns: i32 = 20 in 0..=80, "Turns that a scout or ship with nothing to explore rests";
        disband_era_percent: i32 = 30 in 0..=100, "Progress through the eras from which an idle scout is disbanded";
        max_ships: usize = 2 in 0..=8, "Ships that explore at once";
        max_legs: usize = 8 in 1..=32, "Most destinations that an explorer heads for in a turn";
        hut_search_tiles: u32 = 40 in 0..=160, "Tiles searched for a hut in sight";
        home_search_tiles: u32 = 60 in 0..=240, "Tiles searched for unknown land near home";
        search_tiles: u32 = 1200 in 0..=4800, "Tiles searched for any unknown land";
        soldier_turns: i32 = 60 in 0..=240, "Until this turn a spare soldier explores if there is no scout";
        rests_per_search: i32 = 4 in 1..=16, "Rests between a ship's searches for something to explore";
    }

    "Pathfinding."
    paths: PathsWeights {
        step_estimate_thirds: i32 = 2 in 0..=3, "Estimated cost of each step still to go, in thirds of a move";
        danger_moves: i32 = 4 in 0..=16, "Moves added for a tile that an enemy could strike";
        home_search_tiles: u32 = 600 in 0..=2400, "Tiles searched for the nearest own city";
        flee_search_tiles: u32 = 30 in 0..=120, "Tiles searched for a refuge";
        search_tiles: u32 = 1500 in 0..=6000, "Tiles searched for a path to a destination";
    }

    "What each use of a great person is worth."
    great_people: GreatPeopleWeights {
        idle_turns: i32 = 10 in 0..=40, "Turns that a great person with no use rests";
        horizon_turns: i32 = 130 in 100..=400,
            "Turns for which a lasting gain counts, less the percent of the eras gone";
        culture: i64 = 50 in 0..=640, "A point of culture from a great work";
        hammer: i64 = 300 in 0..=1200, "A hammer hurried";
        beaker: i64 = 70 in 0..=320, "A beaker discovered";
        golden_age_per_citizen: i64 = 221 in 0..=1200, "A turn of golden age, for each citizen";
        gold: i64 = 90 in 0..=360, "A gold from a trade mission";
        espionage: i64 = 30 in 0..=120, "An espionage point from an infiltration";
        first_prize_percent: i64 = 300 in 0..=1200,
            "Scales a discovery that founds a religion or wins a prize for being first";
        travel_turns: i64 = 40 in 1..=160, "Steps that halve the worth of a mission abroad";
    }

    "Trade units and archaeologists."
    caravans: CaravansWeights {
        max_archaeologists: usize = 5 in 0..=8, "Archaeologists at once";
        dig_range: i32 = 14 in 0..=56, "Steps that an archaeologist goes";
        foreign_route: i64 = 665 in 0..=2400, "Added for a route to a rival";
        swaying_route: i64 = 6000 in 0..=24_000,
            "Added for a route to the rival that it sways least, for a leader who would win by culture";
        city_state_route: i64 = 708 in 0..=2800, "Added for a route to a city-state";
        gold: i64 = 100 in 0..=400, "A route's gold";
        science: i64 = 280 in 0..=800, "A route's science";
        food: i64 = 180 in 0..=800, "A route's food";
        blocked_rest_turns: i32 = 10 in 0..=40, "Turns that an archaeologist with no way rests";
    }

    "Offers and demands."
    diplomacy: DiplomacyWeights {
        tribute_power_thirds: i64 = 4 in 0..=16,
            "A stand-in pays tribute to a neighbour with over this many thirds of its power";
        review_turns: i32 = 3 in 1..=12, "Turns between reviews of agreements and colonies";
        min_war_turns: i32 = 10 in 0..=40, "Turns of war before it seeks peace";
        ceasefire_min_turns: i32 = 20 in 0..=80, "Turns of war before two AIs may simply stop";
        stale_total_war_turns: i32 = 40 in 0..=160, "Turns after which an even total war is stopped";
        stale_war_turns: i32 = 30 in 0..=120, "Turns after which an even limited or dogpile war is stopped";
        even_war_ratio: i32 = 2 in 1..=8, "A war is even while neither side values peace this many times as much";
        min_gold_demand: i32 = 50 in 0..=200, "Least gold worth demanding, and the gold left to the payer";
        min_map_demand: i32 = 100 in 0..=400, "Least value of a map worth demanding";
        far_behind_divisor: i64 = 2 in 1..=8, "A human with under its assets over this gets gifts";
        gold_demand_step: i32 = 10 in 1..=40, "Gold is demanded in multiples of this";
        demanded_tech_knowers: usize = 2 in 0..=8, "Rivals who must know a tech before it is demanded";
        dogpile_age_factor: i32 = 2 in 0..=8, "Multiplies a dogpile war's age when it hires allies";
        dogpile_age_offset: i32 = 5 in 0..=20, "Added to a dogpile war's age when it hires allies";
        hire_young_war_turns: i32 = 10 in 0..=40, "A war younger than this makes hiring likelier";
        hire_percent_per_turn: i32 = 10 in 0..=40, "Percent of the hiring roll's sides for each turn of a young war";
        hire_new_war_turns: i32 = 4 in 0..=16, "A war younger than this makes hiring much likelier";
        hire_new_war_divisor: i32 = 4 in 1..=16, "Divides the hiring roll's sides within `hire_new_war_turns`";
        hire_crowd_divisor: i32 = 2 in 1..=8, "It hires nobody against a rival already fighting the teams over this";
        hire_max_techs: i32 = 2 in 0..=8, "Most techs paid for joining a war";
        colony_hammer: i32 = 100 in 0..=400, "A colony's hammer, against 100 for its gold and research";
        colony_cost_factor: i64 = 3 in 0..=12,
            "A landmass is freed if it makes less than this many times its colonial maintenance";
    }

    "Playing, courting and attacking city-states."
    city_states: CityStatesWeights {
        envoy_review_turns: i32 = 3 in 1..=12, "Turns between looks for a city-state to court";
        war_review_turns: i32 = 10 in 1..=40, "Turns between looks for a city-state to attack";
        war_range: i32 = 7 in 0..=28, "Distance from an own city within which a city-state may be attacked";
        war_power_ratio: i32 = 8 in 0..=32, "Multiple of a city-state's power needed to attack it";
        max_war_turns: i32 = 25 in 0..=100, "Turns after which it makes peace with a city-state";
        sally_odds: i32 = 80 in 0..=100, "Odds at which a city-state's soldier attacks";
        eras_per_guard: i32 = 2 in 1..=8, "Eras for each further guard that a city-state wants";
        lead_divisor: i32 = 2 in 1..=8, "It wants a lead of an envoy's influence over this";
        war_spare_soldiers: i32 = 4 in 0..=16, "Soldiers beyond its guards needed to attack a city-state";
    }

    "The barbarians' own play."
    barbarians: BarbariansWeights {
        raid_range: i32 = 8 in 0..=32, "Steps within which a barbarian heads for a city";
        min_odds: i32 = 20 in 0..=100, "Odds at which a barbarian attacks";
        spare_guards: i32 = 2 in 0..=8, "Guards kept in a city or camp beyond the level's number";
        heal_below_percent: i32 = 50 in 0..=100, "Health below which it stops to heal";
        distance_cost: i32 = 10 in 0..=40, "Cost of each step between a tile and the city it heads for";
        wander_roll: i32 = 16 in 0..=64, "Random cost of a tile, which makes it wander";
        pillage_chance: i32 = 46 in 0..=100, "Chance to go for an improvement beside it";
        restless_cities: i32 = 2 in 0..=8,
            "Civilized cities for each player above which barbarians seek out land to pillage";
        bold_cities: i32 = 3 in 0..=12, "Civilized cities for each player above which they march on cities";
        restless_range: i32 = 2 in 0..=8,
            "Steps that restless barbarians go for a target; bold ones go one more, and raging ones two";
        city_odds: i32 = 10 in 0..=100, "Odds at which a restless barbarian attacks a city";
        horde: usize = 8 in 0..=32, "Soldiers from which bold barbarians head for any city within `raid_range`";
        building_chance: i32 = 60 in 0..=100, "Chance that a guarded city builds a building and not a soldier";
    }

    "What a resource is worth, in tenths of the points that techs and workers' jobs multiply."
    resources: ResourcesWeights {
        face: i32 = 120 in 0..=400, "A point of happiness or health";
        unit: i32 = 47 in 0..=180, "A unit that needs it";
        building: i32 = 15 in 0..=60, "A building or project that it speeds or improves";
        unlocked_percent: i32 = 200 in 0..=800, "Scales a use whose techs are known";
        obsolete_eras: i32 = 2 in 0..=8, "A unit this many eras old no longer counts";
    }

    "Training spies, and their missions."
    spies: SpiesWeights {
        cities_per_spy: i32 = 3 in 1..=12, "Cities for each spy wanted";
        chance: i32 = 50 in 0..=100, "Chance to train a wanted spy, over one more than those it has";
        guard_one_in: u32 = 3 in 1..=12, "One spy in this many stays at home as a guard";
        min_points: i32 = 100 in 0..=400, "Points against a rival from which a spy goes there";
        half_distance: i64 = 10 in 1..=40, "Steps that halve a city's appeal";
        wait_turns: i32 = 4 in 0..=5, "Turns that a spy stands still for a lower price";
        idle_turns: i32 = 8 in 0..=32, "Turns that a spy with nothing to do rests";
        tech: i64 = 200 in 0..=800, "A stolen tech, in percent of its price";
        gold: i64 = 100 in 0..=400, "Stolen gold, in percent of its price";
        sabotage: i64 = 60 in 0..=240, "Harm done to a rival whom it dislikes, in percent of its price";
        counter: i64 = 30 in 0..=120, "Counter-espionage against a rival with more points, in percent of its price";
        roll: i32 = 100 in 0..=400, "Random percent added to a mission";
        weight_per_dislike: i32 = 2 in 0..=8, "A rival's share of new points, for each point of dislike";
        lead_per_weight: i32 = 50 in 1..=200, "A rival's lead in points that adds one to its share";
    }

    "Aircraft and nukes."
    air: AirWeights {
        per_city_percent: i32 = 150 in 0..=600,
            "Aircraft wanted for each city, if they were as strong as the best land unit";
        defense_percent: i32 = 50 in 0..=100, "Percent of its aircraft that should intercept";
        missile_divisor: i64 = 4 in 1..=16, "Divides the merit of an aircraft that dies in use";
        budget_slack: i32 = 4 in 0..=16, "Points over its unit budget up to which it still trains aircraft";
        idle_turns: i32 = 6 in 0..=24, "Turns that an aircraft with nothing to do rests";
        min_health_percent: i32 = 60 in 0..=100, "Health below which an aircraft stays home";
        bomb_defense: i64 = 3 in 0..=12, "A percent of city defence, as a target where its army is near";
        strike: i64 = 40 in 0..=160, "A strike on a tile";
        strike_per_unit: i64 = 10 in 0..=40, "Each enemy on a tile that is struck";
        bomb_improvement: i64 = 15 in 0..=60, "An improvement, as a target";
        nuke_one_in: i32 = 12 in 1..=48, "A city considers a nuke one time in this many";
        nukes_per_city: i32 = 1 in 0..=4, "Nukes wanted for each city";
        nuke_population: i32 = 8 in 0..=32, "Least population of a city worth a nuke";
    }

    "Spreading corporations."
    corporations: CorporationsWeights {
        max_executives: i32 = 2 in 0..=8, "Executives at once";
        min_worth: i64 = 300 in 0..=1200, "Least worth of a new branch";
        chance: i32 = 60 in 0..=100, "Chance that a city considers an executive";
        half_distance: i64 = 10 in 1..=40, "Steps that halve a city's appeal";
        saving: i32 = 200 in 0..=800, "Gold that it saves for each executive";
    }

    "Voting in assemblies."
    votes: VotesWeights {
        civic_margin_percent: i64 = 20 in 0..=80, "It votes against a civic if its own choice is this much better";
        civic_defiance_percent: i64 = 40 in 0..=160,
            "It may defy a civic if its own choice is this much better, and a roll more";
        civic_defiance_roll: i32 = 120 in 0..=480, "Random addition to `civic_defiance_percent`";
        nuke_ban_chance: i32 = 70 in 0..=100, "Chance to vote for a ban on nukes, less the leader's taste for units";
        winning_percent: i32 = 150 in 0..=600,
            "Its success in a war, in percent of the enemy's, from which it is winning";
        defiance_chance: i32 = 30 in 0..=100, "Chance to defy a resolution that is aimed at it";
    }

    "Game animals, and the units that tend properties"
    hunting: HuntingWeights {
        hunters: i32 = 4 in 0..=20, "The hunters that an empire keeps";
        last_era_percent: i32 = 25 in 0..=100, "The share of the eras after which it trains no more";
        least_odds: i32 = 75 in 0..=100, "Odds at which a hunter or an explorer attacks";
        sight: i32 = 3 in 1..=8, "The steps within which a hunter looks for game";
        subdue_point: i32 = 20 in 0..=200, "A point of a promotion's extra chance of an outcome";
        wander_turns: u32 = 8 in 1..=32, "Turns between the moves of a spawned animal with nobody beside it";
        warden_harm: i64 = 15_000 in 0..=100_000,
            "A property's value times its iAIWeight, at which a city trains a unit against it";
        citizens_per_warden: i32 = 3 in 1..=20, "Citizens for each such unit that a city may keep";
    }

    "Fights where a tile holds one unit"
    tactics: TacticsWeights {
        retreat_health: i32 = 45 in 0..=100, "Percent of its health below which a unit leaves the fight";
        trade_percent: i32 = 90 in 0..=360, "Damage that a charge must deal, in percent of what it takes";
        safe_health: i32 = 35 in 0..=100, "Hit points that a charge on a weakened city must leave";
        weakened_percent: i32 = 45 in 0..=100, "Percent of its hit points below which a city is charged";
        kill: i32 = 60 in 0..=240, "A kill, in hit points";
        city_percent: i32 = 120 in 0..=480, "Damage to a city, in percent of that to a unit";
        health_per_unit: i64 = 170 in 1..=1000, "A city's hit points that take one attacker of its own strength";
        rally_range: i32 = 3 in 1..=10, "Steps from the rally point within which the army waits";
        crowd_moves: i32 = 2 in 0..=20, "Moves that a path pays for a tile with no room";
        coast_steps: i32 = 9 in 0..=36, "Steps within which it embarks for another landmass before it can cross oceans";
    }

    "Faith, gold and the Congress"
    faith: FaithWeights {
        review_turns: i32 = 1 in 1..=20, "Turns between looks for something to buy";
        max_missionaries: i32 = 2 in 0..=8, "Missionaries at once";
        preaching_range: i32 = 14 in 0..=56, "Steps from its capital within which it preaches abroad";
        belief_roll: i32 = 30 in 0..=120, "Percent by which a roll may raise a belief's worth";
        tile_reserve_times: i32 = 2 in 1..=20, "Multiple of a tile's price that it wants before it buys one";
        diplomat_step: i32 = 3 in 0..=12, "Influence that a step of a diplomat's journey costs";
        contender_percent: i32 = 75 in 0..=100,
            "Percent of the leading member's votes from which it works toward the vote on a winner";
        diplomat_reserve_times: i32 = 9 in 1..=36,
            "Multiple of a diplomat's price that it wants spare, unless it would win by votes";
        max_bought_diplomats: i32 = 9 in 0..=36, "Diplomats up to which it buys more, over that multiple";
        stage_votes: i64 = 12 in 0..=48,
            "Votes that it is worth to a contender to bring on the stage that elects a winner";
        great_person_price: i64 = 2_000_000 in 0..=8_000_000,
            "Over its price in faith, the percent that counts of a great person";
        rivals_stage_votes: i64 = 3 in 0..=48, "Votes that it is worth to any other member to hold that stage off";
        feared_percent: i32 = 60 in 0..=200, "Percent of the votes to win from which it would cut a rival's influence";
        tile_turns: i32 = 60 in 0..=400, "Turns in which a tile that it buys must repay its price";
        tile_improvement: i32 = 2 in 0..=10, "Hammers that a tile on land is expected to gain from a worker";
    }
}
