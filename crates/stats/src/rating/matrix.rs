//! Small dense matrices. ndarray's own product picks its kernel by CPU, and so its rounding; these do not.

use ndarray::{Array1, Array2};

/// Adds `scale` times the outer product of two vectors.
pub(super) fn add_outer(matrix: &mut Array2<f64>, scale: f64, left: &Array1<f64>, right: &Array1<f64>) {
    for (mut row, &factor) in matrix.rows_mut().into_iter().zip(left) {
        if factor != 0.0 {
            row.scaled_add(scale * factor, right);
        }
    }
}

pub(super) fn product(left: &Array2<f64>, right: &Array2<f64>) -> Array2<f64> {
    let mut product = Array2::zeros((left.nrows(), right.ncols()));
    for ((row, inner), &factor) in left.indexed_iter() {
        product.row_mut(row).scaled_add(factor, &right.row(inner));
    }
    product
}

/// The inverse of a positive definite matrix, by Gauss-Jordan elimination, which needs no pivoting on one.
pub(super) fn inverse(mut matrix: Array2<f64>) -> Array2<f64> {
    for at in 0..matrix.nrows() {
        let pivot = std::mem::replace(&mut matrix[[at, at]], 1.0);
        let pivot_row = &matrix.row(at) / pivot;
        for mut row in matrix.rows_mut() {
            let factor = std::mem::replace(&mut row[at], 0.0);
            row.scaled_add(-factor, &pivot_row);
        }
        matrix.row_mut(at).assign(&pivot_row);
    }
    matrix
}

/// Floyd-Warshall: each entry becomes the `best` of all chains of entries, joined by `join`.
pub(super) fn transitive_closure<T: Copy>(
    mut matrix: Array2<T>,
    join: impl Fn(T, T) -> T,
    best: impl Fn(T, T) -> T,
) -> Array2<T> {
    for via in 0..matrix.nrows() {
        let onward = matrix.row(via).to_owned();
        for mut row in matrix.rows_mut() {
            let to_via = row[via];
            row.zip_mut_with(&onward, |entry, &from_via| *entry = best(*entry, join(to_via, from_via)));
        }
    }
    matrix
}
