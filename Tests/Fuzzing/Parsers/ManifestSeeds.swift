/// Manifests, and a test that has to be run.
enum ManifestSeeds {
  static let program = """
    import PackageDescription
    func module(_ name: String) -> Target { .target(name: name, path: "Code/" + name, exclude: ["Old"]) }
    let package = Package(name: "A", targets: ["Kit"].map(module))
    """

  static let jsonProject = """
    {"files": [{"path": "Code", "target-membership": ["Kit/compile-sources"],
      "membership-exceptions": [{"target": "Kit", "exclusions": ["Old.swift"]}]}],
     "targets": [{"name": "Kit", "product-type": "framework", "build-settings": {"PRODUCT_NAME[config=Debug]": "Kit"}}]}
    """

  static let podspec = """
    Pod::Spec.new do |s|
      s.name = 'Kit'
      s.source_files = ["#{s.name}/**/*.{h,swift}",
        'Code']
      s.test_spec 'Tests' do |t|
        t.source_files = 'Tests'
      end
    end
    """

  static let xcodeGen = """
    name: A
    include: [{path: other.yml, enable: false}]
    targetTemplates:
      Framework: &base {type: framework, platform: [iOS], sources: [{path: Code, excludes: ["**/Old*"]}]}
    targets:
      Kit: {templates: [Framework], settings: {PRODUCT_NAME: "${target_name}"}}
      Twin: {<<: *base, sources: Twin}
    """

  static let tuist = """
    import ProjectDescription
    let kit = Target.target(name: "Kit", destinations: .iOS, product: .framework, bundleId: "a", sources: ["Code/**"])
    let project = Project(name: "A", targets: [kit])
    """

  static let test = """
    import XCTest
    final class CardTests: XCTestCase {
      func testPlain() { assertSnapshot(of: 1, as: .image, testName: String("ab".reversed()).uppercased()) }
    }
    """
}
