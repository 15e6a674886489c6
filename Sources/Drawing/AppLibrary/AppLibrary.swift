import Interpreter

/// What the views and view models of apps use beyond Foundation's values, as a fresh install of the app would find it.
///
/// Some of this is a guess, such as that no default has been set, so only drawings load it. It needs the tables of
/// `SwiftLibrary`, `FoundationLibrary` and `StyleLibrary` beside it.
package enum AppLibrary {
  package static let tables: [LibraryTable] = [
    LocalisedKeys.tables, LocalisedResources.tables, BundleStrings.tables,
    TextAttributes.tables, AttributedStrings.tables, AttributedMarkdown.tables, NSAttributedStrings.tables,
    Publishers.tables, Subjects.tables, ObservableObjects.tables, SimplePublishers.tables,
    ValueOperators.tables, EndingOperators.tables, JoiningOperators.tables, Schedulers.tables,
    Timers.tables, Notifications.tables, Defaults.tables, Processes.tables, Logging.tables, Requests.tables,
    Sorting.tables,
    TimeFormatters.tables, NameFormatters.tables, Unknowns.tables, BundledFiles.tables,
  ].flatMap(\.self)
}

extension Value {
  /// The text of a `String?`, or nil if it is nil or not known.
  var knownString: String? { if case .string(let text) = self { text } else { nil } }
}
