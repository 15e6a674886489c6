import Catalog
import Edition
import Site
import Testing

private func view(_ type: String, text: String? = nil, isMarked: Bool = false, _ children: Sketch.View...)
  -> Sketch.View
{
  var view = Sketch.View(type: type, frame: .init(x: 1, y: 2, width: 100, height: 20))
  view.text = text
  view.isMarked = isMarked
  view.children = children
  return view
}

private func page(of root: Sketch.View, notes: [Sketch.Note] = []) throws -> String {
  var edition = edition(component("Card"))
  edition.sketch = { _, _ in
    var sketch = Sketch()
    sketch.root = root
    sketch.notes = notes
    return sketch
  }
  let route = try #require(Route(path: "sketches/card/plain/"))
  return try #require(try html(route, in: edition))
}

private func texts(in page: String) -> [String] {
  page.matches(of: /<p dir="auto">(.*?)<\/p>/).map { String($0.1) }
}

@Test func aSketchsPageHoldsEachTextOnceAndInOrder() throws {
  let button = view("Button", text: "Pay", view("Text", text: "Pay"))
  let field = view("TextField", text: "Name", view("Text", text: "<b>"))
  #expect(texts(in: try page(of: view("VStack", button, field))) == ["Pay", "Name", "&lt;b&gt;"])
}

@Test func aViewsLabelIsThereForAScreenReader() throws {
  var image = view("Image")
  image.label = "A harbour"
  #expect(try page(of: image).contains(#"role="img" aria-label="A harbour""#))
}

@Test func theMarksAreExplainedOnlyWhereThereAreAny() throws {
  #expect(try page(of: view("VStack", view("Text", isMarked: true))).contains("a dashed outline"))
  #expect(try !page(of: view("VStack", view("Text"))).contains("a dashed outline"))
}

@Test func aFrameThatIsNoNumberIsWrittenAsOneThatABrowserTakes() throws {
  var text = view("Text", text: "Far")
  text.frame = .init(x: .nan, y: .infinity, width: -5, height: .nan)
  let expected = #"<foreignObject x="0" y="1000000" width="0" height="0" font-size="0">"#
  #expect(try page(of: text).contains(expected))
}

@Test func notesAreListedByKindWithTheirPlaces() throws {
  let notes = [
    Sketch.Note(kind: .ignored, message: "`.sparkle`", file: "Kit/Card.swift", line: 7),
    Sketch.Note(kind: .guess, message: "`isNew` is taken as true"),
  ]
  let page = try page(of: view("Text"), notes: notes)
  #expect(page.contains("1 guess · 1 thing ignored"))
  #expect(page.contains(/(?s)Guesses.*<code>isNew<\/code>.*Ignored.*<code>\.sparkle<\/code>.*Card\.swift:7/))
  #expect(!page.contains("Placeholders"))
}
