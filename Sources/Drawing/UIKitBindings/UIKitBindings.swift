import Interpreter

/// UIKit for the interpreter. It needs the tables of `SwiftUIBindings`, and all that those need, beside it.
///
/// Views, layers and controllers are classes written in Swift, which the interpreter runs like the repository's own, so
/// that those can inherit from them. Native code only solves constraints (`LayoutEngine`), sets text (`SetText`) and
/// composes layers (`LayerPainter`).
package enum UIKitBindings {
  package static let tables: [LibraryTable] = [views, painting, controls, containers, lists, system, nibs].flatMap {
    $0.joined()
  }

  private static let views = [
    Views.tables, ViewInsets.tables, ViewTraits.tables, Layers.tables, Stacks.tables, Animations.tables,
    Interaction.tables, Constraints.tables, Anchors.tables, VisualFormat.tables, SnapKit.tables, Stages.tables,
    HostedViews.tables,
  ]

  private static let painting = [
    Marks.tables, ReadyImages.tables, Contexts.tables, BezierPaths.tables, SetText.tables, Fonts.tables,
    FontDescriptors.tables, TextLayers.tables, MutablePaths.tables,
  ]

  private static let controls = [
    Labels.tables, TextInputs.tables, TextDelegates.tables, Controls.tables, Buttons.tables,
    ButtonConfigurations.tables,
    SystemControls.tables, Sliders.tables, SegmentedControls.tables, PickerViews.tables,
  ]

  private static let containers = [
    Controllers.tables, NavigationBars.tables, TabBars.tables, Toolbars.tables, ScrollViews.tables,
  ]

  private static let lists = [
    Tables.tables, TableCells.tables, TableSources.tables, ListContent.tables, DiffableSources.tables,
    Collections.tables, CollectionCells.tables, CollectionLayouts.tables, CompositionalParts.tables,
    CompositionalLayouts.tables,
  ]

  private static let system = [
    Applications.tables, Keyboards.tables, Selectors.tables, Safeguards.tables, AssociatedObjects.tables,
    AppearanceProxies.tables,
  ]

  private static let nibs = [
    Nibs.tables, NibElements.tables, NibLoads.tables, NamedCode.tables, Coders.tables, Scenes.tables,
    StoredViews.tables,
  ]
}
