"""Git is what makes an update easy to review and to undo."""

import os
import subprocess
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path

from ..answers.files import ANSWERS_FILE
from ..answers.findings import Refusal, error

_MOST_NAMED = 5
_COMMIT = 'git add --all, then git commit --message "Before cuda-qt"'
_NO_WAY_BACK = "so this command's changes could not be undone"


def git(folder: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    try:
        command = ["git", "--literal-pathspecs", *arguments]
        return subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    except FileNotFoundError:
        reason = "it is not on PATH, and an update needs it to merge"
        raise Refusal(error("git", reason, "install git")) from None


def prefix_of(folder: Path) -> str:
    """The folder's path in its repository, such as `gpu/`. Empty at the top, or outside one."""
    return os.fsdecode(git(folder, "rev-parse", "--show-prefix").stdout).rstrip("\n")


def commits_that_changed(
    folder: Path, names: Iterable[str], most: int, up_to: str = "HEAD"
) -> list[str]:
    """The newest first, from both sides of each merge. None outside a repository."""
    options = ["--full-history", "--topo-order", f"--max-count={most}"]
    return git(folder, "rev-list", *options, up_to, "--", *names).stdout.decode().split()


def last_commit_that_deleted(folder: Path, name: str) -> str:
    """Empty if none did. A merge does not count, but the commits on both of its sides do."""
    options = ["--full-history", "--no-renames", "--diff-filter=D", "--max-count=1", "--format=%H"]
    log = git(folder, "log", *options, "--no-show-signature", "HEAD", "--", name)
    return log.stdout.decode().strip()


# These two take a commit by its hash, so their answers never change.
@cache
def sides_of_merge(folder: Path, commit: str) -> list[str]:
    """The common ancestor, and then the two parents. Empty for a commit that is no such merge."""
    parents = git(folder, "rev-parse", f"{commit}^@").stdout.decode().split()
    ancestor = git(folder, "merge-base", *parents).stdout.decode().split() if parents[1:] else []
    return ancestor + parents if ancestor and len(parents) == 2 else []


@cache
def file_at(folder: Path, commit: str, name: str) -> bytes | None:
    shown = git(folder, "cat-file", "blob", f"{commit}:./{name}")
    return None if shown.returncode else shown.stdout


def require_committed(folder: Path, but: Collection[str] = ()) -> None:
    where = str(folder)
    options = ["--porcelain", "-z", "--no-renames", "--untracked-files=all"]
    status = git(folder, "status", *options, "--", ".")
    if status.returncode:
        if any((parent / ".git").exists() for parent in (folder, *folder.parents)):
            said = status.stderr.decode(errors="replace").strip()
            raise Refusal(error(where, f"git cannot read its repository: {said}", "repair that"))
        reason = f"it is in no git repository, {_NO_WAY_BACK}"
        raise Refusal(error(where, reason, f"run git init, {_COMMIT}"))
    prefix = prefix_of(folder)
    names = [entry[3:].removeprefix(prefix) for entry in _entries(status.stdout)]
    if changed := [name for name in names if name not in but]:
        reason = f"it has uncommitted changes ({_first_few(changed)}), {_NO_WAY_BACK}"
        raise Refusal(error(where, reason, f"run {_COMMIT}; or git stash --include-untracked"))
    if not git(folder, "ls-files", "--", "CMakeLists.txt", ANSWERS_FILE).stdout:
        cure = f"take it out of .gitignore, or run git init in it; then {_COMMIT}"
        raise Refusal(error(where, f"the repository around it ignores it, {_NO_WAY_BACK}", cure))


def require_recoverable(folder: Path, names: Iterable[str]) -> None:
    """In a committed project, git can bring back each file that it tracks and watches."""
    top = folder.joinpath(*[".."] * prefix_of(folder).count("/")).resolve()
    entries = _entries(git(top, "ls-files", "-v", "-z").stdout)
    # Other tags than H stand for assume-unchanged and skip-worktree, which hide changes.
    watched = {top / entry[2:] for entry in entries if entry.startswith("H")}
    lost = []
    for name in names:
        target = (folder / name).resolve()  # a link is written through
        if (target.exists() and target not in watched) or top not in target.parents:
            lost.append(name)
    if lost:
        reason = (
            f"the update would change {_first_few(lost)}, which git could not bring back: "
            "it is ignored, marked as unchanged, or behind a link that leaves the repository"
        )
        cure = "move it out of the way, or commit it with git add --force"
        raise Refusal(error(str(folder), reason, cure))


def _entries(output: bytes) -> list[str]:
    return os.fsdecode(output).split("\0")[:-1]


def _first_few(names: list[str]) -> str:
    return ", ".join(names[:_MOST_NAMED]) + (", ..." if names[_MOST_NAMED:] else "")
