//! A person's stored games, counted, and written up as findings.

use renard_harness::{PERSON, Rating, Settings, Yardstick, estimate, metric};
use renard_stats::Tally;
use renard_store::Result;
use renard_store::findings::{
    Axis, Cell, Chart, ChartKind, Estimate, Figure, Findings, SavedPlayer, Series, Table, Unit,
};
use renard_store::run::Batch;
use serde_json::{Value, json};

use super::simulated;
use crate::adaptive;
use crate::game_settings::GameSettings;
use crate::opponents::OpponentSpec;

const RATING: &str = "Elo above the weakest level";

/// The rating in a record's findings, if it has one yet.
pub(super) fn rating_in(findings: &Findings) -> Option<Estimate> {
    findings.figures_of(metric::ELO).next().map(|figure| figure.estimate)
}

/// The games against one opponent.
pub(super) struct Row {
    name: String,
    settings: String,
    pub(super) level: Option<OpponentSpec>,
    /// Those played from the record's own start without help, by the person's seat.
    pub(super) counted: [Tally; 2],
    /// All the others.
    practice: Tally,
}

impl Row {
    fn both(&self) -> Tally {
        self.counted[0] + self.counted[1]
    }
}

/// The levels first, weakest first, then the former levels, then other opponents in the order met.
pub(super) struct Scores {
    pub(super) rows: Vec<Row>,
    seats: [&'static str; 2],
    anchor: String,
}

/// The person as a batch's player. Nothing can play such a game again.
pub(super) fn person_settings(helped: bool) -> String {
    json!({ "kind": PERSON, "helped": helped }).to_string()
}

impl Scores {
    pub(super) fn count(game_settings: &GameSettings, batches: &[Batch]) -> Result<Self> {
        let ladder = &game_settings.ladder;
        let mut rows = Vec::<Row>::new();
        for batch in batches {
            let [person, opponent] = &batch.players;
            let name = ladder.name_of(&opponent.name, &opponent.settings);
            let is_its_row =
                |row: &Row| row.name == name && (row.settings == opponent.settings || name == adaptive::NAME);
            let known = rows.iter().position(is_its_row);
            let at = known.unwrap_or_else(|| {
                rows.push(Row {
                    name: name.into(),
                    settings: opponent.settings.clone(),
                    level: ladder.stored_as(name, &opponent.settings).cloned(),
                    counted: Default::default(),
                    practice: Tally::default(),
                });
                rows.len() - 1
            });
            for game in &batch.games {
                let counts =
                    person.settings == person_settings(false) && game.opening == game_settings.start(game.seed);
                let row = &mut rows[at];
                let seat = game.seat_of(0);
                if counts { &mut row.counted[seat] } else { &mut row.practice }.record(game.half_points(seat) as u8);
            }
        }
        let place = |level: &OpponentSpec| ladder.all().position(|known| known.id == level.id);
        rows.sort_by_key(|row| row.level.as_ref().and_then(place).unwrap_or(usize::MAX));
        Ok(Self { rows, seats: game_settings.arena.seats(), anchor: ladder.anchor.name.clone() })
    }

    /// Whether these findings have a rating, and know the levels by the names that they have today. Those of the first
    /// release do not, and are made again.
    pub(super) fn is_rated_in(&self, findings: &Findings) -> bool {
        findings.figures_of(metric::ELO).any(|figure| figure.opponent.as_ref() == Some(&self.anchor))
    }

    /// The games that a rating can rest on.
    pub(super) fn rated_games(&self) -> u64 {
        self.rows.iter().filter(|row| row.level.is_some()).map(|row| row.both().games()).sum()
    }

    pub(super) fn shown(&self) -> Vec<Value> {
        let results = |tally: Tally| [tally.wins, tally.draws, tally.losses];
        let shown = |row: &Row| json!({ "name": row.name, "level": row.level.as_ref().and_then(OpponentSpec::level), "counted": row.counted.map(results), "practice": results(row.practice) });
        self.rows.iter().map(shown).collect()
    }

    pub(super) fn findings(&self, person: &str) -> Findings {
        let mut findings = Findings::new(format!("{person} against the computer"));
        for row in self.rows.iter().filter(|row| row.both().games() > 0) {
            let score = estimate(row.both().score());
            let games = games(row.both().games());
            findings.summary.push(format!(
                "Against {}, {person} scored {} in {games}.",
                row.name,
                Cell::Share(score, 0)
            ));
            // Two opponents may share a name, and two figures may not.
            if findings.figures.iter().all(|figure| figure.opponent.as_ref() != Some(&row.name)) {
                let figure = Figure::new(format!("score against {}", row.name), score);
                findings.figures.push(figure.measuring(metric::SCORE, Unit::Share).of(person).against(&row.name));
            }
        }
        let practice: u64 = self.rows.iter().map(|row| row.practice.games()).sum();
        if practice > 0 {
            findings.summary.push(format!(
                "Practice, which is play with an undo, with the analysis or from a set position, counts in no score \
                 or rating: {}.",
                games(practice)
            ));
        }
        findings.show(self.table());
        if self.rows.iter().any(|row| row.both().games() > 0) {
            findings.show(self.chart());
        }
        findings
    }

    fn table(&self) -> Table {
        let [first, second] = self.seats.map(|seat| format!("As {seat}"));
        let mut table =
            Table::new("Score against each opponent", ["Opponent", "Games", "Score", &first, &second, "Practice"]);
        table.note = "Results are wins, draws and losses. Scores have 95% intervals.".into();
        table.headline = true;
        let results = |tally: Tally| match tally.games() {
            0 => Cell::Empty,
            _ => format!("{} – {} – {}", tally.wins, tally.draws, tally.losses).into(),
        };
        for row in &self.rows {
            let both = row.both();
            let score = if both.games() > 0 { Cell::Share(estimate(both.score()), 0) } else { Cell::Empty };
            let tallies = [row.counted[0], row.counted[1], row.practice].map(results);
            table
                .rows
                .push([row.name.as_str().into(), both.games().into(), score].into_iter().chain(tallies).collect());
        }
        table
    }

    fn chart(&self) -> Chart {
        let opponents = Axis::categories("", self.rows.iter().map(|row| row.name.as_str()));
        let mut chart = Chart::new("Score on each side", ChartKind::Dots, opponents, Axis::shares("Score"));
        chart.note = "Whiskers are 95% intervals.".into();
        for (seat, name) in self.seats.into_iter().enumerate() {
            let met = self.rows.iter().enumerate().filter(|(_, row)| row.counted[seat].games() > 0);
            let samples = met.map(|(place, row)| (place as f64, estimate(row.counted[seat].score())));
            chart.series.push(Series::new(format!("as {name}"), samples));
        }
        chart
    }

    /// Adds a rating to the findings, with the simulated player that matches it.
    pub(super) fn add_rating(
        &self,
        findings: &mut Findings,
        game_settings: &GameSettings,
        person: &str,
        rating: &Rating,
    ) -> Result<()> {
        const FEW_GAMES: u64 = 10;
        let elo = Cell::Signed(rating.elo, 0);
        let rated = self.rated_games();
        let name = format!("{person} (simulated)");
        let anchor = &self.anchor;
        let start = game_settings.ladder.start().map_or("real", |_| "fair");
        let roughly = if rated < FEW_GAMES { "rated, very roughly," } else { "rated" };
        findings.summary.insert(0, format!("{person} is {roughly} {elo} Elo above {anchor}, from {}.", games(rated)));
        let figure = Figure::new(RATING, rating.elo).measuring(metric::ELO, Unit::Elo);
        findings.figures.insert(0, figure.of(person).against(anchor));
        if rated < FEW_GAMES || rating.elo.low.is_none() || rating.elo.high.is_none() {
            findings
                .warnings
                .push("The rating is rough. Play more, on both sides, against a level that you sometimes beat.".into());
        }
        findings.show(format!(
            "The rating is that of the simulated player who would most likely get the same results. {} simulated \
             players each met every level above in {} games from the {start} start, with levels held to {} \
             nodes a move, and were rated against each other on the balanced openings. The match is saved as \
             \"{name}\", which calibration can take as its reference. It matches in strength, not in style.",
            Yardstick::PLAYERS,
            Yardstick::GAMES_A_LEVEL,
            Cell::Count(Yardstick::MOST_NODES)
        ));
        let matching = Settings::of(&simulated::player(game_settings.game(), rating.skill))?;
        let mut settings = game_settings.arena.contender(&name, &matching)?.settings().clone();
        settings.set_text("name", &name);
        settings.set_text("game", game_settings.game());
        findings.players.push(SavedPlayer::new(name, settings.to_json()));
        Ok(())
    }
}

fn games(count: u64) -> String {
    format!("{} game{}", Cell::Count(count), if count == 1 { "" } else { "s" })
}
