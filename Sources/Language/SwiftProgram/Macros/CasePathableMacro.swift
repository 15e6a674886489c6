/// `@CasePathable`, which gives each case of an enum a key path. `@Reducer` puts it on its `State` and `Action`.
struct CasePathableMacro: OutsideMacro {
  private let nominal: Nominal
  let protocols: [String]

  init?(of nominal: Nominal) {
    let isInReducer = nominal.parent?.hasAttribute("Reducer") == true
    let isState = isInReducer && nominal.name == "State"
    let isAction = isInReducer && nominal.name == "Action"
    guard nominal.kind == .enum, isState || isAction || nominal.hasAttribute("CasePathable") else { return nil }
    self.nominal = nominal
    protocols = isState || nominal.hasAttribute("dynamicMemberLookup") ? ["_CaseProperties"] : ["CasePathable"]
  }

  func code(for name: String, isWritten: Bool) -> String? {
    guard !isWritten else { return nil }
    switch name {
    case "allCasePaths": return "static var allCasePaths: AllCasePaths { AllCasePaths() }"
    case "AllCasePaths":
      let paths = WrittenCase.all(in: nominal.index, of: nominal.file).map(path)
      return "struct AllCasePaths {\n\(paths.joined(separator: "\n"))\n}"
    default: return nil
    }
  }

  /// The value of a case with several associated values is a tuple of them.
  private func path(to element: WrittenCase) -> String {
    let isSingle = element.values.count == 1
    let types = element.values.map { isSingle ? $0.type : $0.labelling($0.type) }
    let made = element.spelled { position, value in value.labelling(isSingle ? "value" : "value.\(position)") }
    let pattern = element.spelled { position, _ in "let value\(position)" }
    let opened = element.values.indices.map { "value\($0)" }
    return """
      var \(element.name): AnyCasePath<`\(nominal.name)`, (\(types.joined(separator: ", ")))> {
        AnyCasePath(
          embed: { value in .\(made) },
          extract: { root in
            guard case .\(pattern) = root else { return nil }
            return .some((\(opened.joined(separator: ", "))))
          })
      }
      """
  }
}
