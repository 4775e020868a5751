/// A point of the grid of triangles: `x` steps east and `y` steps north-east of the origin.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    x: i8,
    y: i8,
}

/// From a tile's centre to its corners, clockwise from the east. Triangle `k` lies between corners
/// `k` and `k + 1`.
const CORNERS: [(i8, i8); 6] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];

impl Point {
    /// The point with these coordinates.
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    /// Its steps east.
    pub const fn x(self) -> i8 {
        self.x
    }

    /// Its steps north-east.
    pub const fn y(self) -> i8 {
        self.y
    }

    /// Where to draw it, with y upwards and a triangle's side as the unit.
    pub fn on_paper(self) -> [f32; 2] {
        const ROW_HEIGHT: f32 = 0.866_025_4;
        [f32::from(self.x) + f32::from(self.y) / 2.0, f32::from(self.y) * ROW_HEIGHT]
    }

    /// A corner of the tile centred here, counted clockwise from the east one, and round again
    /// after the sixth.
    #[inline]
    #[must_use]
    pub const fn corner(self, corner: usize) -> Self {
        let (east, north_east) = CORNERS[corner % 6];
        Self::new(self.x.wrapping_add(east), self.y.wrapping_add(north_east))
    }

    /// The centre of the hexagon across the outer edge of this one's triangle.
    #[inline]
    pub(super) const fn across(self, triangle: usize) -> Self {
        self.corner(triangle).corner(triangle + 1)
    }

    /// Whether tiles centred on the two points would share a triangle.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let (x, y) = (i32::from(self.x) - i32::from(other.x), i32::from(self.y) - i32::from(other.y));
        x * x + x * y + y * y <= 1
    }
}
