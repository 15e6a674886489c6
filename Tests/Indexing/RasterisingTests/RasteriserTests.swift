import Catalog
import DisplayList
import Images
import Testing

@testable import Rasterising

struct RasteriserTests {
  let svg = SVGWriter.document([box(whole, .red)], size: Size(width: 10, height: 20))

  @Test func aPNGHasTheSizeAndScaleAskedFor() throws {
    let png = try Rasteriser.png(svg: svg, width: 30, height: 60, scale: 3)
    #expect(ImageInfo(bytes: png, fileExtension: "png").content == .picture(.png, width: 30, height: 60, density: 3))
    #expect(try Bitmap(shrinking: RowReader(bytes: png), width: 1, height: 1).pixels == [255, 0, 0, 255])
  }

  @Test(arguments: [(0, 10), (-1, 10), (40_000, 1), (30_000, 30_000), (Int.max, Int.max)])
  func anUnsuitableSizeIsRefused(width: Int, height: Int) {
    #expect(throws: RasterisingError.unsuitableSize) { try Rasteriser.bitmap(svg: svg, width: width, height: height) }
  }

  @Test(arguments: ["", "<svg", "<html/>"]) func otherTextIsAnError(text: String) {
    #expect(throws: RasterisingError.self) { try Rasteriser.bitmap(svg: text, width: 1, height: 1) }
  }

  @Test func aMissingLibraryIsAnError() {
    #expect(throws: RasterisingError.libraryMissing) {
      try Rasteriser.bitmap(svg: svg, width: 1, height: 1, library: Librsvg(names: ["libabsent.so"]))
    }
  }
}
