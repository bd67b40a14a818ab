//! A scene of many dimensions, as the camera sees it.

use super::distances::Labels;
use super::figure::{Figure, Pixel, Shape};
use super::palette::Palette;
use crate::engine::geometry::camera::project;
use crate::engine::geometry::scene::Scene;
use crate::engine::plane::Place;

/// Beyond this many points they are drawn as dots, not as their classes' shapes.
const MOST_MARKERS: usize = 400;

pub struct Space {
    pub scene: Scene,
    pub names: Vec<String>,
    /// The corners of each hyperplane's part in the box.
    sections: Vec<Vec<Vec<f64>>>,
}

/// Turns the camera's places into pixels, with the box's centre in the middle.
pub struct Screen {
    middle: Pixel,
    centre: Place,
    scale: f64,
}

impl Screen {
    pub fn pixel(&self, [u, v]: Place) -> Pixel {
        [self.middle[0] + (u - self.centre[0]) * self.scale, self.middle[1] - (v - self.centre[1]) * self.scale]
    }

    /// A shift in pixels as a shift on paper.
    pub fn shift(&self, from: Pixel, to: Pixel) -> Place {
        [(to[0] - from[0]) / self.scale, (from[1] - to[1]) / self.scale]
    }
}

impl Space {
    pub fn new(scene: Scene, names: Vec<String>) -> Space {
        Space { sections: scene.hyperplanes.iter().map(|hyperplane| scene.section(hyperplane)).collect(), scene, names }
    }

    /// The scale depends only on the axes' total length, which turning does not change, so the picture does not pulse.
    pub fn screen(&self, axes: &[Place], size: Pixel) -> Screen {
        let Scene { least, most, dimensions, .. } = self.scene;
        let reach =
            (axes.as_flattened().iter().map(|part| part * part).sum::<f64>() * dimensions as f64 / 2.0).sqrt().max(0.5);
        let scale = 1.08 * (size[0].min(size[1]) - 30.0) / ((most - least) * reach);
        Screen {
            middle: size.map(|length| length / 2.0),
            centre: project(axes, &vec![(least + most) / 2.0; dimensions]),
            scale,
        }
    }

    /// The end of each axis, by which it can be dragged.
    pub fn handles(&self, axes: &[Place], screen: &Screen) -> Vec<Pixel> {
        axes.iter().map(|axis| screen.pixel(axis.map(|part| part * self.scene.most))).collect()
    }

    /// `path` is the point to build up axis by axis. The first hyperplane is the chosen one.
    pub fn figure(&self, axes: &[Place], path: Option<&[f64]>, size: Pixel, palette: Palette) -> Figure {
        let (mut figure, screen, scene) = (Figure::new(size, palette), self.screen(axes, size), &self.scene);
        let pixel = |x: &Vec<f64>| screen.pixel(project(axes, x));
        for (index, section) in self.sections.iter().enumerate() {
            let outline = hull(section.iter().map(pixel).collect());
            if index == 0 {
                figure.area(outline.clone(), palette.paper.mixed(palette.muted, 0.13));
            }
            figure.outline(
                outline,
                palette.paper.mixed(palette.ink, if index == 0 { 0.9 } else { 0.3 }),
                if index == 0 { 1.6 } else { 1.0 },
            );
        }
        scene.edges.iter().for_each(|edge| {
            figure.line(edge.iter().map(pixel).collect(), palette.paper.mixed(palette.muted, 0.6), 1.0)
        });
        let mut dots: Vec<Vec<Pixel>> = Vec::new();
        for (x, class) in &scene.points {
            if scene.points.len() <= MOST_MARKERS {
                figure.marker(pixel(x), *class, if scene.points.len() <= 40 { 6.0 } else { 3.5 });
                continue;
            }
            let group = class.map_or(0, |class| class + 1);
            dots.resize(dots.len().max(group + 1), Vec::new());
            dots[group].push(pixel(x));
        }
        for (group, centres) in dots.into_iter().enumerate() {
            figure.shapes.push(Shape::Dots {
                centres,
                radius: if group == 0 { 0.8 } else { 1.3 },
                colour: palette.class(group.checked_sub(1)),
            });
        }
        figure.shapes.push(Shape::Dots {
            centres: scene.marked.iter().map(pixel).collect(),
            radius: 1.3,
            colour: palette.alarm,
        });

        let mut labels = Labels::default();
        for (handle, name) in self.handles(axes, &screen).into_iter().zip(&self.names) {
            figure.line(vec![screen.pixel([0.0; 2]), handle], palette.muted, 1.3);
            figure.disc(handle, 5.5, palette.paper);
            figure.ring(handle, 5.5, palette.ink, 1.6);
            labels.add(&mut figure, handle, name);
        }
        if let Some(x) = path {
            let corners: Vec<Pixel> = (0..=axes.len()).map(|count| screen.pixel(project(&axes[..count], x))).collect();
            corners.windows(2).for_each(|leg| figure.dashes([leg[0], leg[1]], palette.ink, 2.0));
            corners.iter().for_each(|&corner| figure.disc(corner, 2.5, palette.ink));
            figure.ring(corners[axes.len()], 9.0, palette.ink, 2.0);
        }
        figure
    }
}

/// The convex hull, by Andrew's monotone chain.
fn hull(mut points: Vec<Pixel>) -> Vec<Pixel> {
    points.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
    let chain = |points: &mut dyn Iterator<Item = &Pixel>| {
        let mut chain: Vec<Pixel> = Vec::new();
        for &next in points {
            while matches!(chain[..], [.., a, b] if (b[0] - a[0]) * (next[1] - a[1]) <= (b[1] - a[1]) * (next[0] - a[0]))
            {
                chain.pop();
            }
            chain.push(next);
        }
        chain
    };
    [chain(&mut points.iter()), chain(&mut points.iter().rev())].concat()
}
