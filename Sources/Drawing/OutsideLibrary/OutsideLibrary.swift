import Interpreter

/// Small stand-ins for the outside packages and the frameworks of Apple that apps import most, so that their screens are
/// drawn without that code. It needs the tables of `UIKitBindings`, and all that those need, beside it.
///
/// In these tables `_Outside` is declared nowhere. So it is a type that is not known, which any argument fits.
package enum OutsideLibrary {
  package static let tables: [LibraryTable] =
    [[Primitives.tables], stores, containers, remoteImages, packages, databases, network, system]
    .flatMap { $0.joined() }

  /// The modules whose stand-in is used even where their source is on disk, since that would need macros, the network
  /// or a database.
  package static let modules = Set(tables.map(\.module)).union([
    "SnapshotTesting", "SnapshotTestingMacros", "SFSafeSymbols", "Quick", "Nimble", "SnapKit",
  ])

  private static let stores = [
    AlertStates.tables, CasePaths.tables, ChildReducers.tables, IdentifiedArrays.tables, Reducers.tables,
    SharedState.tables,
    StoreBindings.tables, StoreEffects.tables, StorePresentation.tables, StoreStacks.tables, Stores.tables,
    SwitchStores.tables,
    ViewStores.tables,
  ]

  private static let containers = [
    BuiltInDependencies.tables, ControlledTime.tables, DependencyInjection.tables, Factories.tables,
    InjectedProperties.tables, Resolvers.tables,
  ]

  private static let remoteImages = [
    KingfisherViews.tables, NukeViews.tables, WebImages.tables,
  ]

  private static let packages = [
    Keychains.tables, Lumberjack.tables, LottieViews.tables, OrderedCollections.tables, TaggedValues.tables,
    PreviewSnapshots.tables,
  ]

  private static let databases = [
    CoreDataFetches.tables, CoreDataStores.tables, KeyedQueries.tables, ManagedContexts.tables, ManagedObjects.tables,
    ManagedValidation.tables, ManagedValues.tables,
    ModelContexts.tables, ModelRelationships.tables, PredicateFormats.tables, SwiftDataStores.tables,
    SwiftDataViews.tables,
  ]

  private static let network = [
    NetworkPaths.tables, Responses.tables, Sessions.tables,
  ]

  private static let system = [
    DeviceServices.tables, DurationFormats.tables, Files.tables, FoundationExtras.tables, HashTables.tables,
    Intents.tables, Locations.tables, RareEnvironmentValues.tables, RareGraphics.tables, WindowActions.tables,
  ]
}
