"""The work of sections.swift.txt."""


def run() -> str:
    total = 0
    for round_number in range(200):
        sections: dict[int, list[int]] = {}
        seen = set()
        for row in range(500):
            item = (row * 37 + round_number) % 400
            if item in seen:
                continue
            seen.add(item)
            sections.setdefault(item % 16, []).append(item)
        for key in sorted(sections):
            for position, item in enumerate(sorted(sections[key])):
                total += position * item
    return f"{total}"
