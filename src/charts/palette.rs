//! Colours and marker shapes. A class has the same pair everywhere, and the shape alone tells it in greyscale.

use super::figure::Pixel;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour(pub u8, pub u8, pub u8);

impl Colour {
    const fn hex(rgb: u32) -> Colour {
        Colour((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// This colour with a share of another mixed in.
    pub fn mixed(self, other: Colour, share: f64) -> Colour {
        let mix = |own: u8, theirs: u8| (f64::from(own) + (f64::from(theirs) - f64::from(own)) * share).round() as u8;
        Colour(mix(self.0, other.0), mix(self.1, other.1), mix(self.2, other.2))
    }

    pub fn css(self) -> String {
        format!("rgb({} {} {})", self.0, self.1, self.2)
    }
}

/// Okabe and Ito's colour-blind-safe set, then some of Paul Tol's.
const CLASS_COLOURS: [u32; 12] = [
    0x0072b2, 0xe69f00, 0x009e73, 0xcc79a7, 0xd55e00, 0x56b4e9, 0x999933, 0x7a5cc6, 0x882255, 0x44aa99, 0x8c6d46,
    0x777777,
];

/// Seven shapes against twelve colours: no two of 64 classes look alike.
const SHAPES: usize = 7;

/// The page's style sheet has the same colours for its panels and text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub paper: Colour,
    pub ink: Colour,
    pub muted: Colour,
    pub rule: Colour,
    pub alarm: Colour,
    pub accent: Colour,
    /// The two ends of the scale for weights.
    pub plus: Colour,
    pub minus: Colour,
    dark: bool,
}

impl Palette {
    pub const LIGHT: Palette = Palette {
        paper: Colour::hex(0xffffff),
        ink: Colour::hex(0x1c2330),
        muted: Colour::hex(0x566073),
        rule: Colour::hex(0xdde1e8),
        alarm: Colour::hex(0xb3261e),
        accent: Colour::hex(0x2b4fc7),
        plus: Colour::hex(0xd97b12),
        minus: Colour::hex(0x6553c0),
        dark: false,
    };

    pub const DARK: Palette = Palette {
        paper: Colour::hex(0x1b202a),
        ink: Colour::hex(0xe8ebf1),
        muted: Colour::hex(0xa6afbf),
        rule: Colour::hex(0x353d4c),
        alarm: Colour::hex(0xff9a90),
        accent: Colour::hex(0x9db4ff),
        plus: Colour::hex(0xf7b977),
        minus: Colour::hex(0xa99df0),
        dark: true,
    };

    /// Rows with no class are grey.
    pub fn class(&self, class: Option<usize>) -> Colour {
        let Some(class) = class else { return self.muted };
        Colour::hex(CLASS_COLOURS[class % CLASS_COLOURS.len()]).mixed(self.ink, if self.dark { 0.25 } else { 0.0 })
    }

    /// The quiet tint of a class's region.
    pub fn region(&self, class: usize) -> Colour {
        self.paper.mixed(self.class(Some(class)), 0.2)
    }
}

/// A class's marker as a polygon of radius about 1 around the origin.
pub fn marker(class: Option<usize>) -> Vec<Pixel> {
    let around = |corners: usize, turn: f64, radii: [f64; 2]| -> Vec<Pixel> {
        let corner = |at: usize| {
            let (sin, cos) = (std::f64::consts::TAU * (at as f64 + turn) / corners as f64).sin_cos();
            [radii[at % 2] * sin, -radii[at % 2] * cos]
        };
        (0..corners).map(corner).collect()
    };
    let Some(class) = class else { return around(8, 0.0, [0.7; 2]) };
    match class % SHAPES {
        0 => around(14, 0.0, [1.0; 2]),
        1 => around(4, 0.5, [1.25; 2]),
        2 => around(3, 0.0, [1.35; 2]),
        3 => around(4, 0.0, [1.3; 2]),
        4 => around(3, 0.5, [1.35; 2]),
        5 => around(10, 0.0, [1.4, 0.65]),
        _ => around(8, 1.0, [1.5, 0.55]),
    }
}
