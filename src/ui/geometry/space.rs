//! The view of many dimensions: dragging axes, turning, touring, and seeing a hyperplane edge-on.

use super::space_scenes::Scenes;
use crate::charts::figure::Pixel;
use crate::charts::space::Space;
use crate::engine::geometry::camera::{Camera, Turn};
use crate::platform::browser;
use crate::ui::prelude::*;
use crate::ui::train::{controls, untrainable};

const EDGE_ON_MS: f64 = 1_600.0;

/// Radians a second.
const TOUR_SPEED: f64 = 0.22;

/// How near, in pixels, a press must be to an axis's end to take hold of it.
const REACH: f64 = 18.0;

#[derive(Clone)]
enum Motion {
    Tour,
    EdgeOn { from: Camera, normal: Vec<f64>, began: f64 },
}

#[derive(Clone, Copy)]
struct Viewer {
    space: Memo<Same<Space>>,
    moved: RwSignal<Option<Camera>>,
    motion: RwSignal<Option<Motion>>,
    /// The axis held, if any, and where the pointer last was.
    grip: StoredValue<Option<(Option<usize>, Pixel)>>,
}

impl Viewer {
    fn camera(self) -> Camera {
        let dimensions = self.space.read().scene.dimensions;
        self.moved.get().filter(|camera| camera.dimensions() == dimensions).unwrap_or_else(|| Camera::new(dimensions))
    }

    fn change(self, change: impl FnOnce(&mut Camera)) {
        let mut camera = untrack(|| self.camera());
        change(&mut camera);
        self.moved.set(Some(camera));
    }

    fn start(self, motion: Motion) {
        if self.motion.try_update(|own| own.replace(motion).is_none()) == Some(true) {
            self.animate(browser::now());
        }
    }

    fn animate(self, before: f64) {
        request_animation_frame(move || {
            let (now, Some(motion)) = (browser::now(), self.motion.try_get_untracked().flatten()) else { return };
            match motion {
                // Turns of unlike speeds never bring the same view back.
                Motion::Tour => self.change(|camera| {
                    let (count, angle) = (camera.dimensions(), TOUR_SPEED * (now - before).min(100.0) / 1000.0);
                    (1..count).for_each(|axis| {
                        camera.turn(Turn {
                            axes: [(axis + 1) % 2 * usize::from(axis > 1), axis],
                            angle: angle / (axis as f64).sqrt(),
                        })
                    });
                }),
                Motion::EdgeOn { from, normal, began } => {
                    let share = if browser::prefers_stillness() { 1.0 } else { ((now - began) / EDGE_ON_MS).min(1.0) };
                    self.moved.set(Some(from.towards_edge_on(&normal, share * share * (3.0 - 2.0 * share))));
                    if share == 1.0 {
                        return self.motion.set(None);
                    }
                }
            }
            self.animate(now);
        });
    }

    fn point(self, pointer: Pointer, sheet: Sheet) {
        let (Some(space), Some(grip)) = (self.space.try_get_untracked(), self.grip.try_get_value()) else { return };
        let axes = untrack(|| self.camera()).axes();
        let screen = space.screen(&axes, sheet.size);
        match (pointer, grip) {
            (Pointer::Press([x, y]), _) => {
                let held = space
                    .handles(&axes, &screen)
                    .iter()
                    .position(|handle| (handle[0] - x).hypot(handle[1] - y) < REACH);
                self.motion.set(None);
                self.grip.set_value(Some((held, [x, y])));
            }
            (Pointer::Move(pixel), Some((held, last))) => {
                let [right, up] = screen.shift(last, pixel).map(|shift| shift / space.scene.most);
                self.grip.set_value(Some((held, pixel)));
                self.change(|camera| match (held.filter(|&axis| axis < axes.len()), axes.len()) {
                    (Some(axis), _) => camera.drag(axis, [axes[axis][0] + right, axes[axis][1] + up]),
                    (None, count @ 3..) => [([0, 2], right), ([1, count - 1], up)]
                        .into_iter()
                        .for_each(|(axes, angle)| camera.turn(Turn { axes, angle })),
                    (None, _) => {}
                });
            }
            (Pointer::Leave | Pointer::Click(_), _) => self.grip.set_value(None),
            (Pointer::Move(_), None) => {}
        }
    }

    fn controls(self) -> AnyView {
        let (plane, angle): (RwSignal<[usize; 2]>, RwSignal<f64>) = (RwSignal::new([0, 1]), RwSignal::new(0.0));
        let names = Memo::new(move |_| self.space.read().names[..self.space.read().scene.dimensions].to_vec());
        let axis = move |side: usize, label| {
            let choose = move |axis: usize| {
                plane.update(|plane| plane[side] = axis);
                angle.set(0.0);
            };
            live(move || labelled(tr(label), choice(tr(label), names.get(), plane.get()[side], choose)))
        };
        let turn_to = move |degrees: f64| {
            let (axes, by) = (plane.get_untracked(), degrees - angle.get_untracked());
            self.motion.set(None);
            angle.set(degrees);
            if axes[0] != axes[1] && axes.iter().all(|&axis| axis < names.read_untracked().len()) {
                self.change(|camera| camera.turn(Turn { axes, angle: by.to_radians() }));
            }
        };
        let normal = move || {
            self.space
                .read()
                .scene
                .hyperplanes
                .first()
                .map(|own| own.normal.clone())
                .filter(|normal| normal.iter().any(|part| *part != 0.0))
        };
        let edge_on = move || {
            if let Some(normal) = normal() {
                self.start(Motion::EdgeOn { from: self.camera(), normal, began: browser::now() });
            }
        };
        let is_touring = Memo::new(move |_| matches!(*self.motion.read(), Some(Motion::Tour)));
        let tour = move || {
            let toggle =
                move || if is_touring.get_untracked() { self.motion.set(None) } else { self.start(Motion::Tour) };
            Button::new(if is_touring.get() { say::STOP_TOUR } else { say::TOUR }).on(toggle)
        };
        let restore = move || {
            self.motion.set(None);
            self.moved.set(None);
            angle.set(0.0);
        };
        group(
            "form",
            vec![
                group(
                    "actions",
                    vec![
                        Button::new(say::EDGE_ON).class("primary").enabled(move || normal().is_some()).on(edge_on),
                        live(tour),
                        Button::new(say::FIRST_VIEW).on(restore),
                    ],
                ),
                axis(0, say::TURN_FROM),
                axis(1, say::TURN_TOWARDS),
                slider(say::TURN, [-360, 360], Arc::new(move || angle.get()), Arc::new(turn_to)),
                live(move || note(format!("{}°. {}", numbers::exact(angle.get(), lang()), tr(say::DRAG_HINT)))),
            ],
        )
    }
}

pub fn tab(lab: Lab) -> AnyView {
    untrainable(lab, move || {
        let scenes = Scenes::new(lab);
        let space = Memo::new(move |_| Same(Arc::new(scenes.space())));
        let viewer =
            Viewer { space, moved: RwSignal::new(None), motion: RwSignal::new(None), grip: StoredValue::new(None) };
        let draw = move |sheet: Sheet| {
            let space = space.get();
            Some(space.figure(&viewer.camera().axes(), scenes.path(&space), sheet.size, sheet.palette))
        };
        let describe = move || {
            space.with(|space| {
                fill(
                    say::SPACE_DESCRIPTION,
                    &[&space.names[..space.scene.dimensions].join(", "), &space.scene.points.len()],
                )
            })
        };
        let chart = Chart {
            name: "space",
            draw: Arc::new(draw),
            describe: Arc::new(describe),
            point: Arc::new(move |pointer, sheet| viewer.point(pointer, sheet)),
        };
        let cards = vec![
            card(say::MANY_DIMENSIONS, vec![chart.view(lab)]),
            card(say::VIEW, vec![scenes.controls(), viewer.controls()]),
        ];
        page(lab, say::SPACE_INTRO, &["iris"], vec![controls::bar(lab), group("split narrow", cards)])
    })
}
