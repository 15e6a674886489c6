import SwiftOutline
import Testing

struct HighlighterTests {
  @Test(arguments: [
    ("@State var a = 1 // b", "attribute(@State) keyword(var) a = number(1) comment(// b)"),
    (#"Text("a \(b)").font(.body)"#, #"type(Text)(string("a \()bstring()")).call(font)(.member(body))"#),
    ("f(for: a, in: .default)", "call(f)(for: a, in: .member(default))"),
    ("func f(for a: some View)", "keyword(func) call(f)(for a: keyword(some) type(View))"),
    ("let open = set + lazy", "keyword(let) open = set + lazy"),
    ("lazy var a { get set }", "keyword(lazy) keyword(var) a { keyword(get) keyword(set) }"),
    ("if a.b { c.d { } }", "keyword(if) a.member(b) { c.call(d) { } }"),
    ("let a = [b];", "keyword(let) a = [b];"),
    ("[[UIView alloc] init];", "[[type(UIView) call(alloc)] call(init)];"),
    (#"[a setTitle:@"b" on:YES];"#, #"[a call(setTitle):string(@"b") call(on):keyword(YES)];"#),
    ("- (void)a { c = '{'; }", "- (keyword(void))a { c = string('{'); }"),
    ("a\r\n\"half", "a\r\nstring(\"half)"),
    ("", ""),
  ])
  func codeGetsItsRoles(code: String, marked: String) {
    let spans = Highlighter.spans(in: code)
    #expect(spans.map { span in span.role.map { "\($0.rawValue)(\(span.text))" } ?? span.text }.joined() == marked)
  }
}
