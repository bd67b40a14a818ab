//! A rule base as the experiment keeps it: read, changed, replaced, imported and exported.

use serde_bytes::ByteBuf;

use crate::engine::rules::Module;
use crate::engine::rules::parse::{self, MOST_CHARACTERS, MOST_MODULES};
use crate::engine::slip::Slip;
use crate::experiment::hybrids::{Bases, Shelf, Subject};
use crate::experiment::sections::Section;
use crate::jobs::files::ReadText;
use crate::platform::transfer;
use crate::text::Phrase;
use crate::text::rules::{self as words, Written};
use crate::ui::prelude::*;
use crate::ui::words::Complaint;

#[derive(Clone, Copy)]
pub struct Shelved {
    pub lab: Lab,
    pub subject: Subject,
    pub shelf: Memo<Shelf>,
    pub modules: Memo<Vec<Module>>,
    /// Or the first slip, with its module.
    pub reading: Memo<Result<Same<Written>, (usize, Slip)>>,
}

fn too_big() -> Complaint {
    fill(say::BASE_TOO_BIG, &[&MOST_MODULES, &numbers::count(MOST_CHARACTERS, lang())]).into()
}

impl Shelved {
    pub fn new(lab: Lab, subject: Subject) -> Shelved {
        let bases = lab.section::<Bases>();
        let shelf = Memo::new(move |_| bases.read().shelves[subject as usize].clone());
        let modules = Memo::new(move |_| shelf.get().modules.unwrap_or_else(|| words::built_in(subject, lang())));
        let reading = Memo::new(move |_| Written::read(&modules.read(), &shelf.read().off).map(Arc::new).map(Same));
        Shelved { lab, subject, shelf, modules, reading }
    }

    /// The first slip in words.
    pub fn slip(self) -> Option<String> {
        self.reading.get().err().map(|slip| words::slip(&self.modules.read(), &slip, lang()))
    }

    /// With a notice, the change can be taken back.
    fn put(self, shelf: Shelf, notice: Option<Phrase>) -> Outcome {
        let Shelved { lab, subject, .. } = self;
        let mut bases: Bases = lab.kept();
        bases.shelves[subject as usize] = shelf;
        match notice {
            _ if !bases.is_valid() => return Err(too_big()),
            Some(notice) => lab.replace(bases, notice),
            None => lab.keep(|kept: &mut Bases| *kept = bases),
        }
        Ok(())
    }

    pub fn switch(self, module: usize, is_on: bool) -> Outcome {
        let mut shelf = self.shelf.get_untracked();
        shelf.off.retain(|&other| other != module);
        shelf.off.extend((!is_on).then_some(module));
        self.put(shelf, None)
    }

    pub fn change(self, notice: Option<Phrase>, change: impl FnOnce(&mut Vec<Module>)) -> Outcome {
        let mut modules = self.modules.get_untracked();
        change(&mut modules);
        self.put(Shelf { modules: Some(modules), ..self.shelf.get_untracked() }, notice)
    }

    /// Rewrites a line, deletes it, or adds one after the last.
    pub fn set_line(self, [module, line]: [usize; 2], words: Option<&str>) -> Outcome {
        self.change(words.is_none().then_some(say::LINE_DELETED), |modules| {
            let Some(Module { text, .. }) = modules.get_mut(module) else { return };
            let lines = text.lines().take(line).chain(words).chain(text.lines().skip(line + 1));
            *text = lines.flat_map(|line| [line, "\n"]).collect();
        })
    }

    /// `None` is the built-in base.
    pub fn replace(self, modules: Option<Vec<Module>>) -> Outcome {
        self.put(Shelf { modules, off: Vec::new() }, Some(say::BASE_REPLACED))
    }

    /// A file with a slip is refused, so that it cannot push out a base that works.
    pub async fn import(self, file: web_sys::File) -> Outcome {
        if file.size() > 4.0 * MOST_CHARACTERS as f64 {
            return Err(too_big());
        }
        let _working = self.lab.begin(say::READING)?;
        let bytes = ByteBuf::from(transfer::bytes_of(&file).await.ok_or(say::FILE_UNREADABLE)?);
        let text = self.lab.work(ReadText { bytes }).await?.ok_or(say::BASE_NOT_TEXT)?;
        let modules = parse::modules(&text, &fill(say::MODULE_N, &[&1]));
        let base = parse::base(&modules, &[]).map_err(|slip| words::slip(&modules, &slip, lang()))?;
        if base.rules().next().is_none() {
            return Err(say::BASE_IS_EMPTY.into());
        }
        self.replace(Some(modules))
    }

    pub fn export(self) {
        let file =
            transfer::blob_of(parse::file(&self.modules.read_untracked()).as_bytes(), "text/plain;charset=utf-8");
        transfer::download(&file, ["careers-rules.txt", "houseplants-rules.txt"][self.subject as usize]);
    }
}
