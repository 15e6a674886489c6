import Catalog
import Testing

private let header = """
  #import <ComponentKit/CKCompositeComponent.h>

  struct BadgeOptions {
    /// Behind the text.
    UIColor *color;
    std::map<int, NSString *> titles;
    BOOL isRound{YES};
    void (^onTap)(id sender) = nil;
    bool isEmpty() const { return false; }
  private:
    int cache;
  };

  /**
   A count in a pill.
   @note Keep it @b short.
   */
  NS_SWIFT_NAME(Badge)
  @interface BadgeComponent : CKCompositeComponent
  - (instancetype)init NS_UNAVAILABLE;
  #if CK_SWIFT
  - (instancetype)initWithText:(NSString *)text;
  #else
  /** @param count How many. */
  + (instancetype)newWithCount:(NSInteger)count options:(const BadgeOptions &)options;
  #endif
  - (void)pulse;
  @end

  /// A line.
  auto RuleComponent(CGFloat width = 1) -> CKComponent *;
  """

private let implementation = """
  @implementation BadgeComponent
  + (instancetype)newWithCount:(NSInteger)count options:(const BadgeOptions &)options {
    return [super newWithComponent:CK::InsetComponentBuilder().component(RuleComponent()).build()];
  }
  + (id)initialState { return @NO; }
  - (void)pulse { [self updateState:^(NSNumber *old) { return @YES; } mode:CKUpdateModeSynchronous]; }
  @end
  """

private let files = [
  "Kit/BadgeComponent.h": header, "Kit/BadgeComponent.mm": implementation,
  "Kit/CKInsetComponent.h": "@interface CKInsetComponent : CKLayoutComponent\n@end",
  "Kit/Row.h": "@interface Row : BadgeComponent\n@end\n@interface Cache : NSObject\n@end\n@interface Odd : Cache\n@end",
  "KitTestHelpers/Fake.h": "@interface FakeComponent : CKComponent\n@end",
  "App/Inbox.swift": """
  import CKSwift
  private struct Inbox: View {
    @State var isOpen = false
    let title: String
    var body: Component { Badge(text: title) }
  }
  """,
]

struct ComponentKitTests {
  @Test func classesFunctionsAndCKSwiftViewsAreComponentsAndTestHelpersAreNot() throws {
    let components = try catalog(files).orderedComponents
    #expect(components.map(\.name) == ["BadgeComponent", "CKInsetComponent", "Inbox", "Row", "RuleComponent"])
    #expect(components.allSatisfy { $0.kind == .componentkit })
  }

  @Test func aHeaderGivesItsCommentInitialisersAndOptions() throws {
    let reference = try catalog(files).component("BadgeComponent").reference
    #expect(reference.documentation == "A count in a pill.\n\n**Note:** Keep it **short**.")
    #expect(
      reference.signatures.map { [$0.name, $0.language] } == [
        ["-initWithText:", "Swift"], ["+newWithCount:options:", "Objective-C++"],
      ])
    #expect(reference.signatures.last?.inputs.map(\.comment) == ["How many.", nil])
    #expect(
      reference.componentKit?.value.options.flatMap(\.inputs).map { [$0.name, $0.type, $0.defaultValue, $0.comment] }
        == [
          ["color", "UIColor *", nil, "Behind the text."], ["titles", "std::map<int, NSString *>", nil, nil],
          ["isRound", "BOOL", "YES", nil], ["onTap", "void (^)(id sender)", "nil", nil],
        ])
  }

  @Test func anImplementationGivesItsStateSourceAndRelations() throws {
    let found = try catalog(files)
    let badge = try found.component("BadgeComponent")
    #expect(badge.reference.componentKit?.value.state.map { [$0.type, $0.defaultValue] } == [["NSNumber *", "@NO"]])
    #expect(badge.reference.componentKit?.value.source?.code == implementation)
    #expect(
      badge.uses.map(\.name) == ["CKInsetComponent", "RuleComponent"] && badge.usage.users.map(\.name) == ["Inbox"])
    #expect(try found.component("Inbox").reference.componentKit?.value.state.map(\.name) == ["isOpen"])
  }

  @Test func theLongestComponentNameThatStartsATestClassOwnsItsImages() throws {
    let test =
      "@interface BadgeComponentDeepTests : CKComponentSnapshotTestCase\n@end\n@implementation BadgeComponentDeepTests\n- (void)testRound {}\n@end"
    let found = try catalog(
      files.merging(["Tests/BadgeComponentDeepTests.mm": test]) { $1 },
      images: ["Tests/ReferenceImages_IOS12_64/BadgeComponentDeepTests/testRound@2x.png"])
    #expect(found.links == ["BadgeComponent/Round/IOS12"])
  }

  @Test(arguments: [("@end", "", 1), ("return @NO; }", "return @NO;", 5), ("@NO", "@\"NO", 5)])
  func halfTypedCodeGetsALocatedWarningAndTheComponentStays(old: String, new: String, line: Int) throws {
    let found = try catalog(files.merging(["Kit/BadgeComponent.mm": implementation.replacing(old, with: new)]) { $1 })
    #expect(found.orderedDiagnostics.map { "\($0.rule.rawValue) \($0.line ?? 0)" } == ["syntax-error \(line)"])
    #expect(try found.component("BadgeComponent").reference.signatures.count == 2)
  }
}
