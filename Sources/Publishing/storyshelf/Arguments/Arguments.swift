import PlainText

/// The folder and the flags given to one command.
struct Arguments {
  let folder: String
  private var given: [Flag: [String]] = [:]

  init(_ words: [String], for command: Command) throws(UsageError) {
    var rest = words[...]
    var folders: [String] = []
    while let word = rest.popFirst() {
      if word == "--" {
        folders += rest
        break
      }
      guard word.hasPrefix("-") else {
        folders.append(word)
        continue
      }
      let sides = word.utf8.split(separator: UInt8(ascii: "="), maxSplits: 1, omittingEmptySubsequences: false)
      let flag = try command.flag(named: String(utf8: sides[0]))
      let attached = sides.dropFirst().first.map { String(utf8: $0) }
      guard let valueName = flag.valueName else {
        guard attached == nil else { throw UsageError("\(flag.name) takes no value; write it alone") }
        given[flag] = []
        continue
      }
      guard let value = attached ?? (rest.first?.hasPrefix("--") == false ? rest.popFirst() : nil), !value.isEmpty
      else {
        throw UsageError("\(flag.name) needs a value, as in \(flag.name) \(valueName)")
      }
      given[flag, default: []].append(value)
    }
    guard folders.count <= 1 else {
      throw UsageError(
        "\(command.name) takes one folder, not \"\(folders[0])\" and \"\(folders[1])\"; quote a path that has spaces")
    }
    folder = folders.first ?? "."
  }

  func has(_ flag: Flag) -> Bool { given[flag] != nil }

  /// The last one given, so that an alias's flags can be overridden.
  func value(of flag: Flag) -> String? { given[flag]?.last }

  /// `parse` gives nil for a value that will not do, and the error then shows the `example`.
  func values<Value>(of flag: Flag, like example: String, _ parse: (String) -> Value?) throws(UsageError) -> [Value] {
    try (given[flag] ?? []).map { text throws(UsageError) in
      guard let value = parse(text) else {
        throw UsageError("\(flag.name) cannot be \"\(text)\"; write it like \(flag.name) \(example)")
      }
      return value
    }
  }

  func choice<Choice: RawRepresentable<String>>(of flag: Flag) throws(UsageError) -> Choice? {
    guard let text = value(of: flag) else { return nil }
    guard let choice = Choice(rawValue: text) else {
      throw UsageError("\(flag.name) needs one of \(flag.choices.joined(separator: ", ")), not \"\(text)\"")
    }
    return choice
  }

  func number(of flag: Flag, in range: ClosedRange<Int>) throws(UsageError) -> Int? {
    guard let text = value(of: flag) else { return nil }
    guard let number = Int(text), range.contains(number) else {
      throw UsageError("\(flag.name) needs a number from \(range.lowerBound) to \(range.upperBound), not \"\(text)\"")
    }
    return number
  }
}

extension Command {
  fileprivate func flag(named typed: String) throws(UsageError) -> Flag {
    if let flag = flags.first(where: { $0.name == typed }) { return flag }
    guard typed != Flag.version.name else { throw UsageError("--version stands alone: storyshelf --version") }
    // Without the dashes, which would make any two short flags look alike.
    let bare = { (name: String) in String(name.drop { $0 == "-" }) }
    let guess = bare(typed).closest(among: (flags + [.version]).map { bare($0.name) })
    let advice = guess.map { "did you mean \"--\($0)\"?" } ?? "see \"storyshelf \(name) --help\""
    throw UsageError("unknown flag \"\(typed)\" for \(name); \(advice)")
  }
}
