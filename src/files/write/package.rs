//! The whole app with a task in it: as a SCORM 1.2 package, or as one HTML file.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use quick_xml::escape::escape;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::docx::printable;
use crate::experiment::document::to_json;
use crate::experiment::task::hash;
use crate::files::hand_out::Pack;

impl Pack {
    /// The page, with each asset at the address that `locate` gives it.
    fn page(&self, kind: &str, locate: impl Fn(&str, &[u8]) -> String) -> String {
        let manifest: BTreeMap<&str, String> =
            self.assets.iter().map(|(name, bytes)| (name.as_str(), locate(name, bytes))).collect();
        let about = format!(
            r#"<html data-kind="{kind}" data-home="{}" data-task="{}""#,
            escape(&self.home),
            escape(&self.task)
        );
        self.template.replacen("<html", &about, 1).replacen(
            ">{}</script>",
            &format!(">{}</script>", to_json(&manifest)),
            1,
        )
    }

    pub fn single_file(&self) -> Vec<u8> {
        self.page("file", |_, bytes| format!("data:application/octet-stream;base64,{}", STANDARD.encode(bytes)))
            .into_bytes()
    }

    pub fn scorm(&self) -> ZipResult<Vec<u8>> {
        let hashed = |name: &str, bytes: &[u8]| {
            format!("{}-{name}", base62::encode(hash(bytes.iter().map(|&byte| byte.into()))))
        };
        let page = self.page("scorm", hashed);
        let assets = self.assets.iter().map(|(name, bytes)| (hashed(name, bytes), bytes.as_slice()));
        let files: Vec<(String, &[u8])> = [("index.html".into(), page.as_bytes())].into_iter().chain(assets).collect();
        let manifest = manifest(&self.title, files.iter().map(|(name, _)| name.as_str()));
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in [("imsmanifest.xml".into(), manifest.as_bytes())].into_iter().chain(files) {
            archive.start_file::<String, ()>(name, SimpleFileOptions::default().compression_level(Some(3)))?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish()?.into_inner())
    }
}

/// It has no mastery score: with one, an LMS fails a student who merely leaves in the middle.
fn manifest<'a>(title: &str, files: impl Iterator<Item = &'a str>) -> String {
    // The schema allows a title 200 characters.
    let title = escape(printable(title).chars().take(200).collect::<String>());
    let files: String = files.map(|name| format!("\n      <file href=\"{}\"/>", escape(name))).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="pandemonium" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{title}</title>
      <item identifier="assignment" identifierref="laboratory">
        <title>{title}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="laboratory" type="webcontent" adlcp:scormtype="sco" href="index.html">{files}
    </resource>
  </resources>
</manifest>
"#
    )
}
