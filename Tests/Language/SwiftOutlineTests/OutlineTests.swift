import SwiftOutline
import Testing

extension Outline {
  /// Each declaration's name, after its parent's.
  var paths: [String] {
    declarations.map { ($0.parent.map { declarations[$0].name + "." } ?? "") + $0.name }
  }
}

struct OutlineTests {
  @Test func membersOfEveryBranchAreListedAndLocalsAreNot() {
    let outline = Outline(
      SourceText(
        """
        import struct UIKit.UIColor
        struct A {
          enum B { case c, d(Int) }
          #if DEBUG
          func e() { let local = 1 }
          #else
          var (f, g) = (1, 2)
          #endif
        }
        #Preview { A() }
        """))
    #expect(outline.paths == ["UIKit", "A", "A.B", "B.c", "B.d", "A.e", "A.f", "A.g", "Preview"])
    #expect(outline.children(of: nil) == [0, 1, 8])
    #expect(outline.children(of: 1) == [2, 5, 6, 7])
    #expect(outline.children(of: 99) == [])
  }

  @Test func aVariableHasItsParts() throws {
    let source = "@State private(set) public static var a: Map<K, V> = .init(\n)\n  .b { didSet {} }"
    let outline = Outline(SourceText(source))
    let variable = try #require(outline.declarations.first)
    let tokens = outline.tokens
    let texts = [variable.tokens, variable.type, variable.value].map {
      $0.map { tokens.text.string(tokens.bytes(of: $0)) }
    }
    #expect(texts == [source, "Map<K, V>", ".init(\n)\n  .b"])
    #expect(variable.modifiers == [.public, .static])
    #expect(variable.attributes.map(tokens.spelling) == ["@State"])
    #expect(variable.body.map { tokens.text.snippet(tokens.bytes(insideGroupAt: $0)) } == "didSet {}")
  }

  @Test func anExtensionNamesItsTypeAndConformancesWithoutGenerics() {
    let outline = Outline(SourceText("extension A<B>.C: @retroactive UI.View, D<E> & F where G: H {}"))
    #expect(outline.paths == ["A.C"])
    #expect(outline.declarations.first?.inherited == ["View", "D", "F"])
  }
}
