import Interpreter

/// The settings of a keyboard. Views store them and pass them on, but no keyboard is drawn.
enum Keyboards {
  static let tables: [LibraryTable] = [
    LibraryTable(
      "enum UIKeyboardType: Int", of: "UIKit",
      """
      case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress
      case decimalPad, twitter, webSearch, asciiCapableNumberPad
      static var alphabet: UIKeyboardType { .asciiCapable }
      """),
    LibraryTable(
      "enum UIReturnKeyType: Int", of: "UIKit",
      "case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`"),
    LibraryTable("enum UITextAutocapitalizationType: Int", of: "UIKit", "case none, words, sentences, allCharacters"),
    LibraryTable("enum UITextAutocorrectionType: Int", of: "UIKit", "case `default`, no, yes"),
    LibraryTable("enum UITextSpellCheckingType: Int", of: "UIKit", "case `default`, no, yes"),
    LibraryTable("enum UIKeyboardAppearance: Int", of: "UIKit", "case `default`, dark, light"),
    LibraryTable("enum UITextSmartQuotesType: Int", of: "UIKit", "case `default`, no, yes"),
    LibraryTable("enum UITextSmartDashesType: Int", of: "UIKit", "case `default`, no, yes"),
    LibraryTable("enum UITextSmartInsertDeleteType: Int", of: "UIKit", "case `default`, no, yes"),
    LibraryTable("@objc protocol UITextInputTraits: NSObjectProtocol", module: "UIKit"),
    LibraryTable(
      "enum UITextContentType", of: "UIKit",
      """
      case name, namePrefix, givenName, middleName, familyName, nameSuffix, nickname, jobTitle
      case organizationName, location, fullStreetAddress, streetAddressLine1, streetAddressLine2, addressCity
      case addressState, addressCityAndState, sublocality, countryName, postalCode, telephoneNumber
      case emailAddress, URL, creditCardNumber, username, password, newPassword, oneTimeCode
      """),
  ]
}
