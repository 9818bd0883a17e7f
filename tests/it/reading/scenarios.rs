//! Moving AI's lists of ends.

use mazebook::{Point, maze::read::scenario};

use crate::snapshot::snapshot;

#[test]
fn rows_have_x_first_and_any_blanks() {
    let text = "\u{feff}version 1.0\r\n\r\n3\tmaps\\dao/my map.map\t4\t3\t3 2  0 1\t3.41421356";
    let [query] = &scenario(text).unwrap()[..] else { panic!("there is one row") };
    assert_eq!((query.line, query.map_name()), (3, "my map.map"));
    assert_eq!((query.start, query.goal), (Point::new(2, 3), Point::new(1, 0)));
    assert!(query.check(&"S...\n....\n...G".parse().unwrap()).is_ok());
}

#[test]
fn a_length_is_as_exact_as_it_was_published() {
    for (published, near, far) in
        [("2.41", 2.415, 2.416), ("1000", 1000.009, 1000.02), ("2.414", 2.414, 2.415)]
    {
        let query = &scenario(&format!("version 1\n0 a 1 1 0 0 0 0 {published}")).unwrap()[0];
        assert!(query.accepts(near) && !query.accepts(far), "{published}");
    }
}

#[test]
fn only_a_row_with_an_end_in_water_is_refused_for_it() {
    let map = "type octile\nheight 1\nwidth 4\nmap\nWW..";
    let map = super::read(map, "--start 0,0 --goal 0,0").unwrap();
    let rows = scenario("version 1\n0 a 4 1 2 0 3 0 1\n0 a 4 1 0 0 1 0 1").unwrap();
    assert_eq!(map.check_query(&rows[0]), Ok(()));
    assert!(map.check_query(&rows[1]).unwrap_err().to_string().contains("in water"));
}

#[test]
fn bad_rows_are_refused() {
    let rows = ["0 a 4 3 0 0 1", "0 4 3 0 0 1 1 2", "0 a 4 3 0 -1 1 1 2", "0 a 4 3 0 0 4 1 2"];
    let more = ["0 a 4 3 0 3 1 1 2", "0 a 4 3 0 0 1 1 inf", "0 a 4 3 0 0 1 1 2"];
    let texts = rows.iter().chain(&more).map(|row| format!("version 1\n{row}"));
    let refusal = |text: String| {
        let checked = scenario(&text).and_then(|rows| rows[0].check(&"SG".parse().unwrap()));
        format!("{text:?}\n{}\n\n", checked.unwrap_err())
    };
    snapshot!(
        "reading",
        "refused_scenarios",
        &String::from_iter(texts.chain(["version 2".into()]).map(refusal)),
    );
}
