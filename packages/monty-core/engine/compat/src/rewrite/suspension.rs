//! Tells whether calling something might reach the host, which the engine cannot do from inside `map` or `key=`.

use ruff_python_ast::{
    Expr, Stmt,
    visitor::{self, Visitor},
};

use super::{Rewriter, lists};

/// Methods of paths and files that are OS calls.
const OS_METHODS: &str = "exists glob is_dir is_file is_symlink iterdir mkdir open read read_bytes read_text readline \
    readlines rename resolve rglob rmdir stat touch unlink walk write write_bytes write_text writerow writerows";
const PURE_BUILTINS: &str = "abs all any bin bool bytes chr complex dict divmod enumerate filter float format frozenset \
    getattr hash hex id int isinstance iter len list map max min next oct ord pow print range repr reversed round set \
    sorted str sum tuple type zip";
const OS_MODULES: [&str; 8] = ["os", "time", "asyncio", "glob", "shutil", "uuid", "zoneinfo", "secrets"];
/// How many definitions are followed before assuming the worst. That covers recursion, which native callers cut short.
const BUDGET: u32 = 24;

struct Search<'r, 'a, 'l> {
    rewriter: &'r Rewriter<'a, 'l>,
    followed: u32,
    found: bool,
}

impl<'a> Rewriter<'a, '_> {
    pub(super) fn may_reach_host(&self, function: &'a Expr) -> bool {
        let mut search = Search { rewriter: self, followed: 0, found: false };
        search.calling(function);
        search.found
    }
}

impl<'a> Search<'_, 'a, '_> {
    fn calling(&mut self, function: &'a Expr) {
        let path = self.rewriter.resolve(function);
        match (function, path.as_deref().and_then(|path| path.split_once('.'))) {
            (_, Some(("builtins", name))) => self.found |= !lists(PURE_BUILTINS, name) && !name.ends_with("Error"),
            (_, Some((module, _))) => self.found |= OS_MODULES.contains(&module),
            (Expr::Name(name), _) => self.found |= !self.follow(&name.id),
            (Expr::Attribute(method), _) => {
                self.found |= lists(OS_METHODS, &method.attr);
                self.follow(&method.attr);
            }
            (Expr::Lambda(lambda), _) => self.visit_expr(&lambda.body),
            (Expr::Call(maker), _) => {
                self.found |= !matches!(crate::survey::last_name(&maker.func), "itemgetter" | "attrgetter")
            }
            (Expr::NoneLiteral(_), _) => {}
            _ => self.found = true,
        }
    }

    fn follow(&mut self, name: &str) -> bool {
        let Some(definitions) = self.rewriter.input.survey.definitions.get(name) else { return false };
        for definition in definitions {
            self.followed += 1;
            self.found |= self.followed > BUDGET;
            self.visit_stmt(definition);
        }
        true
    }
}

impl<'a> Visitor<'a> for Search<'_, 'a, '_> {
    fn visit_stmt(&mut self, statement: &'a Stmt) {
        if !self.found {
            visitor::walk_stmt(self, statement);
        }
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        if !self.found {
            if let Expr::Call(call) = expression {
                self.calling(&call.func);
            }
            if let Some(property) =
                expression.as_attribute_expr().filter(|it| self.rewriter.input.knowledge.is_computed(&it.attr))
            {
                self.follow(&property.attr);
            }
            visitor::walk_expr(self, expression);
        }
    }
}
