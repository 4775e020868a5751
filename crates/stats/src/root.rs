//! Where a decreasing function crosses zero.

/// A point and the function's value there.
type Point = (f64, f64);

/// The root between `left`, where `f` is positive, and `right`, where it is not: regula falsi in its Illinois form.
pub(crate) fn root_between(mut f: impl FnMut(f64) -> f64, mut left: Point, mut right: Point) -> f64 {
    let mut x = right.0;
    let mut left_moved_last = None;
    for _ in 0..200 {
        let previous = x;
        x = left.0 + (right.0 - left.0) * (left.1 / (left.1 - right.1));
        if left_moved_last.is_some() && (x - previous).abs() <= 1e-11 * x.abs() {
            break;
        }
        let y = f(x);
        let (moved, kept) = if y > 0.0 { (&mut left, &mut right) } else { (&mut right, &mut left) };
        *moved = (x, y);
        // Without this, one end of a curved function would never move.
        if left_moved_last.replace(y > 0.0) == Some(y > 0.0) {
            kept.1 /= 2.0;
        }
    }
    x
}

/// The root, bracketed by steps from `start` that double each time. Minus infinity if `f` is never positive.
pub(crate) fn root_from(mut f: impl FnMut(f64) -> f64, start: f64, mut step: f64) -> f64 {
    let mut near = (start, f(start));
    let rightwards = near.1 > 0.0;
    // Roots here are log-odds, of 45 at most for each pairing in a chain.
    while step < 1e4 {
        let x = if rightwards { near.0 + step } else { near.0 - step };
        let far = (x, f(x));
        if (far.1 > 0.0) != rightwards {
            return if rightwards { root_between(f, near, far) } else { root_between(f, far, near) };
        }
        near = far;
        step *= 2.0;
    }
    f64::NEG_INFINITY
}
