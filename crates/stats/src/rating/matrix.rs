//! Small dense matrices. ndarray's own product picks its kernel by CPU, and so its rounding; these do not.

use ndarray::{Array1, Array2};

/// Adds the outer product of a vector with itself.
pub(super) fn add_outer_square(matrix: &mut Array2<f64>, vector: &Array1<f64>) {
    for (mut row, &factor) in matrix.rows_mut().into_iter().zip(vector) {
        if factor != 0.0 {
            row.scaled_add(factor, vector);
        }
    }
}

/// Solves `Σⱼ weights[i, j] (x[i] − x[j]) = sources[i]` for each `free` node `i`. The others keep their value in `x`,
/// and every free node must be joined to one of them.
///
/// This is Gaussian elimination with each pivot summed from its row, so that no weight is lost to cancellation.
pub(super) fn solve_laplacian(
    mut weights: Array2<f64>,
    free: &[usize],
    mut sources: Array1<f64>,
    mut x: Array1<f64>,
) -> Array1<f64> {
    for (done, &node) in free.iter().enumerate() {
        weights[[node, node]] = 0.0;
        let pivot = weights.row(node).sum();
        let pivot_row = &weights.row(node) / pivot;
        weights.row_mut(node).assign(&pivot_row);
        sources[node] /= pivot;
        for &later in &free[done + 1..] {
            let weight = std::mem::take(&mut weights[[later, node]]);
            if weight != 0.0 {
                weights.row_mut(later).scaled_add(weight, &pivot_row);
                sources[later] += weight * sources[node];
            }
        }
    }
    for &node in free.iter().rev() {
        x[node] = sources[node] + weights.row(node).dot(&x);
    }
    x
}

/// Warshall's algorithm: whether any chain of entries leads from the row to the column.
pub(super) fn transitive_closure(mut matrix: Array2<bool>) -> Array2<bool> {
    for via in 0..matrix.nrows() {
        let onward = matrix.row(via).to_owned();
        for mut row in matrix.rows_mut().into_iter().filter(|row| row[via]) {
            row |= &onward;
        }
    }
    matrix
}
