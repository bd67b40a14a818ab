//! A chart on a canvas: crisp at any density, described in words, and ready to download.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use leptos::html::{Canvas, Div};
use leptos::prelude::*;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, MouseEvent, ResizeObserver};

use super::{Button, Live, group};
use crate::charts::figure::{Figure, Pixel};
use crate::charts::lines::Lines;
use crate::charts::palette::Palette;
use crate::platform::transfer;
use crate::text::{numbers, say};
use crate::ui::lab::Lab;
use crate::ui::parts;
use crate::ui::words::{fill, lang};

const EXPORT_SIZE: Pixel = [720.0, 480.0];

/// What a chart is drawn on.
#[derive(Clone, Copy)]
pub struct Sheet {
    pub size: Pixel,
    pub palette: Palette,
    /// It is leaving the page, and needs its own legend.
    pub export: bool,
}

#[derive(Clone, Copy)]
pub enum Pointer {
    Move(Pixel),
    Press(Pixel),
    Click(Pixel),
    /// The pointer has left, or is let go.
    Leave,
}

pub struct Chart {
    /// Ends the names of its files.
    pub name: &'static str,
    pub draw: Arc<dyn Fn(Sheet) -> Option<Figure> + Send + Sync>,
    /// What it shows, for those who cannot see it.
    pub describe: Live<String>,
    pub point: Arc<dyn Fn(Pointer, Sheet) + Send + Sync>,
}

/// An element's inner size, as it changes.
pub(super) fn observe_size(element: NodeRef<Div>) -> RwSignal<Pixel> {
    let size = RwSignal::new([0.0; 2]);
    Effect::new(move || {
        let Some(element) = element.get() else { return };
        let measured = element.clone();
        let measure = move || {
            let now = [f64::from(measured.client_width()), f64::from(measured.client_height())];
            size.try_maybe_update(|size| (std::mem::replace(size, now) != now, ()));
        };
        measure();
        let measure = Closure::<dyn Fn()>::new(measure);
        if let Ok(observer) = ResizeObserver::new(measure.as_ref().unchecked_ref()) {
            observer.observe(&element);
            let kept = send_wrapper::SendWrapper::new((observer, measure));
            on_cleanup(move || kept.0.disconnect());
        }
    });
    size
}

/// `density` is the canvas's pixels for each of the figure's.
fn paint(figure: &Figure, canvas: &HtmlCanvasElement, density: f64) {
    /// Plotters draws in whole units, so it draws this much larger on a canvas that shrinks it back.
    const FINENESS: f64 = 8.0;
    let [width, height] = figure.size.map(|length| (length * density).round() as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let Ok(Some(context)) = canvas.get_context("2d") else { return };
    let context: CanvasRenderingContext2d = context.unchecked_into();
    context.set_line_join("round");
    let _ = context.set_transform(density / FINENESS, 0.0, 0.0, density / FINENESS, 0.0, 0.0);
    CanvasBackend::with_canvas_object(canvas.clone()).map(|mut backend| figure.draw(&mut backend, FINENESS));
}

impl Chart {
    /// A chart that does not answer the pointer.
    pub fn still(
        name: &'static str,
        description: String,
        draw: impl Fn(Sheet) -> Option<Figure> + Send + Sync + 'static,
    ) -> Chart {
        Chart {
            name,
            draw: Arc::new(draw),
            describe: Arc::new(move || description.clone()),
            point: Arc::new(|_, _| ()),
        }
    }

    pub fn of_lines(name: &'static str, title: &str, lines: Lines) -> Chart {
        let ends = lines.series.iter().filter_map(|series| {
            Some(format!("{} {}", series.label, numbers::brief(series.points.last()?[1], lang())))
        });
        let description = fill(
            say::LINES_DESCRIPTION,
            &[&title, &lines.axes[1].title, &lines.axes[0].title, &ends.collect::<Vec<String>>().join("; ")],
        );
        Chart::still(name, description, move |sheet| Some(lines.figure(sheet.size, sheet.palette, lang())))
    }

    pub fn view(self, lab: Lab) -> AnyView {
        let Chart { name, draw, describe, point } = self;
        let (frame, canvas) = (NodeRef::<Div>::new(), NodeRef::<Canvas>::new());
        let size = observe_size(frame);
        let sheet = move || Sheet { size: size.try_get().unwrap_or_default(), palette: lab.palette(), export: false };
        let on_screen = draw.clone();
        Effect::new(move || {
            let Some(canvas) = canvas.get().filter(|_| size.get()[0] > 0.0) else { return };
            let figure = on_screen(sheet()).unwrap_or_else(|| Figure::new(size.get(), lab.palette()));
            paint(&figure, &canvas, window().device_pixel_ratio());
        });
        let at = |event: &MouseEvent| [f64::from(event.offset_x()), f64::from(event.offset_y())];
        let [on_move, on_press, on_release, on_click, on_leave] = std::array::from_fn(|_| point.clone());
        let download = |format: &'static str| {
            let draw = draw.clone();
            Button::named(format.to_ascii_uppercase())
                .title(fill(say::DOWNLOAD_AS, &[&format.to_ascii_uppercase()]))
                .class("small")
                .on(move || {
                    let figure = draw(Sheet { size: EXPORT_SIZE, palette: Palette::LIGHT, export: true });
                    figure.into_iter().for_each(|figure| {
                        lab.spawn(parts::save_chart(figure, format, lab.file_name(&format!("-{name}.{format}"))))
                    });
                })
        };
        view! {
            <div class=format!("chart {name}") node_ref=frame>
                <canvas node_ref=canvas role="img" aria-label=move || describe()
                    on:pointermove=move |event| on_move(Pointer::Move(at(&event)), sheet())
                    on:pointerdown=move |event| on_press(Pointer::Press(at(&event)), sheet())
                    on:pointerup=move |_| on_release(Pointer::Leave, sheet())
                    on:pointerleave=move |_| on_leave(Pointer::Leave, sheet())
                    on:click=move |event| on_click(Pointer::Click(at(&event)), sheet()) />
                {group("chart-files", vec![download("png"), download("svg")])}
            </div>
        }
        .into_any()
    }
}

pub fn save_chart(figure: &Figure, format: &str, file_name: String) {
    if format == "svg" {
        return transfer::download(&transfer::blob_of(figure.to_svg().as_bytes(), "image/svg+xml"), &file_name);
    }
    transfer::download(&transfer::blob_of(&png(figure), "image/png"), &file_name);
}

/// The figure at twice its size, so that it stays sharp in print.
pub fn png(figure: &Figure) -> Vec<u8> {
    let encoded = || {
        let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        paint(figure, &canvas, 2.0);
        STANDARD.decode(canvas.to_data_url().ok()?.rsplit(',').next()?).ok()
    };
    encoded().unwrap_or_default()
}
