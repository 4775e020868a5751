//! The continuous ladder and the opponent that adapts, on the toy game with equal hands.

use renard_harness::{other_files, write_players};
use renard_search::adaptive::Ladder;
use renard_store::findings::Findings;
use serde_json::Value;

use crate::toy::Lab;

/// North holds the better cards.
const HANDICAP: &str = "12345/34567/12345//0";

fn lab() -> Lab {
    let lab = Lab::new();
    lab.write("equal.txt", "12345/12345/12345//0");
    lab
}

fn calibration(keys: &str) -> String {
    format!(
        "game = 'bids'\n[[stage]]\ncalibrate = 'noise=15'\nopenings = 'equal.txt'\nlevels = 2\nwithin = 0.3\n\
         reference = ['noise=15,weights.fit=-6', 'random', 'noise=15,weights.fit=8']\n{keys}"
    )
}

fn shares_won(findings: &Findings) -> Vec<f64> {
    findings.figures_of("win_rate").map(|figure| figure.estimate.value.unwrap()).collect()
}

#[test]
fn weak_strong_and_improving_people_all_settle_at_the_share_asked() {
    let lab = lab();
    let adapt = "people = ['noise=20,weights.fit=-7', 'noise=20,weights.fit=7']\nshare = 0.4\nvisits = 150";
    let improving = "improving = ['noise=20,weights.fit=-1', 'noise=20,weights.fit=2']";
    let stages = format!(
        "dial.weights.fit = [-20, 20]\nadaptive = 'Mine'\n[[stage]]\nadapt = 'mine.json'\n{adapt}\n{improving}"
    );
    let run = lab.run(&calibration(&stages)).run;
    let findings = run.findings().unwrap();
    let shares = shares_won(&findings[1]);
    assert!(shares.len() == 6 && shares.iter().all(|share| (share - 0.4).abs() < 0.05), "{shares:?}");

    write_players(&run, lab.0.path()).unwrap();
    let ladder: Ladder<Value> = serde_json::from_str(other_files(&findings, lab.0.path())[0].1).unwrap();
    assert!(
        ladder.sides["north"].len() > 20 && ladder.sides["north"].is_sorted_by(|one, next| one.rating < next.rating)
    );
    let from_the_file = lab.run(&format!("game = 'bids'\n[[stage]]\nadapt = 'mine.json'\n{adapt}")).run;
    assert_eq!(shares_won(&from_the_file.findings().unwrap()[0])[0], shares[0]);
}

#[test]
fn a_visitor_past_the_ladders_end_is_told_so_and_a_handicap_brings_the_share_back() {
    let adapt = "[[stage]]\nadapt = 'ladder.json'\npeople = ['noise=15,weights.fit=8']\nvisits = 100";
    let stages = format!(
        "dial.weights.fit = [-20, 0]\nadaptive = true\nhandicap = '{HANDICAP}'\n{adapt}\nhandicap = false\n{adapt}"
    );
    let findings = lab().run(&calibration(&stages)).run.findings().unwrap();
    assert!(findings[1].summary[2].contains("as south, and says so"), "{:?}", findings[1].summary);
    let [without, with] = [1, 2].map(|stage| shares_won(&findings[stage])[1]);
    assert!(without > 0.7 && (with - 0.5).abs() < 0.08, "{without} {with}");
}

#[test]
fn senseless_requests_are_refused() {
    let adapt = |keys: &str| format!("adaptive = true\n[[stage]]\n{keys}");
    for (keys, cause) in [
        (format!("handicap = '{HANDICAP}'"), "needs `adaptive`"),
        ("adaptive = true\nhandicap = '123'".into(), "five fields"),
        ("adaptive = 3".into(), "true, or a name"),
        (adapt("adapt = 'equal.txt'\npeople = ['random']"), "not an adaptive ladder"),
        (adapt("adapt = 'ladder.json'"), "needs `people`"),
        (adapt("adapt = 'ladder.json'\nimproving = ['random']"), "two players"),
        (adapt("adapt = 'ladder.json'\npeople = ['random']\nshare = 50"), "from 0.01 to 0.99"),
    ] {
        let error = lab().read(&calibration(&format!("dial.weights.fit = [-20, 20]\n{keys}"))).err().unwrap();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
