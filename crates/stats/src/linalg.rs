//! Small dense matrices, with the same rounding on every machine. ndarray's own product picks its kernel by CPU.

use ndarray::{Array1, Array2, ArrayView1, Axis};

/// Adds `scale` times the outer product of a vector with itself.
pub fn add_outer_square(matrix: &mut Array2<f64>, scale: f64, vector: ArrayView1<'_, f64>) {
    for (mut row, &factor) in matrix.rows_mut().into_iter().zip(vector) {
        if factor != 0.0 {
            row.scaled_add(scale * factor, &vector);
        }
    }
}

/// The dot product, summed from the left, as far as the shorter goes.
pub fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

/// The lower triangular factor `L` of a covariance matrix `L Lᵀ`, built up a variable at a time.
#[derive(Clone, Debug, Default)]
pub struct Cholesky {
    rows: Vec<Vec<f64>>,
}

impl Cholesky {
    /// Adds a variable, given its covariances with the earlier ones and its variance. `noise` is a further variance
    /// that it shares with none. It must be positive if the others could explain all of `variance`.
    pub fn push(&mut self, covariances: impl IntoIterator<Item = f64>, variance: f64, noise: f64) {
        let mut row = self.forward_substitute(covariances);
        row.push(((variance - dot(&row, &row)).max(0.0) + noise).sqrt());
        self.rows.push(row);
    }

    /// Solves `L x = values`.
    pub fn forward_substitute(&self, values: impl IntoIterator<Item = f64>) -> Vec<f64> {
        let mut solved = Vec::with_capacity(self.rows.len() + 1);
        for (row, value) in self.rows.iter().zip(values) {
            solved.push((value - dot(row, &solved)) / row[solved.len()]);
        }
        solved
    }

    /// Solves `Lᵀ x = values`.
    ///
    /// # Panics
    /// If there are fewer values than variables.
    pub fn back_substitute(&self, mut values: Vec<f64>) -> Vec<f64> {
        for (index, row) in self.rows.iter().enumerate().rev() {
            values[index] /= row[index];
            (0..index).for_each(|earlier| values[earlier] -= row[earlier] * values[index]);
        }
        values
    }

    /// The logarithm of the determinant of `L Lᵀ`.
    pub fn log_determinant(&self) -> f64 {
        self.rows.iter().enumerate().map(|(index, row)| 2.0 * libm::log(row[index])).sum()
    }
}

/// A symmetric matrix, as its eigenvalues and eigenvectors.
#[derive(Clone, Debug)]
pub struct Eigen {
    /// The eigenvalues. Changing them changes the matrix.
    pub values: Array1<f64>,
    /// One in each row.
    vectors: Array2<f64>,
}

impl Eigen {
    /// By Jacobi's method: plane rotations, each of which clears one entry off the diagonal.
    pub fn of(mut matrix: Array2<f64>) -> Self {
        let size = matrix.nrows();
        let mut vectors = Array2::eye(size);
        for _sweep in 0..50 {
            let mut is_diagonal = true;
            for (p, q) in (0..size).flat_map(|q| (0..q).map(move |p| (p, q))) {
                let (corner, first, second) = (matrix[[p, q]], matrix[[p, p]], matrix[[q, q]]);
                if corner.abs() > 1e-14 * (first.abs() + second.abs()) {
                    is_diagonal = false;
                    let rotation = libm::sincos(libm::atan(2.0 * corner / (second - first)) / 2.0);
                    rotate(&mut matrix, Axis(0), (p, q), rotation);
                    rotate(&mut matrix, Axis(1), (p, q), rotation);
                    rotate(&mut vectors, Axis(0), (p, q), rotation);
                }
            }
            if is_diagonal {
                break;
            }
        }
        Self { values: matrix.diag().to_owned(), vectors }
    }

    /// Multiplies a vector by a function of the matrix, such as its square root or its inverse.
    pub fn apply(&self, function: impl Fn(f64) -> f64, vector: &Array1<f64>) -> Array1<f64> {
        let mut result = Array1::zeros(vector.len());
        for (axis, &value) in self.vectors.rows().into_iter().zip(&self.values) {
            result.scaled_add(function(value) * (&axis * vector).sum(), &axis);
        }
        result
    }

    /// Puts the matrix together again.
    pub fn matrix(&self) -> Array2<f64> {
        let mut matrix = Array2::zeros(self.vectors.dim());
        for (axis, &value) in self.vectors.rows().into_iter().zip(&self.values) {
            add_outer_square(&mut matrix, value, axis);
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

/// Solves `Σⱼ weights[i, j] (x[i] − x[j]) = sources[i]` for each `free` node `i`. The others keep their value in `x`,
/// and every free node must be joined to one of them.
///
/// This is Gaussian elimination with each pivot summed from its row, so that no weight is lost to cancellation.
pub(crate) fn solve_laplacian(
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
pub(crate) fn transitive_closure(mut matrix: Array2<bool>) -> Array2<bool> {
    for via in 0..matrix.nrows() {
        let onward = matrix.row(via).to_owned();
        for mut row in matrix.rows_mut().into_iter().filter(|row| row[via]) {
            row |= &onward;
        }
    }
    matrix
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    fn matrix() -> Array2<f64> {
        array![[4.0, 1.0, -2.0], [1.0, 4.0, 0.5], [-2.0, 0.5, 9.0]]
    }

    #[test]
    fn an_eigendecomposition_rebuilds_and_inverts_its_matrix() {
        let eigen = Eigen::of(matrix());
        assert!((eigen.matrix() - matrix()).iter().all(|error| error.abs() < 1e-12));
        let solved = eigen.apply(|value| 1.0 / value, &matrix().row(0).to_owned());
        assert!((solved - array![1.0, 0.0, 0.0]).iter().all(|error| error.abs() < 1e-12));
    }

    #[test]
    fn a_cholesky_factor_inverts_its_matrix_and_knows_its_determinant() {
        let mut factor = Cholesky::default();
        for (index, row) in matrix().rows().into_iter().enumerate() {
            factor.push(row.to_vec(), row[index] - 1.0, 1.0);
        }
        let solved = factor.back_substitute(factor.forward_substitute(matrix().row(1).to_vec()));
        assert!((Array1::from(solved) - array![0.0, 1.0, 0.0]).iter().all(|error| error.abs() < 1e-12));
        assert!((libm::exp(factor.log_determinant()) - 116.0).abs() < 1e-9);
    }
}
