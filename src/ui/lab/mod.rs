//! The open experiment as signals, and everything that can be done to it. Buttons and scripts both come here.

mod commands;
mod exporting;
mod importing;
mod opening;
mod saving;
pub mod script;
mod status;

use std::ops::Deref;
use std::sync::Arc;

use leptos::prelude::*;

pub use opening::preset_document;
pub use saving::SaveState;
pub use status::{Busy, Notice};

use super::words::{self, Complaint, tr};
use crate::charts::palette::Palette;
use crate::engine::settings::Settings;
use crate::engine::table::{Id, Table};
use crate::experiment::history::History;
use crate::experiment::log::Log;
use crate::experiment::moment::Moment;
use crate::experiment::sections::{self, Section};
use crate::experiment::session::Session;
use crate::experiment::stage::Lesson;
use crate::experiment::view::{Tab, View};
use crate::files::reading::{Choices, Preview, Source};
use crate::platform::workers::Ticket;
use crate::platform::{browser, store};
use crate::text::{Lang, Phrase, say};
use crate::ui::shell::navigation;

pub type Outcome<T = ()> = Result<T, Complaint>;

/// A shared value that counts as changed only when it is another one, which is quick to tell for a large table.
pub struct Same<T>(pub Arc<T>);

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Same(self.0.clone())
    }
}

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Library,
    Share,
    Export,
    Settings,
    Import,
    Feature(Id),
}

/// A file waiting for the user to accept how it was read.
#[derive(Clone)]
pub struct Import {
    pub source: Arc<Source>,
    pub choices: Choices,
    pub preview: Arc<Preview>,
}

pub struct State {
    pub session: RwSignal<Session>,
    pub view: RwSignal<View>,
    /// The table and settings as they are now, wherever the scrubber is.
    pub table: Memo<Same<Table>>,
    pub settings: Memo<Settings>,
    pub moment: Memo<Arc<Moment>>,
    pub log: Memo<Same<Log>>,
    /// Counts the experiments opened, from 0 before the first.
    pub opened: RwSignal<u32>,
    pub lang: RwSignal<Lang>,
    pub dark: RwSignal<bool>,
    pub playing: RwSignal<bool>,
    /// The index of Play's speed.
    pub speed: RwSignal<usize>,
    /// The input and the class of the weight under the pointer.
    pub lit: RwSignal<Option<(usize, usize)>>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub import: RwSignal<Option<Import>>,
    pub notice: RwSignal<Option<Notice>>,
    pub busy: RwSignal<Option<Busy>>,
    pub saved: RwSignal<SaveState>,
    /// Fires when the list of stored experiments changes.
    pub library: Trigger,
    /// The job that the open experiment is waiting for.
    ticket: StoredValue<Ticket, LocalStorage>,
    slot: StoredValue<saving::Slot, LocalStorage>,
}

/// A handle small enough for every closure to keep a copy. The state lasts as long as the page.
#[derive(Clone, Copy)]
pub struct Lab(&'static State);

impl Deref for Lab {
    type Target = State;

    fn deref(&self) -> &State {
        self.0
    }
}

impl Lab {
    pub fn new() -> Lab {
        let lang = store::get("lang").and_then(|tag| Lang::from_tag(&tag)).unwrap_or_else(browser::preferred_lang);
        words::speak(lang);
        let dark = store::get("theme")
            .map_or(browser::dark_scheme().is_some_and(|scheme| scheme.matches()), |theme| theme == "dark");
        let (session, view) = (RwSignal::new(Session::default()), RwSignal::new(View::default()));
        let last = Memo::new(move |_| session.read().history().chapters().last().cloned().map(Same));
        let history = move || {
            // Depending on the last chapter alone spares a recomputation when only the name or the examinations change.
            last.with(|_| ());
            session.read_untracked().history().clone()
        };
        let position = Memo::new(move |_| view.read().position);
        Lab(Box::leak(Box::new(State {
            session,
            view,
            table: Memo::new(move |_| Same(history().table().clone())),
            settings: Memo::new(move |_| history().stage().settings),
            moment: Memo::new(move |_| Arc::new(history().moment(position.get().unwrap_or(u32::MAX)))),
            log: Memo::new(move |_| Same(Arc::new(Log::new(&history())))),
            opened: RwSignal::new(0),
            lang: RwSignal::new(lang),
            dark: RwSignal::new(dark),
            playing: RwSignal::new(false),
            speed: RwSignal::new(1),
            lit: RwSignal::new(None),
            dialog: RwSignal::new(None),
            import: RwSignal::new(None),
            notice: RwSignal::new(None),
            busy: RwSignal::new(None),
            saved: RwSignal::new(SaveState::Saved),
            library: Trigger::new(),
            ticket: StoredValue::new_local(Ticket::default()),
            slot: StoredValue::new_local(saving::Slot::default()),
        })))
    }

    pub fn history(self) -> History {
        self.session.read().history().clone()
    }

    /// The scrubber's last position.
    pub fn end(self) -> u32 {
        self.session.read().history().end()
    }

    pub fn palette(self) -> Palette {
        if self.dark.get() { Palette::DARK } else { Palette::LIGHT }
    }

    /// A part of the view, for what should not be redrawn whenever any other part changes.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(self, part: fn(&View) -> T) -> Memo<T> {
        Memo::new(move |_| part(&self.view.read()))
    }

    /// What a view keeps in the experiment.
    pub fn section<S: Section>(self) -> Memo<S> {
        let text = self.section_text(S::KEY);
        Memo::new(move |_| sections::read(text.read().as_deref()))
    }

    fn section_text(self, key: &'static str) -> Memo<Option<String>> {
        Memo::new(move |_| self.session.read().cover.sections.text(key).map(String::from))
    }

    /// A section as it is now.
    pub fn kept<S: Section>(self) -> S {
        self.session.read_untracked().cover.sections.get()
    }

    pub fn seed(self) -> Memo<u32> {
        Memo::new(move |_| self.settings.read().seed)
    }

    /// Changes a section and saves it.
    pub fn keep<S: Section>(self, change: impl FnOnce(&mut S)) {
        let before: S = self.kept();
        let mut section = before.clone();
        change(&mut section);
        if section != before {
            self.session.update(|session| session.cover.sections.set(&section));
            self.save();
        }
    }

    /// Replaces a section, and offers back what was there. That may be pressed long after, so it is offered back too.
    pub fn replace<S: Section>(self, section: S, notice: Phrase) {
        let before: S = self.kept();
        self.keep(|own: &mut S| *own = section);
        let [undo, undone] = if notice == say::UNDONE { [say::REDO, say::REDONE] } else { [say::UNDO, say::UNDONE] };
        self.offer(tr(notice), undo, move || self.replace(before.clone(), undone));
    }

    /// The table and its coding at the moment on screen.
    pub fn lesson(self) -> Memo<Same<Lesson>> {
        Memo::new(move |_| Same(self.moment.read().lesson.clone()))
    }

    pub fn go(self, tab: Tab) {
        if navigation::is_hidden(tab, &self.session.read_untracked().cover.rules.hidden) {
            return self.tell(tr(say::TAB_HIDDEN));
        }
        self.notice.update(|notice| *notice = notice.take().filter(|notice| notice.action.is_some()));
        self.look(|view| {
            view.step = view.step.filter(|_| view.tab == tab);
            view.tab = tab;
        });
    }

    pub fn show(self, dialog: Dialog) {
        self.playing.set(false);
        self.notice.set(None);
        self.dialog.set(Some(dialog));
    }
}
