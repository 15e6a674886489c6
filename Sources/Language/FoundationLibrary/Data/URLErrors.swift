import Interpreter

/// `URLError`, which stand-ins for a network often throw. Its descriptions are the system's, and are not known.
enum URLErrors {
  static let table = LibraryTable(
    "struct URLError: Error, Hashable", module: "Foundation",
    [
      .source(
        """
        struct Code: RawRepresentable, Hashable {
          let rawValue: Int
          init(rawValue: Int) { self.rawValue = rawValue }
          \(codes.map { "static var \($0): Code { Code(rawValue: \($1)) }" }.joined(separator: "\n"))
        }
        let code: Code
        init(_ code: Code) { self.code = code }
        var errorCode: Int { code.rawValue }
        """)
    ])

  private static let codes: KeyValuePairs<String, Int> = [
    "unknown": -1, "cancelled": -999, "badURL": -1000, "timedOut": -1001, "unsupportedURL": -1002,
    "cannotFindHost": -1003, "cannotConnectToHost": -1004, "networkConnectionLost": -1005, "dnsLookupFailed": -1006,
    "resourceUnavailable": -1008, "notConnectedToInternet": -1009, "badServerResponse": -1011,
    "userAuthenticationRequired": -1013, "cannotDecodeContentData": -1016, "cannotParseResponse": -1017,
    "dataNotAllowed": -1020, "fileDoesNotExist": -1100, "secureConnectionFailed": -1200,
  ]
}
