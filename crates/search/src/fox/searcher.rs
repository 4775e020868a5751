//! What a search keeps between moves, and what it holds during one.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use renard_eval::fox::{Evaluator, UNIT};
use renard_rules::fox::{History, Move};

use super::level::MAX_DEPTH;
use super::mistakes::Sight;
use super::ordering::Refutations;
use super::path::{NOWHERE, Path, Place};
use super::root::Root;
use super::settings::Settings;
use super::table::Table;
use super::techniques::Techniques;
use crate::Stop;

/// The longest line: the greatest depth, and a jump.
pub(super) const MAX_PLY: usize = 128;
const _: () = assert!(MAX_DEPTH as usize + 1 < MAX_PLY);

const NODES_BETWEEN_POLLS: u64 = 1024;

/// One side's memory of a game.
#[derive(Clone, Debug)]
pub(super) struct Memory {
    table: Table,
    refutations: Box<Refutations>,
    reductions: Reductions,
    used: bool,
}

impl Memory {
    /// `None` if the table does not fit in memory.
    pub(super) fn new(settings: &Settings) -> Option<Self> {
        Some(Self {
            table: Table::new(settings.table_kib)?,
            refutations: Box::new(Refutations::NONE),
            reductions: Reductions::new(&settings.techniques),
            used: false,
        })
    }

    pub(super) fn forget(&mut self) {
        if std::mem::take(&mut self.used) {
            self.table.clear();
            *self.refutations = Refutations::NONE;
        }
    }

    /// Prepares the search of one move.
    pub(super) fn think<'a>(&'a mut self, settings: &Settings, game: &History, seed: u64, stop: Stop<'a>) -> Root<'a> {
        self.used = true;
        self.table.begin_search();
        self.refutations.begin_search();
        // A stream for each ply: what is drawn for a move does not depend on the moves before it.
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(game.position().plies().into());
        let sight = settings.mistakes.sight(seed, &mut rng);
        let mut path = Path::default();
        path.begin(game, MAX_PLY);
        let thinking = Thinking {
            table: &mut self.table,
            refutations: &mut self.refutations,
            reductions: &self.reductions,
            evaluator: settings.evaluator.clone(),
            techniques: settings.techniques,
            sight,
            salt: sight.salt(),
            ply_salt: 0,
            path,
            rests_on: NOWHERE,
            jumps: Vec::with_capacity(64),
            lines: Vec::new(),
            table_probes: 0,
            table_hits: 0,
            budget: Budget { nodes: 0, limit: settings.nodes, next_poll: 0, spent: false, stop },
        };
        Root::new(thinking, game, settings.depth, |count| rng.random_range(0..count))
    }
}

/// How many plies less to search a step, by the depth left and the moves tried before it.
#[derive(Clone, Debug)]
pub(super) struct Reductions([[u8; 16]; 32]);

impl Reductions {
    fn new(techniques: &Techniques) -> Self {
        if !techniques.lmr {
            return Self(Default::default());
        }
        let ln: [f64; 32] = std::array::from_fn(|number| libm::log(number.max(1) as f64));
        let (base, growth) = (f64::from(techniques.lmr_base), f64::from(techniques.lmr_growth));
        Self(std::array::from_fn(|depth| {
            std::array::from_fn(|tried| ((base + growth * ln[depth] * ln[(tried + 1).min(31)]) / f64::from(UNIT)) as u8)
        }))
    }

    #[inline(always)]
    pub(super) fn get(&self, depth: i32, tried: i32) -> i32 {
        self.0[(depth as usize).min(31)][(tried as usize).min(15)].into()
    }
}

/// Counts nodes, and says when to stop.
pub(super) struct Budget<'a> {
    pub nodes: u64,
    /// Once set, every score on the way back to the root means nothing.
    pub spent: bool,
    limit: u64,
    next_poll: u64,
    stop: Stop<'a>,
}

impl Budget<'_> {
    /// Counts a node, if there is room for one.
    #[inline(always)]
    pub(super) fn admit(&mut self) -> bool {
        if self.nodes == self.next_poll && !self.poll() {
            return false;
        }
        self.nodes += 1;
        true
    }

    /// The first nodes are never refused, so that even a stop at once gets a considered move.
    #[cold]
    fn poll(&mut self) -> bool {
        self.spent = self.spent || self.nodes == self.limit || (self.nodes > 0 && self.stop.requested());
        if !self.spent {
            self.next_poll = self.limit.min(self.nodes + NODES_BETWEEN_POLLS);
        }
        !self.spent
    }
}

/// The state of one search.
pub(super) struct Thinking<'a> {
    pub table: &'a mut Table,
    pub refutations: &'a mut Refutations,
    pub reductions: &'a Reductions,
    pub evaluator: Evaluator,
    pub techniques: Techniques,
    pub sight: Sight,
    pub salt: u64,
    /// Not zero when the move cap is within reach: then the plies played are part of a table key.
    pub ply_salt: u64,
    pub path: Path,
    /// The earliest place on the path that a repetition behind the last score goes back to.
    pub rests_on: Place,
    /// The jumps still to try at every node of the current line.
    pub jumps: Vec<Move>,
    /// The best line from each ply, last move first.
    pub lines: Vec<Vec<Move>>,
    pub table_probes: u64,
    pub table_hits: u64,
    pub budget: Budget<'a>,
}
