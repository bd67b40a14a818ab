//! The decision vector as live formulas. Each line of the training sheet works out one identifier and decides what
//! the next line does, so changing a cell of the table runs the whole search anew.

use rust_xlsxwriter::{Workbook, Worksheet, XlsxError};

use super::page::{Page, along, at, on};
use crate::engine::learners::decision_vector::{DECIMALS, Ending, Event, Search, add, identifier};
use crate::engine::table::Table;
use crate::files::write::sheet::Field;
use crate::text::{Lang, say};

/// The training sheet's columns. R's components follow.
const CYCLE: usize = 0;
const ENTITY: usize = 1;
const ID: usize = 3;
const CLASH: usize = 4;
const DONE: usize = 5;
const R: usize = 6;

const MOST_LINES: usize = 3_000;

struct Book<'a> {
    search: &'a Search,
    names: Vec<String>,
    attributes: Vec<String>,
    /// Of the training sheet: more than this table needs, so that a changed one can finish too.
    lines: usize,
    lang: Lang,
}

pub fn write(table: &Table, search: &Search, lang: Lang) -> Result<Vec<u8>, XlsxError> {
    let (names, attributes) = crate::text::methods::vector::names(table, search, lang);
    let room = (super::FORMULAS / (attributes.len() + R)).min(MOST_LINES);
    let book = Book { search, names, attributes, lines: (2 * search.events.len() + 100).min(room), lang };
    let mut workbook = Workbook::new();
    workbook.push_worksheet(book.table_sheet()?);
    let (training, r, is_done) = book.training_sheet()?;
    workbook.push_worksheet(training);
    workbook.push_worksheet(book.result_sheet(&r, is_done)?);
    workbook.save_to_buffer()
}

impl Book<'_> {
    fn heading(&self, page: &mut Page, first: &[&str]) {
        first.iter().copied().chain(self.attributes.iter().map(String::as_str)).for_each(|name| page.put(name));
        page.next_row();
    }

    /// The table's columns from `first`, for all the entities.
    fn in_table(&self, first: usize, count: usize) -> String {
        on(say::SHEET_TABLE.of(self.lang), format!("{}:{}", at(1, first), at(self.names.len(), first + count - 1)))
    }

    fn table_sheet(&self) -> Result<Worksheet, XlsxError> {
        let mut page = Page::new(say::SHEET_TABLE.of(self.lang), 1, 1)?;
        self.heading(&mut page, &[say::EXAMPLE.of(self.lang)]);
        for (name, vector) in self.names.iter().zip(&self.search.entities.vectors) {
            page.put(name);
            vector.iter().for_each(|&value| page.put(Field::Number(value)));
            page.next_row();
        }
        page.finish()
    }

    /// With R at its last line, and whether the search has finished by then.
    fn training_sheet(&self) -> Result<(Worksheet, Vec<f64>, bool), XlsxError> {
        let (search, count, width) = (self.search, self.names.len(), self.attributes.len());
        let mut page = Page::new(say::SHEET_TRAINING.of(self.lang), 1, 3)?;
        let [cycle, example, clash, done] =
            [say::CYCLE, say::EXAMPLE, say::BOOK_CLASH, say::BOOK_DONE].map(|own| own.of(self.lang));
        self.heading(&mut page, &[cycle, "j", example, "id = R·V", clash, done]);
        let (vectors, mut r, mut is_done) = (self.in_table(1, width), search.start.clone(), false);
        let mut earlier: Option<Event> = None;
        for line in 1..=self.lines {
            let event = search.events[(line - 1).min(search.events.len() - 1)];
            let (here, above) = (|column: usize| at(line, column), |column: usize| at(line - 1, column));
            let until = |last: usize, column: usize| format!("{}:{}", at(0, column), at(last, column));
            let stays = format!("{}+{}>0", above(CLASH), above(DONE));
            if let Some(earlier) = earlier {
                page.formula(format!("={}+IF({stays},0,IF({}={count},1,0))", above(CYCLE), above(ENTITY)), event.cycle);
                page.formula(format!("=IF({stays},{0},MOD({0},{count})+1)", above(ENTITY)), event.entity + 1);
                earlier.clash.inspect(|_| add(&mut r, &search.entities.vectors[earlier.entity]));
            } else {
                [1.0; 2].into_iter().for_each(|one| page.put(Field::Number(one)));
            }
            page.formula(format!("=INDEX({},{})", self.in_table(0, 1), here(ENTITY)), &self.names[event.entity]);
            page.formula(
                format!("=ROUND(SUMPRODUCT({},INDEX({vectors},{},0)),{DECIMALS})", along(line, R, width), here(ENTITY)),
                event.id,
            );
            let [cycles, entities, ids, clashes] = [CYCLE, ENTITY, ID, CLASH].map(|column| until(line - 1, column));
            let repeats =
                format!("({cycles}={})*({entities}<>{})*({ids}={})*({clashes}=0)", here(CYCLE), here(ENTITY), here(ID));
            page.formula(format!("=IF(SUMPRODUCT({repeats})>0,1,0)"), u8::from(event.clash.is_some()));
            is_done = search.ending == Ending::Learned && line >= search.events.len();
            let updates = format!("SUMIF({},{},{})", until(line, CYCLE), here(CYCLE), until(line, CLASH));
            page.formula(format!("=IF(AND({}={count},{updates}=0),1,0)", here(ENTITY)), u8::from(is_done));
            for (input, &value) in r.iter().enumerate() {
                let added = format!("{}*INDEX({vectors},{},{})", above(CLASH), above(ENTITY), input + 1);
                match earlier {
                    Some(_) => page.formula(format!("={}+{added}", above(R + input)), value),
                    None if search.start == search.entities.vectors[0] => {
                        page.formula(format!("=INDEX({vectors},1,{})", input + 1), value)
                    }
                    None => page.put(Field::Number(value)),
                }
            }
            earlier = Some(event);
            page.next_row();
        }
        Ok((page.finish()?, r, is_done))
    }

    fn result_sheet(&self, r: &[f64], is_done: bool) -> Result<Worksheet, XlsxError> {
        let (lang, width, vectors) = (self.lang, self.attributes.len(), &self.search.entities.vectors);
        let mut page = Page::new(say::SHEET_EXAMINATION.of(lang), 1, 1)?;
        let last = |column: usize| on(say::SHEET_TRAINING.of(lang), at(self.lines, column));
        let id = |vector: String| format!("=ROUND(SUMPRODUCT({},{vector}),{DECIMALS})", along(1, 3, width));
        self.heading(&mut page, &["", "id = R·V", say::VERDICT.of(lang)]);
        page.put("R");
        page.skip(1);
        let [learned, unfinished] = [say::BOOK_LEARNED, say::BOOK_UNFINISHED].map(|own| own.of(lang));
        page.formula(
            format!("=IF({}=1,\"{learned}\",\"{unfinished}\")", last(DONE)),
            if is_done { learned } else { unfinished },
        );
        r.iter().enumerate().for_each(|(input, value)| page.formula(format!("={}", last(R + input)), value));
        page.next_row();
        page.put(say::BOOK_TYPE_OBJECT.of(lang));
        page.formula(id(along(2, 3, width)), identifier(r, &vectors[0]));
        let [names, ids] = [0, 1].map(|column| format!("{}:{}", at(3, column), at(2 + vectors.len(), column)));
        let unknown = say::NOT_RECOGNISED.of(lang);
        page.formula(format!("=IFERROR(INDEX({names},MATCH({},{ids},0)),\"{unknown}\")", at(2, 1)), &self.names[0]);
        vectors[0].iter().for_each(|&value| page.put(Field::Number(value)));
        for (entity, (name, vector)) in self.names.iter().zip(vectors).enumerate() {
            page.next_row();
            page.formula(format!("={}", on(say::SHEET_TABLE.of(lang), at(entity + 1, 0))), name);
            page.formula(id(on(say::SHEET_TABLE.of(lang), along(entity + 1, 1, width))), identifier(r, vector));
        }
        page.finish()
    }
}
