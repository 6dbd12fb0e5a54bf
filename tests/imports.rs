//! The shape of `src`, read from its `use` lines.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From the crate down. A folder's `mod.rs` has the folder's own path.
type Module = Vec<String>;

/// Imports point down this list, as they do down the table in `docs/architecture.md`.
const LAYERS: [&str; 17] = [
    "internals",
    "program",
    "app",
    "cli",
    "jobs",
    "store",
    "input",
    "sound",
    "platform",
    "play",
    "formats",
    "picture",
    "games",
    "grid",
    "random",
    "control",
    "main",
];

struct Sources(BTreeMap<Module, String>);

impl Sources {
    fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.add(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Vec::new());
        sources
    }

    fn add(&mut self, folder: &Path, module: &Module) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let child = [module.clone(), vec![name.into()]].concat();
            match name {
                "tests" | "testing" => {}
                "mod" | "lib" => drop(self.0.insert(module.clone(), fs::read_to_string(&path).unwrap())),
                _ if path.is_dir() => self.add(&path, &child),
                _ => drop(self.0.insert(child, fs::read_to_string(&path).unwrap())),
            }
        }
    }

    /// The whole paths that a file names in its lines that start with `keyword`.
    fn paths(&self, module: &Module, keyword: &str) -> Vec<Module> {
        let mut paths = Vec::new();
        for statement in self.0[module].split(keyword).skip(1) {
            let statement = statement.split(';').next().unwrap();
            let (stem, list) = statement.split_once('{').unwrap_or((statement, ""));
            for last in list.trim_end_matches('}').split(',').map(str::trim) {
                let (mut path, text) = (module.clone(), format!("{stem}{last}"));
                for name in text.split("::") {
                    match name {
                        "crate" => path.clear(),
                        "super" => drop(path.pop()),
                        "self" => {}
                        _ => path.push(name.into()),
                    }
                }
                paths.extend((!text.ends_with("::")).then_some(path));
            }
        }
        paths
    }

    /// The file that defines what a path names, however it is passed on.
    fn home_of(&self, path: &Module) -> Module {
        let depth = (0..=path.len()).rfind(|&depth| self.0.contains_key(&path[..depth])).unwrap();
        let home = path[..depth].to_vec();
        let passed_on =
            ["\npub use ", "\npub(super) use "].into_iter().flat_map(|keyword| self.paths(&home, keyword));
        let mut origins = passed_on.filter(|origin| origin.last() == path.get(depth) && origin != path);
        origins.next().map_or(home.clone(), |origin| self.home_of(&origin))
    }

    fn imports_of(&self, module: &Module) -> BTreeSet<Module> {
        self.paths(module, "\nuse ")
            .iter()
            .map(|path| self.home_of(path))
            .filter(|home| home != module)
            .collect()
    }
}

/// What is left once every module that imports nothing has been taken away, again and again.
fn circles(mut imports: BTreeMap<Module, BTreeSet<Module>>) -> Vec<Module> {
    loop {
        let left: BTreeSet<Module> = imports.keys().cloned().collect();
        imports.retain(|_, targets| !targets.is_disjoint(&left));
        if imports.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

/// Outside the window, a file may use what its own folder's `mod.rs` defines.
#[test]
fn no_files_and_no_folders_import_one_another_in_a_circle() {
    let sources = Sources::read();
    for depth in 1..=6 {
        let mut imports: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
        let cut = |module: &Module| module[..module.len().min(depth)].to_vec();
        for module in sources.0.keys() {
            let in_window = module.first().is_some_and(|layer| layer == "app") && depth <= 4;
            let counts =
                |target: &Module| *target != cut(module) && (in_window || !module.starts_with(target));
            imports
                .entry(cut(module))
                .or_default()
                .extend(sources.imports_of(module).iter().map(cut).filter(counts));
        }
        assert_eq!(circles(imports), Vec::<Module>::new(), "at depth {depth}");
    }
}

#[test]
fn no_layer_names_one_above_it() {
    for (module, text) in Sources::read().0.iter().filter(|(module, _)| !module.is_empty()) {
        let place = LAYERS.iter().position(|layer| *layer == module[0]).unwrap();
        for above in &LAYERS[..place] {
            assert!(!text.contains(&format!("crate::{above}")), "{module:?} names {above}");
        }
    }
}

#[test]
fn only_the_event_queue_sees_the_app() {
    let sources = Sources::read();
    let seeing: Vec<_> = sources
        .0
        .keys()
        .filter(|module| sources.imports_of(module).contains(&vec!["app".to_owned()]))
        .collect();
    assert_eq!(seeing, [&["app", "running"]]);
}

#[test]
fn only_the_toolkit_module_uses_slints_hidden_api() {
    let sources = Sources::read();
    let using = sources.0.iter().filter(|(_, text)| text.contains("i_slint_"));
    assert_eq!(
        using.map(|(module, _)| module[..2].join("/")).collect::<BTreeSet<_>>(),
        ["app/toolkit".to_owned()].into()
    );
}
