"""The work of strings.swift.txt."""


def label(name: str, unread: int) -> str:
    initials = "".join([word[:1] for word in name.split(" ")])
    badge = "" if unread == 0 else f" ({unread})"
    return f"{initials.upper()}: {name}" + badge


def run() -> str:
    names = ["ada lovelace", "grace brewster hopper", "alan turing", "edsger dijkstra"]
    length = 0
    matches = 0
    for turn in range(40_000):
        text = label(names[turn % 4], turn % 3)
        length += len(text)
        if "ing" in text.lower() or text.startswith("AL"):
            matches += 1
    return f"{length} {matches}"
