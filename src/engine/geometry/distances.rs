//! Distances between classes, and the flat map that keeps them best (classical scaling).

use nalgebra::DMatrix;

use crate::engine::demons::order_by;
use crate::engine::examples::Examples;
use crate::engine::plane::Place;

/// The sum of absolute differences. Between rows of yes and no, it counts the features that differ.
pub fn distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum()
}

/// Each class's mean example.
pub fn class_means(examples: &Examples) -> Vec<Vec<f64>> {
    let mut rows: Vec<Vec<usize>> = vec![Vec::new(); examples.classes];
    (0..examples.rows()).for_each(|row| examples.class(row).into_iter().for_each(|class| rows[class].push(row)));
    rows.iter().map(|rows| examples.mean(rows)).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub distances: Vec<Vec<f64>>,
    pub places: Vec<Place>,
    /// How many dimensions the points spread in.
    pub dimensions: usize,
    /// Whether that many dimensions keep the distances exactly. Some distances fit no Euclidean space.
    pub is_euclidean: bool,
}

impl Layout {
    pub fn of_vectors(vectors: &[Vec<f64>]) -> Layout {
        Layout::new(vectors.iter().map(|a| vectors.iter().map(|b| distance(a, b)).collect()).collect())
    }

    pub fn new(distances: Vec<Vec<f64>>) -> Layout {
        let count = distances.len();
        let mut layout = Layout { places: vec![[0.0; 2]; count], distances, dimensions: 0, is_euclidean: true };
        let unit = layout.distances.iter().flatten().copied().fold(0.0, f64::max);
        if unit == 0.0 {
            return layout;
        }
        let square = |a: usize, b: usize| (layout.distances[a][b] / unit).powi(2);
        let means: Vec<f64> =
            (0..count).map(|a| (0..count).map(|b| square(a, b)).sum::<f64>() / count as f64).collect();
        let mean = means.iter().sum::<f64>() / count as f64;
        let products = DMatrix::from_fn(count, count, |a, b| (means[a] + means[b] - square(a, b) - mean) / 2.0);
        let Some(eigen) = products.try_symmetric_eigen(f64::EPSILON, 10_000) else { return layout };
        let values = eigen.eigenvalues.as_slice();
        layout.dimensions = values.iter().filter(|&&value| value > 1e-9).count();
        layout.is_euclidean = values.iter().all(|&value| value > -1e-9);
        for (axis, at) in order_by(values, |value| -value).into_iter().take(layout.dimensions.min(2)).enumerate() {
            // An axis could point either way; fixing that keeps the map from flipping as training goes.
            let along = |point: usize| eigen.eigenvectors[(point, at)];
            let sign = (0..count).map(along).find(|value| value.abs() > 1e-6).map_or(1.0, |value| -value.signum());
            (0..count).for_each(|point| layout.places[point][axis] = sign * along(point) * values[at].sqrt() * unit);
        }
        layout
    }

    /// The place whose distances to the points are nearest to these radii, and the root mean square of what is left.
    pub fn locate(&self, radii: &[f64]) -> (Place, f64) {
        let count = radii.len() as f64;
        let gap = |place: Place, point: &Place| (place[0] - point[0]).hypot(place[1] - point[1]);
        let residual = |place: Place| {
            (self.places.iter().zip(radii).map(|(point, radius)| (gap(place, point) - radius).powi(2)).sum::<f64>()
                / count)
                .sqrt()
        };
        // Each round moves to the mean of the nearest points of all the circles, which never makes the fit worse.
        let improved = |place: Place, _| {
            let on_circle = |axis: usize, (point, radius): (&Place, &f64)| {
                point[axis] + radius * (place[axis] - point[axis]) / gap(place, point).max(1e-12)
            };
            [0, 1].map(|axis| self.places.iter().zip(radii).map(|circle| on_circle(axis, circle)).sum::<f64>() / count)
        };
        let reach = radii.iter().sum::<f64>() / count;
        let ends = [[0.3, 1.0], [0.3, -1.0], [1.0, 0.1], [-1.0, 0.1]]
            .map(|[u, v]: Place| (0..400).fold([u * reach, v * reach], improved));
        let best =
            ends.into_iter().fold(ends[0], |best, end| if residual(end) < residual(best) - 1e-9 { end } else { best });
        (best, residual(best))
    }
}
