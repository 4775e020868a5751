//! What the stages that measure strength make of Fox and Hens.

use serde_json::Value;

use crate::desk::Desk;

const PLAIN: &str = "[players.plain]\nweights = { hen_count = 100, advancement = 5, fox_area = 5 }\nnodes = 100\n";

fn figures(stage: &Value) -> Vec<&str> {
    stage["figures"].as_object().unwrap().keys().map(String::as_str).collect()
}

#[test]
fn an_ablation_takes_out_each_switch_that_is_on_and_not_vital() {
    let desk = Desk::new();
    desk.write("parts.toml", format!("{PLAIN}search.lmr = false\n[[stage]]\nablate = 'plain'\ngames = 2"));
    let run = desk.object(&["run", "parts.toml"]);
    let has = |part: &str| figures(&run["stages"][0]).contains(&format!("worth of {part}").as_str());
    assert!(["fox_area", "search.table", "search.quiescence"].into_iter().all(has), "{run}");
    assert!(!["coop", "search.lmr", "search.lmr_base", "search.iterative_deepening"].into_iter().any(has), "{run}");

    desk.write("vital.toml", format!("{PLAIN}[[stage]]\nablate = 'plain'\nwithout = 'iterative_deepening'\ngames = 2"));
    let message = desk.refusal(&["run", "vital.toml"]);
    assert!(message.contains("needs a `depth`") && message.contains("line 6"), "{message}");
}
