//! What changes from step to step: the picture, the counters and the list of waiting cells.

use crate::course::Diagram;
use crate::render::svg::{self, Room};
use crate::replay::{Mark, Scene, Waiting};
use crate::{say, words::Language};

/// The most entries of a stack, queue or heap that are shown.
const SHOWN: usize = 12;

/// The picture of `scene`, and beside it the counters and the stack, queue or heap.
pub fn stage(scene: &Scene, language: Language, room: Room) -> String {
    format!(
        r#"<div class="picture">{}</div><div class="ledger">{}{}</div>{}"#,
        svg::inline(scene, language, room),
        counters(scene, language),
        list(scene, language).unwrap_or_default(),
        legend(scene, language),
    )
}

/// A still of `scene`, with its sentence and its counters for a caption.
/// It is drawn twice, since shrinking it for a phone would shrink its numbers.
pub fn figure(scene: &Scene, language: Language) -> String {
    format!(
        "<figure class=\"still\"><div class=\"on-page\">{}</div><div class=\"on-phone\">{}</div>\
         <figcaption><p>{}</p>{}</figcaption></figure>",
        svg::inline(scene, language, Room::PAGE),
        svg::inline(scene, language, Room::PHONE),
        scene.sentence(language),
        counters(scene, language),
    )
}

fn counters(scene: &Scene, language: Language) -> String {
    let counter = |(name, count)| format!("<div><dt>{name}</dt><dd>{count}</dd></div>");
    let counters: String = scene.counters(language).into_iter().map(counter).collect();
    format!(r#"<dl class="counters">{counters}</dl>"#)
}

fn list(scene: &Scene, language: Language) -> Option<String> {
    let name = scene.list_name(language)?;
    // A list lights the entry that leaves next, and a heap's array the item that is on the move.
    let is_lit = |at: usize| match scene.run.diagram() {
        Diagram::Tree => scene.frame.cells[scene.waiting[at].cell].mark == Mark::Waiting,
        _ => at == 0,
    };
    let shown = scene.waiting.iter().take(SHOWN).enumerate();
    let pool = scene.goals_pool();
    let label = |cell| scene.name(cell) + if pool[cell] { " ◆" } else { "" };
    let entries: String = shown.map(|(at, it)| entry(&label(it.cell), it, is_lit(at))).collect();
    let rest = match scene.waiting.len() {
        0 => say!("stage.empty").in_language(language),
        1..=SHOWN => String::new(),
        all => format!("+{}", all - SHOWN),
    };
    Some(format!(
        "<div class=\"waiting\"><p class=\"caption\">{name}</p>\
         <ol tabindex=\"0\">{entries}<li class=\"rest\">{rest}</li></ol></div>"
    ))
}

fn entry(cell: &str, &Waiting { cost, estimate, is_stale, .. }: &Waiting, is_lit: bool) -> String {
    let price = match (cost, estimate) {
        (Some(cost), Some(estimate)) => format!(" <b>{cost}+{estimate}</b>"),
        (Some(rank), None) | (None, Some(rank)) => format!(" <b>{rank}</b>"),
        (None, None) => String::new(),
    };
    let class = if is_lit { r#" class="lit""# } else { "" };
    if is_stale {
        format!("<li{class}><s>{cell}{price}</s></li>")
    } else {
        format!("<li{class}>{cell}{price}</li>")
    }
}

fn legend(scene: &Scene, language: Language) -> String {
    let entry = |(icon, meaning)| format!("<li>{icon}{meaning}</li>");
    let entries: String = svg::legend(scene.run, language).into_iter().map(entry).collect();
    format!(r#"<ul class="legend">{entries}</ul>"#)
}
