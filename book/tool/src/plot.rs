//! Plots as inline SVG, coloured by the stylesheet so that they follow the theme.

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
    let mut svg = axes(x, y);
    for (index, Series { points, .. }) in series.iter().enumerate() {
        let pixel = |&(a, b)| format!("{},{}", x.place(a, LEFT, RIGHT), y.place(b, BOTTOM, TOP));
        svg += &line(index, &points.iter().map(pixel).collect::<Vec<_>>().join(" "));
    }
    let names = series.iter().map(|series| series.name);
    figure(&format!("{} / {}", y.label, x.label), BOTTOM + 46.0, &svg, names)
}

/// For each named row, two bars that run from 1 to a ratio, on a logarithmic axis.
pub fn ratios(label: &str, names: [&str; 2], rows: &[(&str, [f64; 2])]) -> String {
    const ROW: f64 = 32.0;
    let ticks = [0.5_f64, 1.0, 2.0, 5.0, 10.0, 20.0, 50.0, 100.0, 200.0];
    let axis = Axis { label, ticks: ticks.map(f64::ln).into() };
    let place = |ratio: f64| axis.place(ratio.clamp(0.5, 200.0).ln(), 2.5 * LEFT, RIGHT - 24.0);
    let (one, bottom, mut svg) = (place(1.0), ROW * rows.len() as f64, String::new());
    for tick in ticks {
        let _ = write!(svg, r#"<path class="rule" d="M{} 0V{bottom}"/>"#, place(tick));
        svg += &text(place(tick), bottom + 16.0, "middle", &tick.to_string());
    }
    svg += &text(place(10.0), bottom + 36.0, "middle", label);
    for (row, (name, values)) in rows.iter().enumerate() {
        let top = ROW * row as f64;
        svg += &text(0.0, top + 20.0, "start", name);
        for (index, &value) in values.iter().enumerate() {
            let (end, y) = (place(value), top + 10.0 + 12.0 * index as f64);
            svg += &line(index, &format!("{one},{y} {end},{y}"));
            svg += &text(end.max(one) + 4.0, y + 4.0, "start", &ratio(value));
        }
    }
    figure(label, bottom + 42.0, &svg, names.into_iter())
}

/// A ratio, to about as many figures as a stopwatch can vouch for.
pub fn ratio(value: f64) -> String {
    let decimals = usize::from(value < 10.0) + usize::from(value < 1.0);
    format!("{value:.decimals$}×")
}

fn line(series: usize, points: &str) -> String {
    format!(r#"<polyline class="series-{series}" points="{points}"/>"#)
}

/// The drawing in `svg`, above a legend with the `names` of its series.
fn figure<'a>(title: &str, height: f64, svg: &str, names: impl Iterator<Item = &'a str>) -> String {
    let title = encode_double_quoted_attribute(title);
    let svg = format!(r#"<svg viewBox="0 0 480 {height}" role="img" aria-label="{title}">{svg}"#);
    let mut legend = String::new();
    for (index, name) in names.enumerate() {
        let (sample, name) = (line(index, "0,5 36,5"), encode_text(name));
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
