import Catalog
import TestSupport
import Testing

struct ImageInfoTests {
  static let filler = [UInt8](repeating: 7, count: 20_000)
  static let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12\n"

  @Test(arguments: [(2835, 1), (2834, 1), (5669, 2), (8504, 3), (3780, nil), (0xFFFF_FFFF, nil)])
  func densityIsFoundBehindALargeChunk(perMetre: Int, density: Int?) throws {
    let bytes = png(extra: chunk("iCCP", Self.filler) + densityChunk(perMetre: perMetre))
    #expect(try info(of: bytes).content == .picture(.png, width: 30, height: 20, density: density))
  }

  @Test(arguments: [1, 20_000])
  func bytesAfterAPNGsEndAreFine(count: Int) throws {
    #expect(try info(of: png() + Self.filler.prefix(count)).content == info(of: png()).content)
  }

  @Test func theContentDecidesTheFormat() throws {
    #expect(try info(of: jpeg(), fileExtension: "png").content == .picture(.jpeg, width: 30, height: 20, density: nil))
    #expect(try info(of: gif, fileExtension: "jpg").content == .picture(.gif, width: 30, height: 20, density: nil))
  }

  @Test(arguments: [(UInt8(3), 30), (6, 20), (8, 20)])
  func aJPEGIsAsWideAsItIsShown(orientation: UInt8, width: Int) throws {
    #expect(try info(of: jpeg(orientation: orientation)).size?.width == width)
  }

  @Test(arguments: [(png(), "PNG"), (jpeg(), "JPEG"), (gif, "GIF")])
  func everyHalfWrittenImageIsCutOff(bytes: [UInt8], format: String) throws {
    for length in 4..<bytes.count {
      #expect(try info(of: Array(bytes[..<length])).content == .unreadable("the \(format) is cut off; record it again"))
    }
  }

  @Test func aFileThatShrankSinceItWasMeasuredIsCutOff() throws {
    let bytes = png(pixels: Self.filler)
    let content = try info(of: Array(bytes[..<9000]), claimedSize: bytes.count).content
    #expect(content == .unreadable("the PNG is cut off; record it again"))
  }

  @Test(arguments: [png(extra: densityChunk(perMetre: 5669)), jpeg(), gif])
  func anyDamagedByteIsSurvivedAndChangesTheFingerprint(bytes: [UInt8]) throws {
    let original = try info(of: bytes).fingerprint
    for index in bytes.indices {
      var damaged = bytes
      damaged[index] = bytes[index] == 0 ? 0xFF : 0
      #expect(try info(of: damaged).fingerprint != original)
    }
  }

  @Test(arguments: [0, 4000, 4200, 20_000])
  func anotherPaletteChangesTheFingerprintWhereverItLies(metadata: Int) throws {
    let fingerprints = try [[UInt8]]([[0, 0, 0], [9, 9, 9]]).map { palette in
      let extra = chunk("iTXt", .init(repeating: 32, count: metadata)) + chunk("PLTE", palette)
      return try info(of: png(extra: extra, pixels: Self.filler)).fingerprint
    }
    #expect(fingerprints[0] != fingerprints[1])
  }

  @Test func oneChangedPixelInALargePNGChangesItsFingerprint() throws {
    var pixels = Self.filler
    pixels[10_000] = 8
    #expect(try info(of: png(pixels: pixels)).fingerprint != info(of: png(pixels: Self.filler)).fingerprint)
    #expect(try info(of: png(pixels: pixels)) == info(of: png(pixels: pixels)))
  }

  @Test(arguments: [pointer, pointer.replacing("\n", with: "\r\n"), "\u{FEFF}" + pointer])
  func anLFSPointerIsKnown(text: String) throws {
    #expect(try info(of: Array(text.utf8)).content == .lfsPointer)
  }

  static let unreadable: [([UInt8], String)] = [
    ([], "the file is empty; record it again"),
    (Array("<html><svg></svg></html>".utf8), "the file is not a PNG image; replace it with one"),
    (Array("<svg><path".utf8), "the SVG is cut off; export it again"),
    (Array(#"<svg width="3"#.utf8), "the SVG is cut off; export it again"),
    (Array("<!doctype html><svg></svg>".utf8), "the file is not a PNG image; replace it with one"),
    (png(width: 0), "the PNG is damaged; record it again"),
    (Array("RIFF....WEBPVP8X".utf8), "the WebP is damaged; record it again"),
    (Array("....ftypheic....".utf8), "the HEIC is damaged; record it again"),
    (
      png(first: chunk("CgBI", [0, 0, 0, 0])),
      "the PNG is in Apple's CgBI form, which most browsers cannot show; use the original image"
    ),
    (
      png().filter { $0 != 0x0D },
      "the PNG was converted as if it were text; mark it binary in .gitattributes and record it again"
    ),
    (
      Array(pointer.replacing("oid", with: "<<<<<<< HEAD\noid sha256:1\n=======\noid").utf8),
      "the Git LFS pointer has conflict marks; resolve the conflict, then run `git lfs pull`"
    ),
  ]

  @Test(arguments: unreadable)
  func anUnreadableFileSaysWhatToDo(bytes: [UInt8], clause: String) throws {
    #expect(try info(of: bytes).content == .unreadable(clause))
  }

  @Test(arguments: [
    (#"<svg stroke-width="9" width="30px" height='20'/>"#, 30, 20),
    ("<?xml version=\"1.0\"?><!-- <b> --><!DOCTYPE svg>\r\n<svg\r\nviewBox=\"0 0 30,20\"></svg>", 30, 20),
    (#"<svg width="60" height="100%" viewBox="0 0 30 20"></svg>"#, 60, 40),
    (#"<svg width="99999999999999999999999" viewBox="0 0 0 0"></svg>"#, 300, 150),
    (#"<svg aria-label="a > b" width="30" height="20"/>"#, 30, 20),
    (#"<!DOCTYPE svg SYSTEM "svg11.dtd" [<!ENTITY w "30">]><svg width="&w;" height="20"></svg>"#, 30, 20),
  ])
  func anSVGHasTheSizeThatItAsksFor(text: String, width: Int, height: Int) throws {
    #expect(try info(of: Array(text.utf8)).content == .picture(.svg, width: width, height: height, density: nil))
  }

  @Test(arguments: [
    #"<!ENTITY e0 SYSTEM "width.txt">"#,
    // These expand to ten billion bytes.
    (0..<10).map { "<!ENTITY e\($0) '\(String(repeating: "&e\($0 + 1);", count: 10))'>" }.joined()
      + "<!ENTITY e10 '1'>",
    (0..<5000).map { "<!ENTITY e\($0) '&e\($0 + 1);'>" }.joined() + "<!ENTITY e5000 '1'>",
  ])
  func anSVGsEntitiesNeitherLoadAFileNorGrowWithoutBound(declarations: String) throws {
    let text = #"<!DOCTYPE svg [\#(declarations)]><svg width="&e0;"/>"#
    let content = try info(of: Array(text.utf8), fileExtension: "svg").content
    #expect(content == .unreadable("the file is not an SVG image; replace it with one"))
  }
}
