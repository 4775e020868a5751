//! Scenes onto plotters' backends.

use plotters::coord::Shift;
use plotters::prelude::{
    BitMapBackend, Circle, Color, DrawingArea, DrawingAreaErrorKind, DrawingBackend, FontTransform, IntoDrawingArea,
    IntoFont, PathElement, Polygon, RGBColor, Rectangle, SVGBackend,
};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use renard_store::findings::Paint;
use renard_store::{Error, Result};

use super::{Align, INK, Item, Label, Point, Scene, distance, font, palette_png};
use crate::words;

/// plotters counts in whole units and fills without smoothing, so it works on a finer grid.
const UNITS_A_PIXEL: f64 = 4.0;
const VEIL_OPACITY: f64 = 0.16;
/// How far the baseline lies under a label's middle, in ems.
const BASELINE: f64 = 0.35;
/// plotters divides by this when it writes a font size.
const SVG_FONT_RATIO: f64 = 1.24;

type Canvas<B> = DrawingArea<B, Shift>;
type Painted<B> = std::result::Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

impl Scene {
    fn units(&self) -> (u32, u32) {
        [self.width, self.height].map(|length| (length.ceil().max(1.0) * UNITS_A_PIXEL) as u32).into()
    }

    /// An SVG element, fit for a file or for a page, that reads as `description` to those who cannot see it.
    pub(crate) fn svg(&self, description: &str) -> Result<String> {
        let mut drawn = String::new();
        {
            let canvas = SVGBackend::with_string(&mut drawn, self.units()).into_drawing_area();
            for item in &self.items {
                match item {
                    Item::Text(label) => svg_text(&canvas, label),
                    _ => shape(&canvas, item),
                }
                .map_err(failed)?;
            }
            canvas.present().map_err(failed)?;
        }
        // What every element repeats moves to the root. Users' text cannot match: its quotes are escaped.
        let family = format!(" font-family=\"{}\"", font::FAMILIES);
        let body = drawn.split_once('\n').map_or("", |(_, body)| body);
        let body = [&family, " opacity=\"1\"", " stroke=\"none\"", " dy=\"-0.5ex\""]
            .iter()
            .fold(body.to_owned(), |body, attribute| body.replace(attribute, ""));
        let (across, down) = self.units();
        Ok(format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {across} {down}\" \
             role=\"img\" aria-label=\"{}\"{family} stroke-linejoin=\"round\" stroke-linecap=\"round\">\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#FFFFFF\"/>\n{body}",
            self.width.ceil(),
            self.height.ceil(),
            words::html(description),
        ))
    }

    /// A PNG with two pixels to each of the scene's, for dense screens and for print.
    pub(crate) fn png(&self) -> Result<Vec<u8>> {
        let (across, down) = self.units();
        let mut pixels = vec![u8::MAX; 3 * across as usize * down as usize];
        {
            let canvas = BitMapBackend::with_buffer(&mut pixels, (across, down)).into_drawing_area();
            for item in &self.items {
                match item {
                    Item::Text(label) => bitmap_text(&canvas, label),
                    Item::Line(points, thickness, paint) => bitmap_line(&canvas, points, *thickness, *paint),
                    _ => shape(&canvas, item),
                }
                .map_err(failed)?;
            }
        }
        palette_png::halved(&pixels, across, down).map_err(failed)
    }
}

fn failed(error: impl std::fmt::Display) -> Error {
    Error::failed(format!("cannot draw a picture: {error}"))
}

fn unit(length: f64) -> i32 {
    (length * UNITS_A_PIXEL).round() as i32
}

fn spot(&(x, y): &Point) -> (i32, i32) {
    (unit(x), unit(y))
}

fn colour(&[red, green, blue]: &Paint) -> RGBColor {
    RGBColor(red, green, blue)
}

fn shape<B: DrawingBackend>(canvas: &Canvas<B>, item: &Item) -> Painted<B> {
    let spots = |points: &[Point]| points.iter().map(spot).collect::<Vec<_>>();
    match item {
        Item::Block(area, paint) => {
            let corners = [spot(&(area.left, area.top)), spot(&(area.right, area.bottom))];
            canvas.draw(&Rectangle::new(corners, colour(paint).filled()))
        }
        Item::Disc(centre, radius, paint) => {
            canvas.draw(&Circle::new(spot(centre), unit(*radius), colour(paint).filled()))
        }
        Item::Ring(centre, radius) => {
            canvas.draw(&Circle::new(spot(centre), unit(*radius), colour(&INK).stroke_width(6)))
        }
        Item::Polygon(corners, paint) => canvas.draw(&Polygon::new(spots(corners), colour(paint))),
        Item::Veil(corners, paint) => canvas.draw(&Polygon::new(spots(corners), colour(paint).mix(VEIL_OPACITY))),
        Item::Line(points, thickness, paint) => {
            canvas.draw(&PathElement::new(spots(points), colour(paint).stroke_width(unit(*thickness).max(1) as u32)))
        }
        Item::Text(_) => Ok(()),
    }
}

fn svg_text<B: DrawingBackend>(canvas: &Canvas<B>, label: &Label) -> Painted<B> {
    let anchor = match label.align {
        Align::Start => HPos::Left,
        Align::Middle => HPos::Center,
        Align::End => HPos::Right,
    };
    let turn = if label.turned { FontTransform::Rotate270 } else { FontTransform::None };
    let font = (font::FAMILIES, f64::from(unit(label.size)) * SVG_FONT_RATIO).into_font().transform(turn);
    let style = font.color(&colour(&label.paint)).pos(Pos::new(anchor, VPos::Bottom));
    canvas.draw_text(&label.text, &style, spot(&label.offset(0.0, BASELINE * label.size)))
}

fn bitmap_text<B: DrawingBackend>(canvas: &Canvas<B>, label: &Label) -> Painted<B> {
    let (start, _) = label.extent();
    let (x, y) = spot(&label.offset(start, BASELINE * label.size));
    let mut dots = Vec::new();
    font::rasterise(&label.text, label.size * UNITS_A_PIXEL, |along, below, cover| {
        // Few shades, so that they all fit in the palette.
        let cover = (f64::from(cover.min(1.0)) * 3.0).round() / 3.0;
        let along = along as i32;
        let below = below as i32;
        if cover > 0.0 {
            dots.push((if label.turned { (x + below, y - along) } else { (x + along, y + below) }, cover));
        }
    });
    dots.into_iter().try_for_each(|(at, cover)| canvas.draw_pixel(at, &colour(&label.paint).mix(cover)))
}

/// Piece by piece with round joints, because plotters' mitres shoot far out of a jagged line.
fn bitmap_line<B: DrawingBackend>(canvas: &Canvas<B>, points: &[Point], thickness: f64, paint: Paint) -> Painted<B> {
    // plotters inks both edges of a shape, which adds a unit.
    let half = (thickness - 1.0 / UNITS_A_PIXEL) / 2.0;
    for pair in points.windows(2) {
        let ((x0, y0), (x1, y1)) = (pair[0], pair[1]);
        let length = distance(pair[0], pair[1]).max(1e-9);
        let dx = (y0 - y1) * half / length;
        let dy = (x1 - x0) * half / length;
        let corners = vec![(x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)];
        shape(canvas, &Item::Polygon(corners, paint))?;
    }
    points.iter().skip(1).rev().skip(1).try_for_each(|&joint| shape(canvas, &Item::Disc(joint, half, paint)))
}
