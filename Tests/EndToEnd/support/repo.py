"""A folder that a test fills and then edits the way people and their tools do."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

Content = str | bytes

# The developer's own git settings (signing, hooks, line endings) must not reach the tests.
GIT_ENVIRONMENT = {
    "GIT_CONFIG_GLOBAL": os.devnull,
    "GIT_CONFIG_NOSYSTEM": "1",
    "GIT_AUTHOR_NAME": "Test",
    "GIT_AUTHOR_EMAIL": "test@example.invalid",
    "GIT_COMMITTER_NAME": "Test",
    "GIT_COMMITTER_EMAIL": "test@example.invalid",
}


@dataclass(frozen=True)
class Repo:
    """Paths are relative to `root`. Text is written byte for byte, so line numbers are as they look."""

    root: Path

    def __fspath__(self) -> str:
        return str(self.root)

    def write(self, files: Mapping[str, Content]) -> "Repo":
        """Writes each file in place, making its folders."""
        for path, content in files.items():
            self._with_folders(path).write_bytes(content.encode() if isinstance(content, str) else content)
        return self

    def save(self, path: str, content: Content) -> None:
        """Saves as editors do: a temporary file beside the target, renamed over it."""
        temporary = str(Path(path).with_name(f".{Path(path).name}.saving"))
        self.write({temporary: content})
        self.rename(temporary, path)

    def read(self, path: str) -> str:
        return (self.root / path).read_bytes().decode()

    def remove(self, path: str) -> None:
        """Removes a file, or a folder with all it holds."""
        target = self.root / path
        if target.is_dir() and not target.is_symlink():
            shutil.rmtree(target)
        else:
            target.unlink()

    def rename(self, old: str, new: str) -> None:
        (self.root / old).replace(self._with_folders(new))

    def git(self, *arguments: str) -> str:
        result = subprocess.run(
            ["git", *arguments],
            cwd=self.root,
            env=os.environ | GIT_ENVIRONMENT,
            capture_output=True,
            text=True,
            check=False,
        )
        assert result.returncode == 0, f"git {' '.join(arguments)}: {result.stderr}"
        return result.stdout

    def commit(self, message: str = "Change") -> None:
        """Commits everything, first making the folder a git repository on `main` if it is not one."""
        if not (self.root / ".git").exists():
            self.git("init", "--quiet", "--initial-branch=main")
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message", message)

    def _with_folders(self, path: str) -> Path:
        target = self.root / path
        target.parent.mkdir(parents=True, exist_ok=True)
        return target
