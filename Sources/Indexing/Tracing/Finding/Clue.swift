import Paths

/// A clue is a word that some code must hold if a drawing is to come to a declaration or a file.
///
/// No code can call `func showReceipt()` without the word `showReceipt`, and none can make a `ReceiptView` unless it,
/// or a declaration that it uses, has the word `ReceiptView`.
struct Clue: Hashable {
  enum Kind: Hashable {
    case member
    /// The word is the name of a method, which no call can leave these labels out of.
    case method(labels: [String])
    /// The word is a function or a variable outside any type.
    case global
    /// The word is the label of an argument.
    case label
    /// The word is a label of a method that only a touch calls, and counts only in a call with this name and these labels.
    case touchLabel(method: String, labels: [String])
    /// The word is the name of a method of this type, and counts only where the method is taken as a value.
    case methodAsValue(of: String)
    /// The word is the name of a function, and counts only in a call with an argument such as `.init()` or `.mock`.
    case callWithImplicitMember
    /// The word is the name of a type, so the type's own members need not be looked into.
    case type
    /// The word is the name of a class, and counts only where that can lead to an instance.
    case instance
    /// The word is the name of a gate, and counts only where that may be opened.
    case gate
    /// The word is the name of a storyboard, and counts only where something is instantiated.
    case storyboard
    /// The word begins this start of a xib's name, and counts only in a string that an interpolation goes on with.
    case startOfName(String)
    /// The word is the extension of this file, and counts only in a string that may be part of its name.
    case fileExtension(of: RepoPath)
  }

  /// The files that can hold the word.
  enum Scope: Hashable {
    case all
    case tests
    case file(RepoPath)
  }

  /// The names of the functions that load a storyboard's controller have this in them, with either first letter.
  static let instantiating = "nstantiate"

  let word: String
  var kind: Kind
  var scope = Scope.all

  /// What a file must hold beside the word.
  var furtherText: String? {
    switch kind {
    case .storyboard: Self.instantiating
    case .touchLabel: word + ":"
    case .methodAsValue(let type): type
    case .startOfName(let start): "\"\(start)\\("
    default: nil
    }
  }

  var namesType: Bool { kind == .type || kind == .instance }
}
