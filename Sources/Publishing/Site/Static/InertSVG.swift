import Assets
import Catalog
import Foundation
import Images
import JSON
import Mustache
import PlainText

/// Makes a repository's SVG safe on a host that sends no policy with it.
///
/// A browser runs an SVG's scripts when the file is opened by itself, but never when it is shown as an image. So the
/// published file is an SVG of ours that shows the original as its one image. Nothing has to be found and removed.
package enum InertSVG {
  package static func wrapping(_ svg: [UInt8]) throws -> [UInt8] {
    let size = ImageInfo(bytes: svg, fileExtension: "svg").size
    let data: JSON = ["width": size?.width, "height": size?.height, "content": Data(svg).base64EncodedString()]
    // The template is never the theme's, so that no theme can undo this by mistake.
    let template = try Template(String(utf8: Assets.files["Templates/export/inert-svg.mustache"] ?? []))
    return template.render(data, partials: [:])
  }
}
