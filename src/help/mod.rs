//! A command line, with its `--help` and its refusals in the user's language.
//!
//! A command is described by the sentence `help.COMMAND`, with `help.COMMAND.examples` below its
//! flags. A flag is described by `help.COMMAND.FLAG`, or by `help.FLAG` if commands share it.

mod misuse;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Command, Parser};

use crate::words::{Language, Text, Words};
use crate::{WORDS, say};

/// Reads this program's arguments, or else prints the help or a refusal, and exits.
///
/// The help's sentences are among `words` or the library's. Looking them all up takes longer than
/// solving a small maze, so it waits for a need.
pub fn parse<T: Parser>(words: &'static Words) -> T {
    T::try_parse().unwrap_or_else(|_| {
        let matches = worded(T::command(), words).try_get_matches();
        matches.and_then(|matches| T::from_arg_matches(&matches)).unwrap_or_else(|error| {
            let is_help = error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand;
            if is_help || !error.use_stderr() || Language::of_user() == Language::English {
                error.exit()
            }
            eprintln!("{}", shown(&say!("command.error", cause = misuse::explained(&error))));
            std::process::exit(error.exit_code())
        })
    })
}

fn worded(command: Command, words: &'static Words) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let version = command.get_version().map(|_| version);
    let mut command = with_sentences(command.args(version), words);
    // Building is what adds clap's own `help` command.
    command.build();
    command.mut_subcommand("help", |help| help.about(sentence(words, &["help"])))
}

fn with_sentences(command: Command, words: &'static Words) -> Command {
    let name = command.get_name().to_owned();
    let usage = shown(&say!("help.usage"));
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let command = command.disable_help_flag(true).next_help_heading(None).arg(help);
    // Headings are listed in the order in which their flags were last touched.
    let mut flags: Vec<Arg> = command.get_arguments().cloned().collect();
    flags.sort_by_key(|flag| (!flag.is_positional(), flag.get_help_heading().is_some()));
    let describe = |command: Command, (order, flag): (usize, &Arg)| {
        command.mut_arg(flag.get_id(), |flag| described(flag, &name, words).display_order(order))
    };
    flags
        .iter()
        .enumerate()
        .fold(command, describe)
        .about(sentence(words, &[&name]))
        .after_help(sentence(words, &[&format!("{name}.examples")]))
        .help_template(format!("{{about}}\n\n{usage}{{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(shown(&say!("help.commands")))
        .mut_subcommands(|command| with_sentences(command, words))
}

fn described(flag: Arg, command: &str, words: &'static Words) -> Arg {
    let (name, takes_values) = (flag.get_id().as_str(), flag.get_action().takes_values());
    let mut help = sentence(words, &[&format!("{command}.{name}"), name]);
    if let [value] = flag.get_default_values() {
        help += &shown(&say!("help.default", value = value.display()));
    }
    let values = flag.get_possible_values();
    if takes_values && !values.is_empty() {
        let values = Text::join(values.iter().map(|it| it.get_name()), ", ");
        help += &shown(&say!("help.values", values));
    }
    let usual = if flag.is_positional() { "arguments" } else { "options" };
    let heading = sentence(words, &[flag.get_help_heading().unwrap_or(usual)]);
    let flag = flag.help(help).help_heading(heading);
    flag.hide_default_value(takes_values).hide_possible_values(takes_values)
}

/// The sentence for the first of `names` that has one.
fn sentence(words: &'static Words, names: &[&str]) -> String {
    let keys = names.iter().flat_map(|name| [words, &WORDS].map(|it| (it, format!("help.{name}"))));
    let mut found =
        keys.filter(|(words, key)| words.entries(Language::English).any(|it| it.0 == key));
    found.next().map_or_else(String::new, |(words, key)| shown(&words.sentence(&key, Vec::new())))
}

fn shown(text: &Text) -> String {
    text.in_language(Language::of_user())
}
