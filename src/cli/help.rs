//! `--help`, in the user's language.
//!
//! A command is described by the sentence `help.COMMAND`, with `help.COMMAND.examples` below its
//! flags. A flag is described by `help.COMMAND.FLAG`, or by `help.FLAG` if commands share it.

use clap::{Arg, ArgAction, Command};
use mazebook::words::{Language, Text};
use mazebook::{WORDS, say};

use super::show::shown;

/// `command` with every sentence of its help.
pub fn worded(command: Command) -> Command {
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let mut command = with_sentences(command.arg(version));
    // Building is what adds clap's own `help` command.
    command.build();
    command.mut_subcommand("help", |help| help.about(sentence(&["help"])))
}

fn with_sentences(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let usage = shown(&say!("help.usage"));
    let help = Arg::new("help").short('h').long("help").action(ArgAction::Help);
    let command = command.disable_help_flag(true).next_help_heading(None).arg(help);
    // Headings are listed in the order in which their flags were last touched.
    let mut flags: Vec<Arg> = command.get_arguments().cloned().collect();
    flags.sort_by_key(|flag| (!flag.is_positional(), flag.get_help_heading().is_some()));
    let describe = |command: Command, (order, flag): (usize, &Arg)| {
        command.mut_arg(flag.get_id(), |flag| described(flag, &name).display_order(order))
    };
    flags
        .iter()
        .enumerate()
        .fold(command, describe)
        .about(sentence(&[&name]))
        .after_help(sentence(&[&format!("{name}.examples")]))
        .help_template(format!("{{about}}\n\n{usage}{{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(shown(&say!("help.commands")))
        .mut_subcommands(with_sentences)
}

fn described(flag: Arg, command: &str) -> Arg {
    let (name, takes_values) = (flag.get_id().as_str(), flag.get_action().takes_values());
    let mut help = sentence(&[&format!("{command}.{name}"), name]);
    if let [value] = flag.get_default_values() {
        help += &shown(&say!("help.default", value = value.display()));
    }
    let values = flag.get_possible_values();
    if takes_values && !values.is_empty() {
        let values = Text::join(values.iter().map(|it| it.get_name()), ", ");
        help += &shown(&say!("help.values", values));
    }
    let usual = if flag.is_positional() { "arguments" } else { "options" };
    let heading = sentence(&[flag.get_help_heading().unwrap_or(usual)]);
    let flag = flag.help(help).help_heading(heading);
    flag.hide_default_value(takes_values).hide_possible_values(takes_values)
}

/// The sentence for the first of `names` that has one.
fn sentence(names: &[&str]) -> String {
    let exists = |key: &String| WORDS.entries(Language::English).any(|entry| entry.0 == key);
    let key = names.iter().map(|name| format!("help.{name}")).find(exists);
    key.map_or_else(String::new, |key| shown(&say!(&key)))
}
