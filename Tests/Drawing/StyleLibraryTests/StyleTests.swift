import Catalog
import FoundationLibrary
import Interpreter
import StyleLibrary
import Styles
import SwiftLibrary
import SwiftOutline
import SwiftProgram
import Testing

private let library = Library(SwiftLibrary.tables + FoundationLibrary.tables + StyleLibrary.tables)

/// An app with one colour set, named `Brand`.
private struct OneColourSet: ColourSetSource {
  func colourSet(_ name: String, isSymbol: Bool, for asker: ResourceAsker) -> (name: String, value: AdaptiveColour?)? {
    name == (isSymbol ? "brand" : "Brand") ? ("Brand", AdaptiveColour(0x1122_33FF, 0x4455_66FF)) : nil
  }
}

/// Describes the colour or font that some code gives, or returns nil if it gives neither.
private func style(of code: String, beside helpers: String = "") -> String? {
  let file = SourceFile(path: "A.swift", outline: Outline(SourceText(helpers)))
  return Interpreter.with(FileList([(file, "App")]), library: library) { interpreter in
    interpreter.host = OneColourSet()
    interpreter.startRun(steps: 1_000_000)
    guard case .value(let value, _) = interpreter.evaluate(code, in: file) else { return nil }
    if let colour = try? value.asNative(Colour.self) { return "\(colour.value.light.hex) \(colour.value.dark.hex)" }
    guard let font = try? value.asNative(DesignToken.Font.self) else { return nil }
    return "\(font.name ?? "system") \(font.size) \(font.weight ?? 0) \(font.textStyle ?? "fixed")"
  }
}

@Test(arguments: [
  ("Color(red: 1, green: 0.5, blue: 0)", "#FF8000FF #FF8000FF"),
  ("Color(.sRGB, white: 0, opacity: 0.5)", "#00000080 #00000080"),
  ("UIColor(red: 51 / 255, green: 0, blue: 1, alpha: 1).withAlphaComponent(0.2)", "#3300FF33 #3300FF33"),
  ("UIColor(hue: 0.5, saturation: 1, brightness: 1, alpha: 1)", "#00FFFFFF #00FFFFFF"),
  ("#colorLiteral(red: 0, green: 1, blue: 0, alpha: 1)", "#00FF00FF #00FF00FF"),
  ("Color(uiColor: .label).opacity(0.5)", "#00000080 #FFFFFF80"),
  ("Color.blue", "#007AFFFF #0A84FFFF"),
  ("UIColor.blue", "#0000FFFF #0000FFFF"),
  (#"Color("Brand", bundle: .module)"#, "#112233FF #445566FF"),
  (#"UIColor(named: "Br" + "and") ?? .red"#, "#112233FF #445566FF"),
  ("Color(.brand)", "#112233FF #445566FF"),
  ("UIColor { $0.userInterfaceStyle == .dark ? .white : .red }", "#FF0000FF #FFFFFFFF"),
  ("UIColor { [night] traits in traits.userInterfaceStyle == .light ? .white : night }", "#FFFFFFFF #000000FF"),
  (##"UIColor(hex: "#0A84FF")"##, "#0A84FFFF #0A84FFFF"),
  ("{ let r, g: Double; (r, g) = (1, 0); return Color(red: r, green: g, blue: g) }()", "#FF0000FF #FF0000FF"),
  (
    ##"UIColor(white: CGFloat(strtoul(("#33" as NSString).substring(from: 1), nil, 16)) / 255, alpha: 1)"##,
    "#333333FF #333333FF"
  ),
  (##"UIColor(hex: "#FF0080").halved"##, "#800040FF #800040FF"),
  (#"UIFont(name: "Inter", size: 12)!"#, "Inter 12.0 0 fixed"),
  (
    "UIFont(descriptor: UIFont.systemFont(ofSize: 9).fontDescriptor.withSymbolicTraits(.traitBold)!, size: 0)",
    "system 9.0 700 fixed"
  ),
  ("Font.system(size: 13, weight: .semibold)", "system 13.0 600 fixed"),
  ("Font.title2.bold()", "system 22.0 700 title2"),
  (#"Font.custom("Inter", size: 15, relativeTo: .body)"#, "Inter 15.0 0 body"),
])
func coloursAndFontsAreWorkedOut(code: String, expected: String) {
  let helpers = """
    let night = UIColor.black
    extension UIColor {
      var halved: UIColor {
        var (h, s, b, a): (CGFloat, CGFloat, CGFloat, CGFloat) = (0, 0, 0, 0)
        getHue(&h, saturation: &s, brightness: &b, alpha: &a)
        return UIColor(hue: h, saturation: s, brightness: b / 2, alpha: a)
      }
      convenience init(hex: String, alpha: CGFloat = 1) {
        let scanner = Scanner(string: hex)
        scanner.charactersToBeSkipped = .some(CharacterSet(charactersIn: "#"))
        var rgb: UInt64 = 0
        scanner.scanHexInt64(&rgb)
        self.init(red: CGFloat(rgb >> 16) / 255, green: CGFloat(rgb >> 8 & 0xFF) / 255, blue: CGFloat(rgb & 0xFF) / 255, alpha: alpha)
      }
    }
    """
  #expect(style(of: code, beside: helpers) == expected)
}

@Test(arguments: [
  "Settings.isOn ? Color.red : Color.blue",
  #"Color("Missing")"#,
  #"UIColor(named: "Missing") ?? .red"#,
  "Color.missing",
  #"UIColor(libraryHex: "FFFFFF")"#,
  "UIColor.label.cgColor",
  "Color(red: .nan, green: 0, blue: 0)",
  #"Font.custom(String(repeating: "ab", count: Int.min), size: 1)"#,
])
func aStyleThatCannotBeKnownIsNotGiven(code: String) { #expect(style(of: code) == nil) }
