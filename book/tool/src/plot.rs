//! Line plots as inline SVG, coloured by the stylesheet so that they follow the theme.

use std::fmt::Write;

use html_escape::{encode_double_quoted_attribute, encode_text};

/// One line of a plot.
pub struct Series<'a> {
    pub name: &'a str,
    pub points: Vec<(f64, f64)>,
}

/// The values marked along an axis. The first and the last are its ends.
pub struct Axis<'a> {
    pub label: &'a str,
    pub ticks: Vec<f64>,
}

impl<'a> Axis<'a> {
    /// An axis from zero to `last`, marked every `step`.
    pub fn up_to(last: u32, step: usize, label: &'a str) -> Self {
        Self { label, ticks: (0..=last).step_by(step).map(f64::from).collect() }
    }

    /// Where `value` falls between the pixels `from` and `to`.
    fn place(&self, value: f64, from: f64, to: f64) -> f64 {
        let (first, last) = (self.ticks[0], self.ticks[self.ticks.len() - 1]);
        (from + (value - first) / (last - first) * (to - from)).round()
    }
}

const LEFT: f64 = 44.0;
const RIGHT: f64 = 464.0;
const TOP: f64 = 30.0;
const BOTTOM: f64 = 240.0;

/// The plot as one block of HTML. Lines differ in their dashes as well as in colour.
pub fn lines(x: &Axis, y: &Axis, series: &[Series]) -> String {
    let title = format!("{} / {}", y.label, x.label);
    let title = encode_double_quoted_attribute(&title);
    let mut svg = format!(r#"<svg viewBox="0 0 480 286" role="img" aria-label="{title}">"#);
    svg += &axes(x, y);
    let mut legend = String::new();
    for (index, Series { name, points }) in series.iter().enumerate() {
        let pixel = |&(a, b)| format!("{},{}", x.place(a, LEFT, RIGHT), y.place(b, BOTTOM, TOP));
        let line = |points| format!(r#"<polyline class="series-{index}" points="{points}"/>"#);
        svg += &line(points.iter().map(pixel).collect::<Vec<_>>().join(" "));
        let sample = line("0,5 36,5".to_owned());
        let name = encode_text(name);
        let _ = write!(legend, r#"<span><svg viewBox="0 0 36 10">{sample}</svg>{name}</span>"#);
    }
    format!(r#"<figure class="plot">{svg}</svg><figcaption>{legend}</figcaption></figure>"#)
}

fn axes(x: &Axis, y: &Axis) -> String {
    let mut svg = text(0.0, TOP - 16.0, "start", y.label);
    svg += &text((LEFT + RIGHT) / 2.0, BOTTOM + 40.0, "middle", x.label);
    for &tick in &y.ticks {
        let at = y.place(tick, BOTTOM, TOP);
        let _ = write!(svg, r#"<path class="rule" d="M{LEFT} {at}H{RIGHT}"/>"#);
        svg += &text(LEFT - 6.0, at + 4.0, "end", &tick.to_string());
    }
    for &tick in &x.ticks {
        svg += &text(x.place(tick, LEFT, RIGHT), BOTTOM + 18.0, "middle", &tick.to_string());
    }
    svg
}

/// A label whose `anchor` (start, middle or end) is at the given pixel.
pub fn text(x: f64, y: f64, anchor: &str, words: &str) -> String {
    format!(r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{}</text>"#, encode_text(words))
}
