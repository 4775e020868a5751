//! Symmetric matrices, without ndarray's matrix product: that picks its kernel by CPU, and so its rounding.

use ndarray::{Array1, Array2, ArrayView1, Axis};

/// Adds `scale` times the outer square of a vector.
pub(super) fn add_square(matrix: &mut Array2<f64>, scale: f64, vector: ArrayView1<'_, f64>) {
    for (mut row, factor) in matrix.rows_mut().into_iter().zip(vector) {
        row.scaled_add(scale * factor, &vector);
    }
}

/// A symmetric matrix, as its eigenvalues and eigenvectors.
pub(super) struct Eigen {
    pub(super) values: Array1<f64>,
    /// One in each row.
    vectors: Array2<f64>,
}

impl Eigen {
    /// By Jacobi's method: plane rotations, each of which clears one entry off the diagonal.
    pub(super) fn of(mut matrix: Array2<f64>) -> Self {
        let size = matrix.nrows();
        let mut vectors = Array2::eye(size);
        for _sweep in 0..50 {
            let mut settled = true;
            for (p, q) in (0..size).flat_map(|q| (0..q).map(move |p| (p, q))) {
                let (corner, first, second) = (matrix[[p, q]], matrix[[p, p]], matrix[[q, q]]);
                if corner.abs() > 1e-14 * (first.abs() + second.abs()) {
                    settled = false;
                    let turn = libm::sincos(libm::atan(2.0 * corner / (second - first)) / 2.0);
                    rotate(&mut matrix, Axis(0), (p, q), turn);
                    rotate(&mut matrix, Axis(1), (p, q), turn);
                    rotate(&mut vectors, Axis(0), (p, q), turn);
                }
            }
            if settled {
                break;
            }
        }
        Self { values: matrix.diag().to_owned(), vectors }
    }

    /// Multiplies a vector by a function of the matrix, such as its square root or its inverse.
    pub(super) fn apply(&self, function: impl Fn(f64) -> f64, vector: &Array1<f64>) -> Array1<f64> {
        let mut result = Array1::zeros(vector.len());
        for (axis, &value) in self.vectors.rows().into_iter().zip(&self.values) {
            result.scaled_add(function(value) * (&axis * vector).sum(), &axis);
        }
        result
    }

    /// Puts the matrix together again.
    pub(super) fn matrix(&self) -> Array2<f64> {
        let mut matrix = Array2::zeros(self.vectors.dim());
        for (axis, &value) in self.vectors.rows().into_iter().zip(&self.values) {
            add_square(&mut matrix, value, axis);
        }
        matrix
    }
}

/// Turns two rows, or two columns, into each other.
fn rotate(matrix: &mut Array2<f64>, axis: Axis, (p, q): (usize, usize), (sin, cos): (f64, f64)) {
    for mut lane in matrix.lanes_mut(axis) {
        (lane[p], lane[q]) = (cos * lane[p] - sin * lane[q], sin * lane[p] + cos * lane[q]);
    }
}
