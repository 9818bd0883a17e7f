//! The judge must work however cargo lays out its files, and need nothing but Rust.

use crate::checkout::Checkout;

/// With every exercise solved, `cargo test` passes under a setting that cargo is moving to.
fn passes_with(switch: &'static str) {
    let mut course = Checkout::fresh();
    course.environment.extend([
        ("RUSTC_BOOTSTRAP", "1".to_owned()),
        (switch, "true".to_owned()),
        ("CARGO_BUILD_TARGET_DIR", format!("target/{switch}")),
    ]);
    course.solve_all();
    course.expect("test --test exercises", 0, "That is all of them");
}

#[test]
fn each_crate_may_have_a_folder_of_its_own() {
    passes_with("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT");
}

#[test]
fn a_library_may_lack_its_metadata() {
    passes_with("CARGO_UNSTABLE_NO_EMBED_METADATA");
}

/// As on windows-gnu, where the system's libraries come from a crate.
#[test]
#[cfg(target_os = "linux")]
fn a_build_script_may_add_a_native_library() {
    let course = Checkout::fresh();
    let harness = "tests/judge/harness";
    course.write(&format!("{harness}/native/libextra.a"), "!<arch>\n");
    let script = r#"fn main() {
        println!("cargo::rustc-link-search=native={}/native", env!("CARGO_MANIFEST_DIR"));
        println!("cargo::rustc-link-lib=extra");
    }"#;
    course.write(&format!("{harness}/build.rs"), script);
    course.answer("flood_fill", course.solution("flood_fill"));
    course.expect("learn check flood_fill", 0, "passed");
}

#[test]
fn nothing_that_a_learner_builds_needs_a_c_compiler() {
    let course = Checkout::fresh();
    let systems = "x86_64-pc-windows-msvc x86_64-pc-windows-gnu aarch64-apple-darwin \
                   x86_64-unknown-linux-gnu";
    let tree = format!(
        "tree --locked --workspace --exclude mazebook-bench --prefix none --target {}",
        systems.replace(' ', " --target ")
    );
    let crates = course.expect(&tree, 0, "mdbook-driver");
    let is_for_c = |line: &&str| matches!(line.split(' ').next(), Some("cc" | "cmake" | "bindgen"));
    assert_eq!(crates.lines().find(is_for_c), None);
}

/// Windows lets nobody replace a program while it runs.
#[test]
fn a_chapter_may_be_edited_while_watch_runs() {
    let course = Checkout::fresh();
    course.answer("flood_fill", course.solution("flood_fill"));
    let mut watch = course.watch();
    course.write("src/chapters/dfs.rs", course.read("src/chapters/dfs.rs") + "// An edit.\n");
    course.expect("test --test exercises", 0, "1 passed");
    course.expect("learn check flood_fill", 0, "passed");
    course.answer("flood_fill", course.solution("flood_fill") + "// An edit.\n");
    assert_eq!(watch.line_with("flood_fill"), "flood_fill: passed");
}
