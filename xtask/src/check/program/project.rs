//! A private copy of the user's project, in which any map can stand in for their input.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use aoc_grid::Form;
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::encoding::encode;
use super::pasted::PastedMap;
use super::signals;
use crate::input::{Input, Source};
use crate::{files, site};

/// A larger project is refused.
const MAX_FILES: usize = 50_000;
const MAX_BYTES: u64 = 1 << 30;

/// A larger file is copied without a look inside.
const MAX_TEXT_BYTES: u64 = 1 << 20;

pub struct Project {
    /// The git root around the user's folder, or else that folder.
    root: PathBuf,
    /// The ways in which an absolute path may spell the root, such as through a link.
    spellings: Vec<String>,
    copy: PathBuf,
    /// The folder of the copy in which the command runs.
    pub dir: PathBuf,
    /// The files that get each trial map, as paths from the root.
    map_files: Vec<(PathBuf, PastedMap)>,
    /// The map that the project came with.
    pub input: Option<Input>,
}

impl Project {
    /// Copies the project around the `typed` folder to a new one in `temporary`. Trial maps go into
    /// `file`, or else into each file that holds a map of the real size.
    pub fn copy(
        typed: &Path,
        file: Option<&Path>,
        command: &[OsString],
        form: Form,
        is_fair: fn(&str) -> bool,
        temporary: &Path,
    ) -> Result<Self> {
        let dir = typed.join(".").canonicalize();
        let dir = dir.with_context(|| format!("cannot open the folder {}", files::name(typed)))?;
        let root = dir.ancestors().find(|dir| dir.join(".git").exists()).unwrap_or(&dir);
        let copy = temporary.join("copy").join(root.file_name().unwrap_or_default());
        let mut project = Self {
            dir: copy.join(dir.strip_prefix(root)?),
            root: root.to_owned(),
            spellings: spellings(root, typed, command),
            copy,
            map_files: Vec::new(),
            input: None,
        };
        let needed = command.iter().map(|word| dir.join(word)).chain([dir.clone()]);
        let needed: Vec<_> = needed.filter(|path| path.exists()).collect();
        for (path, link) in project.list(&needed, temporary)? {
            signals::ensure_none()?;
            let copied = project.copy_one(&path, link, form);
            copied.with_context(|| format!("cannot copy {}", files::name(&root.join(path))))?;
        }
        project.map_files.sort_by_key(|(path, _)| !root.join(path).starts_with(&dir));
        let named = file.map(|file| project.map_file_at(&dir.join(file), form)).transpose()?;

        // A named file may hold an example, and then the user's own input is in another.
        let maps = named.iter().chain(&project.map_files).filter(|(_, pasted)| pasted.width() > 0);
        // The maze of day 16 has the size and the characters of day 20's track.
        let maps = maps.filter(|(path, at)| is_fair(&at.map) || !files::name(path).contains("16"));
        let own = maps.min_by_key(|(_, at)| (at.width() != form.side, !is_fair(&at.map)));
        project.input = own.map(|(path, own)| Input::new(Source::File(root.join(path)), &own.map));
        if let Some(named) = named {
            project.map_files = vec![named];
        }
        Ok(project)
    }

    /// The paths from the root of all that is to be copied, and where each leads if it is to stay a
    /// link. Other links are followed, so that nothing in the copy leads out of it.
    fn list(
        &self,
        needed: &[PathBuf],
        temporary: &Path,
    ) -> Result<Vec<(PathBuf, Option<PathBuf>)>> {
        let mut walk = WalkDir::new(&self.root).follow_links(true).sort_by_file_name().into_iter();
        let mut list = Vec::new();
        let mut bytes = 0;
        while let Some(entry) = walk.next() {
            // A dangling link, a circle of links and a locked folder are of no use to a program.
            let Ok(entry) = entry else { continue };
            let path = entry.path();
            let target = (cfg!(unix) && entry.path_is_symlink()).then(|| path.canonicalize());
            let link = target.and_then(|to| Some(to.ok()?.strip_prefix(&self.root).ok()?.into()));
            let is_needed = || needed.iter().any(|needed| needed.starts_with(path));
            let is_left_out =
                path.file_name() == temporary.file_name() || (is_in_cache(&entry) && !is_needed());
            if entry.file_type().is_dir() && (is_left_out || link.is_some()) {
                walk.skip_current_dir();
            }
            if !is_left_out {
                bytes += entry.metadata().map_or(0, |file| file.len());
                list.push((path.strip_prefix(&self.root)?.to_owned(), link));
            }
            ensure!(
                list.len() <= MAX_FILES && bytes <= MAX_BYTES,
                "{} is too large to copy, with over {MAX_FILES} files or {} GiB. Put your solver \
                and its input in a folder of their own, outside any git repository, and give that \
                to --dir",
                files::name(&self.root),
                MAX_BYTES >> 30
            );
        }
        Ok(list)
    }

    fn copy_one(&mut self, path: &Path, link: Option<PathBuf>, form: Form) -> Result<()> {
        let (from, to) = (self.root.join(path), self.copy.join(path));
        let metadata = from.metadata()?;
        if let Some(target) = link {
            cfg_select! {
                unix => std::os::unix::fs::symlink(self.copy.join(target), to)?,
                _ => unreachable!("the link to {} was to be followed", target.display()),
            };
        } else if metadata.is_dir() {
            fs::create_dir_all(to)?;
        } else if metadata.is_file() && File::open(&from).is_ok() {
            let bytes = (metadata.len() <= MAX_TEXT_BYTES).then(|| fs::read(&from)).transpose()?;
            match bytes.map(|bytes| (aoc_input::decode(&bytes), bytes)) {
                // Only a file that loses nothing in decoding is text, and may be changed.
                Some((text, bytes)) if encode(&text, &bytes) == bytes => {
                    let text = self.relocate(&site::without_tokens(&text));
                    let pasted =
                        PastedMap::find(&text, form).filter(|map| map.width() == form.side);
                    self.map_files.extend(pasted.map(|pasted| (path.to_owned(), pasted)));
                    fs::write(&to, encode(&text, &bytes))?;
                    fs::set_permissions(&to, metadata.permissions())?;
                }
                Some((text, _)) if site::holds_token(&text) => return Ok(()),
                _ => drop(fs::copy(&from, &to)?),
            }
            // Build tools go by these dates. Without them they only have more to do.
            File::open(to)?.set_modified(metadata.modified()?).ok();
        }
        Ok(())
    }

    /// The file that the user has named. If no map is found in it, trial maps replace all of it.
    fn map_file_at(&self, file: &Path, form: Form) -> Result<(PathBuf, PastedMap)> {
        let in_copy = || {
            let copied = self.copy.join(file.strip_prefix(&self.root).ok()?).canonicalize().ok()?;
            let path = copied.strip_prefix(self.copy.canonicalize().ok()?).ok()?;
            copied.is_file().then(|| path.to_owned())
        };
        let path = in_copy().with_context(|| {
            format!("{} is not a file inside {}", files::name(file), files::name(&self.root))
        })?;
        let text = aoc_input::decode(&fs::read(self.copy.join(&path))?);
        Ok((path, PastedMap::find(&text, form).unwrap_or_else(PastedMap::bare)))
    }

    /// `text` with each absolute path into the project leading into the copy instead.
    pub fn relocate(&self, text: &str) -> String {
        let copy = self.copy.to_string_lossy();
        let is_in_name = |c: char| c.is_alphanumeric() || "._-".contains(c);
        self.spellings.iter().fold(text.to_owned(), |text, root| {
            let mut pieces = text.split(root);
            let first = pieces.next().unwrap_or_default().to_owned();
            pieces.fold(first, |done, rest| {
                let is_whole = !done.ends_with(is_in_name) && !rest.starts_with(is_in_name);
                done + if is_whole { &copy } else { root } + rest
            })
        })
    }

    /// The user's own files that get trial maps in the copy.
    pub fn map_files(&self) -> impl Iterator<Item = PathBuf> {
        self.map_files.iter().map(|(path, _)| self.root.join(path))
    }

    /// `map` with the line ends of the user's own input, if that is in a file by itself.
    pub fn as_saved(&self, map: &str) -> Option<String> {
        let mut forms = self.map_files.iter().map(|(_, pasted)| pasted);
        Some(forms.find(|pasted| pasted.is_alone())?.with(map))
    }

    pub fn put(&self, map: &str) -> Result<()> {
        for (path, pasted) in &self.map_files {
            // The file is made anew because it may be read-only. If it is a script, it must run.
            let (original, file) = (self.root.join(path), self.copy.join(path));
            fs::remove_file(&file).ok();
            fs::write(&file, encode(&pasted.with(map), &fs::read(&original)?))?;
            fs::set_permissions(file, original.metadata()?.permissions())?;
        }
        Ok(())
    }
}

/// The spellings of `root` that show in the folder as it was `typed`, or in the `command`.
fn spellings(root: &Path, typed: &Path, command: &[OsString]) -> Vec<String> {
    let here = PathBuf::from(env::var_os("PWD").unwrap_or_default());
    let paths = command.iter().map(PathBuf::from).chain([here.join(typed), root.to_owned()]);
    let is_root =
        |path: &&Path| path.is_absolute() && path.canonicalize().is_ok_and(|at| at == root);
    let roots = paths.filter_map(|path| Some(path.ancestors().filter(is_root).last()?.to_owned()));
    let with_tilde = |path: PathBuf| {
        let rest = env::home_dir().and_then(|home| path.strip_prefix(home).ok());
        rest.map(|rest| Path::new("~").join(rest)).into_iter().chain([path])
    };
    roots.flat_map(with_tilde).map(|path| path.to_string_lossy().into_owned()).unique().collect()
}

/// Whether this is, or is in, git's folder or one that a tool marks as a cache and makes again. A
/// Python environment may have that mark, but it does not come back by itself.
fn is_in_cache(entry: &DirEntry) -> bool {
    entry.path().ancestors().take(entry.depth()).any(|path| {
        let is_marked = path.join("CACHEDIR.TAG").exists() && !path.join("pyvenv.cfg").exists();
        is_marked || path.ends_with(".git") || path.ends_with("__pycache__")
    })
}
