import Testing

struct EverydayUIKitTests {
  @Test func aButtonTakesTheTintThatItsNewSuperviewHas() {
    let code = #"""
      let parent = UIView()
      let button = UIButton(type: .system)
      parent.tintColor = .red
      parent.addSubview(button)
      return "\(button.titleLabel?.textColor == .red)"
      """#
    expectAnswer("true", from: code)
  }

  @Test func theImageOfASubtitleCellKeepsItsSize() {
    let code = #"""
      let cell = UITableViewCell(style: .subtitle, reuseIdentifier: nil)
      cell.textLabel?.text = "Title"
      cell.detailTextLabel?.text = "Detail"
      cell.imageView?.image = UIImage(systemName: "star")
      cell.layoutIfNeeded()
      return "\(cell.imageView!.frame.width < 30)"
      """#
    expectAnswer("true", from: code)
  }

  @Test func aRowOfARequiredHeightIsNoFault() {
    let list = """
      final class List: UITableViewController {
        override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
        override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
          let cell = UITableViewCell()
          let label = UILabel()
          label.text = "Row"
          cell.contentView.addSubview(label)
          label.snp.makeConstraints { make in
            make.edges.equalTo(cell.contentView.layoutMarginsGuide)
            make.height.equalTo(60)
          }
          return cell
        }
      }
      """
    expectTexts(["Row"], in: "List()", below: list)
  }

  @Test(arguments: [[200, 84], [84, 200]])
  func ofTwoHeightsTheLargerIsBroken(heights: [Int]) {
    let code = """
      let parent = UIView(frame: CGRect(x: 0, y: 0, width: 300, height: 300))
      let view = UIView()
      view.translatesAutoresizingMaskIntoConstraints = false
      parent.addSubview(view)
      for height in \(heights) { view.heightAnchor.constraint(equalToConstant: CGFloat(height)).isActive = true }
      parent.layoutIfNeeded()
      return String(Int(view.frame.height))
      """
    expectAnswer("84", from: code)
  }

  @Test func aViewThatWouldBeGreyOnGreyIsRefused() {
    let story = """
      let label = UILabel()
      label.text = "Unreadable"
      label.textColor = Tokens.ink
      label.backgroundColor = Tokens.paper
      return label
      """
    let refusal = sketch(story, below: "import Tokens").refusal
    #expect(
      refusal?.hasPrefix("most of its colours are not known: grey stands in for a colour, since `Tokens`") == true)
  }

  @Test func aConstraintBetweenStrangersIsAFault() {
    let story = """
      let parent = UIView()
      let label = UILabel()
      label.text = "Early"
      label.topAnchor.constraint(equalTo: parent.topAnchor).isActive = true
      label.sizeToFit()
      parent.addSubview(label)
      return parent
      """
    let notes = sketch(story, below: "").notes
    #expect(notes.map(\.kind) == [.conflict])
    #expect(notes.map(\.message) == ["a constraint joins views that have no common ancestor"])
  }

  @Test func aMutablePathIsSharedAndServesAsAPath() {
    let code = #"""
      let path = CGMutablePath()
      let layer = CAShapeLayer()
      let same = path
      same.addRect(CGRect(x: 1, y: 2, width: 30, height: 40))
      layer.path = path
      return "\(layer.path!.boundingBox.maxY)"
      """#
    expectAnswer("42.0", from: code)
  }

  @Test func aFontCanBeTheBoundOfAGenericParameter() {
    let scope = """
      struct Scope<Base> { let base: Base }
      extension Scope where Base: UIFont { var size: Int { Int(base.pointSize) } }
      """
    expectAnswer("12", from: "String(Scope(base: UIFont.systemFont(ofSize: 12)).size)", below: scope)
  }

  @Test func anyVariableCanBeTheKeyOfAnAssociatedObject() {
    let code = #"""
      let view = UIView()
      objc_setAssociatedObject(view, &Keys.name, "kept", .OBJC_ASSOCIATION_RETAIN)
      return objc_getAssociatedObject(view, &Keys.name) as! String
      """#
    expectAnswer("kept", from: code, below: "enum Keys { static var name: Void? }")
  }

  @Test(arguments: [
    ("let table = UITableView(); table.isEditing = true", "a table's editing is not drawn"),
    ("UILabel.appearance().textColor = .red", "what is set on the `appearance` of `UILabel` is not drawn"),
    ("UILabel().textAlignment = .justified", "the justifying of a text is not drawn"),
    ("UITextView().dataDetectorTypes = .link", "a link that the system finds in a text is not drawn"),
  ])
  func aSettingThatIsNotDrawnIsNoted(code: String, note: String) {
    let drawn = sketch("Text(answer())", below: "func answer() -> String {\n\(code)\nreturn \"a\"\n}")
    #expect(drawn.notes.map { $0.message.hasPrefix(note) } == [true])
  }
}
