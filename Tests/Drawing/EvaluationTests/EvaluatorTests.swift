import Testing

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
  #expect(Files("let value = " + code, helpers).text() == expected)
}

@Test(arguments: [
  "let value = other\nlet other: Int = value",
  "func down(_ n: Int) -> Int { down(n + 1) }\nlet value = down(0)",
  "var value: Int { while true {}; return 1 }",
  "var value: Int { var n = 0; for _ in 0..<1_000_000_000 { n += 1 }; return n }",
  #"var value: String { var s = "a"; for _ in 0..<60 { s += s }; return s }"#,
  "let value = Int.max + 1",
  "let value = 1 / (2 - 2)",
  "let value = [1][3]",
  "let value = Int.random(in: 0...1)",
  "let value = Settings.isOn ? Color.red : Color.blue",
  #"let value = Color("Missing")"#,
  #"let value = UIColor(libraryHex: "FFFFFF")"#,
  "var value: Int { var n = 1; Library.change(&n); return n }",
  "var value: Int { if Library.isOn { return 1 }; return 2 }",
  "#if DEBUG\nlet value = 1\n#else\nlet value = 2\n#endif",
  "#if swift(>=9.0)\nlet value = 1\n#else\nlet value = 2\n#endif",
  "enum Size: Int {\ncase a\n#if DEBUG\ncase b\n#endif\ncase c\n}\nlet value = Size.c.rawValue",
  "var isOn = false\nlet value = isOn ? 1 : 2",
  "var scale = 1\nfunc zoom() { scale += 1 }\nlet value = scale * 2",
  "protocol P {}\nextension P { var v: Int { 1 } }\nstruct S: P { var v: Int { 2 } }\nlet p: P = S()\nlet value = p.v",
  "let value = (1 +",
  "let value = " + String(repeating: "(", count: 900) + "1" + String(repeating: ")", count: 900),
])
func whatCannotBeKnownIsUnknown(code: String) { #expect(Files(code).text() == nil) }
