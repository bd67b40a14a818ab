//! Choosing what the view of many dimensions shows.

use crate::charts::space::Space;
use crate::engine::demons::order_by;
use crate::engine::geometry::scene::{Hyperplane, MOST_DIMENSIONS, Scene, Subspace};
use crate::engine::influence::influence;
use crate::text::{hyperplane, sums};
use crate::ui::prelude::*;

/// With this many classes or fewer, the boundaries that are not chosen are outlined too.
const FEW_CLASSES: usize = 3;

const MOST_LISTED: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Table,
    Cube,
    Sphere,
    Equation,
}

const SOURCES: [Source; 4] = [Source::Table, Source::Cube, Source::Sphere, Source::Equation];

#[derive(Clone, Copy)]
pub struct Scenes {
    lab: Lab,
    source: RwSignal<Source>,
    cube: RwSignal<usize>,
    equation: RwSignal<String>,
    /// The boundary: a class, and its rival or `None` for Y = 0.
    boundary: RwSignal<(usize, Option<usize>)>,
    /// Which point's path is drawn.
    traced: RwSignal<Option<usize>>,
    subspace: Memo<Same<Subspace>>,
}

impl Scenes {
    pub fn new(lab: Lab) -> Scenes {
        let lesson = lab.lesson();
        // The axes are chosen by the last matrix, so that they stay put while the scrubber moves.
        let inputs = Memo::new(move |_| {
            let (lesson, history) = (lesson.get(), lab.history());
            let basis = history.plane_basis(&lab.moment.read_untracked());
            let (examples, free) = (lesson.examples(), lesson.coding.free_inputs());
            let mut inputs =
                order_by(&influence(&basis.stage.matrix, &examples, &examples.sample(200))[..free], |influence| {
                    -influence
                });
            inputs.truncate(MOST_DIMENSIONS);
            inputs.sort_unstable();
            inputs
        });
        Scenes {
            lab,
            source: RwSignal::new(Source::Table),
            cube: RwSignal::new(4),
            equation: RwSignal::new("x + y + z + w = 0".into()),
            boundary: RwSignal::new((0, Some(1))),
            traced: RwSignal::new(Some(0)),
            subspace: Memo::new(move |_| Same(Arc::new(Subspace::new(&lesson.read().examples(), inputs.get())))),
        }
    }

    pub fn space(self) -> Space {
        let scene = match self.source.get() {
            Source::Table => return self.of_table(),
            Source::Cube => Scene::cube(self.cube.get()),
            Source::Sphere => Scene::sphere(),
            Source::Equation => {
                hyperplane::parse(&self.equation.read()).map_or_else(|_| Scene::cube(2), Scene::of_hyperplane)
            }
        };
        Space::new(scene, hyperplane::LETTERS.iter().map(char::to_string).collect())
    }

    fn of_table(self) -> Space {
        let (moment, subspace, (class, rival)) = (self.lab.moment.get(), self.subspace.get(), self.boundary.get());
        let classes = moment.matrix.classes();
        let others = (0..classes).flat_map(|b| (0..b).map(move |a| (a, Some(b)))).filter(|_| classes <= FEW_CLASSES);
        let chosen = [(class, rival)].into_iter().filter(|(class, rival)| *class < classes && *rival < Some(classes));
        // With products a boundary is curved, and is no hyperplane of this space.
        let boundaries = chosen.chain(others).filter(|_| !moment.lesson.coding.has_products());
        let hyperplanes: Vec<Hyperplane> =
            boundaries.map(|(class, rival)| subspace.boundary(&moment.matrix, class, rival)).collect();
        let names = subspace
            .inputs
            .iter()
            .map(|&input| labels::input(&moment.lesson, moment.lesson.coding.inputs[input], lang()));
        Space::new(subspace.scene(hyperplanes), names.collect())
    }

    /// The point whose path is drawn.
    pub fn path(self, space: &Space) -> Option<&[f64]> {
        Some(&space.scene.points.get(self.traced.get().filter(|_| self.source.get() == Source::Table)?)?.0)
    }

    pub fn controls(self) -> AnyView {
        let Scenes { lab, source, cube, equation, .. } = self;
        let picker =
            phrase_choice(say::SHOW, &[say::THIS_TABLE, say::CUBE, say::SPHERE, say::TYPED_PLANE], 0, move |at| {
                source.set(SOURCES[at])
            });
        let set_equation = move |typed: &str| {
            hyperplane::parse(typed).map_err(|part| {
                if part.is_empty() { tr(say::NO_VARIABLE).into() } else { fill(say::BAD_TERM, &[&part]) }
            })?;
            equation.set(typed.into());
            Ok(())
        };
        let details = move || match source.get_untracked() {
            Source::Table => live(move || self.table_controls()),
            Source::Cube => number_field(
                lab,
                say::DIMENSIONS,
                2.0..=7.0,
                move || cube.get() as f64,
                move |count| cube.set(count as usize),
            ),
            Source::Sphere => note(tr(say::SPHERE_HINT)),
            Source::Equation => vec![
                Field::new(say::EQUATION).bind(lab, move || equation.get(), set_equation),
                note(tr(say::EQUATION_HINT)),
            ]
            .into_any(),
        };
        group("form", vec![picker, remount(move || source.get() as u64, details)])
    }

    fn table_controls(self) -> AnyView {
        let (subspace, (class, rival)) = (self.subspace.get(), self.boundary.get());
        let lesson = self.lab.moment.read_untracked().lesson.clone();
        let (table, free) = (&lesson.table, lesson.coding.free_inputs());
        let rivals = table.classes.iter().enumerate().map(|(other, own)| {
            if other == class { format!("{} = 0", sums::demon_symbol(class)) } else { own.name.clone() }
        });
        let set_rival = move |other: usize| self.boundary.set((class, (other != class).then_some(other)));
        let rows = [tr(say::NONE).into()]
            .into_iter()
            .chain(subspace.rows.iter().take(MOST_LISTED).map(|&row| labels::row(table, row, lang())));
        group(
            "form",
            vec![
                class_choice(say::BOUNDARY_OF, table, class, move |class| {
                    self.boundary
                        .set((class, rival.map(|rival| if rival == class { usize::from(class == 0) } else { rival })))
                }),
                labelled(
                    tr(say::AGAINST),
                    choice(tr(say::AGAINST), rivals.collect(), rival.unwrap_or(class), set_rival),
                ),
                labelled(
                    tr(say::PATH_TO),
                    choice(tr(say::PATH_TO), rows.collect(), self.traced.get().map_or(0, |row| row + 1), move |at| {
                        self.traced.set(at.checked_sub(1))
                    }),
                ),
                when(free > MOST_DIMENSIONS, || note(fill(say::SOME_AXES, &[&MOST_DIMENSIONS, &free]))),
                when(subspace.rows.len() < table.rows.len(), || {
                    note(fill(say::SAMPLED, &[&subspace.rows.len(), &numbers::count(table.rows.len(), lang())]))
                }),
                when(lesson.coding.has_products(), || note(tr(say::CURVED_BOUNDARIES))),
            ],
        )
    }
}
