import Interpreter

/// What goes with a `URLSession`: its configuration, its empty cache, and the responses that fixtures make.
enum Responses {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "class URLSessionConfiguration: NSObject", of: "Foundation",
      """
      static var `default`: URLSessionConfiguration { URLSessionConfiguration() }
      static var ephemeral: URLSessionConfiguration { URLSessionConfiguration() }
      static func background(withIdentifier identifier: String) -> URLSessionConfiguration {
        let configuration = URLSessionConfiguration()
        configuration.identifier = identifier
        return configuration
      }
      var identifier: String? = nil
      var sharedContainerIdentifier: String? = nil
      var timeoutIntervalForRequest: TimeInterval = 60
      var timeoutIntervalForResource: TimeInterval = 604_800
      var requestCachePolicy = URLRequest.CachePolicy.useProtocolCachePolicy
      var urlCache: URLCache? = URLCache.shared
      var httpAdditionalHeaders: [AnyHashable: Any]? = nil
      var httpMaximumConnectionsPerHost = 6
      var httpShouldSetCookies = true
      var allowsCellularAccess = true
      var allowsExpensiveNetworkAccess = true
      var allowsConstrainedNetworkAccess = true
      var waitsForConnectivity = false
      var isDiscretionary = false
      var sessionSendsLaunchEvents = true
      """),
    LibraryTable(
      "class URLCache: NSObject", of: "Foundation",
      """
      static var shared = URLCache(memoryCapacity: 512_000, diskCapacity: 10_000_000)
      var memoryCapacity: Int
      var diskCapacity: Int
      init(memoryCapacity: Int, diskCapacity: Int, diskPath: String? = nil, directory: URL? = nil) {
        self.memoryCapacity = memoryCapacity
        self.diskCapacity = diskCapacity
        super.init()
      }
      func cachedResponse(for request: URLRequest) -> CachedURLResponse? { nil }
      func removeCachedResponse(for request: URLRequest) {}
      func removeAllCachedResponses() {}
      """),
    LibraryTable(
      "class CachedURLResponse: NSObject", of: "Foundation",
      """
      let response: URLResponse
      let data: Data
      init(response: URLResponse, data: Data) {
        self.response = response
        self.data = data
        super.init()
      }
      """),
    LibraryTable(
      "class URLResponse: NSObject", of: "Foundation",
      """
      var url: URL? = nil
      var mimeType: String? = nil
      var expectedContentLength: Int64 = -1
      var textEncodingName: String? = nil
      override init() { super.init() }
      init(url: URL, mimeType: String?, expectedContentLength: Int, textEncodingName: String?) {
        self.url = url
        self.mimeType = mimeType
        self.expectedContentLength = Int64(expectedContentLength)
        self.textEncodingName = textEncodingName
        super.init()
      }
      """),
    LibraryTable(
      "class HTTPURLResponse: URLResponse", of: "Foundation",
      """
      var statusCode = 0
      var _fields: [String: String] = [:]
      override init() { super.init() }
      init?(url: URL, statusCode: Int, httpVersion: String?, headerFields: [String: String]?) {
        self.statusCode = statusCode
        _fields = headerFields ?? [:]
        super.init()
        self.url = url
        mimeType = value(forHTTPHeaderField: "Content-Type")?.components(separatedBy: ";").first
        expectedContentLength = value(forHTTPHeaderField: "Content-Length").flatMap { Int64($0) } ?? -1
      }
      var allHeaderFields: [AnyHashable: Any] {
        var fields: [AnyHashable: Any] = [:]
        for (name, value) in _fields { fields[name] = value }
        return fields
      }
      func value(forHTTPHeaderField field: String) -> String? {
        _fields.first { $0.key.lowercased() == field.lowercased() }?.value
      }
      """),
    LibraryTable(
      "class Progress: NSObject", of: "Foundation",
      """
      var totalUnitCount: Int64
      var completedUnitCount: Int64 = 0
      init(totalUnitCount: Int64 = 0) {
        self.totalUnitCount = totalUnitCount
        super.init()
      }
      var fractionCompleted: Double { totalUnitCount > 0 ? Double(completedUnitCount) / Double(totalUnitCount) : 0 }
      """),
  ]
}
