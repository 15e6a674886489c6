import Interpreter

/// `UIPickerView`, which is drawn as one of SwiftUI's wheels for each of its components.
enum PickerViews {
  static let tables: [LibraryTable] = [
    .uiKit("class UIPickerView: _LookAlikeView", picker),
    .uiKit(
      "@objc protocol UIPickerViewDataSource: NSObjectProtocol",
      """
      func numberOfComponents(in pickerView: UIPickerView) -> Int
      func pickerView(_ pickerView: UIPickerView, numberOfRowsInComponent component: Int) -> Int
      """),
    .uiKit("@objc protocol UIPickerViewDelegate: NSObjectProtocol", TableSources.requirements(titles)),
    .uiKit("extension UIPickerViewDelegate", TableSources.defaults(titles)),
  ]

  private static let picking = "func pickerView(_ pickerView: UIPickerView, "

  /// A delegate may leave these out.
  private static let titles: [TableSources.Method] = [
    (picking + "titleForRow row: Int, forComponent component: Int) -> String?", "nil"),
    (picking + "attributedTitleForRow row: Int, forComponent component: Int) -> NSAttributedString?", "nil"),
  ]

  /// A wheel shows four rows on each side of the selected one, so no others are asked for.
  private static let picker = """
    weak var dataSource: (any UIPickerViewDataSource)? = nil
    weak var delegate: (any UIPickerViewDelegate)? = nil
    var _selectedRows: [Int: Int] = [:]
    var numberOfComponents: Int { dataSource?.numberOfComponents(in: self) ?? 0 }
    func numberOfRows(inComponent component: Int) -> Int {
      dataSource?.pickerView(self, numberOfRowsInComponent: component) ?? 0
    }
    func selectRow(_ row: Int, inComponent component: Int, animated: Bool) { _selectedRows[component] = row }
    func selectedRow(inComponent component: Int) -> Int { _selectedRows[component] ?? 0 }
    func reloadAllComponents() {}
    func reloadComponent(_ component: Int) {}
    override var intrinsicContentSize: CGSize { CGSize(width: 320, height: 216) }
    func _title(ofRow row: Int, in component: Int) -> AttributedString {
      if let given = delegate?.pickerView(self, attributedTitleForRow: row, forComponent: component) {
        return given._content
      }
      if let given = delegate?.pickerView(self, titleForRow: row, forComponent: component) {
        return AttributedString(given)
      }
      _passOver("a picker's rows that have no titles are not known")
      return AttributedString()
    }
    func _wheel(of component: Int) -> AnyView {
      let selected = selectedRow(inComponent: component)
      let rows = (0..<numberOfRows(inComponent: component)).prefix(max(selected, 0) + 5).suffix(9)
      let wheel = Picker("", selection: .constant(selected)) {
        ForEach(Array(rows), id: \\.self) { Text(self._title(ofRow: $0, in: component)).tag($0) }
      }
      return AnyView(wheel.pickerStyle(.wheel))
    }
    override var _body: AnyView {
      let wheels = (0..<numberOfComponents).map { _wheel(of: $0) }
      return AnyView(HStack(spacing: 0) { ForEach(wheels.indices, id: \\.self) { wheels[$0] } })
    }
    """
}
