import PlainText

/// The folder and the flags given to one command.
struct Arguments {
  private(set) var folder = "."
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
      try readFlag(word, of: command, followedBy: &rest)
    }
    guard folders.count <= 1 else {
      throw UsageError(
        "\(command.name) takes one folder, not \"\(folders[0])\" and \"\(folders[1])\"; quote a path that has spaces")
    }
    if let named = folders.first { folder = named }
  }

  /// Reads `--open`, `--port=0` or `--port 0`. The last form takes its value from `rest`.
  private mutating func readFlag(_ word: String, of command: Command, followedBy rest: inout ArraySlice<String>)
    throws(UsageError)
  {
    let name = word.utf8.prefix { $0 != UInt8(ascii: "=") }
    let flag = try command.flag(named: String(utf8: name))
    let hasAttachedValue = name.count < word.utf8.count
    guard let valueName = flag.valueName else {
      if hasAttachedValue { throw UsageError("\(flag.name) takes no value; write it alone") }
      given[flag] = []
      return
    }
    var value = ""
    if hasAttachedValue {
      value = String(utf8: word.utf8.dropFirst(name.count + 1))
    } else if let next = rest.first, !next.hasPrefix("--") {
      value = rest.removeFirst()
    }
    guard !value.isEmpty else { throw UsageError("\(flag.name) needs a value, as in \(flag.name) \(valueName)") }
    given[flag, default: []].append(value)
  }

  func has(_ flag: Flag) -> Bool { given[flag] != nil }

  /// Gives the flag's last value, so that the flags in a shell alias can be overridden.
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
    // The names are compared without their dashes, which would make any two short flags look alike.
    let bare = { (name: String) in String(name.drop { $0 == "-" }) }
    let guess = bare(typed).closest(among: (flags + [.version]).map { bare($0.name) })
    let advice = guess.map { "did you mean \"--\($0)\"?" } ?? "see \"storyshelf \(name) --help\""
    throw UsageError("unknown flag \"\(typed)\" for \(name); \(advice)")
  }
}
