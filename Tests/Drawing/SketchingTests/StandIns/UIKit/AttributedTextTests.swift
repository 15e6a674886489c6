import Testing

struct AttributedTextTests {
  @Test func anEnumerationJoinsTheStretchesOfOneAttribute() {
    let code = #"""
      let text = NSMutableAttributedString(string: "Harbour")
      text.addAttribute(.kern, value: 1, range: NSRange(location: 0, length: 4))
      text.addAttribute(.link, value: "a", range: NSRange(location: 2, length: 3))
      var found: [String] = []
      text.enumerateAttribute(.kern, in: NSRange(location: 0, length: 6)) { _, range, _ in
        found.append("\(range.location)-\(range.location + range.length)")
      }
      return found.joined(separator: " ")
      """#
    expectAnswer("0-4 4-6", from: code)
  }

  @Test func replacedCharactersKeepTheirAttributes() {
    let code = #"""
      let text = NSMutableAttributedString(string: "Harbour", attributes: [.kern: 2])
      text.replaceCharacters(in: NSRange(location: 0, length: 7), with: "Port")
      return "\(text.string) \(text.attribute(.kern, at: 3, effectiveRange: nil) as! Int)"
      """#
    expectAnswer("Port 2", from: code)
  }

  @Test func aBoxedNumberKernsAsAPlainOneDoes() {
    let code = #"""
      func width(_ kern: Any) -> CGFloat { NSAttributedString(string: "Port", attributes: [.kern: kern]).size().width }
      return "\(width(NSNumber(value: 3)) == width(3) && width(3) > width(0))"
      """#
    expectAnswer("true", from: code)
  }

  @Test func paragraphsAreSpacedAndIndented() {
    let code = #"""
      let style = NSMutableParagraphStyle()
      let plain = NSAttributedString(string: "a\na").size()
      style.paragraphSpacing = 10
      style.firstLineHeadIndent = 20
      let styled = NSAttributedString(string: "a\na", attributes: [.paragraphStyle: style]).size()
      return "\(Int((styled.width - plain.width).rounded())) \(Int((styled.height - plain.height).rounded()))"
      """#
    expectAnswer("20 10", from: code)
  }

  @Test func anAttributeTakesTheFontsOfBothFrameworks() {
    let code = #"""
      var attributes = AttributeContainer()
      attributes.font = .systemFont(ofSize: 30)
      let font: UIFont? = attributes.font
      attributes.font = .title
      return "\(font!.pointSize) \(attributes.font != nil)"
      """#
    expectAnswer("30.0 true", from: code)
  }

  @Test func aTextThatIsAHairTooLongKeepsItsLine() {
    let code = #"""
      let label = UILabel()
      label.numberOfLines = 0
      label.text = "The harbour and its lighthouse"
      let whole = label.intrinsicContentSize
      func fits(_ share: CGFloat) -> Bool {
        label.sizeThatFits(CGSize(width: whole.width * share, height: 0)).height == whole.height
      }
      return "\(fits(0.99)) \(fits(0.97))"
      """#
    expectAnswer("true false", from: code)
  }

  @Test func aDescriptorTakesAWeightAsANumberAndAddsTraits() {
    let code = #"""
      let traits: [UIFontDescriptor.TraitKey: Any] = [.weight: UIFont.Weight.bold.rawValue]
      let bold = UIFontDescriptor(fontAttributes: [.size: 20, .traits: traits])
      let both = bold.withSymbolicTraits(bold.symbolicTraits.union(.traitItalic))!
      let isSame = UIFont(descriptor: bold, size: 0) == .boldSystemFont(ofSize: 20)
      return "\(isSame) \(both.symbolicTraits == [.traitBold, .traitItalic])"
      """#
    expectAnswer("true true", from: code)
  }
}
