import PlainText

extension Request {
  /// Whether `Accept-Encoding` allows gzip: by name, or failing that by `*`, and not with `q=0`.
  package var acceptsGzip: Bool {
    guard let header = header("Accept-Encoding") else { return false }
    // Browsers send this form, so it is answered without splitting the list.
    if header == "gzip" || header.utf8.starts(with: "gzip,".utf8) { return true }
    var acceptsAnything = false
    for item in header.pieces(separatedBy: ",") {
      let parts = item.pieces(separatedBy: ";").map { $0.trimmed.lowercased() }
      let writtenQuality = parts.lazy.compactMap { $0.removingPrefix("q=") }.first
      let quality = writtenQuality.flatMap(Double.init) ?? 1
      if parts.first == "gzip" || parts.first == "x-gzip" { return quality > 0 }
      if parts.first == "*" { acceptsAnything = quality > 0 }
    }
    return acceptsAnything
  }

  /// Whether `If-None-Match` lists this quoted tag. Weak tags count, since proxies weaken the ones that they pass on.
  func alreadyHas(_ etag: String) -> Bool {
    guard method == "GET" || method == "HEAD", let header = header("If-None-Match") else { return false }
    return header.pieces(separatedBy: ",").contains { item in
      let tag = item.trimmed
      return tag == "*" || (tag.removingPrefix("W/") ?? tag) == etag
    }
  }
}
