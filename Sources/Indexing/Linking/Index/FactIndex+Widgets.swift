import Catalog
import Extraction
import Paths
import SwiftUIBindings

extension FactIndex {
  /// Generated tests record at the width of this iPhone's screen.
  private static let screenWidth = 390.0

  /// `widgetFamily` has no public setter, though its key path may have one, and many apps declare one of their own.
  private static let familySetter = """
    extension SwiftUI.View {
        @MainActor @ViewBuilder fileprivate func generatedWidgetFamily(_ family: WidgetFamily) -> some SwiftUI.View {
            let path: AnyKeyPath = \\EnvironmentValues.widgetFamily
            if let writable = path as? WritableKeyPath<EnvironmentValues, WidgetFamily> {
                environment(writable, family)
            } else {
                previewContext(WidgetPreviewContext(family: family))
            }
        }
    }
    """

  /// Turns the recipe of a widget into one of its view, which takes code from the widget's own file.
  func showingWidget(of recipe: Recipe, in file: RepoPath, testName: String) throws(Obstacle) -> Recipe {
    guard let preview = recipe.widget, case .copy(let widget) = recipe.form else { return recipe }
    guard let family = WidgetFamily(rawValue: preview.family), let type = type(named: preview.type, from: file),
      !type.row.isPrivate, let source = sources[type.owner]
    else {
      throw Obstacle(.widget, "shows a widget or a family that is private or not known; add a #Preview of its view")
    }
    let content = try source.widgetContent(ofType: type.row.name)
    let property = "view_" + testName
    let size = family.size(onScreenOf: Self.screenWidth)
    let margins = content.hasMargins && !family.isAccessory ? ".padding()" : ""
    var shown = recipe
    shown.form = .copy("\(widget).\(property)\(margins).generatedWidgetFamily(.\(preview.family))")
    shown.size = ("\(Int(size.width))", "\(Int(size.height))")
    shown.helpers += content.helpers(declaring: property, for: preview, under: recipe)
    shown.helpers.append(Recipe.Helper(code: Self.familySetter))
    shown.imports += content.imports + [Recipe.Import(statement: "import WidgetKit", conditions: [])]
    return shown
  }
}
