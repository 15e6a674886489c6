import Interpreter

/// The disk of a fresh install. It holds the bundle's files and some empty folders, and keeps what a run
/// writes.
enum Files {
  static let tables: [LibraryTable] = [
    LibraryTable("struct _MissingFile: Error", of: "Foundation", "init() {}"),
    LibraryTable(
      "extension Data", of: "Foundation",
      """
      init(contentsOf url: URL, options: _Outside = 0) throws {
        guard url.isFileURL else { throw URLError(.notConnectedToInternet) }
        guard let data = _Disk.data(at: url.path) else { throw _MissingFile() }
        self = data
      }
      """),
    LibraryTable(
      "extension String", of: "Foundation",
      """
      init(contentsOf url: URL, encoding: String.Encoding = .utf8) throws {
        guard let text = String(data: try Data(contentsOf: url), encoding: encoding) else { throw _MissingFile() }
        self = text
      }
      init(contentsOfFile path: String, encoding: String.Encoding = .utf8) throws {
        try self.init(contentsOf: URL(fileURLWithPath: path), encoding: encoding)
      }
      """),
    LibraryTable(
      "enum _Disk", of: "Foundation",
      """
      static let home = "/Container"
      static var files: [String: Data] = [:]
      static var folders: Set<String> = [
        home, home + "/Documents", home + "/Library", home + "/Library/Caches", home + "/tmp", "/Group",
      ]
      static func url(ofFolder path: String) -> URL { URL(fileURLWithPath: path, isDirectory: true) }
      static func plain(_ path: String) -> String { "/" + path.split(separator: "/").joined(separator: "/") }
      /// A test's library hears of each path here, since a home-made recorder reads or writes its images.
      static var willUse: ((String) -> Void)? = nil
      static func data(at path: String) -> Data? {
        willUse?(path)
        return files[plain(path)] ?? Data._bytes(at: path).map { Data(_bytes: $0) }
      }
      static func write(_ data: Data, to path: String) {
        willUse?(path)
        if _isKnown(path) { files[plain(path)] = data }
      }
      static func makeFolder(_ path: String) {
        guard _isKnown(path) else { return }
        var folder = ""
        for name in path.split(separator: "/") {
          folder += "/" + String(name)
          folders.insert(folder)
        }
      }
      static func paths(below folder: String) -> [String] {
        (Array(folders) + Array(files.keys)).filter { $0.hasPrefix(folder + "/") }.sorted()
      }
      """),
    LibraryTable(
      "class FileManager: NSObject", of: "Foundation",
      """
      enum SearchPathDirectory {
        case documentDirectory, libraryDirectory, cachesDirectory, applicationSupportDirectory, downloadsDirectory
        var _url: URL {
          switch self {
          case .documentDirectory: URL.documentsDirectory
          case .libraryDirectory: URL.libraryDirectory
          case .cachesDirectory: URL.cachesDirectory
          case .applicationSupportDirectory: URL.applicationSupportDirectory
          case .downloadsDirectory: URL.downloadsDirectory
          }
        }
      }
      struct SearchPathDomainMask: OptionSet {
        let rawValue: UInt
        init(rawValue: UInt) { self.rawValue = rawValue }
        static var userDomainMask: Self { Self(rawValue: 1) }
        static var allDomainsMask: Self { Self(rawValue: 0xFFFF) }
      }
      struct DirectoryEnumerationOptions: OptionSet {
        let rawValue: UInt
        init(rawValue: UInt) { self.rawValue = rawValue }
        static var skipsSubdirectoryDescendants: Self { Self(rawValue: 1) }
        static var skipsPackageDescendants: Self { Self(rawValue: 2) }
        static var skipsHiddenFiles: Self { Self(rawValue: 4) }
      }
      static let `default` = FileManager()
      var temporaryDirectory: URL { URL.temporaryDirectory }
      var ubiquityIdentityToken: (any NSObjectProtocol)? { nil }
      func url(forUbiquityContainerIdentifier identifier: String?) -> URL? { nil }
      func urls(for directory: SearchPathDirectory, in domains: SearchPathDomainMask) -> [URL] { [directory._url] }
      func url(
        for directory: SearchPathDirectory, in domain: SearchPathDomainMask, appropriateFor url: URL?, create: Bool
      ) throws -> URL {
        if create { _Disk.makeFolder(directory._url.path) }
        return directory._url
      }
      /// All groups share one folder, since a group's name often comes from the build.
      func containerURL(forSecurityApplicationGroupIdentifier group: String) -> URL? {
        _Disk.url(ofFolder: "/Group")
      }
      func fileExists(atPath path: String) -> Bool {
        _Disk.folders.contains(_Disk.plain(path)) || _Disk.data(at: path) != nil
      }
      func isReadableFile(atPath path: String) -> Bool { fileExists(atPath: path) }
      func contents(atPath path: String) -> Data? { _Disk.data(at: path) }
      @discardableResult
      func createFile(atPath path: String, contents: Data?, attributes: Any? = nil) -> Bool {
        _Disk.write(contents ?? Data(), to: path)
        return true
      }
      func createDirectory(atPath path: String, withIntermediateDirectories: Bool, attributes: Any? = nil) throws {
        _Disk.makeFolder(path)
      }
      func createDirectory(at url: URL, withIntermediateDirectories: Bool, attributes: Any? = nil) throws {
        _Disk.makeFolder(url.path)
      }
      func contentsOfDirectory(atPath path: String) throws -> [String] {
        if path.hasPrefix("/App.app") { return _unknown("the files of a bundle are not listed") }
        let folder = _Disk.plain(path)
        guard _Disk.folders.contains(folder) else { throw _MissingFile() }
        return _Disk.paths(below: folder).map { String($0.dropFirst(folder.count + 1)) }.filter { !$0.contains("/") }
      }
      func contentsOfDirectory(
        at url: URL, includingPropertiesForKeys keys: [URLResourceKey]?, options: DirectoryEnumerationOptions = []
      ) throws -> [URL] {
        try contentsOfDirectory(atPath: url.path).map { url.appendingPathComponent($0, isDirectory: false) }
      }
      func attributesOfItem(atPath path: String) throws -> _Outside {
        guard fileExists(atPath: path) else { throw _MissingFile() }
        return _unknown("the attributes of a file are not known")
      }
      func setAttributes(_ attributes: _Outside, ofItemAtPath path: String) throws {}
      func removeItem(atPath path: String) throws {
        guard fileExists(atPath: path) else { throw _MissingFile() }
        for item in _Disk.paths(below: _Disk.plain(path)) + [_Disk.plain(path)] {
          _Disk.files[item] = nil
          _Disk.folders.remove(item)
        }
      }
      func removeItem(at url: URL) throws { try removeItem(atPath: url.path) }
      func copyItem(atPath source: String, toPath destination: String) throws {
        guard fileExists(atPath: source) else { throw _MissingFile() }
        if let data = _Disk.data(at: source) { return _Disk.write(data, to: destination) }
        _Disk.makeFolder(destination)
        for name in try contentsOfDirectory(atPath: source) {
          try copyItem(atPath: source + "/" + name, toPath: destination + "/" + name)
        }
      }
      func copyItem(at source: URL, to destination: URL) throws {
        try copyItem(atPath: source.path, toPath: destination.path)
      }
      func moveItem(at source: URL, to destination: URL) throws {
        try copyItem(at: source, to: destination)
        try removeItem(at: source)
      }
      """),
    LibraryTable(
      "enum URLResourceKey", of: "Foundation",
      "case nameKey, isDirectoryKey, isRegularFileKey, fileSizeKey, creationDateKey, contentModificationDateKey"),
    LibraryTable(
      "extension URL", of: "Foundation",
      """
      static var homeDirectory: URL { _Disk.url(ofFolder: _Disk.home) }
      static var documentsDirectory: URL { _Disk.url(ofFolder: _Disk.home + "/Documents") }
      static var downloadsDirectory: URL { _Disk.url(ofFolder: _Disk.home + "/Downloads") }
      static var libraryDirectory: URL { _Disk.url(ofFolder: _Disk.home + "/Library") }
      static var cachesDirectory: URL { _Disk.url(ofFolder: _Disk.home + "/Library/Caches") }
      static var temporaryDirectory: URL { _Disk.url(ofFolder: _Disk.home + "/tmp") }
      static var applicationSupportDirectory: URL {
        _Disk.url(ofFolder: _Disk.home + "/Library/Application Support")
      }
      """),
    LibraryTable(
      "extension Data", of: "Foundation",
      """
      struct WritingOptions: OptionSet {
        let rawValue: UInt
        init(rawValue: UInt) { self.rawValue = rawValue }
        static var atomic: Self { Self(rawValue: 1) }
        static var atomicWrite: Self { Self(rawValue: 1) }
        static var withoutOverwriting: Self { Self(rawValue: 2) }
        static var noFileProtection: Self { Self(rawValue: 0x1000_0000) }
        static var completeFileProtection: Self { Self(rawValue: 0x2000_0000) }
        static var completeFileProtectionUnlessOpen: Self { Self(rawValue: 0x3000_0000) }
        static var completeFileProtectionUntilFirstUserAuthentication: Self { Self(rawValue: 0x4000_0000) }
      }
      func write(to url: URL, options: WritingOptions = []) throws { _Disk.write(self, to: url.path) }
      """),
    LibraryTable(
      "extension String", of: "Foundation",
      """
      func write(to url: URL, atomically: Bool, encoding: String.Encoding) throws {
        try write(toFile: url.path, atomically: atomically, encoding: encoding)
      }
      func write(toFile path: String, atomically: Bool, encoding: String.Encoding) throws {
        _Disk.write(data(using: encoding) ?? Data(), to: path)
      }
      """),
    LibraryTable(
      globalsOf: "Foundation",
      source:
        """
        func NSHomeDirectory() -> String { _Disk.home }
        func NSTemporaryDirectory() -> String { _Disk.home + "/tmp/" }
        func NSSearchPathForDirectoriesInDomains(
          _ directory: FileManager.SearchPathDirectory, _ domains: _Outside, _ expandsTilde: Bool
        ) -> [String] {
          [directory._url.path]
        }
        """),
  ]
}
