use renard_rules::Seat;
use renard_rules::ants::{DARK, LIGHT, Move, Point, Scoring, Table};
use renard_store::findings::{Cell, Drawing, Paint, Shape};

/// By seat: ordinary triangles, and those of the largest territory.
const PLAIN: [Paint; 2] = [[246, 238, 216], [134, 112, 96]];
const LARGEST: [Paint; 2] = [[247, 201, 92], [52, 92, 140]];
const INK: Paint = [30, 26, 22];
const PAPER: Paint = [255, 255, 255];

/// The table from above. A tile on top has a heavier outline, and shows its height unless it is covered.
pub(super) fn table(table: &Table, scoring: Scoring) -> Drawing {
    let mut largest = Vec::new();
    if scoring == Scoring::Largest {
        let triangles = Seat::BOTH.into_iter().flat_map(|colour| table.territories(colour).into_iter().next());
        largest.extend(triangles.flatten().filter_map(|triangle| table.corners(triangle)));
    }
    let is_largest = |corners: &[Point; 3]| largest.iter().any(|known| corners.iter().all(|at| known.contains(at)));

    // Later tiles are painted over earlier ones, as they were laid.
    let mut shapes = Vec::new();
    for (at, (tile, height)) in table.tiles().enumerate() {
        for k in 0..6 {
            let corners = [tile.centre(), tile.centre().corner(k), tile.centre().corner(k + 1)];
            let paint = if is_largest(&corners) { LARGEST } else { PLAIN }[tile.pattern().colour(k).index()];
            shapes.push(Shape::Polygon { corners: corners.map(Point::on_paper).to_vec(), paint });
        }
        shapes.push(outline(tile, height));
        if height > 1 && !table.tiles().skip(at + 1).any(|(later, _)| later.centre().overlaps(tile.centre())) {
            shapes.extend(badge(tile.centre(), height));
        }
    }
    shapes.extend(table.circles().map(|point| Shape::Disc { centre: point.on_paper(), radius: 0.2, paint: INK }));
    Drawing::new(caption(table, scoring), shapes)
}

fn outline(tile: Move, height: u8) -> Shape {
    // One edge is drawn twice, so that the line has no loose ends.
    let through = (0..=7).map(|k| tile.centre().corner(k).on_paper()).collect();
    Shape::Line { through, width: if height > 1 { 0.1 } else { 0.03 }, paint: INK }
}

fn badge(centre: Point, height: u8) -> [Shape; 2] {
    let centre = centre.on_paper();
    [
        Shape::Disc { centre, radius: 0.28, paint: PAPER },
        Shape::Label { centre, size: 0.45, text: height.to_string(), paint: INK },
    ]
}

fn caption(table: &Table, scoring: Scoring) -> String {
    let [light, dark] = [LIGHT, DARK].map(|colour| table.score(colour));
    if scoring == Scoring::Largest {
        return format!("Light {} (gold), dark {} (blue).", light.largest(), dark.largest());
    }
    let [light, dark] = [light.product(), dark.product()]
        .map(|product| u64::try_from(product).map_or(product.to_string(), |small| Cell::Count(small).to_string()));
    format!("Light {light}, dark {dark}.")
}
