use renard_rules::fox::{Points, Position};

/// The points that the fox can reach by steps alone, his own included.
#[inline(always)]
pub fn fox_area(position: &Position) -> Points {
    let open = (!position.hens()).bits();
    // The carry of an addition runs along a rank, so each round goes all the way to the right.
    let grow = |area: u64| (area << 8 | area >> 8 | area >> 1 | area | (open + area) ^ open) & open;
    // Rounds are cheaper than wrong guesses at the loop's end, so they go several to a test.
    let mut area = grow(grow(grow(Points::from(position.fox()).bits())));
    loop {
        let almost = grow(grow(area));
        area = grow(almost);
        if area == almost {
            return Points::from_bits(area);
        }
    }
}
