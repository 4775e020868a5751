//! The designer's questions, answered in sentences, charts and a table.

use renard_harness::{Arena, Contender, estimate};
use renard_rules::ants::Scoring;
use renard_stats::{Interval, elo_of_score};
use renard_store::Result;
use renard_store::findings::{Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Gallery, Series, Table};

use super::super::mix::variant_name;
use super::Evidence;
use super::luck::{difference, light_score, luck};

/// Above this share of repeated games, the players' habits pass for luck.
const TOLERABLE_REPEATS: f64 = 0.05;

pub(super) struct Answers<'a> {
    pub(super) player: &'a Contender,
    pub(super) opponents: &'a [Contender],
    pub(super) replays: u64,
    pub(super) evidence: &'a [Evidence],
}

impl Evidence {
    fn name(&self) -> &'static str {
        variant_name(&self.game)
    }

    /// The variant, for a sentence.
    fn described(&self) -> &'static str {
        match (self.game.split_decks(), self.game.scoring() == Scoring::Product) {
            (false, false) => "in the plain game",
            (true, false) => "with split decks",
            (false, true) => "with product scoring",
            (true, true) => "with both variants",
        }
    }

    fn light_elo(&self) -> Estimate {
        let (score, elo) = (light_score(&self.deals), |score: Option<f64>| score.and_then(elo_of_score));
        Estimate::new(elo(score.value), elo(score.low), elo(score.high))
    }
}

fn percent(share: Interval) -> Cell {
    Cell::Share(estimate(share), 1)
}

/// The word for a value that is clearly below `even`, unclear, or clearly above it.
fn verdict(interval: Interval, even: f64, [below, unclear, above]: [&str; 3]) -> &str {
    match (interval.low, interval.high) {
        (_, Some(high)) if high < even => below,
        (Some(low), _) if low > even => above,
        _ => unclear,
    }
}

impl Answers<'_> {
    pub(super) fn findings(&self, title: String, arena: &Arena) -> Result<Findings> {
        let mut findings = Findings::new(title);
        findings.show(self.table());
        self.seat(&mut findings);
        self.luck(&mut findings);
        self.skill(&mut findings);
        findings.show(self.boards(arena)?);
        Ok(findings)
    }

    fn games(&self, seen: &Evidence) -> u64 {
        seen.deals.len() as u64 * self.replays
    }

    /// The variants that were played both without and with a change, in that order.
    fn contrasts(&self, changed: impl Fn(&Evidence) -> bool, other: impl Fn(&Evidence) -> bool) -> Vec<[&Evidence; 2]> {
        let with = self.evidence.iter().filter(|seen| changed(seen));
        let without = |with: &Evidence| self.evidence.iter().find(|seen| !changed(seen) && other(seen) == other(with));
        with.filter_map(|with| Some([without(with)?, with])).collect()
    }

    fn chart(&self, title: &str, y: Axis, note: &str) -> Chart {
        let x = Axis::categories("Variant", self.evidence.iter().map(Evidence::name));
        let mut chart = Chart::new(title, ChartKind::Bars, x, y);
        chart.note = format!("{note} Whiskers are 95% intervals.");
        chart
    }

    fn series(&self, name: &str, value: impl Fn(&Evidence) -> Estimate) -> Series {
        Series::new(name, self.evidence.iter().enumerate().map(|(at, seen)| (at as f64, value(seen))))
    }

    fn seat(&self, findings: &mut Findings) {
        for seen in self.evidence {
            let score = light_score(&seen.deals);
            findings.summary.push(format!(
                "{} {}: between equals, light scores {}, or {} Elo ({} games).",
                verdict(
                    score,
                    0.5,
                    ["Dark has the advantage", "Neither seat is clearly better", "Light has the advantage"]
                ),
                seen.described(),
                percent(score),
                Cell::Signed(seen.light_elo(), 0),
                Cell::Count(self.games(seen)),
            ));
            findings.figures.push(Figure::new(format!("light's score, {}", seen.name()), estimate(score)));
        }
        let note = format!("{} plays both seats. Below zero, dark is better.", self.player.name());
        let mut chart = self.chart("Which seat is better", Axis::linear("Light's advantage (Elo)"), &note);
        chart.series.push(self.series(self.player.name(), Evidence::light_elo));
        findings.show(chart);
    }

    fn luck(&self, findings: &mut Findings) {
        let shares = self.evidence.iter().map(|seen| format!("{} {}", percent(luck(&seen.deals)), seen.described()));
        let shares = shares.collect::<Vec<_>>().join(", ");
        findings
            .summary
            .push(format!("The luck of the draw explains this share of the variance in results: {shares}."));
        for seen in self.evidence {
            findings.figures.push(Figure::new(format!("luck, {}", seen.name()), estimate(luck(&seen.deals))));
            if seen.repeats as f64 > TOLERABLE_REPEATS * self.games(seen) as f64 {
                findings.warnings.push(format!(
                    "{} of the games {} repeat another move for move, which overstates luck. Give the player some `noise`.",
                    Cell::Share(Estimate::exact(seen.repeats as f64 / self.games(seen) as f64), 0),
                    seen.described(),
                ));
            }
        }
        let is_product = |seen: &Evidence| seen.game.scoring() == Scoring::Product;
        for [shared, split] in self.contrasts(|seen| seen.game.split_decks(), is_product) {
            let change = difference(luck(&split.deals), luck(&shared.deals));
            let points = |part: Option<f64>| part.map(|share| 100.0 * share);
            findings.summary.push(format!(
                "Split decks {} luck {}: its share moves by {} points ({} deals).",
                verdict(change, 0.0, ["reduce", "make no clear difference to", "increase"]),
                shared.described(),
                Cell::Signed(Estimate::new(points(change.value), points(change.low), points(change.high)), 1),
                Cell::Count((shared.deals.len() + split.deals.len()) as u64),
            ));
            findings
                .figures
                .push(Figure::new(format!("luck, {} less {}", split.name(), shared.name()), estimate(change)));
        }
        let note = format!(
            "Each deal was played {} times. At 100% the replays would always agree, and at 0% no more often than games on \
             different deals.",
            self.replays
        );
        let mut chart = self.chart("How much the deal decides", Axis::shares("Share of the variance"), &note);
        chart.series.push(self.series(self.player.name(), |seen| estimate(luck(&seen.deals))));
        findings.show(chart);
    }

    fn skill(&self, findings: &mut Findings) {
        let name = self.player.name();
        let note = "The same difference in skill is worth more Elo in a game that rewards it more.";
        let mut chart = self.chart("What skill is worth", Axis::linear(format!("Lead of {name} (Elo)")), note);
        for (at, opponent) in self.opponents.iter().map(Contender::name).enumerate() {
            let lead = |seen: &Evidence| seen.duels[at].pairs().elo();
            chart.series.push(self.series(&format!("over {opponent}"), |seen| estimate(lead(seen))));
            let figure = |variant: &str, lead| Figure::new(format!("Elo over {opponent}, {variant}"), estimate(lead));
            findings.figures.extend(self.evidence.iter().map(|seen| figure(seen.name(), lead(seen))));

            let is_product = |seen: &Evidence| seen.game.scoring() == Scoring::Product;
            for [largest, product] in self.contrasts(is_product, |seen| seen.game.split_decks()) {
                // If the opponent is the stronger one, a wider gap is a more negative lead.
                let widening = match lead(largest).value {
                    Some(lead_before) if lead_before < 0.0 => difference(lead(largest), lead(product)),
                    _ => difference(lead(product), lead(largest)),
                };
                findings.summary.push(format!(
                    "Product scoring {} {}: the gap between {name} and {opponent} changes by {} Elo ({} games).",
                    verdict(
                        widening,
                        0.0,
                        ["rewards skill less", "has no clear effect on skill", "rewards skill more"]
                    ),
                    if largest.game.split_decks() { "with split decks" } else { "with one deck" },
                    Cell::Signed(estimate(widening), 0),
                    Cell::Count(largest.duels[at].games() + product.duels[at].games()),
                ));
                findings.figures.push(figure(&format!("{} less {}", product.name(), largest.name()), widening));
            }
        }
        if !chart.series.is_empty() {
            findings.show(chart);
        }
    }

    fn table(&self) -> Table {
        let leads = self.opponents.iter().map(|opponent| format!("Elo over {}", opponent.name()));
        let columns = ["Variant", "Deals", "Light's score", "Luck"].map(String::from).into_iter().chain(leads);
        let mut table = Table::new("The variants side by side", columns);
        table.note =
            format!("Every figure describes the game as {} plays it, with a 95% interval.", self.player.name());
        table.headline = true;
        for seen in self.evidence {
            let deals = Cell::Count(seen.deals.len() as u64);
            let row = [seen.name().into(), deals, percent(light_score(&seen.deals)), percent(luck(&seen.deals))];
            let leads = seen.duels.iter().map(|duel| Cell::Signed(estimate(duel.pairs().elo()), 0));
            table.rows.push(row.into_iter().chain(leads).collect());
        }
        table
    }

    fn boards(&self, arena: &Arena) -> Result<Gallery> {
        let mut gallery = Gallery::new("Final boards", Vec::new());
        gallery.note =
            "A tile on top has a heavy outline, and its height unless it is covered. Black circles are still open."
                .into();
        for (seen, game) in self.evidence.iter().flat_map(|seen| seen.boards.iter().map(move |game| (seen, game))) {
            let Some(mut drawing) = arena.drawing(&game.opening, &game.moves)? else { continue };
            drawing.caption = format!("{}: {}", seen.name(), drawing.caption);
            gallery.drawings.push(drawing);
        }
        Ok(gallery)
    }
}
