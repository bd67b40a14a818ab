//! A laid-out chart: a list of shapes in CSS pixels, and the one routine that draws it.

use plotters::style::{FontDesc, FontFamily, FontStyle, FontTransform, RGBColor, ShapeStyle, TextStyle};
use plotters_backend::text_anchor::{HPos, Pos, VPos};
use plotters_backend::{BackendCoord, DrawingBackend, DrawingErrorKind};
use plotters_svg::SVGBackend;

use super::palette::{Colour, Palette, marker};

/// From the top left corner.
pub type Pixel = [f64; 2];

pub const FONT_SIZE: f64 = 12.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
    /// Centred and reading upwards.
    Upright,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Area {
        corners: Vec<Pixel>,
        colour: Colour,
    },
    Line {
        points: Vec<Pixel>,
        colour: Colour,
        width: f64,
    },
    /// Points too many to have shapes of their own.
    Dots {
        centres: Vec<Pixel>,
        radius: f64,
        colour: Colour,
    },
    Ring {
        centre: Pixel,
        radius: f64,
        colour: Colour,
        width: f64,
    },
    Label {
        at: Pixel,
        text: String,
        anchor: Anchor,
        colour: Colour,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub size: Pixel,
    pub palette: Palette,
    pub shapes: Vec<Shape>,
}

/// About how wide a label is. Laying out by estimate keeps charts free of the browser.
pub fn text_width(text: &str) -> f64 {
    text.chars().count() as f64 * FONT_SIZE * 0.56
}

/// The text, cut with an ellipsis if it is wider than `width`.
pub fn fitted(text: &str, width: f64) -> String {
    if text_width(text) <= width {
        return text.into();
    }
    text.chars().take(((width / text_width("x")) as usize).max(2) - 1).chain(['…']).collect()
}

pub fn rectangle([left, top]: Pixel, [right, bottom]: Pixel) -> Vec<Pixel> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

impl Figure {
    pub fn new(size: Pixel, palette: Palette) -> Figure {
        Figure { size, palette, shapes: Vec::new() }
    }

    pub fn area(&mut self, corners: Vec<Pixel>, colour: Colour) {
        self.shapes.push(Shape::Area { corners, colour });
    }

    pub fn line(&mut self, points: Vec<Pixel>, colour: Colour, width: f64) {
        self.shapes.push(Shape::Line { points, colour, width });
    }

    pub fn outline(&mut self, mut corners: Vec<Pixel>, colour: Colour, width: f64) {
        corners.extend(corners.first().copied());
        self.line(corners, colour, width);
    }

    pub fn dashes(&mut self, [from, to]: [Pixel; 2], colour: Colour, width: f64) {
        let dashes = ((to[0] - from[0]).hypot(to[1] - from[1]) / 9.0).clamp(1.0, 400.0).round();
        let along = |dash: f64| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * dash / dashes);
        for dash in 0..dashes as u32 {
            self.line(vec![along(f64::from(dash)), along(f64::from(dash) + 0.6)], colour, width);
        }
    }

    pub fn ring(&mut self, centre: Pixel, radius: f64, colour: Colour, width: f64) {
        self.shapes.push(Shape::Ring { centre, radius, colour, width });
    }

    pub fn disc(&mut self, centre: Pixel, radius: f64, colour: Colour) {
        self.ring(centre, radius / 2.0, colour, radius);
    }

    pub fn label(&mut self, at: Pixel, text: impl Into<String>, anchor: Anchor, colour: Colour) {
        self.shapes.push(Shape::Label { at, text: text.into(), anchor, colour });
    }

    pub fn marker(&mut self, [x, y]: Pixel, class: Option<usize>, radius: f64) {
        let corners = marker(class).iter().map(|[dx, dy]| [x + dx * radius, y + dy * radius]).collect();
        self.area(corners, self.palette.class(class));
    }

    /// Adds a key to the classes below the chart, for when it leaves the page.
    pub fn add_legend<'a>(&mut self, classes: impl Iterator<Item = &'a str>) {
        let mut at: Pixel = [14.0, self.size[1] + 12.0];
        for (class, name) in classes.enumerate() {
            let name = fitted(name, self.size[0] - 44.0);
            if at[0] + text_width(&name) + 16.0 > self.size[0] {
                at = [14.0, at[1] + 18.0];
            }
            self.marker(at, Some(class), 5.0);
            self.label([at[0] + 11.0, at[1]], &name, Anchor::Start, self.palette.ink);
            at[0] += text_width(&name) + 34.0;
        }
        self.size[1] = at[1] + 14.0;
    }

    /// Plotters works in whole units, so a figure is drawn `scale` times larger to keep its geometry exact.
    pub fn draw<B: DrawingBackend>(&self, backend: &mut B, scale: f64) -> Result<(), DrawingErrorKind<B::ErrorType>> {
        let whole =
            |pixel: &Pixel| -> BackendCoord { ((pixel[0] * scale).round() as i32, (pixel[1] * scale).round() as i32) };
        let rgb = |colour: &Colour| RGBColor(colour.0, colour.1, colour.2);
        let pen = |colour: &Colour, width: f64| {
            ShapeStyle::from(rgb(colour)).stroke_width((width * scale).round().max(1.0) as u32)
        };
        backend.draw_rect((0, 0), whole(&self.size), &pen(&self.palette.paper, 0.0), true)?;
        for shape in &self.shapes {
            match shape {
                Shape::Area { corners, colour } => {
                    backend.fill_polygon(corners.iter().map(whole), &pen(colour, 0.0))?
                }
                Shape::Line { points, colour, width } => {
                    backend.draw_path(points.iter().map(whole), &pen(colour, *width))?
                }
                Shape::Dots { centres, radius, colour } => {
                    for [x, y] in centres {
                        backend.draw_rect(
                            whole(&[x - radius, y - radius]),
                            whole(&[x + radius, y + radius]),
                            &pen(colour, 0.0),
                            true,
                        )?;
                    }
                }
                Shape::Ring { centre, radius, colour, width } => {
                    backend.draw_circle(whole(centre), (radius * scale).round() as u32, &pen(colour, *width), false)?;
                }
                Shape::Label { at, text, anchor, colour } => {
                    let (side, turn) = match anchor {
                        Anchor::Start => (HPos::Left, FontTransform::None),
                        Anchor::Middle => (HPos::Center, FontTransform::None),
                        Anchor::End => (HPos::Right, FontTransform::None),
                        Anchor::Upright => (HPos::Center, FontTransform::Rotate270),
                    };
                    let font =
                        FontDesc::new(FontFamily::SansSerif, FONT_SIZE * scale, FontStyle::Normal).transform(turn);
                    let colour = rgb(colour);
                    backend.draw_text(
                        text,
                        &TextStyle::from(font).color(&colour).pos(Pos::new(side, VPos::Center)),
                        whole(at),
                    )?;
                }
            }
        }
        backend.present()
    }

    pub fn to_svg(&self) -> String {
        const SCALE: f64 = 10.0;
        let [width, height] = self.size.map(f64::round);
        let mut svg = String::new();
        // Drawing into a string cannot fail.
        let _ =
            self.draw(&mut SVGBackend::with_string(&mut svg, ((width * SCALE) as u32, (height * SCALE) as u32)), SCALE);
        // The view box stays magnified; the picture itself gets its true size.
        let size = |scale: f64| format!(r#"width="{}" height="{}""#, width * scale, height * scale);
        svg.replacen(&size(SCALE), &size(1.0), 1)
    }
}
