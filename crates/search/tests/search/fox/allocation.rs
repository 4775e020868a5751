use super::{analyse, engine, game};
use crate::allocations;

#[test]
fn allocations_do_not_grow_with_the_nodes() {
    let (mut engine, start) = (engine("nodes = 300_000"), game("start", ""));
    let before = allocations::count();
    assert_eq!(analyse(&mut engine, &start).nodes, 300_000);
    let allocations = allocations::count() - before;
    assert!((1..200).contains(&allocations), "{allocations}");
}
