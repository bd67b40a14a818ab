import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const MACRO = `<?xml version="1.0" encoding="UTF-8"?>
<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1" script:language="StarBasic">
Sub Edit(address, oldText, newText)
  opened = StarDesktop.loadComponentFromURL(address, "_blank", 0, Array())
  change = opened.createReplaceDescriptor()
  change.SearchString = oldText
  change.ReplaceString = newText
  opened.replaceAll(change)
  opened.store()
  opened.close(True)
End Sub
</script:module>`;

/** Has LibreOffice open a document, replace some words and save it in place, as a student would. */
export function editInOffice(file, oldText, newText) {
  const office = (argument) =>
    execFileSync("soffice", [`-env:UserInstallation=${pathToFileURL(`${file}.profile`)}`, "--headless", argument], { env: { ...process.env, LD_LIBRARY_PATH: "" }, stdio: "ignore", timeout: 60000 });
  office("--terminate_after_init");
  writeFileSync(`${file}.profile/user/basic/Standard/Module1.xba`, MACRO);
  office(`macro:///Standard.Module1.Edit("${pathToFileURL(file)}","${oldText}","${newText}")`);
}
