use bytemuck::Pod;
use renard_rules::fox::{Point, Points};

use super::Cpu;
use crate::fox::Kind;

/// For one layout of the hens, a value for every point that the fox may stand on.
///
/// Values run from zero, a win on the spot, to "never". The hens minimise and the fox maximises.
/// So an illegal move needs no mask: it counts as zero for the fox, and as "never" for the hens.
pub(in crate::fox) trait Cell: Pod + PartialEq + Send + Sync {
    const KIND: Kind;
    const ZERO: Self;
    const NEVER: Self;

    /// The smaller form in which a cell waits for the slices that depend on it.
    type Packed: Pod + Send + Sync;
    /// What [`Cell::add_jumps`] needs to know about the hen jumped.
    type Jumps: Copy;

    /// "Never" at `points`, and zero elsewhere.
    fn never_at(points: Points) -> Self;
    fn pointwise_min(self, other: Self) -> Self;
    fn pointwise_max(self, other: Self) -> Self;
    /// Zero exactly where the two are equal.
    fn xor(self, other: Self) -> Self;
    /// One move of the hens further from the win.
    fn later(self) -> Self;
    fn mirrored(self) -> Self;
    /// At each point, the maximum of its neighbours in `cells[1]`. The other two cells are only there
    /// to be read past its ends.
    fn max_of_neighbours(cells: &[Self; 3]) -> Self;

    /// The jumps over a hen, for a layout after them that may be stored as its mirror image.
    fn jumps_over(hen: Point, mirrored: bool) -> Self::Jumps;
    /// Raises each point that a jump starts from to the value where it lands.
    fn add_jumps(&mut self, landed: &Self::Packed, jumps: Self::Jumps, mirrored: bool);

    fn pack(self) -> Self::Packed;
    /// Off the board, the cell may hold anything.
    fn unpack(packed: &Self::Packed) -> Self;

    /// The points that are not "never", given that the hens' own points are.
    fn wins(self) -> u32;
    /// The greatest value short of "never".
    fn longest(self) -> u8;
    /// The first point with a value.
    fn find(self, value: u8) -> Option<Point>;

    /// Writes the values at the `free` points as the table stores them.
    fn encode(&self, free: Points, record: &mut [u8], cpu: Cpu);
    /// The reverse of [`Cell::encode`], with zero at the other points.
    fn decode(record: &[u8], free: Points, cpu: Cpu) -> Self;
}
