//! The examples as points with an axis for each feature, all standardised, so that no feature counts for more
//! because of its units.

use wide::f32x4;

use crate::engine::cell::Cell;
use crate::engine::coding::Range;
use crate::engine::learners::neighbours::{BLOCK, Block, Blocks, Neighbours};
use crate::engine::table::{Kind, Table};

#[derive(Clone, Copy)]
pub struct Axis {
    pub feature: usize,
    pub scale: Range,
    /// Any two different values of a category are this far apart, squared; a number's have no such bound.
    widest: f32,
    /// An unknown number stands at the mean, and an unknown category is a value of its own.
    unknown: f64,
}

impl Axis {
    fn new(table: &Table, feature: usize) -> Axis {
        let cells = table.rows.iter().map(|row| row.cells[feature]);
        if table.features[feature].kind != Kind::Category {
            let scale = Range::standard(&cells.filter_map(Cell::known).collect::<Vec<f64>>());
            return Axis { feature, scale, widest: f32::INFINITY, unknown: scale.least };
        }
        let mut shares = vec![0.0; table.features[feature].values.len() + 1];
        cells.for_each(|cell| shares[cell.index().map_or(0, |value| value + 1)] += 1.0 / table.rows.len() as f64);
        // As with standardised numbers, the mean squared difference between two rows comes to 2.
        let widest = 2.0 / (1.0 - shares.iter().map(|share| share * share).sum::<f64>()).max(1e-6);
        Axis { feature, scale: Range { least: 0.0, span: 0.5 / widest.sqrt() }, widest: widest as f32, unknown: -1.0 }
    }

    fn coordinate(self, cells: &[Cell]) -> f32 {
        self.scale.scaled(cells[self.feature].known().unwrap_or(self.unknown)).clamp(-1e9, 1e9) as f32
    }

    /// What a distance of 1 along it is in the feature's own terms.
    pub fn unit(self) -> f64 {
        if self.widest.is_finite() { 1.0 / f64::from(self.widest).sqrt() } else { self.scale.span }
    }
}

pub struct Space {
    pub axes: Vec<Axis>,
    /// Each axis's coordinates.
    columns: Vec<Vec<f32>>,
    pub classes: Vec<usize>,
    pub class_count: usize,
}

/// The points along some of the axes.
pub struct Subspace {
    pub points: Blocks,
    widest: Vec<f32x4>,
}

impl Subspace {
    #[inline(always)]
    pub fn squared_distances(&self, probe: &[f32], block: &[Block]) -> Block {
        let mut sums: Block = [f32x4::ZERO; BLOCK / 4];
        for ((&value, coordinates), &widest) in probe.iter().zip(block).zip(&self.widest) {
            for (sum, &coordinate) in sums.iter_mut().zip(coordinates) {
                let gap = coordinate - f32x4::splat(value);
                *sum += (gap * gap).fast_min(widest);
            }
        }
        sums
    }
}

impl Space {
    /// Every row must have a class.
    pub fn new(table: &Table) -> Space {
        let axes: Vec<Axis> = table.used_features().map(|(feature, _)| Axis::new(table, feature)).collect();
        let columns =
            axes.iter().map(|axis| table.rows.iter().map(|row| axis.coordinate(&row.cells)).collect()).collect();
        let classes = (0..table.rows.len()).map(|row| table.class_of(row).unwrap_or(0)).collect();
        Space { axes, columns, classes, class_count: table.classes.len() }
    }

    pub fn along(&self, subset: &[usize]) -> Subspace {
        Subspace {
            points: Blocks::new(self.classes.len(), subset.len(), |point, at| self.columns[subset[at]][point]),
            widest: subset.iter().map(|&axis| f32x4::splat(self.axes[axis].widest)).collect(),
        }
    }

    /// How many examples have a nearest other example of another class.
    pub fn errors_left_out(&self, subset: &[usize]) -> usize {
        let (subspace, mut neighbours) = (self.along(subset), Neighbours::new(self.classes.len()));
        let mut probe = vec![0.0; subset.len()];
        for point in 0..self.classes.len() {
            probe.iter_mut().zip(subset).for_each(|(own, &axis)| *own = self.columns[axis][point]);
            neighbours.meet(point, &subspace.points, |block| subspace.squared_distances(&probe, block));
        }
        let is_wrong =
            |point: &usize| neighbours.of(*point).is_none_or(|other| self.classes[other] != self.classes[*point]);
        (0..self.classes.len()).filter(is_wrong).count()
    }

    /// The class of each object's nearest example.
    pub fn verdicts<'a>(&self, subset: &[usize], objects: impl Iterator<Item = &'a [Cell]>) -> Vec<Option<usize>> {
        let subspace = self.along(subset);
        let verdict = |cells: &[Cell]| {
            let probe: Vec<f32> = subset.iter().map(|&axis| self.axes[axis].coordinate(cells)).collect();
            Some(
                self.classes
                    [subspace.points.nearest(self.classes.len(), |block| subspace.squared_distances(&probe, block))?],
            )
        };
        objects.map(verdict).collect()
    }
}
