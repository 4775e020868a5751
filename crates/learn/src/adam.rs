//! Gradient descent by Adam (Kingma and Ba), with decoupled weight decay (Loshchilov and Hutter).

use crate::dense::LARGEST;

const WEIGHT_DECAY: f32 = 0.005;

/// One step for some weights, given the running means of their gradient and of its square. It zeroes the gradient.
#[inline(always)]
pub(crate) fn step(weights: &mut [f32], grads: &mut [f32], (means, squares): (&mut [f32], &mut [f32]), rate: f32) {
    for ((weight, grad), (mean, square)) in weights.iter_mut().zip(grads).zip(means.iter_mut().zip(squares)) {
        // The small terms avoid subnormal numbers, which are slow.
        *mean = 0.9 * *mean + 0.1 * *grad + 1e-20;
        *square = 0.99 * *square + 0.01 * *grad * *grad + 1e-12;
        *weight = (*weight - rate * (*mean / square.sqrt() + WEIGHT_DECAY * *weight)).clamp(-LARGEST, LARGEST);
        *grad = 0.0;
    }
}
