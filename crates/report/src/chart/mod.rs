//! Charts, laid out for a given width.

mod bars;
mod frame;
mod heat;
mod labels;
mod lines;
mod marks;
mod numbers;
mod plot;
mod scale;
mod style;
#[cfg(test)]
mod tests;

use renard_store::findings::{Chart, ChartKind};

pub(crate) use self::style::SERIES_LIMIT;
use crate::scene::{QUIET, Scene};

/// Where a chart will be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    /// In a file of its own, so with its title and its note.
    Alone,
    /// On the page, on a desktop or on paper.
    Wide,
    /// On the page, on a phone, where the wide one would shrink past reading; or in a column of a paper.
    Narrow,
}

/// Whether a chart shows all that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Shown {
    All,
    Part,
}

impl Shown {
    fn all_if(whole: bool) -> Self {
        if whole { Self::All } else { Self::Part }
    }
}

/// For stacked bars, `styles` may number the look of each series. Otherwise their order does.
pub(crate) fn lay_out(chart: &Chart, styles: &[usize], setting: Setting) -> Scene {
    let mut scene = match setting {
        Setting::Alone => Scene::new(800.0, 20.0),
        Setting::Wide => Scene::new(800.0, 1.0),
        Setting::Narrow => Scene::new(360.0, 1.0),
    };
    if setting == Setting::Alone {
        scene.heading(&chart.title);
    }
    let shown = if chart.kind == ChartKind::HeatMap {
        heat::draw(&mut scene, chart)
    } else {
        plot::draw(&mut scene, chart, styles)
    };
    match shown {
        None => {
            scene.paragraph("There is nothing to draw: no sample has a value that these axes can show.", 13.0, QUIET)
        }
        Some(Shown::Part) => {
            scene.paragraph("Not every sample or label fits here. The CSV file has all samples.", 11.0, QUIET)
        }
        Some(Shown::All) => {}
    }
    if setting == Setting::Alone {
        scene.footnote(&chart.note);
    }
    scene.height += scene.margin;
    scene
}
