import Interpreter

/// `URLRequest`, as a value that can be built. What a server would answer is not known.
enum Requests {
  static let tables: [LibraryTable] = [
    .foundation(
      "struct URLRequest: Hashable",
      """
      enum CachePolicy {
        case useProtocolCachePolicy, reloadIgnoringLocalCacheData, reloadIgnoringLocalAndRemoteCacheData
        case returnCacheDataElseLoad, returnCacheDataDontLoad, reloadRevalidatingCacheData
      }
      var url: URL?
      var cachePolicy: CachePolicy
      var timeoutInterval: TimeInterval
      var httpMethod: String? = "GET"
      var httpBody: Data? = nil
      var allHTTPHeaderFields: [String: String]? = nil
      init(url: URL, cachePolicy: CachePolicy = .useProtocolCachePolicy, timeoutInterval: TimeInterval = 60) {
        self.url = url
        self.cachePolicy = cachePolicy
        self.timeoutInterval = timeoutInterval
      }
      func _name(of field: String) -> String {
        allHTTPHeaderFields?.keys.first { $0.lowercased() == field.lowercased() } ?? field
      }
      func value(forHTTPHeaderField field: String) -> String? { allHTTPHeaderFields?[_name(of: field)] }
      mutating func setValue(_ value: String?, forHTTPHeaderField field: String) {
        var fields = allHTTPHeaderFields ?? [:]
        fields[_name(of: field)] = value
        allHTTPHeaderFields = fields
      }
      mutating func addValue(_ value: String, forHTTPHeaderField field: String) {
        let earlier = self.value(forHTTPHeaderField: field)
        setValue(earlier.map { $0 + "," + value } ?? value, forHTTPHeaderField: field)
      }
      """)
  ]
}
