import Catalog
import Extraction
import Linking
import Sketching

/// Draws a component of one edition that has no story to be drawn from.
struct SampleJob {
  private let component: Component
  private let setting: SketchSetting

  init(_ component: Component, setting: SketchSetting) {
    self.component = component
    self.setting = setting
  }

  /// A `#Preview` of the component with sample inputs.
  var preview: String? {
    request(calledAt: nil).flatMap {
      setting.sketcher(under: setting.conditions(Sketch.Options(), for: nil)).preview(for: $0)
    }
  }

  func sketch(_ options: Sketch.Options, calledAt site: Usage.CallSite?) -> Sketch {
    guard let request = request(calledAt: site) else { return Sketch(refusing: "its file has a syntax error") }
    let conditions = setting.conditions(options, for: nil)
    return setting.finishing(
      setting.sketcher(under: conditions).sketch(request, under: conditions, inputs: options.inputs))
  }

  private func request(calledAt site: Usage.CallSite?) -> SampleRequest? {
    let repository = setting.repository
    guard let source = repository.source(at: component.file),
      !source.diagnostics.contains(where: { $0.rule == .syntaxError })
    else { return nil }
    let call = site.flatMap { site in repository.source(at: site.file).map { ($0.file, site.line) } }
    return SampleRequest(component, in: source.file, call: call, conformers: repository.types(conformingTo:))
  }
}
