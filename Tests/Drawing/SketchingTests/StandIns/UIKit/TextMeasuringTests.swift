import Testing

@Test func aTextIsMeasuredAsItIsDrawn() {
  let story =
    #"""
    let attributes: [NSAttributedString.Key: Any] = [.font: UIFont.systemFont(ofSize: 20)]
    let line = ("Two words" as NSString).size(withAttributes: attributes)
    let room = CGSize(width: line.width - 5, height: .greatestFiniteMagnitude)
    let wrapped = "Two words".boundingRect(with: room, options: .usesLineFragmentOrigin, attributes: attributes, context: nil)
    Text("Two words").font(.system(size: 20)).overlay {
      GeometryReader { Text("\($0.size == line) \(Int((wrapped.height / line.height).rounded()))" as String) }
    }
    """#
  expectTexts(["Two words", "true 2"], in: story)
}
