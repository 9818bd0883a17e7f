//! The reports that are kept in `snapshots`, from where the book quotes them.

use judge::Verdict;
use mazebook::words::Language;

/// Keeps `text` in `folder`, under the name by which the edition in `language` finds it.
pub fn pin(folder: &str, name: &str, language: Language, text: &str) {
    let name = match language {
        Language::English => name.to_owned(),
        _ => format!("{name}_{}", language.code()),
    };
    // The test harness names each thread after its test.
    let test = std::thread::current().name().unwrap_or_default().to_owned();
    insta::with_settings!({
        description => format!("cargo test --test {} {test}", env!("CARGO_CRATE_NAME")),
        snapshot_path => format!("../../../../snapshots/{folder}"),
        prepend_module_to_snapshot => false,
        omit_expression => true,
    }, { insta::assert_snapshot!(name, text) });
}

/// The report of `verdict`, with a link that is the same on every machine, book built or not.
pub fn portable(verdict: &Verdict) -> String {
    let linked = |line: &str| match line.contains("/mistakes.") {
        true => format!("    …/mistakes.html#{}\n", verdict.mistake.unwrap_or_default()),
        false => format!("{line}\n"),
    };
    verdict.report.lines().map(linked).collect()
}
