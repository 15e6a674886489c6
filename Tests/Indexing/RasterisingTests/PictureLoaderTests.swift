import DisplayList
import Foundation
import Images
import Testing

@testable import Rasterising

struct PictureLoaderTests {
  let loader = PictureLoader()
  /// A page of 20 by 10 points, whose left half is red.
  let pdf = Array(
    """
    %PDF-1.4
    1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
    2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
    3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 20 10] /Contents 4 0 R>> endobj
    4 0 obj <</Length 23>> stream
    1 0 0 rg 0 0 10 10 re f
    endstream endobj
    trailer <</Root 1 0 R>>
    """.utf8)

  func redPNG(width: Int = 6, height: Int = 12) throws -> [UInt8] {
    try Bitmap(width: width, height: height, filledWith: [255, 0, 0, 255]).encoded(as: .png)
  }

  @Test func aPNGIsMeasuredInPointsAndCanBeATemplate() throws {
    let picture = try loader.picture(from: redPNG(), scale: 3)
    #expect(picture.size == Size(width: 2, height: 4))
    #expect(try Painted([.image(picture, whole)])[50, 50] == .red)
    #expect(try Painted([.template(picture, in: whole, paint: .colour(.blue))])[50, 50] == .blue)
  }

  @Test func aHugeImageIsShrunkButKeepsItsSize() throws {
    let picture = try loader.picture(from: redPNG(width: 6000, height: 2))
    #expect(picture.size == Size(width: 6000, height: 2))
    #expect(try RowReader(bytes: picture.bytes).width == 3000)
  }

  @Test func aSmallSVGStaysSharpWhenEnlarged() throws {
    let svg = "<!-- <svg> --><svg width='4' height='4' id='a>b'><rect width='2' height='4' fill='red'/></svg>"
    let picture = try loader.picture(from: Array(svg.utf8))
    #expect(picture.size == Size(width: 4, height: 4))
    let painted = try Painted([.image(picture, whole)])
    #expect(painted[48, 50] == .red && painted[52, 50] == .clear)
  }

  @Test func anSVGCannotShowAFileFromTheDisk() throws {
    let file = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString + ".png")
    try Data(redPNG()).write(to: file)
    defer { try? FileManager.default.removeItem(at: file) }
    let svg = "<svg width='6' height='12'><image width='6' height='12' href='\(file.absoluteString)'/></svg>"
    #expect(try Painted([.image(loader.picture(from: Array(svg.utf8)), whole)])[50, 50] == .clear)
  }

  @Test func aPDFIsDrawnAtTheSizeOfItsPage() throws {
    let picture = try loader.picture(from: pdf)
    #expect(picture.size == Size(width: 20, height: 10))
    let painted = try Painted([.image(picture, whole)])
    #expect(painted[45, 50] == .red && painted[55, 50] == .clear)
  }

  @Test func aDamagedPDFIsAnError() {
    #expect(throws: PictureError(description: "the PDF is damaged or locked; export it again")) {
      try loader.picture(from: Array("%PDF-1.4 and no more".utf8))
    }
  }

  @Test func aMissingConverterNamesItsPackage() {
    let loader = PictureLoader(converter: PDFConverter(program: "absent-converter"))
    #expect(throws: PDFConverter.missing) { try loader.picture(from: pdf) }
  }

  @Test func theOldestPictureIsForgottenWhenTheCacheIsFull() throws {
    let loader = PictureLoader(mostCachedBytes: 5000)
    let first = try loader.picture(from: redPNG())
    #expect(try loader.picture(from: redPNG()) === first)
    _ = try loader.picture(from: redPNG(width: 7))
    #expect(try loader.picture(from: redPNG()) !== first)
  }
}
