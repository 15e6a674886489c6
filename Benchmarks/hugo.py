"""The same components as a Hugo site: a page each, with its text and five highlighted stories, and no sidebar."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from daemon import Daemon
from processes import free_port, running
from repository import EDITABLE_WORD, STORIES_EACH, Component, Repository

CONFIGURATION = 'baseURL = "/"\ndisableKinds = ["taxonomy", "term", "rss", "sitemap"]\n'
SINGLE = "<!doctype html><title>{{ .Title }}</title><main><h1>{{ .Title }}</h1>{{ .Content }}</main>"
LIST = '<!doctype html><title>Index</title>{{ range .Pages }}<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}'
PAGE = """---
title: {name}
---
Shows one subject of a feature. It grows with Dynamic Type, and shows a spinner while `isLoading` is set.

| Input | Type | Default |
|---|---|---|
| title | `String` | |
| count | `Int` | `0` |
| emphasis | `Emphasis` | `.plain` |
| isLoading | `Bool` | `false` |
"""
STORY = """
## Story {number}

```swift
{name}(title: "{title}", count: {number}, emphasis: .tinted)
  .padding()
```
"""


def mirror(repository: Repository, site: Path) -> Path:
    if site.exists():
        return site
    files = {site / "hugo.toml": CONFIGURATION, site / "layouts/single.html": SINGLE, site / "layouts/list.html": LIST}
    for each in repository.components:
        stories = (STORY.format(name=each.name, number=n, title=n or EDITABLE_WORD) for n in range(STORIES_EACH))
        files[page(site, each)] = PAGE.format(name=each.name) + "".join(stories)
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return site


def page(site: Path, component: Component) -> Path:
    return site / f"content/components/{component.id}.md"


@contextmanager
def serving(site: Path) -> Iterator[Daemon]:
    """It does not wait for the first build."""
    port = free_port()
    with running(
        "hugo", "server", "--source", site, "--port", str(port), "--bind", "127.0.0.1", "--renderToMemory"
    ) as pid:
        daemon = Daemon(pid, port)
        with closing(daemon.connection):
            yield daemon
