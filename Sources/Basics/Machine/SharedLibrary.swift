import Foundation

/// A C library that is loaded when it is first needed, since linking it would slow every start. It is never unloaded.
package struct SharedLibrary {
  package struct MissingFunction: Error {}

  private let handle: UnsafeMutableRawPointer

  /// Loads the first of the named libraries that is there.
  package init?(names: [String]) {
    guard let handle = names.lazy.compactMap({ dlopen($0, RTLD_NOW | RTLD_LOCAL) }).first else { return nil }
    self.handle = handle
  }

  /// The names under which Linux and Homebrew keep one version of a library, such as version 1 of `heif`.
  package static func names(of name: String, version: Int) -> [String] {
    let dylib = "lib\(name).\(version).dylib"
    return ["lib\(name).so.\(version)", dylib, "/opt/homebrew/lib/" + dylib, "/usr/local/lib/" + dylib]
  }

  /// The caller gives the function's type, which nothing checks.
  package func function<Function>(_ name: String) throws(MissingFunction) -> Function {
    guard let address = dlsym(handle, name) else { throw MissingFunction() }
    return unsafeBitCast(address, to: Function.self)
  }
}
