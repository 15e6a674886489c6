import Interpreter

/// SwiftUI for the interpreter: a table of signatures, each with the typed view that it gives.
///
/// Running `Text("Hi").padding()` only records the two calls. `TreeBuilder` later walks such records from the outside in,
/// with the environment in hand, and asks each for its meaning.
///
/// The signatures differ from SwiftUI's where that cannot change a picture, to keep type checking quick. No view has
/// generic parameters, most modifiers give the one type `_View`, and `some View` parameters are existentials. A modifier
/// that is not declared is ignored, without its arguments being looked at: see `IgnoredModifiers`.
package enum SwiftUIBindings {
  package static let tables: [LibraryTable] = [types, views, painting, modifiers].flatMap { $0.joined() }

  private static let types = [
    ViewProtocols.tables, GeometryTypes.tables, StateWrappers.tables, EnvironmentTypes.tables, DeviceTypes.tables,
    InstalledFonts.tables, TraitCollections.tables, Animations.tables, PreviewTraits.tables, Dismissals.tables,
  ]

  private static let views = [
    Stacks.tables, Repetition.tables, Sections.tables, Grids.tables, ScrollViews.tables, ScrollRequests.tables,
    GeometryReading.tables, CustomLayouts.tables, SystemContainers.tables, TextViews.tables, Images.tables,
    PlatformImages.tables,
    FrameworkViews.tables, SafeSymbols.tables, Controls.tables, Animators.tables, Charts.tables,
    Widgets.tables,
  ]

  private static let painting = [
    Shapes.tables, ShapeOperations.tables, Paths.tables, ShapeStyles.tables, Gradients.tables, MeshGradients.tables,
    Canvases.tables,
  ]

  private static let modifiers = [
    TextModifiers.tables, SizingModifiers.tables, LayerModifiers.tables, EffectModifiers.tables,
    EnvironmentModifiers.tables, VisualEffects.tables, Preferences.tables, LifeCycle.tables, TraitModifiers.tables,
    Gestures.tables, IgnoredModifiers.tables,
  ]
}
