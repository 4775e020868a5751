use serde::{Deserialize, Serialize};

/// Small pictures side by side, such as boards.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Gallery {
    /// Its heading.
    pub title: String,
    /// How to read it.
    pub note: String,
    /// The pictures, in reading order.
    pub drawings: Vec<Drawing>,
}

impl Gallery {
    /// Pictures under a heading.
    pub fn new(title: impl Into<String>, drawings: Vec<Drawing>) -> Self {
        Self { title: title.into(), note: String::new(), drawings }
    }
}

/// A picture made of shapes. It is data, never markup, so a run from someone else is safe to
/// open. Any units will do, with y upwards: it is scaled to fit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Drawing {
    /// The words under it.
    pub caption: String,
    /// Its shapes, from the back to the front.
    pub shapes: Vec<Shape>,
}

impl Drawing {
    /// A picture with its caption.
    pub fn new(caption: impl Into<String>, shapes: Vec<Shape>) -> Self {
        Self { caption: caption.into(), shapes }
    }
}

/// A colour: red, green and blue.
pub type Paint = [u8; 3];

/// One element of a drawing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Shape {
    /// A filled circle.
    Disc {
        /// Its centre.
        centre: [f32; 2],
        /// Its radius.
        radius: f32,
        /// Its colour.
        paint: Paint,
    },
    /// A filled polygon.
    Polygon {
        /// Its corners, in order.
        corners: Vec<[f32; 2]>,
        /// Its colour.
        paint: Paint,
    },
    /// A line through points.
    Line {
        /// The points, in order.
        through: Vec<[f32; 2]>,
        /// Its thickness.
        width: f32,
        /// Its colour.
        paint: Paint,
    },
    /// A few characters.
    Label {
        /// Their centre.
        centre: [f32; 2],
        /// Their height.
        size: f32,
        /// The characters.
        text: String,
        /// Their colour.
        paint: Paint,
    },
}
