import Interpreter

/// The protocols that feed a table, and `UITableViewController`.
///
/// The answers that a source leaves out come from extensions. A height that is not a number stands for no answer.
enum TableSources {
  static let tables: [LibraryTable] = [
    .uiKit("@objc protocol UITableViewDataSource: NSObjectProtocol", requirements(required + rows)),
    .uiKit("extension UITableViewDataSource", defaults(rows)),
    .uiKit("@objc protocol UITableViewDelegate: UIScrollViewDelegate", requirements(looks)),
    .uiKit("@objc protocol UITableViewDataSourcePrefetching: NSObjectProtocol"),
    .uiKit("extension UITableViewDelegate", defaults(looks)),
    .uiKit(
      "class UITableViewController: UIViewController, UITableViewDelegate, UITableViewDataSource", controller,
      defaults(rows + looks)),
  ]

  typealias Method = (signature: String, answer: String)

  private static let table = "func tableView(_ tableView: UITableView, "

  private static let required: [Method] = [
    (table + "numberOfRowsInSection section: Int) -> Int", ""),
    (table + "cellForRowAt indexPath: IndexPath) -> UITableViewCell", ""),
  ]

  private static let rows: [Method] = [
    ("func sectionIndexTitles(for tableView: UITableView) -> [String]?", "nil"),
    ("func numberOfSections(in tableView: UITableView) -> Int", "max(1, tableView._staticSections.count)"),
    (
      table + "titleForHeaderInSection section: Int) -> String?",
      "tableView._staticSections.dropFirst(section).first?.header"
    ),
    (
      table + "titleForFooterInSection section: Int) -> String?",
      "tableView._staticSections.dropFirst(section).first?.footer"
    ),
  ]

  private static let looks: [Method] = [
    (table + "heightForRowAt indexPath: IndexPath) -> CGFloat", ".nan"),
    (table + "heightForHeaderInSection section: Int) -> CGFloat", ".nan"),
    (table + "heightForFooterInSection section: Int) -> CGFloat", ".nan"),
    (table + "viewForHeaderInSection section: Int) -> UIView?", "nil"),
    (table + "viewForFooterInSection section: Int) -> UIView?", "nil"),
    (table + "willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath)", ""),
    (table + "didSelectRowAt indexPath: IndexPath)", ""),
    (table + "willDisplayHeaderView view: UIView, forSection section: Int)", ""),
    (table + "willDisplayFooterView view: UIView, forSection section: Int)", ""),
  ]

  static func requirements(_ methods: [Method]) -> String { methods.map(\.signature).joined(separator: "\n") }

  static func defaults(_ methods: [Method]) -> String { methods.map { "\($0) { \($1) }" }.joined(separator: "\n") }

  private static let controller = """
    var _style = UITableView.Style.plain
    var clearsSelectionOnViewWillAppear = true
    var refreshControl: UIRefreshControl? = nil
    var tableView: UITableView! {
      get { view as? UITableView }
      set { view = newValue }
    }
    override init(nibName: String?, bundle: Bundle?) { super.init(nibName: nibName, bundle: bundle) }
    required init?(coder: NSCoder) { super.init(coder: coder) }
    init(style: UITableView.Style) {
      _style = style
      super.init(nibName: nil, bundle: nil)
    }
    override func _makeView() -> UIView {
      let table = UITableView(frame: UIScreen.main.bounds, style: _style)
      table.dataSource = self
      table.delegate = self
      return table
    }
    \(table)numberOfRowsInSection section: Int) -> Int { tableView._staticSections.dropFirst(section).first?.cells.count ?? 0 }
    \(table)cellForRowAt indexPath: IndexPath) -> UITableViewCell { tableView._staticSections[indexPath.section].cells[indexPath.row] }
    """
}
