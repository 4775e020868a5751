//! Each reference player's chance of beating any setting of any dial, from all the games so far.
//!
//! The likelihood of wins is binomial, so that a clean sweep says only "at least this strong". It is fitted by Laplace's
//! approximation (Rasmussen and Williams, 2006, chapter 3), in which each Newton step is one Gaussian [`Model`].

use renard_stats::{ELO_PER_LOGIT, expected_score};

use crate::calibrate::ladder::{DialPosition, Pairing};
use crate::calibrate::model::{self, Model};
use crate::measure::Observation;

/// Each fit starts from the one before, so a few steps are enough.
const NEWTON_STEPS: usize = 3;
/// A step is taken from no further than this from a match's own result, in Elo, or it could overshoot.
const TRUST: f64 = 350.0;
/// The same on the side that a clean sweep leaves open.
const TRUST_PAST_A_SWEEP: f64 = 900.0;

/// The games of one reference player against one setting.
struct Record {
    pairing: Pairing,
    wins: u64,
    games: u64,
}

impl Record {
    /// The level's lead in Elo, with half a result added each way.
    fn own_lead(&self) -> f64 {
        ELO_PER_LOGIT * libm::log(((self.games - self.wins) as f64 + 0.5) / (self.wins as f64 + 0.5))
    }

    /// The Gaussian observation that matches the binomial likelihood around a lead.
    fn linearised(&self, lead: f64) -> Observation {
        let trust = |is_open: bool| if is_open { TRUST_PAST_A_SWEEP } else { TRUST };
        let lead =
            lead.clamp(self.own_lead() - trust(self.wins == self.games), self.own_lead() + trust(self.wins == 0));
        let expected = expected_score(-lead);
        let spread = expected * (1.0 - expected);
        let surprise = self.wins as f64 / self.games as f64 - expected;
        Observation {
            elo: lead - ELO_PER_LOGIT * surprise / spread,
            variance: ELO_PER_LOGIT * ELO_PER_LOGIT / (self.games as f64 * spread),
        }
    }
}

pub(in crate::calibrate) struct Odds {
    /// The model counts each reference player as a fixed dial. Theirs are numbered from this one on.
    first_reference: usize,
    references: usize,
    records: Vec<Record>,
    model: Model,
}

impl Odds {
    pub(in crate::calibrate) fn new(dials: usize, references: usize) -> Self {
        Self { first_reference: dials, references, records: Vec::new(), model: model::fit(&[]) }
    }

    pub(in crate::calibrate) fn references(&self) -> std::ops::Range<usize> {
        0..self.references
    }

    fn pairing(&self, level: DialPosition, reference: usize) -> Pairing {
        Pairing { lower: DialPosition { dial: self.first_reference + reference, at: [0.0; 2] }, upper: level }
    }

    /// Notes a reference player's wins. They count from the next [`Self::refit`].
    pub(in crate::calibrate) fn record(&mut self, level: DialPosition, reference: usize, wins: u64, games: u64) {
        let pairing = self.pairing(level, reference);
        match self.records.iter_mut().find(|record| record.pairing == pairing) {
            Some(record) => (record.wins, record.games) = (record.wins + wins, record.games + games),
            None => self.records.push(Record { pairing, wins, games }),
        }
    }

    pub(in crate::calibrate) fn refit(&mut self) {
        for _ in 0..NEWTON_STEPS {
            let observe = |record: &Record| (record.pairing, record.linearised(self.model.mean(record.pairing)));
            self.model = model::fit(&self.records.iter().map(observe).collect::<Vec<_>>());
        }
    }

    /// A setting's lead over a reference player, in Elo.
    pub(in crate::calibrate) fn lead(&self, level: DialPosition, reference: usize) -> f64 {
        self.model.mean(self.pairing(level, reference))
    }

    /// The win rate of one reference player, or the mean of all.
    pub(in crate::calibrate) fn win_rate(&self, level: DialPosition, reference: Option<usize>) -> f64 {
        let counted = reference.map_or(self.references(), |one| one..one + 1);
        counted.clone().map(|one| expected_score(-self.lead(level, one))).sum::<f64>() / counted.len() as f64
    }

    /// The variance of one game's result. Doubt about the lead pulls the chance towards a half (MacKay, 1992), so that a
    /// pairing which is only guessed to be one-sided is still worth playing.
    pub(in crate::calibrate) fn variance_of_a_game(&self, level: DialPosition, reference: usize) -> f64 {
        let variance = self.model.variance(&[(self.pairing(level, reference), 1.0)]) / (ELO_PER_LOGIT * ELO_PER_LOGIT);
        let chance = expected_score(self.lead(level, reference) / (1.0 + std::f64::consts::PI / 8.0 * variance).sqrt());
        chance * (1.0 - chance)
    }

    /// The variance of [`Self::win_rate`], by the delta method.
    pub(in crate::calibrate) fn variance(&self, level: DialPosition, reference: Option<usize>) -> f64 {
        let counted = reference.map_or(self.references(), |one| one..one + 1);
        let count = counted.len() as f64;
        let term = |one| (self.pairing(level, one), self.variance_of_a_game(level, one) / ELO_PER_LOGIT / count);
        self.model.variance(&counted.map(term).collect::<Vec<_>>())
    }
}
