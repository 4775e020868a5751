//! Which move to try next: the table's, then jumps, then steps by what the search has learnt.

use renard_rules::fox::{FOX, HENS, MOST_HENS, Move};

use super::node::Node;
use super::searcher::{MAX_PLY, Thinking};
use super::techniques::Techniques;

/// Steps are numbered by where they start and which way they go.
const STEPS: usize = 64 * 4;
const MOST_STEPS: usize = 3 * MOST_HENS as usize;
const CODE_BITS: u32 = 12;

const HISTORY_LIMIT: i32 = 1 << 13;
const KILLER_BONUS: i32 = HISTORY_LIMIT;
const COUNTERMOVE_BONUS: i32 = HISTORY_LIMIT / 2;
const THREAT_BONUS: i32 = 4 * HISTORY_LIMIT;

#[inline(always)]
fn step_index(code: u16) -> usize {
    let (from, to) = (usize::from(code & 63), usize::from(code >> 6 & 63));
    4 * from + 2 * usize::from(to < from) + ((from ^ to) & 1)
}

/// What refuted moves so far in this game.
#[derive(Clone, Debug)]
pub(super) struct Refutations {
    killers: [u16; MAX_PLY],
    countermoves: [[u16; STEPS]; 2],
    history: [[i16; STEPS]; 2],
    /// History again, for each point on which the opponent's last move ended.
    replies: [[[i16; STEPS]; 64]; 2],
}

impl Refutations {
    pub(super) const NONE: Self = Self {
        killers: [0; MAX_PLY],
        countermoves: [[0; STEPS]; 2],
        history: [[0; STEPS]; 2],
        replies: [[[0; STEPS]; 64]; 2],
    };

    /// Killers belong to plies, which a new root renumbers.
    pub(super) fn begin_search(&mut self) {
        self.killers.fill(0);
    }

    #[inline(always)]
    fn merit(&self, node: &Node, step: Move, techniques: &Techniques) -> i32 {
        let (side, code) = (node.position.to_move().index(), step.code());
        let index = step_index(code);
        let history = i32::from(self.history[side][index]) + i32::from(self.replies[side][node.last_point()][index]);
        let mut merit = history
            + KILLER_BONUS * i32::from(self.killers[node.ply()] == code)
            + COUNTERMOVE_BONUS * i32::from(self.countermoves[side][step_index(node.last)] == code);
        if techniques.threat_order {
            let threat = THREAT_BONUS * i32::from(!node.position.after(step).threatened().is_empty());
            merit += match node.position.to_move() {
                HENS => -threat,
                FOX => threat / 8,
            };
        }
        merit
    }

    /// Learns that `step` refuted the last move, after the steps in `picker` had failed to.
    #[inline(always)]
    pub(super) fn reward(&mut self, node: &Node, step: Move, picker: &Picker, depth: i32, techniques: &Techniques) {
        if techniques.killers {
            self.killers[node.ply()] = step.code();
        }
        if techniques.countermoves {
            self.countermoves[node.position.to_move().index()][step_index(node.last)] = step.code();
        }
        if techniques.history {
            let bonus = (128 * depth).min(HISTORY_LIMIT / 4);
            self.nudge(node, step.code(), bonus);
            for failed in picker.steps_before_last() {
                self.nudge(node, failed, -bonus);
            }
        }
    }

    /// Each change is smaller near the limit, so that old lessons fade and nothing overflows.
    #[inline(always)]
    fn nudge(&mut self, node: &Node, code: u16, bonus: i32) {
        let (side, index) = (node.position.to_move().index(), step_index(code));
        for count in [&mut self.history[side][index], &mut self.replies[side][node.last_point()][index]] {
            *count += (bonus - i32::from(*count) * bonus.abs() / HISTORY_LIMIT) as i16;
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Hint,
    FindJumps,
    Jumps,
    Steps,
}

/// Hands out a node's moves, finding each kind only if the earlier ones refute nothing.
pub(super) struct Picker {
    stage: Stage,
    hint: u16,
    depth: i32,
    /// Where this node's jumps begin on the shared stack.
    floor: usize,
    /// Merit above code, so that plain comparison orders them. Those handed out come first.
    steps: [i32; MOST_STEPS],
    found: usize,
    handed_out: usize,
}

impl Picker {
    #[inline(always)]
    pub(super) fn new(hint: u16, depth: i32, thinking: &Thinking<'_>) -> Self {
        Self {
            stage: Stage::Hint,
            hint,
            depth,
            floor: thinking.jumps.len(),
            steps: [0; MOST_STEPS],
            found: 0,
            handed_out: 0,
        }
    }

    #[inline(always)]
    pub(super) fn next(&mut self, node: &Node, thinking: &mut Thinking<'_>) -> Option<Move> {
        if self.stage == Stage::Hint {
            self.stage = Stage::FindJumps;
            if let Some(step) = node.position.step(self.hint) {
                (self.steps[0], self.found, self.handed_out) = (self.hint.into(), 1, 1);
                return Some(step);
            }
        }
        if self.stage == Stage::FindJumps {
            self.stage = Stage::Jumps;
            node.position.jumps(&mut thinking.jumps);
        }
        if self.stage == Stage::Jumps {
            if let Some(jump) = self.best_jump(thinking) {
                return Some(jump);
            }
            self.stage = Stage::Steps;
            self.find_steps(node, thinking);
        }
        self.best_step().and_then(|code| node.position.step(code))
    }

    /// Takes the jumps that were not handed out off the shared stack.
    #[inline(always)]
    pub(super) fn finish(&self, thinking: &mut Thinking<'_>) {
        thinking.jumps.truncate(self.floor);
    }

    #[inline(always)]
    fn best_jump(&self, thinking: &mut Thinking<'_>) -> Option<Move> {
        loop {
            let jumps = &thinking.jumps;
            let best = (self.floor..jumps.len())
                .max_by_key(|&at| (jumps[at].code() == self.hint, jumps[at].captures().len()))?;
            let jump = thinking.jumps.swap_remove(best);
            if thinking.sight.sees(jump) {
                return Some(jump);
            }
        }
    }

    #[inline(always)]
    fn find_steps(&mut self, node: &Node, thinking: &Thinking<'_>) {
        // Asked for together, the children's entries arrive in the time of one.
        let tabled = thinking.is_tabled(node.position.to_move().other(), self.depth - 1);
        node.position.steps(
            #[inline(always)]
            |step| {
                if step.code() != self.hint {
                    if tabled {
                        thinking.prefetch(node, step);
                    }
                    let merit = thinking.refutations.merit(node, step, &thinking.techniques);
                    self.steps[self.found] = merit << CODE_BITS | i32::from(step.code());
                    self.found += 1;
                }
            },
        );
    }

    #[inline(always)]
    fn best_step(&mut self) -> Option<u16> {
        let (first, rest) = self.steps[self.handed_out..self.found].split_first_mut()?;
        // Carrying the larger along needs no branch, and the order left behind does not matter.
        let mut best = *first;
        for step in rest {
            (best, *step) = (best.max(*step), best.min(*step));
        }
        *first = best;
        self.handed_out += 1;
        Some(code_of(best))
    }

    #[inline(always)]
    fn steps_before_last(&self) -> impl Iterator<Item = u16> {
        self.steps[..self.handed_out - 1].iter().map(|&step| code_of(step))
    }
}

#[inline(always)]
fn code_of(step: i32) -> u16 {
    (step & ((1 << CODE_BITS) - 1)) as u16
}
