import Foundation
import Interpreter
import SwiftProgram

/// `URLComponents`, which wraps the toolchain's, and `URLQueryItem`.
enum URLParts {
  static let tables: [LibraryTable] = [
    LibraryTable("struct URLComponents: Hashable", module: "Foundation", whole + parts),
    LibraryTable(
      "struct URLQueryItem: Hashable, CustomStringConvertible, CustomDebugStringConvertible", module: "Foundation",
      [
        .source(
          """
          var name: String
          var value: String?
          init(name: String, value: String?) {
            self.name = name
            self.value = value
          }
          var description: String { value.map { name + "=" + $0 } ?? name }
          var debugDescription: String { description }
          """)
      ]),
  ]

  private static let whole: [LibraryTable.Entry] = [
    .source("func hash(into hasher: inout Hasher) { hasher.combine(path) }"),
    .native("init()") { _ in .wrapping(URLComponents()) },
    .native("init?(string: String)") {
      .optional(URLComponents(string: try URLs.text($0[0], $0.budget)).map(Value.wrapping))
    },
    .native("init?(url: URL, resolvingAgainstBaseURL resolve: Bool)") { call in
      let url = try URLs.url(call[0], call.budget)
      return .optional(URLComponents(url: url, resolvingAgainstBaseURL: try call[1].asBool).map(Value.wrapping))
    },
    .native("var url: URL?") { .optional(try components($0.receiver, $0.budget).url.map(Value.wrapping)) },
    .native("var string: String?") { .text(try components($0.receiver, $0.budget).string) },
    .native("var percentEncodedQuery: String?") { .text(try components($0.receiver, $0.budget).percentEncodedQuery) },
    .native("static func == (lhs: URLComponents, rhs: URLComponents) -> Bool") {
      .bool(try components($0[0], $0.budget) == components($0[1], $0.budget))
    },
  ]

  private static let parts: [LibraryTable.Entry] = [
    text("user", \.user), text("password", \.password), text("host", \.host), text("query", \.query),
    text("fragment", \.fragment),
    part("scheme: String?") { components in
      .text(components.scheme)
    } set: { components, call in
      let scheme = try optionalText(call[0], call.budget)
      guard scheme.map(isScheme) ?? true else { throw Abandon("a URL is given a scheme that is not valid") }
      components.scheme = scheme
    },
    part("path: String") { components in
      .string(components.path)
    } set: {
      $0.path = try URLs.text($1[0], $1.budget)
    },
    part("port: Int?") { components in
      .optional(components.port.map(Value.int))
    } set: { components, call in
      let port = try call[0].asOptional?.asInt
      guard port ?? 0 >= 0 else { throw Halt.trap("a URL is given a negative port") }
      components.port = port
    },
    part("queryItems: [URLQueryItem]?", get: queryItems) { components, call in
      components.queryItems = try call[0].asOptional?.asArray.map { item in
        URLQueryItem(
          name: try URLs.text(item.field(0), call.budget), value: try optionalText(item.field(1), call.budget))
      }
    },
  ]

  private static func part(
    _ declaration: String, get: @escaping @Sendable (URLComponents) -> Value,
    set: @escaping @Sendable (inout URLComponents, NativeCall) throws -> Void
  ) -> LibraryTable.Entry {
    .native("var " + declaration) { call in
      get(try components(call.receiver, call.budget))
    } set: { call in
      var changed = try components(call.receiver, call.budget)
      try set(&changed, call)
      call.receiver = .wrapping(changed)
    }
  }

  private static func text(_ name: String, _ path: WritableKeyPath<URLComponents, String?> & Sendable)
    -> LibraryTable.Entry
  {
    part(name + ": String?") { components in
      .text(components[keyPath: path])
    } set: {
      $0[keyPath: path] = try optionalText($1[0], $1.budget)
    }
  }

  @Sendable private static func queryItems(of components: URLComponents) -> Value {
    .optional(components.queryItems.map { items in .array(items.map { .fields(.string($0.name), .text($0.value)) }) })
  }

  /// Unwraps the components, and charges for some work on them.
  private static func components(_ value: Value, _ budget: Budget) throws -> URLComponents {
    let all = try value.asNative(URLComponents.self)
    let texts = [
      all.scheme, all.percentEncodedUser, all.percentEncodedPassword, all.encodedHost, all.percentEncodedPath,
      all.percentEncodedQuery, all.percentEncodedFragment,
    ]
    try URLs.charge(length: texts.reduce(0) { $0 + ($1?.utf8.count ?? 0) }, budget)
    return all
  }

  private static func optionalText(_ value: Value, _ budget: Budget) throws -> String? {
    try value.asOptional.map { try URLs.text($0, budget) }
  }

  private static func isScheme(_ text: String) -> Bool {
    text.first?.isLetter == true && text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "+-.".contains($0)) }
  }
}
