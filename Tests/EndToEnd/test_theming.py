"""The logo, the accent, a theme folder, and what a change event tells."""

import json
import re

import pytest
from playwright.sync_api import expect


def view(name, comment=""):
    declaration = f'struct {name}: View {{ var body: some View {{ Text("") }} }}'
    return f'/// {comment}\n{declaration}\n#Preview("A/B & more") {{ {name}() }}\n'


def configured(repo, **keys):
    return repo.write({"Card.swift": view("Card"), "storyshelf.json": json.dumps(keys, indent=1)})


def problems(server):
    return [(each["rule"], each["file"], each["line"]) for each in server.catalog()["diagnostics"]]


def test_a_theme_replaces_and_adds_files(repo, site):
    configured(repo, theme="Look").write(
        {
            "Look/Templates/pages/coverage.mustache": "\ufeff<h1>{{> parts/own}}</h1>\r\n",
            "Look/Templates/parts/own.mustache": "at {{assets}}\r\n",
            "Look/Public/css/base.css": "/* ours */",
            "Look/Public/fonts/Brand.woff2": b"font",
        }
    )
    served = site(repo)
    assets = re.findall(r"<h1>at \.\./(.*)</h1>", served.read("coverage/").decode())[0]
    assert [served.read(assets + name) for name in ("css/base.css", "fonts/Brand.woff2")] == [b"/* ours */", b"font"]
    assert served.read(assets + "js/main.js")


@pytest.mark.parametrize("flags", [(), ("--poll",)], ids=["events", "polling"])
@pytest.mark.parametrize("folder", ["Look", ".github/look", "Ignored"])
def test_a_theme_is_followed_live(folder, flags, repo, serve, eventually):
    server = serve(configured(repo, theme=folder).write({".gitignore": "Ignored\n"}), *flags)
    assert problems(server) == [("missing-path", "storyshelf.json", 2)]
    built_in, template = server.get("coverage/").text, f"{folder}/Templates/pages/coverage.mustache"
    for text in ("<h1>First</h1>", "<h1>Second</h1>"):
        repo.write({template: text})
        eventually(lambda text=text: text in server.get("coverage/").text)

    repo.save(template, "<h1>\n{{#open}}\n")
    eventually(lambda: problems(server), [("syntax-error", template, 2)])
    assert server.get("coverage/").text == built_in

    repo.remove(folder)
    repo.write({template: "<h1>Third</h1>", f"{folder}/Hidden.txt": ""})
    eventually(lambda: "Third" in server.get("coverage/").text)
    repo.remove(template)
    eventually(lambda: server.get("coverage/").text, built_in)


def test_the_logo_is_the_favicon(repo, site, png, page):
    served = site(configured(repo, logo=".brand/mark.png").write({".brand/mark.png": png(32, 32)}))
    page.goto(served.url + "components/card/")
    icon = page.locator("link[rel=icon]").evaluate("link => link.href")
    assert served.read(icon.removeprefix(served.url)) == png(32, 32)


def test_an_open_page_follows_the_logo(repo, serve, png, page):
    page.goto(serve(configured(repo, logo="mark.png").write({"mark.png": png(32, 32)})).url)
    repo.save("mark.png", png(64, 32))
    expect(page.locator("img[src*='brand/logo']")).to_have_js_property("naturalWidth", 64)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("accent", ["#FF0", "#000080", "#0A84FF"])
def test_any_accent_can_be_read_on_every_surface(accent, scheme, repo, serve, new_page):
    page = new_page(color_scheme=scheme)
    page.goto(serve(configured(repo, accent=accent)).url)

    def colour(name):
        script = "(body, name) => { body.style.color = `var(${name})`; return getComputedStyle(body).color }"
        return [int(part) / 255 for part in re.findall(r"\d+", page.locator("body").evaluate(script, name))]

    def luminance(name):
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour(name)]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    red, _, blue = colour("--accent")
    assert (red > blue) == (accent == "#FF0")
    for surface in ("--page", "--surface", "--raised", "--hover", "--on-accent"):
        pair = (luminance("--accent"), luminance(surface))
        assert max(pair) / min(pair) >= 4.5, surface


def test_a_story_links_to_where_it_runs(repo, site):
    html = site(configured(repo, runURL="catalog://run/{id}/{component}/{story}")).read("components/card/")
    assert b'href="catalog://run/card--a-b-more/Card/A%2FB%20%26%20more"' in html


def test_a_change_names_the_saved_component_and_the_theme(repo, serve):
    events = serve(configured(repo).write({"Row.swift": view("Row")})).events()
    repo.save("Row.swift", view("Row", "Now with a card.").replace('Text("")', "Card()"))
    saved = events.until("change").data
    assert (saved["components"], saved["edited"]) == (["card", "row"], "row")
    repo.save("storyshelf.json", '{"accent": "#F00"}')
    branded = events.until("change").data
    assert (branded["edited"], branded["theme"] != saved["theme"]) == (None, True)
