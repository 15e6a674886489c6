import JSON
import PlainText

/// A view model: the data for one of `Templates/pages`. Each kind of page adds its initialiser in `Pages/`.
///
/// A `url` in the data is relative to the site's root, and templates put `{{root}}` before it.
struct Page {
  let template: String
  /// The title is nil on the front page, which bears the site's title.
  let title: String?
  let data: JSON
}

/// What a feature needs to render one route.
struct PageContext {
  let reader: EditionReader
  let theme: Theme
  /// The relative address of the site's root.
  let root: String
  /// The values that every template gets, such as `root` and `siteTitle`. docs/theming.md lists them.
  let shell: JSON

  /// Renders one of `Templates/parts`, for use inside rendered Markdown.
  func html(_ part: String, _ data: JSON) -> String {
    String(utf8: theme.render("parts/" + part, data.merging(["root": root])))
  }
}
