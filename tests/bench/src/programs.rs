//! Whole programs, each given a `.scen` file and timed from its start to its exit.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::Wait4;

use crate::maps::Map;
use crate::turns::quickest;

/// A program, and the arguments that go before the scenario.
#[derive(Debug, Clone)]
pub struct Program {
    pub name: String,
    file: PathBuf,
    arguments: Vec<OsString>,
}

impl Program {
    /// Reads `command` as the path of a program, or else as a program and its arguments.
    pub fn parse(command: &str) -> Result<Self> {
        let is_path = Path::new(command).is_file();
        let mut words = command.split(|it| it == ' ' && !is_path).filter(|word| !word.is_empty());
        let file = Path::new(words.next().context("name a program")?);
        let name = file.file_stem().unwrap_or_default().display().to_string();
        // It will run in another folder. A name that is no file here is left for the PATH.
        let file = if file.is_file() { path::absolute(file)? } else { file.to_owned() };
        Ok(Self { name, file, arguments: words.map(OsString::from).collect() })
    }

    /// Builds `mazebook scen` as `cargo install` would.
    pub fn ours() -> Result<Self> {
        let build = Command::new(env!("CARGO"))
            .args(["build", "--release", "--quiet", "--package", "mazebook"])
            .args(["--message-format", "json-render-diagnostics"])
            .current_dir(env!("CARGO_MANIFEST_DIR"))
            .stderr(Stdio::inherit())
            .output()?;
        let messages = serde_json::Deserializer::from_slice(&build.stdout).into_iter::<Value>();
        let file = messages.flatten().find_map(|it| it["executable"].as_str().map(PathBuf::from));
        let file = file.context("mazebook did not build")?;
        Ok(Self { name: "mazebook".into(), file, arguments: vec!["scen".into()] })
    }

    /// The processor time that it takes, its own and the system's, on all threads together.
    fn time(&self, scenario: &Path) -> Result<Duration> {
        let mut command = Command::new(&self.file);
        command.args(&self.arguments).arg(scenario).current_dir(scenario.with_file_name(""));
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
        let used = command.spawn().with_context(|| self.file.display().to_string())?.wait4()?;
        ensure!(used.status.success(), "{} ended with {}", self.name, used.status);
        Ok(used.rusage.utime + used.rusage.stime)
    }
}

/// The seconds that each of `programs` takes over the whole scenario of `map`.
///
/// Published scenarios name folders that do not come with them, so the programs get a copy whose
/// rows name the map beside it.
pub fn times(map: &Map, programs: &[Program], passes: usize) -> Result<Vec<f64>> {
    let (folder, name) = (tempfile::tempdir()?, format!("{}.map", map.name));
    let scenario = folder.path().join(format!("{name}.scen"));
    let rows = fs::read_to_string(map.file.with_extension("map.scen"))?;
    fs::write(&scenario, rows.replace(&*map.scenario[0].map, &name))?;
    fs::copy(&map.file, folder.path().join(name))?;
    let times = quickest(programs.len(), passes, |program| programs[program].time(&scenario));
    times.with_context(|| format!("on {}", map.name))
}

#[cfg(test)]
mod tests {
    use super::{Program, fs};

    #[test]
    fn spaces_part_arguments_unless_they_are_in_a_path() {
        let program = Program::parse("warthog --alg  jps").unwrap();
        assert_eq!(program.name, "warthog");
        assert_eq!(program.arguments, ["--alg", "jps"]);

        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("my rival.exe");
        fs::write(&file, "").unwrap();
        let program = Program::parse(file.to_str().unwrap()).unwrap();
        assert_eq!((&*program.name, program.arguments.len()), ("my rival", 0));
    }
}
