//! The reports that are kept in `snapshots`, from where the book quotes them.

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
