//! `renard balance`.

use serde_json::{Value, json};

use crate::desk::Desk;

const START: &str = "3/3/7/3F3/HHHHHHH/HHH/HHH h";
const TEN_HENS: &str = "3/3/7/3F3/HHHHHHH/HHH/3 h";

fn distance(object: &Value) -> f64 {
    (object["first_seat_score"].as_f64().unwrap() - 0.5).abs()
}

#[test]
fn each_start_gets_an_object_and_the_fairest_comes_last() {
    let desk = Desk::new();
    desk.write("starts.txt", format!("# Two starts\r\n{TEN_HENS}\r\nstart\r\n"));
    let objects = desk.objects(&["balance", "casual", "--starts", "starts.txt", "--games", "60"]);
    assert_eq!(objects.iter().map(|object| &object["position"]).collect::<Vec<_>>(), [START, TEN_HENS]);
    assert_eq!(
        ["player", "variants", "games"].map(|key| objects[1][key].clone()),
        [json!("Casual (simulated)"), json!([]), json!(60)]
    );
    assert!(distance(&objects[0]) > 0.4 && distance(&objects[1]) < 0.25, "{objects:?}");
    assert!(objects[1]["solved_score"].is_null());

    desk.write("starts.txt", "start\nHHH");
    assert!(desk.refusal(&["balance", "casual", "--starts", "starts.txt"]).contains("line 2"));
}

#[test]
fn variants_are_compared_by_a_run_each() {
    let desk = Desk::new();
    let command = ["balance", "random", "--game", "ants", "--games", "40", "--compare", "plain", "--compare"];
    let objects = desk.objects(&[&command[..], &["product, split-decks"]].concat());
    let mut variants: Vec<usize> = objects.iter().map(|object| object["variants"].as_array().unwrap().len()).collect();
    variants.sort_unstable();
    assert_eq!(variants, [0, 2]);
    assert!(distance(&objects[0]) >= distance(&objects[1]) && objects[0]["run"] != objects[1]["run"]);

    let fresh = Desk::new();
    assert!(fresh.refusal(&[&command[..], &["prodcut"]].concat()).contains("did you mean `product`?"));
    assert!(fresh.refusal(&[&command[..], &["Plain"]].concat()).contains("twice"));
    assert!(!fresh.path("data/runs").exists());
}
