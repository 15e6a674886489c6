extension SourceFacts {
  /// How a type of this file is decoded. Few files are ever asked, so the file is outlined again then, once for all
  /// its types.
  package func decoding(of type: String) -> Decoding? {
    contractDecodings.value { DecodingReader.decodings(in: outlinedAgain()) }[type]
  }
}
