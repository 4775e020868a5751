//! What a search keeps between moves, and what it holds during one.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use renard_eval::fox::network::Cache;
use renard_eval::fox::{Evaluator, UNIT};
use renard_rules::fox::{History, Move};

use super::level::MAX_DEPTH;
use super::mistakes::Perception;
use super::options::SearchOptions;
use super::ordering::HistoryTables;
use super::path::{NO_INDEX, Path, PathIndex};
use super::root::Root;
use super::settings::Settings;
use super::table::Table;
use crate::Stop;

/// The longest line: the greatest depth, and a jump.
pub(super) const MAX_PLY: usize = 128;
const _: () = assert!(MAX_DEPTH as usize + 1 < MAX_PLY);

const NODES_BETWEEN_POLLS: u64 = 1024;

/// The tables that one side keeps from move to move.
#[derive(Clone, Debug)]
pub(super) struct Tables {
    table: Table,
    histories: Box<HistoryTables>,
    reductions: Reductions,
    /// It changes no score, so it outlives a game.
    evaluations: Cache,
    used: bool,
}

impl Tables {
    /// `None` if the table does not fit in memory.
    pub(super) fn new(settings: &Settings) -> Option<Self> {
        Some(Self {
            table: Table::new(settings.table_kib)?,
            histories: Box::new(HistoryTables::EMPTY),
            reductions: Reductions::new(&settings.options),
            evaluations: Cache::default(),
            used: false,
        })
    }

    pub(super) fn clear(&mut self) {
        if std::mem::take(&mut self.used) {
            self.table.clear();
            *self.histories = HistoryTables::EMPTY;
        }
    }

    /// Prepares the search of one move.
    pub(super) fn begin_search<'a>(
        &'a mut self,
        settings: &Settings,
        game: &History,
        seed: u64,
        stop: Stop<'a>,
    ) -> Root<'a> {
        if settings.stateless {
            self.clear();
        }
        self.used = true;
        self.table.begin_search();
        self.histories.begin_search();
        // A stream for each ply: what is drawn for a move does not depend on the moves before it.
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream(game.position().plies().into());
        let perception = settings.mistakes.perception(seed, &mut rng);
        let mut path = Path::default();
        path.begin(game, MAX_PLY);
        let context = SearchContext {
            table: &mut self.table,
            histories: &mut self.histories,
            reductions: &self.reductions,
            evaluator: settings.evaluator.clone(),
            evaluations: &mut self.evaluations,
            options: settings.options,
            perception,
            salt: perception.salt(),
            ply_salt: 0,
            path,
            repetition_start: NO_INDEX,
            jumps: Vec::with_capacity(64),
            pv: Vec::new(),
            table_probes: 0,
            table_hits: 0,
            budget: Budget { nodes: 0, limit: settings.nodes, next_poll: 0, exhausted: false, stop },
        };
        Root::new(context, settings, game, &mut rng)
    }
}

/// Late move reductions in plies, by the depth left and the moves tried before.
#[derive(Clone, Debug)]
pub(super) struct Reductions([[u8; 16]; 32]);

impl Reductions {
    fn new(options: &SearchOptions) -> Self {
        if !options.lmr {
            return Self(Default::default());
        }
        let ln: [f64; 32] = std::array::from_fn(|number| libm::log(number.max(1) as f64));
        let (base, growth) = (f64::from(options.lmr_base), f64::from(options.lmr_growth));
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
    /// Once this is set, the search unwinds and its scores must be ignored.
    pub exhausted: bool,
    limit: u64,
    next_poll: u64,
    stop: Stop<'a>,
}

impl Budget<'_> {
    /// Counts a node, if there is room for one.
    #[inline(always)]
    pub(super) fn count_node(&mut self) -> bool {
        if self.nodes == self.next_poll && !self.poll() {
            return false;
        }
        self.nodes += 1;
        true
    }

    /// The first nodes are never refused, so that even a stop at once gets a considered move.
    #[cold]
    fn poll(&mut self) -> bool {
        self.exhausted = self.exhausted || self.nodes == self.limit || (self.nodes > 0 && self.stop.requested());
        if !self.exhausted {
            self.next_poll = self.limit.min(self.nodes + NODES_BETWEEN_POLLS);
        }
        !self.exhausted
    }
}

/// The state of one search.
pub(super) struct SearchContext<'a> {
    pub table: &'a mut Table,
    pub histories: &'a mut HistoryTables,
    pub reductions: &'a Reductions,
    pub evaluator: Evaluator,
    pub evaluations: &'a mut Cache,
    pub options: SearchOptions,
    pub perception: Perception,
    /// Part of every table key: see [`Perception::salt`].
    pub salt: u64,
    /// Not zero when the move cap is within reach: then the plies played are part of a table key.
    pub ply_salt: u64,
    pub path: Path,
    /// If the last score depends on a repetition, the path index at which that repetition begins.
    pub repetition_start: PathIndex,
    /// The jumps still to try at every node of the current line.
    pub jumps: Vec<Move>,
    /// The principal variation from each ply, last move first.
    pub pv: Vec<Vec<Move>>,
    pub table_probes: u64,
    pub table_hits: u64,
    pub budget: Budget<'a>,
}
