"""`storyshelf gaps` lists what stops or marks sketches, the costliest first."""

import json

import pytest

STORIES = """import SwiftUI
struct Card: View {
  let title: String
  var body: some View { VStack { Text("A"); Text("B"); Text("C"); Text(title) } }
}
#Preview("Clean") { Card(title: "Hello") }
#Preview("Rare") { Card(title: Ads.slogan) }
#Preview("First") { Card(title: Server.name) }
#Preview("Second") { Card(title: Server.name) }
#Preview("Crash") { Card(title: [String]()[0]) }
"""


@pytest.fixture
def gaps(repo, storyshelf):
    def run(*flags):
        result = storyshelf("gaps", repo, *flags)
        assert result.returncode == 0, result.stderr
        return result.stdout

    return run


def test_causes_are_ranked_by_their_stories(repo, gaps):
    repo.write({"Card.swift": STORIES})
    report = json.loads(gaps("--format", "json"))
    assert report["previews"] == {"stories": 5, "drawn": 4, "unmarked": 1}
    first, *rest = report["gaps"]
    assert "`Server`" in first["reason"]
    assert first["stories"] == ["card--first", "card--second"]
    assert {(gap["effect"], *gap["stories"]) for gap in rest} == {("marks", "card--rare"), ("stops", "card--crash")}


def test_the_text_starts_with_the_totals_and_gives_a_place(repo, gaps):
    repo.write({"Card.swift": STORIES})
    text = gaps()
    assert text.startswith("Previews: 4 of 5 drawn, 1 with no mark\n")
    assert "as in card--crash, Card.swift:10" in text


def test_a_folder_without_stories_says_so(gaps):
    assert gaps() == "No stories to draw; add a #Preview\n"
