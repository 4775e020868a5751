use crate::Stop;

/// Rules in another language may take microseconds a node, so this is more often than our own engines ask.
const NODES_BETWEEN_POLLS: u64 = 256;

/// Why a search ends without a result of its own.
pub(super) enum Halt {
    /// Its nodes ran out, or it was asked to stop.
    Limit,
    /// The rules broke a promise.
    Rules(&'static str),
}

pub(super) const NO_MOVE: Halt = Halt::Rules("the rules give no move in a game that goes on");
pub(super) const NO_SAMPLE: Halt = Halt::Rules("the rules gave no sample of a view");

/// Counts the positions that a search visits, and ends it.
pub(super) struct Budget<'a> {
    nodes: u64,
    limit: u64,
    next_poll: u64,
    stop: &'a Stop<'a>,
}

impl<'a> Budget<'a> {
    pub(super) fn new(limit: Option<u64>, stop: &'a Stop<'a>) -> Self {
        Self { nodes: 0, limit: limit.unwrap_or(u64::MAX), next_poll: 0, stop }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Counts a position, unless the search must end instead.
    #[inline]
    pub(super) fn visit(&mut self) -> Result<(), Halt> {
        if self.nodes >= self.next_poll {
            self.poll()?;
        }
        self.nodes += 1;
        Ok(())
    }

    /// Counts a position that is visited whatever the limits, so that a win in one is never missed.
    pub(super) fn visit_anyway(&mut self) {
        self.nodes += 1;
    }

    #[cold]
    fn poll(&mut self) -> Result<(), Halt> {
        if self.nodes >= self.limit || self.stop.requested() {
            return Err(Halt::Limit);
        }
        self.next_poll = self.limit.min(self.nodes + NODES_BETWEEN_POLLS);
        Ok(())
    }
}
