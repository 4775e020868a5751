//! The tiles that are down.
//!
//! A tile on top covers only triangles that are covered already, so every triangle in play belongs
//! to a tile that lies on the table itself. Triangles are numbered by those tiles and know their
//! three neighbours, which keeps a table small however far it sprawls.

use std::array;

use arrayvec::ArrayVec;

use super::{DARK, LIGHT, MOST_TILES, Pattern, Point};
use crate::{RuleError, Seat};

/// A base this near the origin cannot grow past the range of a coordinate.
const FARTHEST_BASE: u8 = 50;
/// A row of tiles has the most empty hexagons around it. One more is held while a tile goes down.
const MOST_GAPS: usize = 2 * MOST_TILES + 5;
/// A circle takes three corners, and a tile has six.
const MOST_CIRCLES: usize = 2 * MOST_TILES;

/// A tile as it is laid.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pattern: Pattern,
    centre: Point,
}

impl Move {
    /// These colours around this point.
    #[inline]
    pub const fn new(pattern: Pattern, centre: Point) -> Self {
        Self { pattern, centre }
    }

    /// Its colours as laid.
    #[inline]
    pub const fn pattern(self) -> Pattern {
        self.pattern
    }

    /// The point under its middle.
    #[inline]
    pub const fn centre(self) -> Point {
        self.centre
    }
}

/// A triangle of one table. It keeps its number as tiles are added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Triangle(u8);

impl Triangle {
    /// Stands for every triangle that no tile covers.
    pub const BARE: Self = Self(u8::MAX);

    /// Its number, below 256.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A place where a tile may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    centre: Point,
    height: u8,
    under: [Triangle; 6],
    around: [Triangle; 6],
}

impl Site {
    /// Where the tile's centre would be.
    #[inline]
    pub const fn centre(&self) -> Point {
        self.centre
    }

    /// How high the tile would lie: 1 on the table, more on top of others.
    #[inline]
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// What each of the tile's triangles would cover.
    #[inline]
    pub const fn under(&self) -> [Triangle; 6] {
        self.under
    }

    /// What lies across each of the tile's six edges.
    #[inline]
    pub const fn around(&self) -> [Triangle; 6] {
        self.around
    }
}

/// An empty hexagon beside the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Gap {
    centre: Point,
    borders: u8,
    around: [Triangle; 6],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Circle {
    centre: Point,
    under: [Triangle; 6],
}

/// The base and the tiles laid since, as both players see them.
#[derive(Clone, PartialEq, Eq)]
pub struct Table {
    tiles: ArrayVec<(Move, u8), MOST_TILES>,
    /// The centres of the tiles at height 1. The `n`th has triangles `6n` to `6n + 5`.
    hexagons: ArrayVec<Point, MOST_TILES>,
    gaps: ArrayVec<Gap, MOST_GAPS>,
    circles: ArrayVec<Circle, MOST_CIRCLES>,
    /// By the direction of the shared edge. A tile's triangle `k` has its outer edge in direction
    /// `k % 3`, the one towards `k - 1` in `(k + 1) % 3`, and the one towards `k + 1` in
    /// `(k + 2) % 3`.
    neighbours: [[Triangle; 3]; 256],
    heights: [u8; 256],
    dark: [bool; 256],
}

impl Table {
    /// A table with only its base: two tiles or more, each sharing an edge with an earlier one.
    pub fn new(base: &[Move]) -> Result<Self, RuleError> {
        let [first, _, ..] = base else {
            return Err(RuleError::new("the base needs at least two tiles, as in `000000@0,0/111111@1,1`"));
        };
        if base.len() > MOST_TILES {
            return Err(too_many_tiles(base.len()));
        }
        if first.centre.x().unsigned_abs().max(first.centre.y().unsigned_abs()) > FARTHEST_BASE {
            return Err(RuleError::new(format!(
                "the base starts at `{first}`: keep its coordinates between -{FARTHEST_BASE} and {FARTHEST_BASE}"
            )));
        }
        let mut table = Self {
            tiles: ArrayVec::new(),
            hexagons: ArrayVec::new(),
            gaps: ArrayVec::from_iter([Gap { centre: first.centre, borders: 0, around: [Triangle::BARE; 6] }]),
            circles: ArrayVec::new(),
            neighbours: [[Triangle::BARE; 3]; 256],
            heights: [0; 256],
            dark: [false; 256],
        };
        for &tile in base {
            if table.gaps.iter().all(|gap| gap.centre != tile.centre) {
                let beside = table.gaps[0].centre;
                return Err(RuleError::new(format!(
                    "`{tile}` must lie edge to edge with an earlier tile of the base, for example at {beside}"
                )));
            }
            table.lay(tile);
        }
        Ok(table)
    }

    /// The tiles in the order laid, base first, each with its height.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = (Move, u8)> {
        self.tiles.iter().copied()
    }

    /// The covered triangles.
    #[inline]
    pub fn triangles(&self) -> impl ExactSizeIterator<Item = Triangle> + use<> {
        (0..6 * self.hexagons.len() as u8).map(Triangle)
    }

    /// A triangle's colour as seen from above, unless it is bare.
    #[inline]
    pub fn colour(&self, triangle: Triangle) -> Option<Seat> {
        (self.height(triangle) > 0).then_some(if self.dark[triangle.index()] { DARK } else { LIGHT })
    }

    /// How many tiles cover a triangle.
    #[inline]
    pub fn height(&self, triangle: Triangle) -> u8 {
        self.heights[triangle.index()]
    }

    /// The triangles that share an edge with a covered one.
    #[inline]
    pub fn neighbours(&self, triangle: Triangle) -> [Triangle; 3] {
        self.neighbours[triangle.index()]
    }

    /// A triangle's corners, unless it is bare.
    pub fn corners(&self, triangle: Triangle) -> Option<[Point; 3]> {
        let centre = *self.hexagons.get(triangle.index() / 6)?;
        Some([centre, centre.corner(triangle.index()), centre.corner(triangle.index() + 1)])
    }

    /// The points that show a black circle.
    pub fn circles(&self) -> impl Iterator<Item = Point> {
        self.circles.iter().map(|circle| circle.centre)
    }

    /// Where a tile may go: on the table first, then on top.
    #[inline]
    pub fn sites(&self) -> impl Iterator<Item = Site> {
        let beside = self.gaps.iter().filter(|gap| gap.borders >= 2).map(Gap::site);
        beside.chain(self.sites_on_top())
    }

    /// The sites on black circles.
    #[inline]
    pub fn sites_on_top(&self) -> impl Iterator<Item = Site> {
        self.circles.iter().map(|circle| self.site_on(circle))
    }

    /// The four triangles that would close a circle with the corner between triangles `k` and
    /// `k + 1` of a tile at `site`, if they are all at the tile's height.
    #[inline]
    pub fn closes_circle(&self, site: &Site, k: usize) -> Option<[Triangle; 4]> {
        let (first, last) = (site.around[k % 6], site.around[(k + 1) % 6]);
        let others = [first, self.neighbours(first)[(k + 1) % 3], self.neighbours(last)[k % 3], last];
        others.iter().fold(true, |level, &other| level & (self.height(other) == site.height)).then_some(others)
    }

    /// Refuses a centre where no tile may go, and says why.
    pub(super) fn check(&self, tile: Move) -> Result<(), RuleError> {
        let centre = tile.centre;
        if self.sites().any(|site| site.centre == centre) {
            return Ok(());
        }
        let why = if self.gaps.iter().any(|gap| gap.centre == centre) {
            "a tile on the table must border two others, and there it borders one".into()
        } else if self.hexagons.iter().any(|hexagon| hexagon.overlaps(centre)) {
            format!("a tile on top must be centred on a black circle, and {centre} shows none")
        } else {
            "a tile on the table must lie edge to edge with two others".into()
        };
        let open: Vec<String> = self.sites().map(|site| site.centre.to_string()).collect();
        Err(RuleError::new(format!("`{tile}` cannot be laid: {why}; a tile may go at {}", open.join(" "))))
    }

    /// Lays a tile in a gap or on a circle.
    pub(super) fn lay(&mut self, tile: Move) {
        let site = match self.circles.iter().find(|circle| circle.centre == tile.centre) {
            Some(circle) => self.site_on(circle),
            None => self.fill_gap(tile.centre),
        };
        self.circles.retain(|circle| !circle.centre.overlaps(tile.centre));
        for (k, triangle) in site.under.into_iter().enumerate() {
            self.heights[triangle.index()] = site.height;
            self.dark[triangle.index()] = tile.pattern.colour(k) == DARK;
            if let Some([a, b, c, d]) = self.closes_circle(&site, k) {
                // Clockwise around the corner, `b` is its triangle `k`.
                let ring = [b, c, d, site.under[(k + 1) % 6], triangle, a];
                let under = array::from_fn(|at| ring[(at + 6 - k) % 6]);
                self.circles.push(Circle { centre: tile.centre.corner(k + 1), under });
            }
        }
        self.tiles.push((tile, site.height));
    }

    #[inline]
    fn site_on(&self, circle: &Circle) -> Site {
        let Circle { centre, under } = *circle;
        let around = array::from_fn(|k| self.neighbours(under[k])[k % 3]);
        Site { centre, height: self.height(under[0]) + 1, under, around }
    }

    /// Numbers the six triangles of a gap and joins them to their neighbours.
    fn fill_gap(&mut self, centre: Point) -> Site {
        let at =
            self.gaps.iter().position(|gap| gap.centre == centre).expect("a legal move is in a gap or on a circle");
        let under = array::from_fn(|k| Triangle((6 * self.hexagons.len() + k) as u8));
        let site = Site { under, ..self.gaps.swap_remove(at).site() };
        self.hexagons.push(centre);
        for (k, outer) in site.around.into_iter().enumerate() {
            let neighbours = &mut self.neighbours[under[k].index()];
            neighbours[k % 3] = outer;
            neighbours[(k + 1) % 3] = under[(k + 5) % 6];
            neighbours[(k + 2) % 3] = under[(k + 1) % 6];
            if outer == Triangle::BARE {
                self.border_gap(centre.across(k), (k + 3) % 6, under[k]);
            } else {
                self.neighbours[outer.index()][k % 3] = under[k];
            }
        }
        site
    }

    fn border_gap(&mut self, centre: Point, edge: usize, triangle: Triangle) {
        let at = self.gaps.iter().position(|gap| gap.centre == centre).unwrap_or_else(|| {
            self.gaps.push(Gap { centre, borders: 0, around: [Triangle::BARE; 6] });
            self.gaps.len() - 1
        });
        self.gaps[at].borders += 1;
        self.gaps[at].around[edge] = triangle;
    }
}

impl Gap {
    #[inline]
    fn site(&self) -> Site {
        Site { centre: self.centre, height: 1, under: [Triangle::BARE; 6], around: self.around }
    }
}

pub(super) fn too_many_tiles(count: usize) -> RuleError {
    RuleError::new(format!("there are {count} tiles, counting the base, and a game holds at most {MOST_TILES}"))
}
