//! How a test keeps a snapshot.

/// Compares `text` with `snapshots/FOLDER/NAME.snap`, whose header names the test that made it.
/// As a function this would put its own file in every header.
macro_rules! snapshot {
    ($folder:expr, $name:expr, $text:expr $(,)?) => {{
        // The test harness names each thread after its test.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        insta::with_settings!({
            snapshot_path => format!("{}/snapshots/{}", env!("CARGO_MANIFEST_DIR"), $folder),
            description => format!("cargo test --test it {test}"),
            prepend_module_to_snapshot => false,
            omit_expression => true,
        }, { insta::assert_snapshot!($name, $text) });
    }};
}

pub(crate) use snapshot;
