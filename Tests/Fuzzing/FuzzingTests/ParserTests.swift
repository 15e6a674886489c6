import Fuzzing
import Testing

@Test(arguments: Parser.all) func everySeedIsUnderstood(by parser: Parser) {
  #expect(!parser.seeds.isEmpty)
  for seed in parser.seeds { #expect(parser.run(seed), "\(String(decoding: seed, as: UTF8.self))") }
}
