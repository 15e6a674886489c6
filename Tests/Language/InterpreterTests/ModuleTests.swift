import TestSupport
import Testing

@Test func aModulesOwnNameHidesAnImportedOne() {
  let result = interpret([
    "Kit/A.swift": "public enum Gap { public static let size = 1 }", "App/B.swift": "enum Gap { static let size = 2 }",
    "App/C.swift": "import Kit\nfunc run() -> [Int] { [Gap.size, Kit.Gap.size] }",
  ])
  #expect(result == "[2, 1]")
}

@Test func anImportDecidesBetweenNamesakes() {
  let result = interpret([
    "Kit/A.swift": "public func gap() -> Int { 1 }", "Other/A.swift": "public func gap() -> Int { 2 }",
    "App/C.swift": "import Other\nfunc run() -> Int { gap() }",
  ])
  #expect(result == "2")
}

@Test func aPrivateNameIsSeenOnlyInItsFile() {
  let result = interpret([
    "App/A.swift": "private let gap = 1\nprivate extension Int { var more: Int { self + 1 } }\nlet first = gap.more",
    "App/B.swift":
      "private let gap = 10\nprivate extension Int { var more: Int { self + 10 } }\nfunc run() -> [Int] { [first, gap.more] }",
  ])
  #expect(result == "[2, 20]")
}

@Test func theRepositorysTypeHidesTheLibrarysOnlyWhereItIsImported() {
  let result = interpret([
    "Other/A.swift": "public struct Date { public init() {} }", "App/A.swift": "struct Result { let text = \"ours\" }",
    "App/B.swift": "func run() -> String { Result().text + \" \\(Date().timeIntervalSince1970 > 0)\" }",
  ])
  #expect(result == "ours true")
}

@Test func twoNamesakesThatOnlyTheBuildTellsApartAreUnknown() {
  let code = "#if STAGING\nlet host = 1\n#else\nlet host = 2\n#endif\nfunc run() -> Int { host }"
  #expect(interpret(code).hasPrefix("unknown"))
}

@Test func anOperatorHasThePrecedenceThatAnotherFileGivesIt() {
  let result = interpret([
    "App/A.swift": """
    precedencegroup Power { higherThan: MultiplicationPrecedence associativity: right }
    infix operator **: Power
    func ** (base: Int, power: Int) -> Int { (0..<power).reduce(1) { product, _ in product * base } }
    """,
    "App/B.swift": "func run() -> Int { 3 * 2 ** 3 ** 2 }",
  ])
  #expect(result == "1536")
}

@Test func whatTheRepositoryAddsToAnOutsideTypeIsRun() {
  let code =
    "extension Outside.Theme { static let gap = 4; static var wide: Int { gap * 2 } }\nfunc run() -> Int { Outside.Theme.wide }"
  #expect(interpret(code) == "8")
}

@Test func anExtensionOfAnAliasExtendsItsType() {
  let code =
    "typealias Points = Double\nextension Points { var doubled: Points { self * 2 } }\nfunc run() -> Points { Points(2).doubled }"
  #expect(interpret(code) == "4.0")
}

@Test func anImportOfOneNameBringsNoOther() {
  let result = interpret([
    "Kit/A.swift": "public enum Gap { public static let size = 1 }",
    "Other/A.swift": "public enum Gap { public static let size = 2 }\npublic enum Inset { public static let size = 3 }",
    "App/C.swift": "import Kit\nimport enum Other.Inset\nfunc run() -> [Int] { [Gap.size, Inset.size] }",
  ])
  #expect(result == "[1, 3]")
}
