use renard_harness::estimate;
use renard_stats::{Pentanomial, Sprt, Verdict};
use renard_store::Result;
use renard_store::findings::{Cell, Estimate};
use serde_json::{Value, json};

use crate::Command;
use crate::console::Console;
use crate::flags::{TestFlags, list};

/// Elo, likelihood of superiority and the sequential test, from counts of pairs
#[derive(clap::Args)]
#[command(after_help = "Example: {program} stats --pentanomial 34,54,63,64,75 --sprt 0,10")]
pub(crate) struct Stats {
    /// The pairs in which the tested player scored 0, ½, 1, 1½ and 2
    #[arg(long, value_name = "A,B,C,D,E", value_parser = list::<u64, 5>, allow_hyphen_values = true)]
    pentanomial: [u64; 5],
    #[command(flatten)]
    test: TestFlags,
}

fn verdict(pairs: &Pentanomial, test: &Sprt) -> Option<&'static str> {
    test.verdict(pairs).map(|verdict| if verdict == Verdict::Passed { "passed" } else { "failed" })
}

/// The keys that `stats` and `match` share.
pub(super) fn object(pairs: &Pentanomial, test: Option<&Sprt>) -> Value {
    let elo = pairs.elo();
    let normalized = pairs.normalized_elo();
    json!({
        "pentanomial": pairs.counts(), "elo": elo.value, "elo_error_95": elo.error_95(), "elo_low_95": elo.low, "elo_high_95": elo.high,
        "normalized_elo": normalized.value, "normalized_elo_error_95": normalized.error_95(), "los": pairs.los(),
        "llr": test.map(|test| test.llr(pairs)), "verdict": test.and_then(|test| verdict(pairs, test)),
    })
}

impl Command for Stats {
    fn run(self, console: &Console) -> Result<()> {
        let pairs = Pentanomial::new(self.pentanomial);
        let test = self.test.test()?;
        let mut text = format!(
            "Pairs: {}\nElo: {}\nNormalised Elo: {}\nLikelihood of superiority: {}",
            Cell::Count(pairs.pairs()),
            Cell::Signed(estimate(pairs.elo()), 2),
            Cell::Signed(estimate(pairs.normalized_elo()), 2),
            Cell::Share(Estimate::new(pairs.los(), None, None), 2)
        );
        if let Some(test) = &test {
            let ((fails_at, passes_at), verdict) = (test.bounds(), verdict(&pairs, test).unwrap_or("undecided"));
            text += &format!(
                "\nLog-likelihood ratio: {:.3} (bounds {fails_at:.2} and {passes_at:.2}): {verdict}",
                test.llr(&pairs)
            );
        }
        console.answer(&object(&pairs, test.as_ref()), text)
    }
}
