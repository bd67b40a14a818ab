//! The doors to the parts of the page that load on first use.
//!
//! The build cuts the page's code at the functions marked `wasm_split`: whatever is reachable only through them
//! goes into the part that they name. So nothing outside this file may call into those modules. Code that several
//! parts share becomes a file for each set of them, so the parts are kept few.

use std::pin::Pin;

use wasm_split_helpers::{SplitLoaderError, wasm_split};

use super::prelude::*;
use super::words::Complaint;
use super::{adviser, analysis, classroom, data, dialogs, examine, features, geometry, methods, robot, rules, theory};
use crate::charts::figure::Figure;
use crate::engine::table::Table;
use crate::engine::trace::Trace;
use crate::experiment::document::Document;
use crate::experiment::view::Tab;
use crate::jobs::compute::{ReadStored, Train, WriteTable};
use crate::jobs::files::Output;
use crate::platform::script::Arguments;

pub type Screen = fn(Lab) -> AnyView;

/// Work that a part does, to be awaited once the part is there.
pub type Task<T = ()> = Pin<Box<dyn Future<Output = Outcome<T>>>>;

impl From<SplitLoaderError> for Complaint {
    fn from(_: SplitLoaderError) -> Self {
        say::OFFLINE.into()
    }
}

/// A screen that appears once its code has come. If that fails, it says so and offers to try again.
pub fn deferred(lab: Lab, load: impl Fn() -> Task<Screen> + Send + Sync + 'static) -> AnyView {
    let (loaded, attempt): (RwSignal<Option<Outcome<Screen>>>, Trigger) = (RwSignal::new(None), Trigger::new());
    Effect::new(move || {
        attempt.track();
        let screen = untrack(&load);
        leptos::task::spawn_local(async move { drop(loaded.try_set(Some(screen.await))) });
    });
    remount(
        move || loaded.get().map_or(0, |screen| 1 + u64::from(screen.is_ok())),
        move || match loaded.get_untracked() {
            None => group("empty loading", vec![note(tr(say::OPENING))]),
            Some(Ok(screen)) => screen(lab),
            Some(Err(complaint)) => {
                group("empty", vec![note(complaint.0), Button::new(say::TRY_AGAIN).on(move || attempt.notify())])
            }
        },
    )
}

pub async fn tab(tab: Tab) -> Outcome<Screen> {
    match tab {
        Tab::Train => Ok(super::train::tab),
        Tab::Data | Tab::Examine | Tab::Theory => workbench_tab(tab).await,
        Tab::Diagnosis | Tab::StepStudy | Tab::Influence | Tab::Consultation | Tab::Merge => analysis_tab(tab).await,
        Tab::World | Tab::Regression | Tab::Space | Tab::Languages => geometry_tab(tab).await,
        Tab::Assignment | Tab::Exercise | Tab::Report | Tab::SetTask | Tab::Desk => classroom_tab(tab).await,
        Tab::Tree | Tab::Network | Tab::Cases | Tab::Clusters | Tab::Vector | Tab::Compare => methods_tab(tab).await,
        Tab::Compactness | Tab::Selection | Tab::Words | Tab::Knowledge => features_tab(tab).await,
        Tab::Robot => robot_tab().await,
        Tab::Adviser | Tab::Rules => adviser_tab(tab).await,
    }
}

#[wasm_split(workbench, fallible)]
fn workbench_tab(tab: Tab) -> Outcome<Screen> {
    Ok(match tab {
        Tab::Data => data::tab,
        Tab::Examine => examine::tab,
        _ => theory::tab,
    })
}

#[wasm_split(workbench, fallible)]
pub fn dialog() -> Outcome<Screen> {
    Ok(dialogs::content)
}

#[wasm_split(workbench, fallible)]
pub fn script_call(lab: Lab, name: &'static str, arguments: Arguments) -> Outcome<Task<wasm_bindgen::JsValue>> {
    Ok(Box::pin(lab.call(name, arguments)))
}

#[wasm_split(workbench, fallible)]
pub fn import_file(lab: Lab, file: web_sys::File) -> Outcome<Task> {
    Ok(Box::pin(lab.import_file(file)))
}

#[wasm_split(workbench, fallible)]
pub fn import_text(lab: Lab, text: String) -> Outcome<Task> {
    Ok(Box::pin(lab.import_text(text)))
}

#[wasm_split(workbench, fallible)]
pub fn download(lab: Lab, output: Output) -> Outcome<Task> {
    Ok(Box::pin(lab.download(output)))
}

#[wasm_split(workbench, fallible)]
pub fn save_chart(figure: Figure, format: &'static str, file_name: String) -> Outcome {
    super::widgets::save_chart(&figure, format, file_name);
    Ok(())
}

#[wasm_split(workbench, fallible)]
pub fn translate_preset(lab: Lab) -> Outcome<Task> {
    Ok(Box::pin(lab.translate_preset()))
}

#[wasm_split(workbench, fallible)]
pub fn train_in_worker(lab: Lab, job: Train) -> Outcome<Task<Trace>> {
    Ok(Box::pin(lab.work(job)))
}

#[wasm_split(workbench, fallible)]
pub fn write_large_table(lab: Lab, table: Arc<Table>) -> Outcome<Task<serde_bytes::ByteBuf>> {
    Ok(Box::pin(lab.work(WriteTable { table })))
}

#[wasm_split(workbench, fallible)]
pub fn read_large_table(lab: Lab, job: ReadStored) -> Outcome<Task<Document>> {
    Ok(Box::pin(async move { Ok(lab.work(job).await??) }))
}

#[wasm_split(analysis, fallible)]
fn analysis_tab(tab: Tab) -> Outcome<Screen> {
    Ok(match tab {
        Tab::Diagnosis => analysis::diagnosis::tab,
        Tab::StepStudy => analysis::study::tab,
        Tab::Influence => analysis::influence::tab,
        Tab::Consultation => analysis::consultation::tab,
        _ => analysis::merge::tab,
    })
}

#[wasm_split(analysis, fallible)]
pub fn brief_diagnosis() -> Outcome<Screen> {
    Ok(analysis::diagnosis::brief)
}

#[wasm_split(analysis, fallible)]
pub fn diagnose_for_script(lab: Lab) -> Outcome<Task<wasm_bindgen::JsValue>> {
    Ok(Box::pin(analysis::diagnosis::for_script(lab)))
}

#[wasm_split(analysis, fallible)]
fn geometry_tab(tab: Tab) -> Outcome<Screen> {
    Ok(match tab {
        Tab::World => geometry::world::tab,
        Tab::Regression => geometry::regression::tab,
        Tab::Space => geometry::space::tab,
        _ => geometry::languages::tab,
    })
}

#[wasm_split(methods, fallible)]
fn methods_tab(tab: Tab) -> Outcome<Screen> {
    Ok(match tab {
        Tab::Tree => methods::tree::tab,
        Tab::Network => methods::network::tab,
        Tab::Cases => methods::cases::tab,
        Tab::Clusters => methods::clusters::tab,
        Tab::Vector => methods::vector::tab,
        _ => methods::compare::tab,
    })
}

#[wasm_split(methods, fallible)]
pub fn methods_for_script(lab: Lab, name: &'static str, arguments: Arguments) -> Outcome<Task<wasm_bindgen::JsValue>> {
    Ok(Box::pin(methods::script::call(lab, name, arguments)))
}

#[wasm_split(methods, fallible)]
fn features_tab(tab: Tab) -> Outcome<Screen> {
    Ok(match tab {
        Tab::Compactness => features::compactness::tab,
        Tab::Selection => features::selection::tab,
        Tab::Words => features::words::tab,
        _ => features::knowledge::tab,
    })
}

#[wasm_split(methods, fallible)]
pub fn select_for_script(lab: Lab, arguments: Arguments) -> Outcome<Task<wasm_bindgen::JsValue>> {
    Ok(Box::pin(features::selection::for_script(lab, arguments)))
}

#[wasm_split(hybrids, fallible)]
fn robot_tab() -> Outcome<Screen> {
    Ok(robot::tab)
}

#[wasm_split(hybrids, fallible)]
pub fn robot_for_script(lab: Lab, arguments: Arguments) -> Outcome<Task<wasm_bindgen::JsValue>> {
    Ok(Box::pin(robot::for_script(lab, arguments)))
}

#[wasm_split(hybrids, fallible)]
fn adviser_tab(tab: Tab) -> Outcome<Screen> {
    Ok(if tab == Tab::Adviser { adviser::tab } else { rules::tab })
}

#[wasm_split(workbench, fallible)]
pub fn open_in_new_tab(lab: Lab) -> Outcome {
    // Where the work is too big for a link or pop-ups are denied, the Share dialog has the other ways out.
    if !lab
        .link()
        .is_ok_and(|link| window().open_with_url_and_target(&link, "_blank").is_ok_and(|opened| opened.is_some()))
    {
        lab.show(Dialog::Share);
    }
    Ok(())
}

#[wasm_split(classroom, fallible)]
fn classroom_tab(tab: Tab) -> Outcome<Screen> {
    Ok(match tab {
        Tab::Assignment => classroom::checklist::tab,
        Tab::Exercise => classroom::exercise::tab,
        Tab::Report => classroom::report::tab,
        Tab::SetTask => classroom::task::tab,
        _ => classroom::desk::tab,
    })
}

#[wasm_split(classroom, fallible)]
pub fn checklist_strip() -> Outcome<Screen> {
    Ok(classroom::checklist::strip)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Handout {
    Report,
    Scorm,
    Page,
}

#[wasm_split(classroom, fallible)]
pub fn handout(lab: Lab, handout: Handout) -> Outcome<Task<web_sys::Blob>> {
    Ok(match handout {
        Handout::Report => Box::pin(classroom::report::docx(lab, lang())),
        package => Box::pin(classroom::task::package(lab, package == Handout::Scorm)),
    })
}

#[wasm_split(classroom, fallible)]
pub fn start_packaged(lab: Lab, task: String) -> Outcome<Task> {
    Ok(Box::pin(classroom::lms::start(lab, task)))
}

#[wasm_split(classroom, fallible)]
pub fn check_hand_ins(lab: Lab, files: Vec<web_sys::File>) -> Outcome<Task> {
    Ok(Box::pin(classroom::desk::add_files(lab, files)))
}
