import SwiftSyntax
import SwiftSyntaxMacros

/// The compiler checks a macro's arguments, and so a preview's body, before it asks for the expansion.
public struct Nothing: DeclarationMacro, PeerMacro {
  public static func expansion(of node: some FreestandingMacroExpansionSyntax, in context: some MacroExpansionContext)
    -> [DeclSyntax]
  { [] }

  public static func expansion(
    of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
    in context: some MacroExpansionContext
  ) -> [DeclSyntax] { [] }
}
