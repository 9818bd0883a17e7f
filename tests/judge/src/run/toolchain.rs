//! Where rustc and the built libraries are. Only cargo knows, so it is asked once for each build.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use jzon::{JsonValue, object};
use mazebook::say;

use super::runtime;
use crate::trouble::Trouble;

/// What it takes to compile against the libraries without cargo.
pub struct Toolchain {
    rustc: String,
    /// Each file of each library, with the library's name.
    files: Vec<(String, String)>,
    /// Where build scripts say that native libraries are, as values for `-L`.
    linked_paths: Vec<String>,
    /// The arguments that a runtime needs, and whatever is linked against one.
    static_std: Vec<String>,
    /// The libraries as one shared library, if this system can have one.
    pub runtime: Option<PathBuf>,
    /// Changes whenever rustc, a library or the judge does.
    pub version: String,
}

impl Toolchain {
    /// The toolchain of the repository at `root`. Cargo's answer is kept in the folder `notes`.
    pub fn of(root: &Path, notes: &Path) -> Result<Self> {
        let program = env::current_exe()?;
        // Cargo has just brought this program up to date. If it is the same, so is the answer.
        let asker = hash((root, stamp(&program), env::var_os("RUSTC"))).to_string();
        let note = notes.join(program.file_name().unwrap_or_default()).with_extension("json");
        let kept = fs::read_to_string(&note).ok().and_then(|text| jzon::parse(&text).ok());
        let kept = kept.filter(|kept| kept["asker"] == asker.as_str()).map(|it| Self::from(&it));
        if let Some(toolchain) = kept.filter(|it| it.version == it.version_on_disk()) {
            return Ok(toolchain);
        }
        let mut answer = ask_cargo(root)?;
        let runtime = Self::from(&answer).build_runtime(notes);
        answer["runtime"] = runtime.map(|file| file.display().to_string()).into();
        answer["asker"] = asker.into();
        answer["version"] = Self::from(&answer).version_on_disk().into();
        // The note only saves time.
        _ = fs::create_dir_all(notes).and_then(|()| fs::write(note, answer.dump()));
        Ok(Self::from(&answer))
    }

    fn build_runtime(&self, notes: &Path) -> Option<PathBuf> {
        runtime::of(&self.version_on_disk(), &notes.join("runtime"), || {
            let mut rustc = self.rustc();
            rustc.args(self.externs("harness", "harness")).args(&self.static_std);
            rustc
        })
    }

    /// Copies the libraries into `folder`, and uses the copies from now on.
    pub fn copy_to(&mut self, folder: &Path) -> io::Result<()> {
        let copy = |file: &Path| {
            let copy = folder.join(file.file_name().unwrap_or_default());
            fs::copy(file, &copy).map(|_| copy)
        };
        for (_, file) in &mut self.files {
            *file = copy(file.as_ref())?.display().to_string();
        }
        if let Some(runtime) = &mut self.runtime {
            // On Windows the linker needs a second file, which lies beside it.
            let beside = fs::read_dir(runtime.with_file_name(""))?.flatten().map(|it| it.path());
            for file in beside.filter(|file| file.is_file()) {
                copy(&file)?;
            }
            *runtime = folder.join(runtime.file_name().unwrap_or_default());
        }
        Ok(())
    }

    fn version_on_disk(&self) -> String {
        let files = self.files.iter().map(|(_, file)| file).chain([&self.rustc]).map(Path::new);
        let files = files.chain(self.runtime.as_deref());
        // A sum, since cargo lists the libraries in the order in which it happens to finish them.
        files.map(|file| hash((file, stamp(file)))).fold(0, u64::wrapping_add).to_string()
    }

    /// A call to rustc that can find whatever the libraries depend on.
    pub fn rustc(&self) -> Command {
        let mut folders =
            Vec::from_iter(self.files.iter().flat_map(|it| Path::new(&it.1).parent()));
        folders.sort();
        folders.dedup();
        let mut rustc = Command::new(&self.rustc);
        rustc.args(folders.iter().map(|folder| format!("-Ldependency={}", folder.display())));
        rustc.args(self.linked_paths.iter().map(|path| format!("-L{path}")));
        rustc.args(["--edition=2024", "-Awarnings", "-Cstrip=symbols", "-Cembed-bitcode=no"]);
        rustc
    }

    /// The arguments that link a program against `runtime`.
    pub fn against(&self, runtime: &Path) -> Vec<String> {
        [&self.static_std[..], &[runtime::argument(runtime)]].concat()
    }

    /// The arguments that make the library `name` known as `alias`.
    /// Its code and its metadata may be in two files, and then rustc needs both.
    pub fn externs(&self, name: &str, alias: &str) -> Vec<String> {
        let files = self.files.iter().filter(|(library, _)| library == name);
        files.map(|(_, file)| format!("--extern={alias}={file}")).collect()
    }
}

impl From<&JsonValue> for Toolchain {
    fn from(answer: &JsonValue) -> Self {
        let file = |pair: &JsonValue| (pair[0].to_string(), pair[1].to_string());
        Self {
            rustc: answer["rustc"].to_string(),
            files: answer["files"].members().map(file).collect(),
            linked_paths: answer["linked_paths"].members().map(JsonValue::to_string).collect(),
            static_std: answer["static_std"].members().map(JsonValue::to_string).collect(),
            runtime: answer["runtime"].as_str().map(PathBuf::from),
            version: answer["version"].to_string(),
        }
    }
}

fn stamp(file: &Path) -> Option<impl Hash + use<>> {
    let file = file.metadata().ok()?;
    Some((file.modified().ok()?, file.len()))
}

/// The same number for the same value, until the toolchain changes.
pub fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Reads the messages that cargo documents under "External tools".
fn ask_cargo(root: &Path) -> Result<JsonValue> {
    let build =
        "build --quiet --package mazebook-judge --lib --message-format=json-render-diagnostics";
    let messages = output(tool("cargo").args(build.split(' ')).current_dir(root))?;
    let (mut files, mut linked_paths) = (Vec::new(), Vec::new());
    for message in messages.lines().filter_map(|line| jzon::parse(line).ok()) {
        linked_paths.extend(message["linked_paths"].members().cloned());
        let target = &message["target"];
        if target["kind"].contains("lib") || target["kind"].contains("proc-macro") {
            let named = |file: &JsonValue| vec![target["name"].clone(), file.clone()];
            files.extend(message["filenames"].members().map(named));
        }
    }
    // Going straight to the toolchain's own rustc saves starting rustup each time.
    let sysroot = output(tool("rustc").arg("--print=sysroot").current_dir(root))?;
    let own =
        Path::new(sysroot.trim()).join("bin/rustc").with_extension(env::consts::EXE_EXTENSION);
    let rustc = env::var_os("RUSTC").map_or(own, PathBuf::from);
    let libraries = output(tool("rustc").arg("--print=target-libdir").current_dir(root))?;
    Ok(object! {
        rustc: rustc.to_string_lossy().as_ref(),
        files: files,
        linked_paths: linked_paths,
        static_std: runtime::static_std(libraries.trim().as_ref()),
    })
}

/// `cargo` or `rustc`, or the one that the variable `CARGO` or `RUSTC` names.
pub fn tool(name: &str) -> Command {
    Command::new(env::var_os(name.to_uppercase()).unwrap_or(name.into()))
}

fn output(command: &mut Command) -> Result<String> {
    let tool = command.get_program().display().to_string();
    let result = command.output().context(Trouble(say!("trouble.no-tool", tool)))?;
    let errors = String::from_utf8_lossy(&result.stderr);
    ensure!(result.status.success(), Trouble(say!("trouble.libraries", errors)));
    Ok(String::from_utf8(result.stdout)?)
}
