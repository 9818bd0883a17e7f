//! How a test keeps a snapshot.

/// Compares `text` with `snapshots/FOLDER/NAME.snap`. The header of that file names the file and
/// the function in which this is written, so write it in the test itself.
macro_rules! snapshot {
    ($folder:expr, $name:expr, $text:expr) => {{
        // The name of a closure's type is the path of its function, and then `{{closure}}`.
        let test = std::any::type_name_of_val(&|| ()).rsplit("::").nth(1).unwrap_or_default();
        insta::with_settings!({
            snapshot_path => format!("{}/snapshots/{}", env!("CARGO_MANIFEST_DIR"), $folder),
            description => format!("cargo test --test it {test}"),
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, { insta::assert_snapshot!($name, $text) });
    }};
}

pub(crate) use snapshot;
