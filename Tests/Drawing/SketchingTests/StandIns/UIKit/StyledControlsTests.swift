import Testing

struct StyledControlsTests {
  @Test func aButtonPlacesItsTitleWhereItsSubclassSays() {
    let types = #"""
      final class Tab: UIButton {
        override func titleRect(forContentRect room: CGRect) -> CGRect { room.insetBy(dx: 7, dy: 0) }
      }
      """#
    let code = #"""
      let button = Tab(frame: CGRect(x: 0, y: 0, width: 80, height: 40))
      button.layoutIfNeeded()
      return "\(button.titleLabel!.frame.minX)"
      """#
    expectAnswer("7.0", from: code, below: types)
  }

  @Test func anAttributedTitleForAnotherStateLeavesThePlainOne() {
    let code = #"""
      let button = UIButton()
      button.setTitle("Pay", for: .normal)
      button.setAttributedTitle(NSAttributedString(string: "Paid"), for: .disabled)
      return button.titleLabel!.text!
      """#
    expectAnswer("Pay", from: code)
  }

  @Test func aButtonIsAsTallAsItsAttributedTitle() {
    let code = #"""
      let button = UIButton()
      let title = NSAttributedString(string: "Pay", attributes: [.font: UIFont.systemFont(ofSize: 10)])
      button.setAttributedTitle(title, for: .normal)
      return "\(button.intrinsicContentSize.height)"
      """#
    expectAnswer("24.0", from: code)
  }

  @Test func anImageViewLeavesOutTheAlignmentInsetsOfItsImage() {
    let code = #"""
      let image = UIGraphicsImageRenderer(size: CGSize(width: 30, height: 30)).image { _ in }
      let view = UIImageView(image: image.withAlignmentRectInsets(UIEdgeInsets(top: 4, left: 0, bottom: 6, right: 0)))
      return "\(view.intrinsicContentSize.height)"
      """#
    expectAnswer("20.0", from: code)
  }

  @Test func styledSegmentsShowTheirTitles() {
    let code = #"""
      let segments = UISegmentedControl(items: ["Day", "Week"])
      segments.selectedSegmentTintColor = .red
      segments.setTitleTextAttributes([.foregroundColor: UIColor.white], for: .selected)
      return segments
      """#
    expectTexts(["Day", "Week"], in: code)
  }

  @Test func aPickerShowsTheRowsOfItsDelegate() {
    let types = #"""
      final class Sizes: UIPickerView, UIPickerViewDataSource, UIPickerViewDelegate {
        override func didMoveToSuperview() {
          dataSource = self
          delegate = self
        }
        func numberOfComponents(in pickerView: UIPickerView) -> Int { 1 }
        func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int { 2 }
        func pickerView(_ pickerView: UIPickerView, titleForRow row: Int, forComponent component: Int) -> String? {
          ["S", "M"][row]
        }
      }
      """#
    let code = #"""
      return Sizes()
      """#
    expectTexts(["S", "M"], in: code, below: types)
  }
}
