//! Drawings, scaled to fit.

use renard_store::findings::{Drawing, Gallery, Shape};

use crate::scene::{Align, Area, Item, LEADING, Label, Point, QUIET, Scene, font};

const GAP: f64 = 16.0;
const CAPTION: f64 = 11.5;

/// Whether a gallery's drawings are few or intricate enough to deserve more room.
pub(crate) fn is_large(gallery: &Gallery) -> bool {
    gallery.drawings.len() <= 3 || gallery.drawings.iter().any(|drawing| drawing.shapes.len() > 150)
}

/// The height of a gallery's tiles for a width of one, so that captions line up.
pub(crate) fn aspect(gallery: &Gallery) -> f64 {
    let aspects = gallery.drawings.iter().filter_map(bounds).map(|bounds| bounds.height() / bounds.width());
    aspects.fold(0.25, f64::max).min(1.5)
}

/// One drawing alone.
pub(crate) fn tile(drawing: &Drawing, aspect: f64) -> Scene {
    let mut scene = Scene::new(240.0, 0.0);
    scene.height = scene.width * aspect;
    let room = Area::between((2.0, 2.0), (scene.width - 2.0, scene.height - 2.0));
    draw(&mut scene, drawing, room);
    scene
}

/// The whole gallery, with its title and captions.
pub(crate) fn sheet(gallery: &Gallery) -> Scene {
    let mut scene = Scene::new(800.0, 20.0);
    scene.heading(&gallery.title);
    let columns = if is_large(gallery) { 3 } else { 5 };
    let pitch = (scene.inner_width() + GAP) / columns as f64;
    let width = pitch - GAP;
    let height = (pitch - GAP) * aspect(gallery);
    for row in gallery.drawings.chunks(columns) {
        let top = scene.height;
        scene.height += height + GAP;
        for (column, drawing) in row.iter().enumerate() {
            let left = scene.margin + column as f64 * pitch;
            draw(&mut scene, drawing, Area::between((left, top), (left + width, top + height)));
            for (line, words) in font::wrap(&drawing.caption, CAPTION, width, 4).into_iter().enumerate() {
                let at = (left + width / 2.0, top + height + (line as f64 + 0.8) * LEADING);
                scene.write(Label { size: CAPTION, paint: QUIET, ..Label::new(words, at, Align::Middle) });
                scene.height = scene.height.max(at.1 + LEADING / 2.0 + GAP);
            }
        }
    }
    scene.footnote(&gallery.note);
    scene.height += scene.margin / 2.0;
    scene
}

/// A shape's points and how far it reaches around them, unless its numbers are unusable.
fn outline(shape: &Shape) -> Option<(&[[f32; 2]], f32)> {
    let (points, reach) = match shape {
        Shape::Disc { centre, radius, .. } => (std::slice::from_ref(centre), *radius),
        Shape::Polygon { corners, .. } => (corners.as_slice(), 0.0),
        Shape::Line { through, width, .. } => (through.as_slice(), width / 2.0),
        Shape::Label { centre, size, text, .. } => {
            (std::slice::from_ref(centre), size * font::width(&lettering(text), 1.0).max(1.2) as f32 / 2.0)
        }
        _ => return None,
    };
    let is_sound = reach >= 0.0 && points.as_flattened().iter().chain([&reach]).all(|number| number.is_finite());
    is_sound.then_some((points, reach))
}

fn lettering(text: &str) -> String {
    font::fit(text, 1.0, 24.0)
}

/// In the drawing's own units.
fn bounds(drawing: &Drawing) -> Option<Area> {
    let squares = drawing.shapes.iter().filter_map(outline).flat_map(|(points, reach)| {
        let side = 2.0 * f64::from(reach);
        points.iter().map(move |&[x, y]| Area::around((x.into(), y.into()), side, side))
    });
    let union = |a: Area, b: Area| {
        Area::between((a.left.min(b.left), a.top.min(b.top)), (a.right.max(b.right), a.bottom.max(b.bottom)))
    };
    squares.reduce(union).filter(|bounds| bounds.width().max(bounds.height()) > 0.0)
}

fn draw(scene: &mut Scene, drawing: &Drawing, room: Area) {
    let Some(bounds) = bounds(drawing) else { return };
    let scale = (room.width() / bounds.width()).min(room.height() / bounds.height());
    let from = bounds.centre();
    let to = room.centre();
    let place = |&[x, y]: &[f32; 2]| -> Point {
        (to.0 + (f64::from(x) - from.0) * scale, to.1 - (f64::from(y) - from.1) * scale)
    };
    let length = |length: &f32| (f64::from(*length) * scale).min(room.width());
    for shape in drawing.shapes.iter().filter(|shape| outline(shape).is_some()) {
        match shape {
            Shape::Disc { centre, radius, paint } => scene.add(Item::Disc(place(centre), length(radius), *paint)),
            Shape::Polygon { corners, paint } => scene.add(Item::Polygon(corners.iter().map(place).collect(), *paint)),
            Shape::Line { through, width, paint } => {
                scene.add(Item::Line(through.iter().map(place).collect(), length(width), *paint));
            }
            Shape::Label { centre, size, text, paint } => {
                let label = Label::new(lettering(text), place(centre), Align::Middle);
                scene.write(Label { size: length(size), paint: *paint, ..label });
            }
            _ => {}
        }
    }
}
