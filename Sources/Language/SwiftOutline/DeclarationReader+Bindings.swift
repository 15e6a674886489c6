// These read the declarations that can bind several names: variables and enum cases.
extension DeclarationReader {
  mutating func readVariables(like template: Declaration, into found: inout [Declaration]) {
    let first = found.count
    repeat {
      guard let pattern = takeName() ?? take(.openParen) else { return }
      var variable = template
      if take(.colon) != nil { variable.type = read(.type) }
      if take(word: "=") { variable.value = read(.value) }
      variable.body = take(.openBrace)
      if kind(at: pattern) == .identifier, variable.value == nil, let type = variable.type {
        // In `var x, y: Int` the annotation serves both.
        for index in (first..<found.count).reversed() {
          guard found[index].type == nil, found[index].value == nil else { break }
          found[index].type = type
        }
      }
      for index in pattern..<tokens.end(ofGroupAt: pattern) where bindsName(at: index, inPatternAt: pattern) {
        variable.nameToken = index
        variable.name = tokens.spelling(at: index)
        found.append(variable)
      }
    } while take(.comma) != nil
  }

  private func bindsName(at index: Int, inPatternAt pattern: Int) -> Bool {
    let isTupleLabel = index > pattern && kind(at: index + 1) == .colon
    return kind(at: index) == .identifier && !isTupleLabel && !tokens.has("_", at: index)
  }

  mutating func readCases(like template: Declaration, into found: inout [Declaration]) {
    repeat {
      guard let name = takeName() else { return }
      var element = template
      element.nameToken = name
      element.name = tokens.spelling(at: name)
      element.parameters = take(.openParen)
      if take(word: "=") { element.value = read(.value) }
      found.append(element)
    } while take(.comma) != nil
  }
}
