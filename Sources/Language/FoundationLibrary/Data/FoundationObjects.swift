import Interpreter
import SwiftProgram

/// `NSObject`, and what Foundation adds to errors.
enum FoundationObjects {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "protocol NSObjectProtocol: AnyObject", module: "Foundation",
      [
        .source(
          """
          func isEqual(_ object: Any?) -> Bool
          var hash: Int { get }
          """)
      ]),
    LibraryTable(
      "class NSObject: NSObjectProtocol, Hashable, CustomStringConvertible, CustomDebugStringConvertible",
      module: "Foundation",
      [
        .source(
          """
          init() {}
          func isEqual(_ object: Any?) -> Bool { (object as? NSObject) === self }
          var hash: Int { ObjectIdentifier(self).hashValue }
          var debugDescription: String { description }
          static func == (lhs: NSObject, rhs: NSObject) -> Bool { lhs.isEqual(rhs) }
          final func hash(into hasher: inout Hasher) { hasher.combine(self.hash) }
          """),
        .native("var description: String") { call in
          // A drawing may use it as a key, for which any address serves.
          guard call.interpreter.guesses != nil else {
            throw Abandon("the description of an object has its address in it")
          }
          let name = try call.selfType.opened(call.receiver).type.nominal?.name ?? "NSObject"
          return .string("<\(name): 0x\(String(try call.receiver.asObject.identity, radix: 16))>")
        },
      ]),

    LibraryTable(
      "protocol LocalizedError: Error", module: "Foundation",
      [
        .source(
          """
          var errorDescription: String? { get }
          var failureReason: String? { get }
          var recoverySuggestion: String? { get }
          var helpAnchor: String? { get }
          """)
      ]),
    LibraryTable(
      "extension LocalizedError", module: "Foundation",
      [
        .source(
          """
          var errorDescription: String? { nil }
          var failureReason: String? { nil }
          var recoverySuggestion: String? { nil }
          var helpAnchor: String? { nil }
          """)
      ]),
    LibraryTable(
      "extension Error", module: "Foundation",
      [.source("var localizedDescription: String { NSError._description(of: self) }")]),
    LibraryTable(
      globalsOf: "Foundation",
      [
        .source(
          """
          let NSLocalizedDescriptionKey = "NSLocalizedDescription"
          let NSLocalizedFailureReasonErrorKey = "NSLocalizedFailureReason"
          let NSLocalizedRecoverySuggestionErrorKey = "NSLocalizedRecoverySuggestion"
          let NSUnderlyingErrorKey = "NSUnderlyingError"
          let NSCocoaErrorDomain = "NSCocoaErrorDomain"
          let NSURLErrorDomain = "NSURLErrorDomain"
          """)
      ]),
    LibraryTable(
      "class NSError: NSObject, Error", module: "Foundation", [errorMembers, errorDescriptions] + errorNatives),
  ]

  private static let errorMembers = LibraryTable.Entry.source(
    """
    let domain: String
    let code: Int
    let userInfo: [String: Any]
    /// The Swift error that this stands for, if any.
    var _bridged: (any Error)?
    init(domain: String, code: Int, userInfo dict: [String: Any]? = nil) {
      self.domain = domain
      self.code = code
      userInfo = dict ?? [:]
      super.init()
    }
    static func _bridging(_ error: any Error) -> NSError {
      if let own = _asObject(error) { return own }
      let made = NSError(domain: _domain(of: error), code: _code(of: error), userInfo: _userInfo(of: error))
      made._bridged = error
      return made
    }
    override func isEqual(_ object: Any?) -> Bool {
      guard let other = object as? NSError, domain == other.domain, code == other.code else { return false }
      return other === self || (userInfo.isEmpty && other.userInfo.isEmpty) || NSError._isSameUserInfo
    }
    override var hash: Int { code }
    """)

  private static let errorDescriptions = LibraryTable.Entry.source(
    """
    var localizedFailureReason: String? { userInfo[NSLocalizedFailureReasonErrorKey].map { $0 as! String } }
    var localizedDescription: String {
      if let _bridged { return NSError._description(of: _bridged) }
      if let text = userInfo[NSLocalizedDescriptionKey] as? String { return text }
      let isSystemDomain = domain.hasPrefix("NS") || domain.hasPrefix("kCF") || domain.hasSuffix("ErrorDomain")
      guard !isSystemDomain, userInfo.isEmpty else { return NSError._systemDescription }
      return NSError._failed("(" + domain + " error " + String(code) + ".)")
    }
    static func _failed(_ detail: String) -> String { "The operation couldn’t be completed. " + detail }
    static func _description(of error: any Error) -> String {
      if _isLocalized(error), let localized = error as? any LocalizedError {
        if let text = localized.errorDescription { return text }
        if let reason = localized.failureReason { return _failed(reason) }
      }
      if let own = _asObject(error) { return own.localizedDescription }
      switch error as? DecodingError {
      case .keyNotFound, .valueNotFound: return "The data couldn’t be read because it is missing."
      case .typeMismatch, .dataCorrupted: return "The data couldn’t be read because it isn’t in the correct format."
      case nil: return _failed("(" + _domain(of: error) + " error " + String(_code(of: error)) + ".)")
      }
    }
    """)

  private static let errorNatives: [LibraryTable.Entry] = [
    .native("init(_bridging error: any Error)") {
      try $0.selfType.call("_bridging(_:)", on: .type($0.selfType), $0[0])
    },
    .native("static func _asObject(_ error: any Error) -> NSError?") { call in
      let (value, type) = try call.type(of: 0).opened(call[0])
      return type.lineage.contains { $0.nominal === call.selfType.nominal } ? value : .null
    },
    .native("static func _isLocalized(_ error: any Error) -> Bool") {
      .bool(try $0.type(of: 0).opened($0[0]).type.conforms(to: "LocalizedError"))
    },
    .native("static func _domain(of error: any Error) -> String") {
      .string(try plainError($0).type.name(isQualified: true))
    },
    .native("static func _code(of error: any Error) -> Int", [], code),
    .native("static func _userInfo(of error: any Error) -> [String: Any]") { call in
      guard try !plainError(call).type.conforms(to: "LocalizedError") else { throw systemsOwn }
      return .table(HashTable())
    },
    .native("static var _systemDescription: String") { _ in throw systemsOwn },
    .native("static var _isSameUserInfo: Bool") { _ in throw systemsOwn },
  ]

  private static var systemsOwn: Abandon { Abandon("what iOS says of this error is not known") }

  /// An error whose domain and code are the ones that the compiler gives it.
  private static func plainError(_ call: NativeCall) throws -> (value: Value, type: RuntimeType) {
    let error = try call.type(of: 0).opened(call[0])
    if let cause = error.type.outsideSupertype { throw Abandon(cause) }
    guard let nominal = error.type.nominal, !nominal.file.isLibrary || nominal.name == "CancellationError" else {
      throw systemsOwn
    }
    return error
  }

  /// An enum's code is its integer raw value or its tag. The tags of an enum with payloads depend on its layout.
  @Sendable private static func code(_ call: NativeCall) throws -> Value {
    let (value, type) = try plainError(call)
    if type.conforms(to: "RawRepresentable"), type.associated("RawValue").integer != nil {
      return try type.get("rawValue", of: value)
    }
    guard case .enumCase(let number, _) = value else { return .int(1) }
    try call.budget.charge(type.cases.count)
    guard type.cases.allSatisfy({ call.interpreter.program.signature(of: $0).parameters.isEmpty }) else {
      throw systemsOwn
    }
    return .int(number)
  }
}
