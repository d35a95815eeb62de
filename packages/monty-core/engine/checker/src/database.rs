//! The files and settings that `ty` works on. The makers' `monty-type-checking` keeps its database private and gives
//! only rendered text, so types could not be asked for through it.

use std::io;

use ruff_db::{
    diagnostic::Diagnostic,
    file_revision::FileRevision,
    files::{File, FileRootKind, Files, system_path_to_file},
    system::{InMemorySystem, System, SystemPath},
    vendored::{VendoredFileSystem, VendoredPath},
};
use ruff_python_ast::PythonVersion;
use salsa::Setter;
use ty_module_resolver::{FallibleStrategy, SearchPathSettings};
use ty_python_core::{
    ProgramFile,
    program::{Program, ProgramSettings},
};
use ty_python_semantic::{
    AnalysisSettings, PythonVersionWithSource, check_file_unwrap, default_lint_registry,
    dependency::DependencyMetadata,
    lint::{LintRegistry, RuleSelection},
};

use crate::operands;

const ROOT: &str = "/script";
const TYPESHED: &str = "/standard-stubs";

#[salsa::db]
pub struct Database {
    storage: salsa::Storage<Self>,
    files: Files,
    system: InMemorySystem,
    rules: RuleSelection,
    analysis: AnalysisSettings,
    settings: ProgramSettings,
    writes: u128,
}

impl Default for Database {
    fn default() -> Self {
        let typeshed = monty_typeshed::file_system();
        let mut db = Self {
            storage: salsa::Storage::default(),
            files: Files::default(),
            system: InMemorySystem::default(),
            rules: RuleSelection::from_registry(default_lint_registry()),
            analysis: AnalysisSettings::default(),
            settings: ProgramSettings::empty(typeshed),
            writes: 0,
        };
        db.system.fs().create_directory_all(ROOT).expect("the root can be made");
        db.files.try_add_root(&db, SystemPath::new(ROOT), FileRootKind::Project);
        db.settings.python_version.version = PythonVersion::PY314;
        db.copy_stubs(VendoredPath::new("stdlib")).expect("the stubs can be copied");
        let settings = SearchPathSettings::new(vec![ROOT.into()]);
        db.settings.search_paths = SearchPathSettings { custom_typeshed: Some(TYPESHED.into()), ..settings }
            .to_search_paths(&db.system, typeshed, &FallibleStrategy)
            .expect("the root and the typeshed exist");
        db.settings.search_paths.try_register_static_roots(&db);
        db.write(operands::ITERABLES_FILE, operands::ITERABLES).expect("the root can be written to");
        db
    }
}

impl Database {
    /// The makers' stubs have `enum`, but their list of modules hides it. A member would then pass for its bare value.
    fn copy_stubs(&self, folder: &VendoredPath) -> io::Result<()> {
        let stubs = monty_typeshed::file_system();
        for entry in stubs.read_directory(folder) {
            let path = entry.path();
            if entry.file_type().is_directory() {
                self.copy_stubs(path)?;
            } else {
                let more = if path.as_str() == "stdlib/VERSIONS" { "enum: 3.4-\n" } else { "" };
                let copy = SystemPath::new(TYPESHED).join(path.as_str());
                self.system.fs().write_file_all(copy, stubs.read_to_string(path)? + more)?;
            }
        }
        Ok(())
    }

    /// Puts a file in the root folder.
    pub fn write(&mut self, name: &str, text: &str) -> io::Result<File> {
        let path = SystemPath::new(ROOT).join(name);
        self.system.fs().write_file(&path, text)?;
        File::sync_path(self, &path);
        // A revision is a time, and the clock is too coarse to tell two quick writes apart. Imports depend on the folder's.
        self.writes += 1;
        let revision = FileRevision::new(self.writes);
        for changed in [&*path, SystemPath::new(ROOT)] {
            if let Some(file) = self.files.try_system(self, changed) {
                file.set_revision(self).to(revision);
            }
        }
        system_path_to_file(self, &path).map_err(io::Error::other)
    }
}

pub fn is_standard_stub(db: &dyn ruff_db::Db, file: File) -> bool {
    file.path(db).as_system_path().is_none_or(|path| path.starts_with(TYPESHED))
}

#[salsa::db]
impl salsa::Database for Database {}

#[salsa::db]
impl ty_module_resolver::Db for Database {}

#[salsa::db]
impl ruff_db::Db for Database {
    fn vendored(&self) -> &VendoredFileSystem {
        monty_typeshed::file_system()
    }

    fn system(&self) -> &dyn System {
        &self.system
    }

    fn files(&self) -> &Files {
        &self.files
    }
}

#[salsa::db]
impl ty_python_core::Db for Database {
    fn should_check_file(&self, file: File) -> bool {
        !is_standard_stub(self, file)
    }
}

#[salsa::db]
trait HasSettings: ty_python_semantic::Db {
    fn settings(&self) -> &ProgramSettings;
}

#[salsa::db]
impl HasSettings for Database {
    fn settings(&self) -> &ProgramSettings {
        &self.settings
    }
}

/// A query, so that the settings are not hashed again for every file.
#[salsa::tracked(returns(copy))]
fn program(db: &dyn HasSettings) -> Program<'_> {
    Program::from_settings(db, db.settings())
}

#[salsa::db]
impl ty_python_semantic::Db for Database {
    fn check_file(&self, file: File) -> Vec<Diagnostic> {
        check_file_unwrap(self, self.program_file(file))
    }

    fn program_file(&self, file: File) -> ProgramFile<'_> {
        program(self).program_file(self, file)
    }

    fn python_version_with_source(&self, _: File) -> &PythonVersionWithSource {
        &self.settings.python_version
    }

    fn rule_selection(&self, _: File) -> &RuleSelection {
        &self.rules
    }

    fn lint_registry(&self) -> &LintRegistry {
        default_lint_registry()
    }

    fn analysis_settings(&self, _: File) -> &AnalysisSettings {
        &self.analysis
    }

    fn dependency_metadata(&self, _: File) -> Option<&DependencyMetadata> {
        None
    }

    fn verbose(&self) -> bool {
        false
    }

    fn is_open_file(&self, _: File) -> bool {
        false
    }

    fn dyn_clone(&self) -> Box<dyn ty_python_semantic::Db> {
        unreachable!("only automatic fixes copy the database, and none are asked for")
    }
}
