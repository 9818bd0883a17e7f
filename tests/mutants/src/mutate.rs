//! The small changes that are made to a solution.
//!
//! cargo-mutants swaps operators, but neither narrows a number, caps a list nor drops a statement,
//! and it runs cargo for each mutant. So this walks the syntax tree, as that tool does.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, TokenTree};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Lit, Member, Stmt, UnOp};

/// Each operator, field and method, with what it is mistaken for.
const SWAPS: &[(&str, &[&str])] = &[
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">=", "<"]),
    (">=", &[">"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["%"]),
    ("%", &["/"]),
    ("&", &["|"]),
    ("|", &["^", "&"]),
    ("<<", &[">>"]),
    (">>", &["<<"]),
    ("+=", &["="]),
    ("|=", &["="]),
    ("..", &["..="]),
    ("..=", &[".."]),
    ("row", &["col"]),
    ("col", &["row"]),
    ("height", &["width"]),
    ("width", &["height"]),
    ("goal", &["start"]),
    ("min", &["max"]),
    ("abs_diff", &["saturating_sub"]),
    ("wrapping_sub", &["saturating_sub"]),
    ("pop_front", &["pop_back"]),
    ("push_front", &["push_back"]),
    ("push_back", &["push_front"]),
    ("first", &["last"]),
    ("last", &["first"]),
    ("any", &["all"]),
    ("is_none", &["is_some"]),
    ("usize::MAX", &["1000"]),
    ("nearer", &["further"]),
];

/// `narrow` drops the high bits of a number, as a type of `BITS` bits would.
const NARROW: &str = "
trait Narrow { fn narrow(self) -> Self; }
impl Narrow for usize { fn narrow(self) -> Self { self % (1 << BITS) } }
impl Narrow for mazebook::Cost {
    fn narrow(self) -> Self { Self::from_units(self.units() % Self::whole(1 << BITS).units()) }
}
";

/// A solution with one change.
pub struct Mutant {
    /// The changed line, which is how `harmless.txt` knows it.
    pub name: String,
    pub source: String,
}

/// Every mutant of `source`, for a task whose cases have up to `cells` cells.
pub fn mutants(source: &str, cells: usize) -> syn::Result<Vec<Mutant>> {
    // The widest type that is too narrow to number the cells, and a list that holds a few percent.
    let bits = if cells > 1 << 16 { 16 } else { 8 };
    let capacity = (cells / 32).next_power_of_two().max(4);
    let mut changes = Changes { source, capacity, changes: Vec::new() };
    changes.visit_file(&syn::parse_file(source)?);
    let mutant = |(old, new): (Range<usize>, String)| {
        let (before, after) = (&source[..old.start], &source[old.end..]);
        let line = match new.as_str() {
            "" => format!("without {}", &source[old]),
            _ => [before.rsplit('\n').next(), Some(&new), after.lines().next()]
                .into_iter()
                .flatten()
                .collect(),
        };
        let name = Vec::from_iter(line.split_whitespace()).join(" ");
        let narrow = if new.contains("narrow") { NARROW } else { "" };
        Mutant {
            name,
            source: [before, &new, after, &narrow.replace("BITS", &bits.to_string())].concat(),
        }
    };
    Ok(changes.changes.into_iter().map(mutant).collect())
}

struct Changes<'a> {
    source: &'a str,
    capacity: usize,
    changes: Vec<(Range<usize>, String)>,
}

impl<'a> Changes<'a> {
    fn text(&self, node: &impl Spanned) -> &'a str {
        &self.source[node.span().byte_range()]
    }

    fn replace(&mut self, node: &impl Spanned, new: impl ToString) {
        self.changes.push((node.span().byte_range(), new.to_string()));
    }

    fn swap(&mut self, node: &impl Spanned) {
        let swaps = SWAPS.iter().find(|swap| swap.0 == self.text(node));
        swaps.into_iter().flat_map(|swap| swap.1).for_each(|new| self.replace(node, new));
    }

    fn binary(&mut self, binary: &syn::ExprBinary) {
        let [whole, left, right] =
            [self.text(binary), self.text(&binary.left), self.text(&binary.right)];
        self.swap(&binary.op);
        match binary.op {
            BinOp::And(_) | BinOp::Or(_) => {
                [left, right].into_iter().for_each(|it| self.replace(binary, it))
            }
            BinOp::Add(_) => self.replace(binary, format!("Narrow::narrow({whole})")),
            BinOp::AddAssign(_) => {
                self.replace(binary, format!("{left} = Narrow::narrow({left} + {right})"))
            }
            _ => {}
        }
    }
}

impl Visit<'_> for Changes<'_> {
    fn visit_expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Binary(binary) => self.binary(binary),
            Expr::Range(range) => self.swap(&range.limits),
            Expr::Field(syn::ExprField { member: Member::Named(field), .. }) => self.swap(field),
            Expr::Unary(syn::ExprUnary { op: UnOp::Not(_), expr: inner, .. }) => {
                self.replace(expr, self.text(inner));
            }
            Expr::Path(_) => self.swap(expr),
            Expr::MethodCall(call) => {
                self.swap(&call.method);
                let (list, whole) = (self.text(&call.receiver), self.text(call));
                if call.method.to_string().starts_with("push") {
                    // Losing what does not fit is harder to notice than a panic.
                    self.replace(
                        call,
                        format!("if {list}.len() < {} {{ {whole} }}", self.capacity),
                    );
                }
            }
            Expr::Lit(syn::ExprLit { lit: Lit::Bool(flag), .. }) => self.replace(flag, !flag.value),
            Expr::Lit(syn::ExprLit { lit: Lit::Int(number), .. }) => {
                let value: u64 = number.base10_parse().expect("a solution's numbers fit");
                for new in value.checked_sub(1).into_iter().chain([value + 1]) {
                    self.replace(number, format!("{new}{}", number.suffix()));
                }
            }
            _ => {}
        }
        visit::visit_expr(self, expr);
    }

    /// What is inside `vec![…]` reads as an array.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let array = Group::new(Delimiter::Bracket, call.tokens.clone());
        if call.path.is_ident("vec")
            && let Ok(array) = syn::parse2(TokenTree::from(array).into())
        {
            visit::visit_expr(self, &array);
        }
    }

    fn visit_stmt(&mut self, statement: &Stmt) {
        if matches!(
            statement,
            Stmt::Expr(_, Some(_)) | Stmt::Expr(Expr::If(syn::ExprIf { else_branch: None, .. }), _)
        ) {
            self.replace(statement, "");
        }
        visit::visit_stmt(self, statement);
    }
}
