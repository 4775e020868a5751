use renard_rules::fox::{Direction, Point, Points, Position};
use renard_store::findings::{Drawing, Paint, Shape};

const COOP: Paint = [243, 231, 200];
const LINE: Paint = [150, 140, 125];
const INK: Paint = [60, 52, 44];
const HEN: Paint = [255, 255, 255];
const FOX: Paint = [213, 94, 0];

fn centre(point: Point) -> [f32; 2] {
    [point.file().into(), point.rank().into()]
}

pub(super) fn board(position: &Position) -> Drawing {
    let mut shapes =
        vec![Shape::Polygon { corners: vec![[1.5, 3.5], [4.5, 3.5], [4.5, 6.5], [1.5, 6.5]], paint: COOP }];
    for point in Points::BOARD {
        let neighbours = Points::from(point).step(Direction::Up) | Points::from(point).step(Direction::Right);
        shapes.extend(neighbours.map(|next| Shape::Line {
            through: vec![centre(point), centre(next)],
            width: 0.05,
            paint: LINE,
        }));
    }
    let disc = |point: Point, radius: f32, paint: Paint| Shape::Disc { centre: centre(point), radius, paint };
    shapes.extend(position.hens().flat_map(|hen| [disc(hen, 0.36, INK), disc(hen, 0.29, HEN)]));
    shapes.push(disc(position.fox(), 0.4, FOX));
    shapes.push(Shape::Label { centre: centre(position.fox()), size: 0.5, text: "F".into(), paint: HEN });
    Drawing::new("", shapes)
}
