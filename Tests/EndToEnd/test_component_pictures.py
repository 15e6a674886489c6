"""The picture of a component that has no story, and the events and controls of the API's sketches."""

import pytest
from playwright.sync_api import expect

from support.browser import assert_accessible
from support.sketches import everything_sent, texts_in

APP = """import SwiftUI
struct Badge: View {
  let title: String
  var body: some View { Text(title).padding(4) }
}
struct Inbox: View {
  var body: some View { VStack { Text("Inbox"); Badge(title: "3 new"); Button("Go") {}.buttonStyle(Primary()) } }
}
#Preview { Inbox() }
struct Primary: ButtonStyle {
  func makeBody(configuration: Configuration) -> some View { HStack { Text("»"); configuration.label } }
}
struct Framed: ViewModifier {
  let caption: String
  func body(content: Content) -> some View { VStack { content; Text(caption) } }
}
struct Banner: View {
  let title: String
  let detail: String
  var body: some View { VStack { Text(title); Text(detail) } }
}
struct Settings: View {
  private enum Words { static let title = "Offline" }
  let reason: String
  var body: some View { Banner(title: Words.title, detail: reason) }
}
"""
MODELS = """import SwiftUI
protocol Store { var name: String { get } }
struct LiveStore: Store { let name: String }
struct MockStore: Store { var name: String { "Mock shop" } }
enum Status { case loading, paid }
struct Line: Identifiable { let id: Int; let productName: String; let status: Status }
final class Session: ObservableObject { @Published var user = "Ann" }
struct Receipt<Footer: View>: View {
  let store: any Store
  let lines: [Line]
  @Binding var isEnabled: Bool
  let onPay: (Int) -> Void
  @EnvironmentObject var session: Session
  @ViewBuilder let footer: () -> Footer
  var body: some View {
    VStack {
      Text(store.name + " for " + session.user)
      ForEach(lines) { Text($0.productName + " is \\(String(describing: $0.status))") }
      footer()
    }
  }
}
"""
CELL = """import UIKit
final class PriceCell: UITableViewCell {
  func configure(title: String) { textLabel?.text = title }
}
final class Blank: UIViewController {}
"""


def picture(server, component):
    return server.json(f"api/v1/components/{component}/sketch.json")


@pytest.mark.parametrize(
    ("component", "source", "texts"),
    [
        ("inbox", "story", ["Inbox", "3 new", "»", "Go"]),
        ("badge", "part", ["3 new"]),
        ("banner", "call", ["Offline", "Detail"]),
        ("settings", "sample", ["Offline", "Reason"]),
        ("primary", "sample", ["»", "Button", "»", "Disabled"]),
        ("framed", "sample", ["Sample text", "Caption"]),
        ("pricecell", "sample", ["Title"]),
        ("receipt", "sample", ["Mock shop for Ann", "Product name is paid", "Product name 2 is paid", "Footer"]),
    ],
)
def test_a_picture_comes_from_the_first_source_that_gives_one(repo, serve, component, source, texts):
    drawn = picture(serve(repo.write({"App.swift": APP, "Receipt.swift": MODELS, "Cell.swift": CELL})), component)
    assert (drawn["source"], texts_in(drawn["root"]), drawn["notes"]) == (source, texts, [])


def test_a_part_is_as_large_as_its_view_and_a_blank_screen_is_no_picture(repo, serve):
    server = serve(repo.write({"App.swift": APP, "Cell.swift": CELL}))
    part = picture(server, "badge")
    assert (part["story"], part["root"]["frame"]) == ("inbox--default", [0, 0, part["width"], part["height"]])
    assert server.get("api/v1/components/badge/sketch.png").status == 200
    assert server.get("api/v1/components/blank/sketch.svg").status == 422
    assert server.get("api/v1/components/nothing/sketch.svg").status == 404


def test_a_part_is_found_deep_inside_a_story(repo, serve):
    nested = "VStack { " * 40 + 'Badge(title: "Deep")' + " }" * 40
    server = serve(repo.write({"App.swift": APP.replace('Badge(title: "3 new")', nested)}))
    assert texts_in(picture(server, "badge")["root"]) == ["Deep"]


def test_an_input_that_cannot_be_made_up_is_named_by_its_type(repo, serve):
    source = """import SwiftUI
final class Tag { let name = "x"; private init() {} }
struct Row: View { let tag: Tag; var body: some View { Text("Tag"); Text(tag.name) } }
"""
    notes = picture(serve(repo.write({"Row.swift": source})), "row")["notes"]
    assert any("no sample `Tag` can be made" in note["message"] for note in notes), notes


def test_the_offered_preview_gives_the_same_picture_as_a_story(repo, serve, eventually):
    server = serve(repo.write({"Receipt.swift": MODELS}))
    sample = picture(server, "receipt")
    repo.save("Receipt.swift", MODELS + sample["preview"])
    eventually(lambda: picture(server, "receipt")["source"], "story")
    assert texts_in(picture(server, "receipt")["root"]) == texts_in(sample["root"])


def test_a_page_says_where_its_picture_is_from_and_no_coverage_counts_it(repo, site, page):
    url = site(repo.write({"App.swift": APP})).url
    page.goto(url + "components/primary/")
    origin = page.locator(".origin")
    expect(origin).to_contain_text("This shows it on a sample view.")
    expect(origin.locator("pre")).to_contain_text(".buttonStyle(Primary())")
    assert_accessible(page, "a sample")
    page.goto(url + "components/badge/")
    origin.get_by_role("link", name="Inbox › Default").click()
    expect(page.locator("h1")).to_have_text("Inbox")
    page.goto(url)
    expect(page.locator(".tile", has_text="Banner").locator("[data-origin=call] img")).to_be_visible()
    expect(page.locator(".head")).to_contain_text("6 components")
    page.goto(url + "coverage/")
    expect(page.locator(".lead")).to_contain_text("Of 6 components")
    expect(page.locator(".figures div", has_text="With no story").locator("dd")).to_have_text("5")


def test_a_tile_shows_the_filled_band_of_a_mostly_empty_screen(repo, serve, page):
    source = """import SwiftUI
struct Sparse: View { var body: some View { VStack { Spacer(); Text("Low") } } }
#Preview { Sparse() }
struct Full: View { var body: some View { VStack { Text("High"); Spacer(); Text("Low") } } }
#Preview { Full() }
"""
    page.goto(serve(repo.write({"App.swift": source})).url + "gallery/")
    sparse, full = (page.locator(".tile", has_text=name).locator(".paper img") for name in ("Sparse", "Full"))
    expect(sparse).to_have_css("object-position", "0px 100%")
    assert sparse.bounding_box()["width"] > sparse.bounding_box()["height"]
    assert full.bounding_box()["width"] < full.bounding_box()["height"]


PROFILE = """import SwiftUI
enum Plan { case free, team }
struct Address { let city: String }
final class Model: ObservableObject {
  /// What the profile is headed with.
  let name: String
  let token = "s3cret-token"
  @Published var isAdmin = false
  var plan = Plan.free
  var address = Address(city: "Oslo")
  private var draft = ""
  init(name: String) { self.name = name }
}
struct Profile: View {
  @ObservedObject var model: Model
  var body: some View {
    VStack {
      Text(model.name)
      Text(model.address.city)
      Text(model.isAdmin ? "Admin" : model.plan == .team ? "Team" : "Free")
      Button("Promote") { model.isAdmin = true }
    }
  }
}
#Preview { Profile(model: Model(name: "Ann")) }
"""


def test_controls_reach_inside_a_model_and_keep_what_is_not_drawn_to_themselves(repo, serve, page):
    server = serve(repo.write({"Profile.swift": PROFILE}))
    assert "s3cret" not in everything_sent(server, "profile--default") + server.get("components/profile/").text
    page.goto(server.url + "components/profile/")
    expect(page.locator("h3:has-text('Fields of Model') + .table th[scope=row]")).to_have_text(
        ["name", "token", "isAdmin", "plan", "address"]
    )
    page.locator(".controls summary").click()
    expect(page.get_by_label("model.name")).to_have_value("Ann")
    page.get_by_label("model.name").fill("Bo")
    page.get_by_label("model.address.city").fill("Lima")
    page.get_by_label("model.plan").select_option("team")
    expect(page.locator(".paper p")).to_have_text(["Bo", "Lima", "Team", "Promote"])
    page.get_by_label("model.isAdmin").check()
    expect(page.locator(".paper p")).to_have_text(["Bo", "Lima", "Admin", "Promote"])
    expect(page.locator(".controls pre")).to_contain_text('// model.name = "Bo"')


def test_the_api_plays_events_and_says_what_is_wrong_with_one(repo, serve):
    server = serve(repo.write({"Profile.swift": PROFILE}))
    path = "api/v1/stories/profile--default/sketch.json"
    tapped = server.json(path + "?tap=Promote&tap=Promote")
    assert ("Admin" in texts_in(tapped["root"]), [each["name"] for each in tapped["targets"]]) == (True, ["Promote"])
    missed = server.get(path + "?tap=Demote")
    assert (missed.status, missed.json()["detail"]) == (
        422,
        "No sketch: there is no control “Demote”; the screen has “Promote”.",
    )
    for query in ("scroll=down", "&".join(["tap=Promote"] * 101), "width=300&width=400"):
        assert server.get(f"{path}?{query}").status == 400
