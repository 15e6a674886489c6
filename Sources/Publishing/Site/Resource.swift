/// The bytes that a route leads to, with their media type.
package struct Resource: Sendable {
  /// The policy allows no inline script or style, and nothing from another host. A sketch is a `data:` image.
  package static let contentSecurityPolicy = """
    default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; \
    font-src 'self'; form-action 'self'; base-uri 'none'
    """

  package let bytes: [UInt8]
  package let contentType: String

  init(bytes: [UInt8], contentType: String) {
    self.bytes = bytes
    self.contentType = contentType
  }

  init(html: [UInt8]) { self.init(bytes: html, contentType: "text/html; charset=utf-8") }

  init(text: [UInt8], subtype: String) {
    let newline = UInt8(ascii: "\n")
    self.init(bytes: text.last == newline ? text : text + [newline], contentType: "text/\(subtype); charset=utf-8")
  }

  init(json: [UInt8]) { self.init(bytes: json, contentType: "application/json") }
}
