//! The shape of `src/app`, read from its `use` lines.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// From `app` down. A folder's `mod.rs` has the folder's own path.
type Module = Vec<String>;

fn modules_under(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let child = [module.clone(), vec![name.into()]].concat();
        match name {
            "tests" => {}
            "mod" => drop(found.insert(module.clone(), fs::read_to_string(&path).unwrap())),
            _ if path.is_dir() => modules_under(&path, &child, found),
            _ => drop(found.insert(child, fs::read_to_string(&path).unwrap())),
        }
    }
}

fn sources() -> BTreeMap<Module, String> {
    let mut found = BTreeMap::new();
    modules_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"), &Vec::new(), &mut found);
    found
}

/// The files that a file's `use` lines lead to.
fn imports_of(module: &Module, sources: &BTreeMap<Module, String>) -> BTreeSet<Module> {
    let mut imports = BTreeSet::new();
    for statement in sources[module].split("\nuse ").skip(1) {
        let statement = statement.split(';').next().unwrap();
        let (stem, list) = statement.split_once('{').unwrap_or((statement, ""));
        for last in list.trim_end_matches('}').split(',') {
            let path = format!("{stem}{}", last.trim());
            let (mut target, rest) = if let Some(rest) = path.strip_prefix("crate::app::") {
                (Vec::new(), rest)
            } else if let Some(rest) = path.strip_prefix("super::").filter(|_| !module.is_empty()) {
                (module[..module.len() - 1].to_vec(), rest)
            } else if let Some(rest) = path.strip_prefix("self::") {
                (module.clone(), rest)
            } else {
                continue;
            };
            if rest.is_empty() {
                continue;
            }
            target.extend(rest.split("::").map(String::from));
            while !sources.contains_key(&target) {
                target.pop();
            }
            imports.insert(target);
        }
    }
    imports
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

#[test]
fn no_files_and_no_folders_import_one_another_in_a_circle() {
    let sources = sources();
    for depth in 1..=3 {
        let mut imports: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
        let cut = |module: &Module| module[..module.len().min(depth)].to_vec();
        for module in sources.keys() {
            let targets = imports_of(module, &sources).into_iter().map(|target| cut(&target));
            imports.entry(cut(module)).or_default().extend(targets.filter(|target| *target != cut(module)));
        }
        assert_eq!(circles(imports), Vec::<Module>::new(), "at depth {depth}");
    }
}

#[test]
fn only_the_event_queue_sees_the_app() {
    let sources = sources();
    let seeing: Vec<_> =
        sources.keys().filter(|module| imports_of(module, &sources).contains(&Vec::new())).collect();
    assert_eq!(seeing, [&["running"]]);
}

#[test]
fn only_the_toolkit_module_uses_slints_hidden_api() {
    let using: Vec<_> = sources().into_iter().filter(|(_, text)| text.contains("i_slint_")).collect();
    assert_eq!(
        using.iter().map(|(module, _)| module[0].as_str()).collect::<BTreeSet<_>>(),
        ["toolkit"].into()
    );
}
