import DisplayList
import Foundation
import Testing

/// What the documents look like is tested with the rasteriser.
struct SVGWriterTests {
  let page = Rect(x: 0, y: 0, width: 100, height: 100)

  func count(_ part: String, in items: [Item]) -> Int {
    SVGWriter.document(items, size: page.size).components(separatedBy: part).count - 1
  }

  @Test func aGlyphIsDefinedOnce() {
    let glyph = PlacedGlyph(Glyph(key: "a", form: .outline(Path(page))), transform: .identity)
    let items = [Item.glyphs([glyph, glyph], .colour(.black)), .glyphs([glyph], .colour(.white))]
    #expect(count("<path", in: items) == 1)
    #expect(count("<use", in: items) == 3)
  }

  @Test func anSVGPictureIsEmbeddedOnceAndOnlyAsData() {
    let picture = Picture(key: "<script>", format: .svg, bytes: Array("<script/>".utf8), size: page.size)
    let items = [Item.image(picture, page), .image(picture, page)]
    #expect(count("data:image/svg+xml;base64,", in: items) == 1)
    #expect(count("script", in: items) == 0)
  }

  @Test func numbersAreShortAndFinite() {
    let path = Path([.move(Point(x: 0.5, y: -0.0001)), .line(Point(x: .nan, y: 1)), .line(Point(x: 1e99, y: 10 / 3))])
    #expect(count("d='M.5 0L1000000 3.333'", in: [.fill(path, .colour(.black))]) == 1)
  }

  @Test func whatLiesOutsideThePictureIsLeftOut() {
    #expect(count("<path", in: [.fill(Path(page.offset(x: 0, y: 500)), .colour(.black))]) == 0)
  }

  @Test func aBackdropDoesNotRepeatEarlierBackdrops() {
    let backdrops = Array(repeating: Item.backdrop(Path(page), blurRadius: 5), count: 30)
    #expect(count("fill='#000000'", in: [.fill(Path(page), .colour(.black))] + backdrops) == 31)
  }
}
