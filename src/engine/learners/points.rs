//! Rows as dense points in single precision, for the methods that measure distances.

use serde::{Deserialize, Serialize};
use wide::f32x4;

use crate::engine::examples::Examples;

/// Each point is padded with zeros to whole groups of four.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    pub dimensions: usize,
    groups: usize,
    #[serde(with = "in_bulk")]
    values: Vec<f32x4>,
}

impl Points {
    /// The first `dimensions` inputs of these rows.
    pub fn of(examples: &Examples, rows: &[usize], dimensions: usize) -> Points {
        let groups = dimensions.div_ceil(4).max(1);
        let mut points = Points { dimensions, groups, values: vec![f32x4::ZERO; rows.len() * groups] };
        for (&row, point) in rows.iter().zip(points.values.chunks_exact_mut(points.groups)) {
            let point: &mut [f32] = bytemuck::cast_slice_mut(point);
            for term in examples.vector(row).terms.iter().filter(|term| (term.input as usize) < dimensions) {
                point[term.input as usize] = narrowed(term.value);
            }
        }
        points
    }

    pub fn count(&self) -> usize {
        self.values.len() / self.groups
    }

    #[inline]
    pub fn point(&self, index: usize) -> &[f32x4] {
        &self.values[index * self.groups..][..self.groups]
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = &[f32x4]> {
        self.values.chunks_exact(self.groups)
    }

    pub fn coordinates(&self, index: usize) -> &[f32] {
        &bytemuck::cast_slice(self.point(index))[..self.dimensions]
    }

    pub fn widened(&self, index: usize) -> Vec<f64> {
        self.coordinates(index).iter().copied().map(f64::from).collect()
    }
}

/// Bounded, so that a square cannot overflow.
fn narrowed(value: f64) -> f32 {
    value.clamp(-1e15, 1e15) as f32
}

/// Adds the lanes in a fixed order, which the library's own sum does not promise across machines.
#[inline]
pub fn total(lanes: f32x4) -> f32 {
    let [a, b, c, d] = lanes.to_array();
    (a + b) + (c + d)
}

#[inline]
pub fn squared_distance(a: &[f32x4], b: &[f32x4]) -> f32 {
    total(a.iter().zip(b).fold(f32x4::ZERO, |sum, (a, b)| sum + (*a - *b) * (*a - *b)))
}

/// Lanes cross to and from a worker as one block of bytes.
pub mod in_bulk {
    use serde::{Deserialize, Deserializer, Serializer};
    use wide::f32x4;

    pub fn serialize<S: Serializer>(lanes: &[f32x4], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(bytemuck::cast_slice(lanes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<f32x4>, D::Error> {
        Ok(bytemuck::pod_collect_to_vec(<&[u8]>::deserialize(deserializer)?))
    }
}
