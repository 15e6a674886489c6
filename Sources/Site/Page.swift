import JSON
import PlainText

/// A view model: the data for one of `Templates/pages`. Each kind of page adds its initialiser in `Pages/`.
///
/// A `url` in the data is relative to the site's root, and templates put `{{root}}` before it.
struct Page {
  let template: String
  /// Nil on the front page, which bears the site's title.
  let title: String?
  let data: JSON
}

/// What a view model is made with.
struct PageContext {
  let reader: EditionReader
  let theme: Theme
  /// The relative address of the site's root.
  let root: String

  /// One of `Templates/parts`, for use inside rendered Markdown.
  func html(_ part: String, _ data: JSON) -> String {
    String(utf8: theme.render("parts/" + part, data.merging(["root": root])))
  }
}

extension Int {
  /// Such as `1 story` or `1,200 stories`.
  func counting(_ singular: String, _ plural: String? = nil) -> String {
    "\(grouped) \(self == 1 ? singular : plural ?? singular + "s")"
  }

  /// With commas between thousands, whatever the machine's locale.
  var grouped: String {
    let digits = Array(String(self))
    return digits.indices.map { ($0 > 0 && (digits.count - $0) % 3 == 0 ? "," : "") + String(digits[$0]) }.joined()
  }
}
