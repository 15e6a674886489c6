"""A sketch's controls show a value only where the code spells it out."""

import pytest
from playwright.sync_api import expect

from support.sketches import TEXTS, everything_sent

SKETCH = "/sketches/card/plain/"
SECRETS = """
enum Plan { case free, paid; static let current = Plan.paid }
enum Secrets {
  static let key = "hunter2"
  static let pin = 73915
  static let isStaff = true
}
extension String { static let stored = Secrets.key }
"""


def card(members, arguments, body='Text("Hello")'):
    view = f"struct Card: View {{\n{members}\nvar body: some View {{ {body} }} }}"
    return {"Card.swift": f'{view}\n#Preview("Plain") {{ Card({arguments}) }}\n', "Secrets.swift": SECRETS}


@pytest.mark.parametrize(
    ("members", "arguments", "expression"),
    [
        ("let key: String", "key: Secrets.key", "Secrets.key"),
        ("let key: String?", "key: .stored", ".stored"),
        ("let key: String", r'key: "Bearer \(Secrets.key)"', r"Bearer \(Secrets.key)"),
        ("@Binding var key: String", "key: .constant(Secrets.key)", ".constant(Secrets.key)"),
        ("let key: Int", "key: Secrets.pin", "Secrets.pin"),
        ("var key = Secrets.key", "", "Secrets.key"),
        ("init(key: String = Secrets.key) {}", "", "Secrets.key"),
        ("init(key: String) {}", "key: Secrets.key", "Secrets.key"),
    ],
)
def test_a_value_that_is_not_drawn_never_reaches_the_browser(repo, serve, members, arguments, expression):
    server = serve(repo.write(card(members, arguments)))
    for query in ("", "?in.key=", "?in.other=1"):
        sent = everything_sent(server, "card--plain", query)
        assert "hunter2" not in sent
        assert "73915" not in sent
        assert expression in sent


def test_a_right_guess_at_a_value_is_answered_like_a_wrong_one(repo, serve):
    server = serve(repo.write(card("var key = Secrets.key", "")))
    right = server.get(SKETCH + "?in.key=hunter2").text
    assert right.replace("hunter2", "hunter3") == server.get(SKETCH + "?in.key=hunter3").text


def test_a_value_that_only_goes_into_what_cannot_be_drawn_is_in_no_note(repo, serve):
    views = [
        *['Text("Hello")'] * 20,
        "Image(uiImage: Barcode(key))",
        "Image(key)",
        'AsyncImage(url: URL(string: "https://example.invalid/" + key))',
        "Remote(key)",
        "Color(key)",
        'Text("Hello").track(key).foregroundStyle(Color(key)).font(.custom(key, size: 9))',
        'SecureField("Key", text: .constant(key))',
    ]
    repo.write(card("let key: String", "key: Secrets.key", "VStack {\n" + "\n".join(views) + "\n}"))
    sent = everything_sent(serve(repo), "card--plain")
    assert "Barcode" in sent
    assert "hunter2" not in sent


def test_a_control_that_shows_an_expression_can_be_changed_and_changed_back(repo, serve, page):
    members = "let key: String\nlet pin: Int\nlet isStaff: Bool\nlet plan: Plan\nlet gap: Double"
    arguments = "key: Secrets.key, pin: Secrets.pin, isStaff: Secrets.isStaff, plan: .current, gap: -2.5"
    body = r'Text(verbatim: "\(key.count) \(pin > 9) \(isStaff) \(plan == .paid)")'
    page.goto(serve(repo.write(card(members, arguments, body))).url + "components/card/")
    page.locator(".controls > summary").click()
    controls = page.locator(".controls")

    def expect_the_storys_own():
        expect(page.locator(TEXTS)).to_have_text("7 true true true")
        expect(controls.locator("code")).to_contain_text(arguments)
        for name in ("key", "pin", "isStaff", "plan"):
            expect(controls.locator(f"[name={name}]")).to_have_value("")
        expect(controls.locator("option:checked")).to_have_text(["Secrets.isStaff", ".current"])
        expect(controls.locator("[name=gap]")).to_have_value("-2.5")

    expect_the_storys_own()
    controls.get_by_placeholder("Secrets.key").fill("abc")
    controls.get_by_placeholder("Secrets.pin").fill("1")
    controls.locator("[name=isStaff]").select_option("false")
    controls.locator("[name=plan]").select_option("free")
    expect(page.locator(TEXTS)).to_have_text("3 false false false")
    expect(controls.locator("code")).to_have_text('Card(key: "abc", pin: 1, isStaff: false, plan: .free, gap: -2.5)')
    controls.get_by_role("button", name="Reset").click()
    expect_the_storys_own()
