import Interpreter

/// The delegates that may refuse what is typed into a field or a text view, and that hear of it.
enum TextDelegates {
  static let tables: [LibraryTable] = [
    .uiKit("@objc protocol UITextFieldDelegate: NSObjectProtocol", TableSources.requirements(ofField)),
    .uiKit("extension UITextFieldDelegate", TableSources.defaults(ofField)),
    .uiKit("@objc protocol UITextViewDelegate: UIScrollViewDelegate", TableSources.requirements(ofView)),
    .uiKit("extension UITextViewDelegate", TableSources.defaults(ofView)),
    .uiKit("extension String", edit),
  ]

  private static let ofField: [TableSources.Method] = [
    (
      "func textField(_ textField: UITextField, shouldChangeCharactersIn range: NSRange, replacementString string: String) -> Bool",
      "true"
    ),
    ("func textFieldShouldReturn(_ textField: UITextField) -> Bool", "true"),
  ]

  private static let ofView: [TableSources.Method] = [
    (
      "func textView(_ textView: UITextView, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool",
      "true"
    ),
    ("func textViewDidChange(_ textView: UITextView)", ""),
  ]

  private static let edit = """
    /// The one replacement at its end that makes it another text.
    func _edit(to next: String) -> (range: NSRange, text: String) {
      var kept = ""
      for (old, new) in zip(self, next) {
        if old != new { break }
        kept.append(old)
      }
      let range = NSRange(location: kept.utf16.count, length: utf16.count - kept.utf16.count)
      return (range, String(next.dropFirst(kept.count)))
    }
    """
}
