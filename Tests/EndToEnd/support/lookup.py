"""Short ways to ask a catalog's JSON a question."""

from typing import Any


def component(catalog: Any, name: str) -> Any:
    """The one component of this name."""
    found = [each for each in catalog["components"] if each["name"] == name]
    assert len(found) == 1, f"{len(found)} named {name} among {[each['name'] for each in catalog['components']]}"
    return found[0]


def stories(catalog: Any) -> list[Any]:
    return [story for each in catalog["components"] for story in each["stories"]]


def snapshots(catalog: Any) -> list[Any]:
    return [snapshot for story in stories(catalog) for snapshot in story["snapshots"]]


def story_names(catalog: Any) -> dict[str, list[str]]:
    """Each component's name with the names of its stories."""
    return {each["name"]: [story["name"] for story in each["stories"]] for each in catalog["components"]}


def diagnostics_for(catalog: Any, file: str) -> list[Any]:
    return [each for each in catalog["diagnostics"] if each["file"] == file]


def file_facts(catalog: Any) -> dict[str, Any]:
    """The part of a catalog that depends on nothing but the files."""
    return {key: catalog[key] for key in ("components", "diagnostics")}
