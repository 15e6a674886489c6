import Catalog
import Interpreter

extension ResourceAsker {
  /// - Parameter bundle: A `Bundle?` of the interpreter, where nil means the main bundle.
  package init(file: String, bundle: Value) {
    if case .none = bundle {
      self.init(file: file, bundleOwner: Self.mainOwner)
    } else {
      self.init(file: file, bundleOwner: try? bundle.field(0).asString)
    }
  }
}
