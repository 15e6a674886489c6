import Catalog
import Testing

private let screens = """
  import UIKit
  final class Form: UIViewController {
    let label = UILabel()
    let field = UITextField()
    override func viewDidLoad() {
      label.text = "start"
      field.placeholder = "Name"
      field.addTarget(self, action: #selector(typed), for: .editingChanged)
      let button = UIButton(type: .system, primaryAction: UIAction(title: "Go") { [unowned self] _ in label.text = "gone" })
      let toggle = UISwitch()
      toggle.addTarget(self, action: #selector(switched(_:)), for: .valueChanged)
      let free = UILabel()
      free.text = "Free"
      free.addGestureRecognizer(UITapGestureRecognizer(target: self, action: #selector(showRows)))
      navigationItem.rightBarButtonItem = UIBarButtonItem(barButtonSystemItem: .add, target: self, action: #selector(showRows))
      let stack = UIStackView(arrangedSubviews: [label, field, button, toggle, free])
      stack.axis = .vertical
      stack.frame = CGRect(x: 0, y: 200, width: 300, height: 300)
      view.addSubview(stack)
    }
    @objc func typed() { label.text = "Hello " + field.text! }
    @objc func switched(_ sender: UISwitch) { label.text = sender.isOn ? "on" : "off" }
    @objc func showRows() { navigationController?.pushViewController(Rows(style: .plain), animated: true) }
  }
  final class Rows: UITableViewController {
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 50 }
    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
      let cell = UITableViewCell()
      cell.textLabel?.text = "Row \\(indexPath.row)"
      return cell
    }
    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) { title = "Picked \\(indexPath.row)" }
  }
  """

@Test(arguments: [
  (taps("Go"), "gone"), (taps("Switch"), "on"), (taps("Switch", "Switch"), "off"),
  ([.tap("Name"), .set("Ann")], "Hello Ann"), (taps("Free", "Row 2"), "Picked 2"), (taps("Go", "Add", "Back"), "gone"),
  ([.tap("Add"), .scroll(to: 1e6), .tap("Row 49")], "Picked 49"),
])
func theControlsOfUIKitRunTheirActions(events: [Sketch.Event], text: String) {
  let drawn = sketch("UINavigationController(rootViewController: Form())", below: screens, after: events)
  #expect(drawn.steps.compactMap(\.problem) == [])
  #expect(drawn.texts.contains(text), "\(drawn.texts) \(drawn.notes)")
}

private let delegating = """
  import UIKit
  final class Entry: UIViewController, UITextFieldDelegate, UITextViewDelegate {
    let label = UILabel()
    let field = UITextField()
    let notes = UITextView()
    override func viewDidLoad() {
      field.placeholder = "Code"
      field.delegate = self
      notes.delegate = self
      for (row, part) in ([label, field, notes] as [UIView]).enumerated() {
        part.frame = CGRect(x: 0, y: 200 + 50 * row, width: 300, height: 40)
        view.addSubview(part)
      }
    }
    func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String) -> Bool {
      label.text = "\\(string) at \\(range.location)"
      return Int(string) != nil
    }
    func textFieldShouldReturn(_ textField: UITextField) -> Bool {
      label.text = "Sent " + textField.text!
      return true
    }
    func textViewDidChange(_ textView: UITextView) { label.text = "\\(textView.text.count) letters" }
  }
  """

@Test(arguments: [
  ([Sketch.Event.tap("Code"), .set("12"), .set("12x")], ["x at 2", "12"]),
  ([.tap("Code"), .set("12\n")], ["Sent 12", "12"]), ([.tap("Text field"), .set("Hello")], ["5 letters", "Hello"]),
])
func theDelegateOfATextInputMayRefuseWhatIsTypedAndHearsOfIt(events: [Sketch.Event], texts: [String]) {
  let drawn = sketch("Entry()", below: delegating, after: events)
  #expect(texts.allSatisfy(drawn.texts.contains), "\(drawn.texts)")
  #expect(drawn.notes.map(\.message) == [])
}
