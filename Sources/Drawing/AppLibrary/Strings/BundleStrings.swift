import Catalog
import Interpreter
import Localising
import Paths

/// `NSLocalizedString`, and what a bundle knows of languages.
///
/// A bundle that is made from an `.lproj` folder has that language. One that is not known stands for the nearest tables.
/// `BundledFiles` has its other files. Its `infoDictionary` is not known.
enum BundleStrings {
  static let tables: [LibraryTable] = [
    LibraryTable(
      globalsOf: "Foundation",
      [
        .source(
          """
          func NSLocalizedString(
            _ key: String, tableName: String? = nil, bundle: Bundle = .main, value: String = "", comment: String,
            _file: String = #file
          ) -> String {
            Bundle._text(key, value, tableName, bundle._language, bundle._owner, _file)
          }
          """)
      ]),
    LibraryTable("extension Bundle", module: "Foundation", [.source(members)] + natives),
    LibraryTable(
      "extension Locale", of: "Foundation",
      "var _chosenLanguage: String? { self == .current ? nil : identifier }"),
  ]

  private static let members = """
    init?(identifier: String) { self.init(_owner: "") }
    init?(path: String) {
      self.init(_owner: "")
      if path.hasSuffix(".lproj"), let name = path.split(separator: "/").last {
        _language = name == "Base.lproj" ? nil : String(name.dropLast(6))
      }
    }
    init?(url: URL) { self.init(path: url.path) }
    var bundlePath: String { _language.map { "/App.app/" + $0 + ".lproj" } ?? "/App.app" }
    var bundleURL: URL { URL(string: "file://" + bundlePath)! }
    var appStoreReceiptURL: URL? { URL(fileURLWithPath: "/Container/StoreKit/receipt", isDirectory: false) }
    var bundleIdentifier: String? { _unknown("the identifier of a bundle is not known") }
    var infoDictionary: [String: Any]? { _unknown("the `Info.plist` of a bundle is not known") }
    var localizedInfoDictionary: [String: Any]? { infoDictionary }
    func object(forInfoDictionaryKey key: String) -> Any? { infoDictionary?[key] }
    var resourceURL: URL? { bundleURL }
    func path(forResource name: String?, ofType ext: String?, inDirectory: String? = nil, _file: String = #file) -> String? {
      Bundle._path(name, ext, _file)
    }
    func url(forResource name: String?, withExtension ext: String?, subdirectory: String? = nil, _file: String = #file) -> URL? {
      Bundle._path(name, ext, _file).map { URL(fileURLWithPath: $0, isDirectory: false) }
    }
    func localizedString(forKey key: String, value: String?, table tableName: String?, _file: String = #file) -> String {
      Bundle._text(key, value, tableName, _language, _owner, _file)
    }
    var localizations: [String] { Bundle._languages }
    var preferredLocalizations: [String] { [_language ?? Bundle._chosenLanguage ?? Bundle._developmentLanguage] }
    var developmentLocalization: String? { Bundle._developmentLanguage }
    """

  private static let natives: [LibraryTable.Entry] = [
    .native(
      """
      static func _text(
        _ key: String, _ value: String?, _ table: String?, _ language: String?, _ owner: String, _ file: String
      ) -> String
      """,
      .storesArguments, text),
    .native("static func _path(_ name: String?, _ ext: String?, _ file: String) -> String?") { call in
      guard let name = call[0].knownString else { throw Abandon("the files of a bundle are not known") }
      guard call[1].knownString == "lproj" else {
        return try BundledFiles.path(
          ofResource: name, extension: call[1].knownString ?? "", near: call[2].asString, call)
      }
      let exists = try name == "Base" || languages(near: call[2].asString, call).contains(name)
      return exists ? .string("/App.app/\(name).lproj") : .null
    },
    .native("static var _languages: [String]") { .array(try languages(near: "", $0).map(Value.string)) },
    .native("static var _chosenLanguage: String?") {
      .optional($0.interpreter.stringSource?.language.map(Value.string))
    },
    .native("static var _developmentLanguage: String") { call in
      try call.budget.charge(1000)
      return .string(call.interpreter.stringSource?.stringTables.developmentLanguage(near: .root) ?? "en")
    },
  ]

  @Sendable private static func text(_ call: NativeCall) throws -> Value {
    let request = try StringRequest(
      key: call[0].asString, table: call[2].asOptional?.asString,
      language: call[3].knownString ?? call.interpreter.stringSource?.language,
      for: ResourceAsker(file: call[5].asString, bundleOwner: call[4].knownString))
    if let format = try call.interpreter.format(for: request) {
      return .string(format.hasPlurals ? PluralReference(request).format : format.text)
    }
    let fallback = try call[1].asOptional?.asString ?? ""
    return .string(fallback.isEmpty ? request.key : fallback)
  }

  private static func languages(near file: String, _ call: NativeCall) throws -> [String] {
    try call.budget.charge(1000)
    let found = call.interpreter.stringSource?.stringTables.languages(near: RepoPath(file)) ?? []
    return found.isEmpty ? ["en"] : found
  }
}
