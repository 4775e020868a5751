use renard_rules::peg::{Hole, Jump, Position, Puzzle, Target};
use renard_store::findings::{Drawing, Paint, Shape};

const BOARD: Paint = [243, 231, 200];
const HOLE: Paint = [190, 178, 155];
const PEG: Paint = [60, 52, 44];
const TARGET: Paint = [0, 114, 178];
const JUMP: Paint = [213, 94, 0];

/// A position with a ring round the target, and an arrow for the jump that comes next.
pub(super) fn board(puzzle: &Puzzle, position: Position, next: Option<Jump>, caption: String) -> Drawing {
    let board = puzzle.board();
    let disc = |hole: Hole, radius: f32, paint: Paint| Shape::Disc { centre: board.place(hole), radius, paint };
    let mut shapes: Vec<Shape> = board.holes().map(|hole| disc(hole, 0.74, BOARD)).collect();
    if let Target::Hole(target) = puzzle.target() {
        shapes.extend([disc(target, 0.5, TARGET), disc(target, 0.4, BOARD)]);
    }
    shapes.extend(
        board.holes().map(|hole| if position.has_peg(hole) { disc(hole, 0.32, PEG) } else { disc(hole, 0.13, HOLE) }),
    );
    if let Some(jump) = next {
        shapes.push(disc(jump.from(), 0.32, JUMP));
        shapes.extend(arrow(board.place(jump.from()), board.place(jump.to())));
    }
    Drawing::new(caption, shapes)
}

fn arrow(from: [f32; 2], to: [f32; 2]) -> [Shape; 2] {
    let [right, up] = [to[0] - from[0], to[1] - from[1]];
    let point = |along: f32, aside: f32| [from[0] + along * right - aside * up, from[1] + along * up + aside * right];
    [
        Shape::Line { through: vec![from, point(0.85, 0.0)], width: 0.13, paint: JUMP },
        Shape::Polygon { corners: vec![point(1.05, 0.0), point(0.78, 0.13), point(0.78, -0.13)], paint: JUMP },
    ]
}
