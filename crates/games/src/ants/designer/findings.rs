//! The designer's questions, answered in sentences, charts and a table.

use renard_harness::{Arena, Contender, estimate, metric};
use renard_rules::ants::Scoring;
use renard_stats::{Interval, elo_of_score};
use renard_store::Result;
use renard_store::findings::{
    Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, Gallery, Series, Table, Unit, quoted_name,
};

use super::super::mix::variant_name;
use super::VariantResult;
use super::luck::{light_score, luck};

/// Above this share of repeated games, the players' habits pass for luck.
const TOLERABLE_REPEATS: f64 = 0.05;

/// What the stage measured.
pub(super) struct DesignerResult {
    pub(super) player: Contender,
    pub(super) opponents: Vec<Contender>,
    pub(super) replays: u64,
    pub(super) variants: Vec<VariantResult>,
}

fn is_product(variant: &VariantResult) -> bool {
    variant.game.scoring() == Scoring::Product
}

impl VariantResult {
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
        let score = light_score(&self.deals);
        let elo = |score: Option<f64>| score.and_then(elo_of_score);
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

impl DesignerResult {
    pub(super) fn present(&self, title: String, arena: &Arena) -> Result<Findings> {
        let mut findings = Findings::new(title);
        findings.next = "To even the seats, try another first player or other tiles in a data file.".into();
        let mut table = self.table();
        table.headline = true;
        findings.show(table);
        self.seat(&mut findings);
        self.luck(&mut findings);
        self.skill(&mut findings);
        findings.show(self.boards(arena)?);
        findings.figures.iter_mut().for_each(|figure| figure.player = Some(self.player.name().into()));
        Ok(findings)
    }

    fn games(&self, variant: &VariantResult) -> u64 {
        variant.deals.len() as u64 * self.replays
    }

    /// The variants that were played both without and with a change, in that order.
    fn contrasts(
        &self,
        changed: impl Fn(&VariantResult) -> bool,
        other: impl Fn(&VariantResult) -> bool,
    ) -> Vec<[&VariantResult; 2]> {
        let with = self.variants.iter().filter(|variant| changed(variant));
        let without = |with: &VariantResult| {
            self.variants.iter().find(|variant| !changed(variant) && other(variant) == other(with))
        };
        with.filter_map(|with| Some([without(with)?, with])).collect()
    }

    fn chart(&self, title: &str, y: Axis, note: &str) -> Chart {
        let x = Axis::categories("Variant", self.variants.iter().map(VariantResult::name));
        let mut chart = Chart::new(title, ChartKind::Bars, x, y);
        chart.note = format!("{note} Whiskers are 95% intervals.");
        chart
    }

    fn series(&self, name: &str, value: impl Fn(&VariantResult) -> Estimate) -> Series {
        Series::new(name, self.variants.iter().enumerate().map(|(at, variant)| (at as f64, value(variant))))
    }

    fn seat(&self, findings: &mut Findings) {
        let advantage = |variant: &VariantResult| {
            let words = ["Dark has the advantage", "Neither seat is clearly better", "Light has the advantage"];
            verdict(light_score(&variant.deals), 0.5, words)
        };
        for (index, variant) in self.variants.iter().enumerate() {
            let score = light_score(&variant.deals);
            // The table has the others, so they get a sentence only where the verdict differs.
            if index == 0 || advantage(variant) != advantage(&self.variants[0]) {
                findings.summary.push(format!(
                    "{} {}: between equals, light scores {}, or {} Elo ({} games).",
                    advantage(variant),
                    variant.described(),
                    percent(score),
                    Cell::Signed(variant.light_elo(), 0),
                    Cell::Count(self.games(variant)),
                ));
            }
            let figure = Figure::new(format!("light's score, {}", variant.name()), estimate(score));
            findings
                .figures
                .push(figure.measuring(metric::SCORE, Unit::Share).against(self.player.name()).in_seat(Some("light")));
        }
        let note = format!("{} plays both seats. Below zero, dark is better.", self.player.name());
        let mut chart = self.chart("Which seat is better", Axis::linear("Light's advantage (Elo)"), &note);
        chart.series.push(self.series(self.player.name(), VariantResult::light_elo));
        findings.show(chart);
    }

    fn luck(&self, findings: &mut Findings) {
        findings.summary.extend(self.variants.first().map(|variant| {
            let share = percent(luck(&variant.deals));
            format!("The luck of the draw explains {share} of the variance in results {}.", variant.described())
        }));
        for variant in &self.variants {
            let figure = Figure::new(format!("luck, {}", variant.name()), estimate(luck(&variant.deals)));
            findings.figures.push(figure.measuring("luck", Unit::Share));
            if variant.repeats as f64 > TOLERABLE_REPEATS * self.games(variant) as f64 {
                findings.warnings.push(format!(
                    "{} of the games {} repeat another move for move, which overstates luck. Give the player some `noise`.",
                    Cell::Share(Estimate::exact(variant.repeats as f64 / self.games(variant) as f64), 0),
                    variant.described(),
                ));
            }
        }
        for [shared, split] in self.contrasts(|variant| variant.game.split_decks(), is_product) {
            let change = luck(&split.deals).minus(luck(&shared.deals));
            let points = |part: Option<f64>| part.map(|share| 100.0 * share);
            findings.summary.push(format!(
                "Split decks {} luck {}: its share moves by {} points ({} deals).",
                verdict(change, 0.0, ["reduce", "make no clear difference to", "increase"]),
                shared.described(),
                Cell::Signed(Estimate::new(points(change.value), points(change.low), points(change.high)), 1),
                Cell::Count((shared.deals.len() + split.deals.len()) as u64),
            ));
            let figure = Figure::new(format!("luck, {} less {}", split.name(), shared.name()), estimate(change));
            findings.figures.push(figure.measuring("luck_difference", Unit::Share));
        }
        let note = format!(
            "Each deal was played {} times. At 100% the replays would always agree, and at 0% no more often than games on \
             different deals.",
            self.replays
        );
        let mut chart = self.chart("How much the deal decides", Axis::shares("Share of the variance"), &note);
        chart.series.push(self.series(self.player.name(), |variant| estimate(luck(&variant.deals))));
        findings.show(chart);
    }

    fn skill(&self, findings: &mut Findings) {
        let name = self.player.name();
        let note = "The same difference in skill is worth more Elo in a game that rewards it more.";
        let mut chart = self.chart("What skill is worth", Axis::linear(format!("Lead of {name} (Elo)")), note);
        for (at, opponent) in self.opponents.iter().map(Contender::name).enumerate() {
            let lead = |variant: &VariantResult| variant.duels[at].pairs().elo();
            chart.series.push(self.series(&format!("over {opponent}"), |variant| estimate(lead(variant))));
            let figure = |variant: &str, metric: &str, lead| {
                Figure::new(format!("Elo over {opponent}, {variant}"), estimate(lead))
                    .measuring(metric, Unit::Elo)
                    .against(opponent)
            };
            findings
                .figures
                .extend(self.variants.iter().map(|variant| figure(variant.name(), metric::ELO, lead(variant))));

            for [largest, product] in self.contrasts(is_product, |variant| variant.game.split_decks()) {
                // If the opponent is the stronger one, a wider gap is a more negative lead.
                let widening = match lead(largest).value {
                    Some(lead_before) if lead_before < 0.0 => lead(largest).minus(lead(product)),
                    _ => lead(product).minus(lead(largest)),
                };
                findings.summary.push(format!(
                    "Product scoring {} {}: the gap between {} and {} changes by {} Elo ({} games).",
                    verdict(
                        widening,
                        0.0,
                        ["rewards skill less", "has no clear effect on skill", "rewards skill more"]
                    ),
                    if largest.game.split_decks() { "with split decks" } else { "with one deck" },
                    quoted_name(name),
                    quoted_name(opponent),
                    Cell::Signed(estimate(widening), 0),
                    Cell::Count(largest.duels[at].games() + product.duels[at].games()),
                ));
                findings.figures.push(figure(
                    &format!("{} less {}", product.name(), largest.name()),
                    "elo_difference",
                    widening,
                ));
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
        for variant in &self.variants {
            let deals = Cell::Count(variant.deals.len() as u64);
            let row =
                [variant.name().into(), deals, percent(light_score(&variant.deals)), percent(luck(&variant.deals))];
            let leads = variant.duels.iter().map(|duel| Cell::Signed(estimate(duel.pairs().elo()), 0));
            table.rows.push(row.into_iter().chain(leads).collect());
        }
        table
    }

    fn boards(&self, arena: &Arena) -> Result<Gallery> {
        let mut gallery = Gallery::new("Final boards", Vec::new());
        gallery.note =
            "A tile on top has a heavy outline, and its height unless it is covered. Black circles are still open."
                .into();
        for (variant, game) in
            self.variants.iter().flat_map(|variant| variant.boards.iter().map(move |game| (variant, game)))
        {
            let Some(mut drawing) = arena.drawing(&game.opening, &game.moves)? else { continue };
            drawing.caption = format!("{}: {}", variant.name(), drawing.caption);
            gallery.drawings.push(drawing);
        }
        Ok(gallery)
    }
}
