//! A scene in words, in English and in Chinese.

use super::{Kind, Logged, Mark, Scene, place};
use crate::words::Language;
use crate::{Cost, Counters, Point, Step};

impl Language {
    /// Whichever of two wordings is in this language.
    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }
}

/// Fills in whichever of two format strings is in the language.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal) => {
        $language.pick(format!($english), format!($chinese))
    };
}

impl Kind {
    /// What to call [`Scene::waiting`], if this kind has such a list.
    pub fn list_name(self, language: Language) -> Option<&'static str> {
        match self {
            Self::Stack | Self::Queens => Some(language.pick("Stack, top first", "栈（栈顶在前）")),
            Self::Queue => Some(language.pick("Queue, front first", "队列（队首在前）")),
            Self::Heap { .. } => Some(language.pick("Heap, lowest first", "堆（最小的在前）")),
            Self::Path | Self::Making => {
                Some(language.pick("Path, last cell first", "路径栈（栈顶在前）"))
            }
            Self::Unlisted | Self::Count => None,
        }
    }
}

impl Scene<'_> {
    /// The counters that mean something in this chapter, each with its name.
    pub fn counters(&self, language: Language) -> Vec<(&'static str, usize)> {
        let Counters { examined, checks, backtracks } = self.frame.counters;
        let named = |english, chinese, count| (language.pick(english, chinese), count);
        let how_many = |test: fn(&&Logged) -> bool| self.taken().iter().filter(test).count();
        let cells = named("examined", "已考察", examined);
        let retreats = named("backtracks", "回溯", backtracks);
        let path = named("path cells", "路径格数", self.path_cells());
        match self.run.kind() {
            Kind::Stack | Kind::Queue => vec![cells, named("visits", "访问", checks), path],
            Kind::Heap { .. } => vec![cells, named("relaxations", "松弛", checks), path],
            Kind::Path => vec![named("checks", "试探", checks), retreats, path],
            Kind::Unlisted => {
                let floods = how_many(|it| matches!(it.step, Step::Flood { .. }));
                vec![cells, named("floods", "漫灌", floods), path]
            }
            Kind::Count => {
                let tallies = how_many(|it| matches!(it.step, Step::Tally { .. }));
                vec![named("cells counted", "已计数", tallies)]
            }
            Kind::Queens => {
                let answers = how_many(|it| matches!(it.step, Step::Found { .. }));
                vec![named("placed", "放置", examined), retreats, named("solutions", "解", answers)]
            }
            Kind::Making => vec![named("cells dug", "已挖开", examined), retreats],
        }
    }

    /// One sentence that says what the last step did.
    pub fn sentence(&self, language: Language) -> String {
        let Some(Logged { step, .. }) = self.last() else {
            return match self.position {
                0 => say!(language, "Nothing has been tried yet.", "还没有开始。"),
                _ => self.ending(language),
            };
        };
        if !self.is_inside(step) {
            // A step off the top or the left has wrapped round, and reads best as negative.
            let Point { row, col } = place(step).0;
            let (row, col) = (row as isize, col as isize);
            return say!(
                language,
                "({row}, {col}) is outside the maze.",
                "({row}, {col}) 在迷宫之外。"
            );
        }
        let special = match self.run.kind() {
            Kind::Queens => of_queens(step, language),
            Kind::Making => of_digging(step, language),
            _ => None,
        };
        special.unwrap_or_else(|| self.of_searching(step, language))
    }

    fn of_searching(&self, step: Step, language: Language) -> String {
        let (put, take) = match self.run.kind() {
            Kind::Stack | Kind::Path => language.pick(("push it", "Pop"), ("压栈", "弹出")),
            Kind::Queue => language.pick(("enqueue it", "Dequeue"), ("入队", "从队首取出")),
            Kind::Heap { .. } => language.pick(("push it", "Take"), ("入堆", "从堆顶取出")),
            _ => language.pick(("let it wait its turn", "Examine"), ("留待处理", "考察")),
        };
        match step {
            Step::Start { cell } => {
                say!(language, "Start at {cell}, and {put}.", "从起点 {cell} 出发，将它{put}。")
            }
            Step::Visit { cell, from } => say!(
                language,
                "Reach {cell} from {from}: mark it and {put}.",
                "访问 {cell}：做上标记，记下前驱 {from}，将它{put}。"
            ),
            Step::Relax { cell, from, cost } => match self.earlier_cost(cell) {
                Some(old) => say!(
                    language,
                    "Relax {cell}: from {from} it costs {cost}, not {old}, so {put} again.",
                    "松弛 {cell}：改从 {from} 过来，代价由 {old} 变为 {cost}，再次{put}。"
                ),
                None => say!(
                    language,
                    "Reach {cell} from {from} at a cost of {cost}, and {put}.",
                    "从 {from} 到达 {cell}，代价为 {cost}，将它{put}。"
                ),
            },
            Step::Examine { cell } if cell == self.run.maze().goal() => {
                say!(language, "{take} {cell}: it is the goal.", "{take} {cell}：它正是终点。")
            }
            Step::Examine { cell } => {
                say!(language, "{take} {cell}: it is not the goal.", "{take} {cell}：它不是终点。")
            }
            Step::Skip { cell } => say!(
                language,
                "Skip an old entry for {cell}, which has got cheaper since.",
                "{cell} 后来有了更低的代价，跳过这条过时的记录。"
            ),
            Step::Advance { cell, from: None } => {
                say!(language, "Put the start, {cell}, on the path.", "把起点 {cell} 放入路径。")
            }
            Step::Advance { cell, from: Some(from) } => {
                say!(language, "Advance from {from} to {cell}.", "从 {from} 前进到 {cell}。")
            }
            Step::Backtrack { cell } => say!(
                language,
                "There is no way on from {cell}, so backtrack.",
                "{cell} 已无路可走，回溯。"
            ),
            Step::Tally { cell, paths } => {
                let paths = rounded(paths);
                say!(
                    language,
                    "The count of shortest paths to {cell} is {paths}.",
                    "到 {cell} 的最短路径共有 {paths} 条。"
                )
            }
            Step::Flood { corner, cells } => {
                let count = cells.count_ones();
                say!(
                    language,
                    "Flood the tile at {corner}, covering {count} of its cells at once.",
                    "漫灌左上角为 {corner} 的方块，一次覆盖 {count} 格。"
                )
            }
            Step::Retrace { cell, from } => {
                say!(language, "Walk back from {cell} to {from}.", "从 {cell} 倒推出前驱 {from}。")
            }
            Step::Found { cell } => self.answer(cell, language),
        }
    }

    /// What `cell` cost before the last step.
    fn earlier_cost(&self, cell: Point) -> Option<Cost> {
        self.taken().iter().rev().skip(1).find_map(|logged| match logged.step {
            Step::Relax { cell: relaxed, cost, .. } if relaxed == cell => Some(cost),
            _ => None,
        })
    }

    fn answer(&self, end: Point, language: Language) -> String {
        let cells = self.path_cells();
        let s = if cells == 1 { "" } else { "s" };
        match (self.run.kind(), self.numbers[end].map(rounded)) {
            (Kind::Count, Some(paths)) => say!(
                language,
                "That is the goal, so the number of shortest paths is {paths}.",
                "这就是终点，所以最短路径共有 {paths} 条。"
            ),
            (_, Some(cost)) => say!(
                language,
                "Found: a path of {cells} cell{s} to {end} that costs {cost}.",
                "找到了通往 {end} 的路径，共 {cells} 格，代价为 {cost}。"
            ),
            (_, None) => say!(
                language,
                "Found: a path of {cells} cell{s} to {end}.",
                "找到了通往 {end} 的路径，共 {cells} 格。"
            ),
        }
    }

    fn ending(&self, language: Language) -> String {
        let goal = self.frame.cells[self.run.maze().goal()].mark;
        let is_reached = !matches!(goal, Mark::Wall | Mark::Unseen);
        match self.run.kind() {
            Kind::Queens => say!(language, "Everything has been tried.", "所有摆法都已试过。"),
            Kind::Making => say!(language, "Every room is dug.", "所有房间都已挖通。"),
            // A learner's run may have been cut short.
            _ if is_reached || !self.waiting.is_empty() => {
                say!(language, "The run stops here.", "运行到此为止。")
            }
            _ => say!(
                language,
                "Nothing is left to try, and no path was found.",
                "已无处可试，没有找到路径。"
            ),
        }
    }
}

fn of_queens(step: Step, language: Language) -> Option<String> {
    Some(match step {
        Step::Advance { cell, .. } => {
            say!(
                language,
                "{cell} is safe, so put a queen on it.",
                "{cell} 不受攻击，放上一个皇后。"
            )
        }
        Step::Backtrack { cell } => say!(
            language,
            "Nothing is left to try below {cell}, so lift that queen.",
            "{cell} 之后已无位置可试，拿起这个皇后，回溯。"
        ),
        Step::Found { .. } => {
            say!(
                language,
                "Every row has a queen: this is a solution.",
                "每行都有了皇后，得到一个解。"
            )
        }
        _ => return None,
    })
}

fn of_digging(step: Step, language: Language) -> Option<String> {
    let cell = place(step).0;
    let is_room = cell.row % 2 == cell.col % 2;
    Some(match (step, is_room) {
        (Step::Advance { .. }, true) => {
            say!(
                language,
                "Dig out the room at {cell}, and push it.",
                "挖开房间 {cell}，将它压栈。"
            )
        }
        (Step::Advance { .. }, false) => {
            say!(language, "Dig a door at {cell}.", "在 {cell} 挖一道门。")
        }
        (Step::Backtrack { .. }, true) => say!(
            language,
            "No room next to {cell} is still solid, so pop it.",
            "{cell} 周围的房间都已挖开，将它出栈。"
        ),
        (Step::Backtrack { .. }, false) => {
            say!(language, "Go back through the door at {cell}.", "穿过 {cell} 的门往回走。")
        }
        _ => return None,
    })
}

/// To three decimals, or to four figures once a float no longer holds every digit.
fn rounded(number: f64) -> String {
    if number < 1e15 {
        ((number * 1e3).round() / 1e3).to_string()
    } else {
        format!("≈{number:.3e}")
    }
}
