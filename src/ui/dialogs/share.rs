//! Sharing the experiment as a link, and exporting it as files.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::jobs::files::Output;
use crate::text::Phrase;
use crate::ui::prelude::*;

/// A denser code is hard to scan from a screen.
const MOST_FOR_QR: usize = 1_500;

/// Some messengers and mail programs cut longer links.
const SAFE_LENGTH: usize = 2_000;

fn file_offer(lab: Lab, class: &'static str) -> AnyView {
    Button::new(say::DOWNLOAD_FILE)
        .with(Icon::DOWNLOAD)
        .class(class)
        .on(move || lab.spawn(lab.download(Output::Experiment)))
}

pub fn link(lab: Lab) -> AnyView {
    let link = match lab.link() {
        Ok(link) => link,
        Err(complaint) => return group("stack", vec![text("", complaint.0), file_offer(lab, "primary")]),
    };
    let (length, code) = (link.len(), (link.len() <= MOST_FOR_QR).then(|| qr_code(&link)).flatten());
    group(
        "stack",
        vec![
            note(tr(say::SHARE_INTRO)),
            copyable(lab, say::LINK, link),
            when(length > SAFE_LENGTH, || note(fill(say::LONG_LINK, &[&numbers::count(length, lang())]))),
            code.unwrap_or_else(|| ().into_any()),
            file_offer(lab, ""),
        ],
    )
}

fn qr_code(link: &str) -> Option<AnyView> {
    const QUIET_ZONE: i32 = 4;
    let code = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).ok()?;
    let dark =
        (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y))).filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE)).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    Some(view! { <svg class="qr" role="img" aria-label=tr(say::QR_CODE) viewBox=format!("0 0 {side} {side}")><path d=path /></svg> }.into_any())
}

pub fn files(lab: Lab) -> AnyView {
    const FILES: [(Output, Phrase, Phrase); 5] = [
        (Output::Experiment, say::FILE_EXPERIMENT, say::FILE_EXPERIMENT_HINT),
        (Output::Workbook, say::FILE_WORKBOOK, say::FILE_WORKBOOK_HINT),
        (Output::Table, say::FILE_TABLE, say::FILE_TABLE_HINT),
        (Output::Matrix, say::FILE_MATRIX, say::FILE_MATRIX_HINT),
        (Output::Log, say::FILE_LOG, say::FILE_LOG_HINT),
    ];
    let offer = |(output, title, hint): (Output, Phrase, Phrase)| {
        group(
            "preset",
            vec![
                Button::new(title)
                    .with(Icon::DOWNLOAD)
                    .class("link strong")
                    .on(move || lab.spawn(lab.download(output))),
                note(tr(hint)),
            ],
        )
    };
    group("stack", FILES.into_iter().map(offer).chain([note(tr(say::CHART_FILES_HINT))]).collect())
}
