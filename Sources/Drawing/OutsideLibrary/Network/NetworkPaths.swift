import Interpreter

/// `NWPathMonitor`. It never reports, so a screen stays as it is before the first report. The current path is
/// unknown.
enum NetworkPaths {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "struct NWInterface", of: "Network", "enum InterfaceType { case other, wifi, cellular, wiredEthernet, loopback }"),
    LibraryTable("struct NWPath", of: "Network", "enum Status { case satisfied, unsatisfied, requiresConnection }"),
    LibraryTable(
      "class NWPathMonitor", of: "Network",
      """
      var pathUpdateHandler: ((NWPath) -> Void)? = nil
      var queue: DispatchQueue? = nil
      init() {}
      init(requiredInterfaceType: NWInterface.InterfaceType) {}
      func start(queue: DispatchQueue) { self.queue = queue }
      func cancel() {}
      """),
  ]
}
