//! Move ordering that needs nothing of a move but equality: killer moves, and a short history list.

/// The history list is searched from end to end, so it is kept short.
const HISTORY_LENGTH: usize = 16;

/// Puts the legal ones among `favourites` first, in their order.
#[inline]
pub(super) fn bring_forward<M: Copy + Eq>(moves: &mut [M], favourites: impl Iterator<Item = M>) {
    let mut placed = 0;
    for favourite in favourites {
        if let Some(offset) = moves[placed..].iter().position(|&legal| legal == favourite) {
            moves.swap(placed, placed + offset);
            placed += 1;
        }
    }
}

/// The last two moves that caused a cut-off at one ply.
pub(super) struct Killers<M>([Option<M>; 2]);

impl<M> Default for Killers<M> {
    fn default() -> Self {
        Self([None, None])
    }
}

impl<M: Copy + Eq> Killers<M> {
    pub(super) fn add(&mut self, killer: M) {
        if self.0[0] != Some(killer) {
            self.0 = [Some(killer), self.0[0]];
        }
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = M> {
        self.0.into_iter().flatten()
    }
}

/// The moves of one seat that have caused the most cut-offs, the best first.
pub(super) struct History<M>(Vec<(M, u64)>);

impl<M> Default for History<M> {
    fn default() -> Self {
        Self(Vec::with_capacity(HISTORY_LENGTH))
    }
}

impl<M: Copy + Eq> History<M> {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn reward(&mut self, chosen: M, depth: u32) {
        let mut at = self.0.iter().position(|&(known, _)| known == chosen).unwrap_or_else(|| {
            self.0.truncate(HISTORY_LENGTH - 1);
            self.0.push((chosen, 0));
            self.0.len() - 1
        });
        self.0[at].1 += u64::from(depth * depth);
        while at > 0 && self.0[at - 1].1 < self.0[at].1 {
            self.0.swap(at - 1, at);
            at -= 1;
        }
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = M> {
        self.0.iter().map(|&(chosen, _)| chosen)
    }
}
