//! Which move to try next: the table's, then jumps, then steps by what the search has learnt.

use renard_rules::fox::{Direction, FOX, MOST_HENS, Move, Points};

use super::context::{MAX_PLY, SearchContext};
use super::node::Node;
use super::options::SearchOptions;
use super::threats::Threats;

/// Steps are numbered by where they start and which way they go.
const STEPS: usize = 64 * 4;
const MOST_STEPS: usize = 3 * MOST_HENS as usize;
const CODE_BITS: u32 = 12;

const HISTORY_LIMIT: i32 = 1 << 13;
const KILLER_BONUS: i32 = HISTORY_LIMIT;
const COUNTERMOVE_BONUS: i32 = HISTORY_LIMIT / 2;
const THREAT_BONUS: i32 = 4 * HISTORY_LIMIT;

#[inline(always)]
const fn step_index(code: u16) -> usize {
    let (from, to) = ((code & 63) as usize, (code >> 6 & 63) as usize);
    4 * from + 2 * (to < from) as usize + ((from ^ to) & 1)
}

/// As [`Move::code`].
#[inline(always)]
const fn step_code(from: usize, to: usize) -> u16 {
    (from + (to << 6)) as u16
}

/// The steps that have caused cutoffs in this game.
#[derive(Clone, Debug)]
pub(super) struct HistoryTables {
    killers: [u16; MAX_PLY],
    countermoves: [[u16; STEPS]; 2],
    history: [[i16; STEPS]; 2],
    /// Continuation history: a history table for each point on which the opponent's last move ended.
    continuation: [[[i16; STEPS]; 64]; 2],
}

impl HistoryTables {
    pub(super) const EMPTY: Self = Self {
        killers: [0; MAX_PLY],
        countermoves: [[0; STEPS]; 2],
        history: [[0; STEPS]; 2],
        continuation: [[[0; STEPS]; 64]; 2],
    };

    /// Killers belong to plies, which a new root renumbers.
    pub(super) fn begin_search(&mut self) {
        self.killers.fill(0);
    }

    /// Gives a step's priority at this node, from its code and its index.
    #[inline(always)]
    fn priorities(&self, node: &Node) -> impl Fn(u16, usize) -> i32 {
        let side = node.position.to_move().index();
        let (history, continuation) = (&self.history[side], &self.continuation[side][node.last_point()]);
        let killer = self.killers[node.ply()];
        let countermove = self.countermoves[side][step_index(node.last)];
        #[inline(always)]
        move |code, index| {
            i32::from(history[index % STEPS])
                + i32::from(continuation[index % STEPS])
                + KILLER_BONUS * i32::from(killer == code)
                + COUNTERMOVE_BONUS * i32::from(countermove == code)
        }
    }

    /// Records that `step` caused a cutoff, and that the earlier steps in `picker` did not.
    #[inline(always)]
    pub(super) fn update(&mut self, node: &Node, step: Move, picker: &MovePicker, depth: i32, options: &SearchOptions) {
        if options.killers {
            self.killers[node.ply()] = step.code();
        }
        if options.countermoves {
            self.countermoves[node.position.to_move().index()][step_index(node.last)] = step.code();
        }
        if options.history {
            let bonus = (128 * depth).min(HISTORY_LIMIT / 4);
            self.update_history(node, step.code(), bonus);
            for failed in picker.steps_before_last() {
                self.update_history(node, failed, -bonus);
            }
        }
    }

    /// History gravity: a change is smaller near the limit, so old counts fade and nothing overflows.
    #[inline(always)]
    fn update_history(&mut self, node: &Node, code: u16, bonus: i32) {
        let (side, index) = (node.position.to_move().index(), step_index(code));
        for count in [&mut self.history[side][index], &mut self.continuation[side][node.last_point()][index]] {
            *count += (bonus - i32::from(*count) * bonus.abs() / HISTORY_LIMIT) as i16;
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TableMove,
    GenerateJumps,
    Jumps,
    Steps,
}

/// Staged move generation: each kind of move is generated only if the earlier ones gave no cutoff.
pub(super) struct MovePicker {
    stage: Stage,
    table_move: u16,
    depth: i32,
    /// Where this node's jumps begin on the shared stack.
    first_jump: usize,
    /// Each holds an ordering score in its high bits and a move's code in the low ones. Those returned come first.
    steps: [i32; MOST_STEPS],
    found: usize,
    returned: usize,
}

impl MovePicker {
    #[inline(always)]
    pub(super) fn new(table_move: u16, depth: i32, context: &SearchContext<'_>) -> Self {
        Self {
            stage: Stage::TableMove,
            table_move,
            depth,
            first_jump: context.jumps.len(),
            steps: [0; MOST_STEPS],
            found: 0,
            returned: 0,
        }
    }

    #[inline(always)]
    pub(super) fn next(&mut self, node: &Node, context: &mut SearchContext<'_>) -> Option<Move> {
        if self.stage == Stage::TableMove {
            self.stage = Stage::GenerateJumps;
            if let Some(step) = node.position.step(self.table_move) {
                (self.steps[0], self.found, self.returned) = (self.table_move.into(), 1, 1);
                return Some(step);
            }
        }
        if self.stage == Stage::GenerateJumps {
            self.stage = Stage::Jumps;
            node.position.jumps(&mut context.jumps);
        }
        if self.stage == Stage::Jumps {
            if let Some(jump) = self.best_jump(context) {
                return Some(jump);
            }
            self.stage = Stage::Steps;
            self.generate_steps(node, context);
        }
        self.best_step().and_then(|code| node.position.step(code))
    }

    /// Takes the jumps that were not handed out off the shared stack.
    #[inline(always)]
    pub(super) fn finish(&self, context: &mut SearchContext<'_>) {
        context.jumps.truncate(self.first_jump);
    }

    #[inline(always)]
    fn best_jump(&self, context: &mut SearchContext<'_>) -> Option<Move> {
        loop {
            let jumps = &context.jumps;
            let best = (self.first_jump..jumps.len())
                .max_by_key(|&at| (jumps[at].code() == self.table_move, jumps[at].captures().len()))?;
            let jump = context.jumps.swap_remove(best);
            if context.perception.sees(jump) {
                return Some(jump);
            }
        }
    }

    #[inline(always)]
    fn generate_steps(&mut self, node: &Node, context: &SearchContext<'_>) {
        let position = &node.position;
        // Prefetching all the children's entries overlaps their cache misses.
        if context.table.is_large() && context.uses_table(position.to_move().other(), self.depth - 1) {
            position.steps(
                #[inline(always)]
                |step| context.prefetch(node, step),
            );
        }
        let threat_bonus = THREAT_BONUS * i32::from(context.options.threat_order);
        let priority = context.histories.priorities(node);
        let mut found = self.found;
        let mut add = |code: u16, index: usize, bonus: i32| {
            self.steps[found] = (priority(code, index) + bonus) << CODE_BITS | i32::from(code);
            found += 1;
        };
        if position.to_move() == FOX {
            position.steps(
                #[inline(always)]
                |step| {
                    if step.code() != self.table_move {
                        let bonus = threat_bonus / 8 * i32::from(!position.after(step).threatened().is_empty());
                        add(step.code(), step_index(step.code()), bonus);
                    }
                },
            );
        } else {
            let threats = Threats::of(position);
            let [table_from, table_to] = [0, 6].map(|shift| Points::from_bits(1 << (self.table_move >> shift & 63)));
            // A loop would leave the direction a variable, and with it every shift.
            macro_rules! add_steps {
                ($direction:expr, $offset:literal) => {
                    let unsafe_ends = threats.after_steps($direction);
                    let ends = position.hens().step($direction) & position.free();
                    for to in ends - (table_from.step($direction) & table_to) {
                        let from = to.index().wrapping_add_signed(-$offset);
                        let way = const { step_index(step_code(27, (27 + $offset) as usize)) % 4 };
                        let bonus = -threat_bonus * i32::from(unsafe_ends.contains(to));
                        add(step_code(from, to.index()), 4 * from + way, bonus);
                    }
                };
            }
            add_steps!(Direction::Up, 8);
            add_steps!(Direction::Left, -1);
            add_steps!(Direction::Right, 1);
        }
        self.found = found;
    }

    #[inline(always)]
    fn best_step(&mut self) -> Option<u16> {
        let (first, rest) = self.steps[self.returned..self.found].split_first_mut()?;
        // One pass of a selection sort, without branches.
        let mut best = *first;
        for step in rest {
            (best, *step) = (best.max(*step), best.min(*step));
        }
        *first = best;
        self.returned += 1;
        Some(code_of(best))
    }

    #[inline(always)]
    fn steps_before_last(&self) -> impl Iterator<Item = u16> {
        self.steps[..self.returned - 1].iter().map(|&step| code_of(step))
    }
}

#[inline(always)]
fn code_of(step: i32) -> u16 {
    (step & ((1 << CODE_BITS) - 1)) as u16
}
