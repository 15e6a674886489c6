"""The expressions of the language, the standard library and Foundation. None of them traps or has a side effect.

A form must be safe to use as an operand, so one with an operator or a trailing closure is in parentheses.
"""

MAKERS = r"""
make [A] :: [«A», «A»]
make [A] :: [«A», «A», «A»]
make [A] :: ([«~A», «~A»] as [«type A»])
bare [A] :: [«~A», «~A», «~A»]
bare [A] :: [«~A»]
make A? :: Optional(«A»)
make A? :: «type A?».some(«~A»)
make A? :: (nil as «type A?»)
bare A? :: nil
bare T? :: «~T»
make (T, U) :: («T», «U»)
bare (T, U) :: («~T», «~U»)
make [C: T] :: [«C»: «T»]
make [String: T] :: ["a": «T», "fig": «T», "plum": «T»]
make [Int: T] :: [1: «T», 2: «T»]
bare [C: T] :: [:]
make Set<C> :: Set([«C», «C», «C»])
bare Set<C> :: [«~C», «~C»]
"""

GENERAL = r"""
A :: («Bool» ? «A» : «A»)
T :: («T?» ?? «T»)
T :: («[T]».«one first last» ?? «T»)
T :: «[C: T]»[«C», default: «T»]
T :: «(T, U)».0
T :: «[U]».reduce(«T», { (¤sum: «type T», ¤x: «type U») -> «type T» in «¤sum: T; ¤x: U => ~T» })
T :: ({ (¤x: «type U») -> «type T» in «¤x: U => ~T» }(«~U»))
C :: «one min max»(«C», «C»)
Bool :: («E» «one == !=» «E»)
Bool :: («C» «one < <= > >=» «C»)
Bool :: («Int» «one < <= > >= == !=» «Int»)
Bool :: («Bool» «one && ||» «Bool»)
Bool :: («Bool» || «Bool» && «Bool»)
Bool :: (!«Bool»)
Bool :: («T?» «one == !=» nil)
Bool :: («E?» == «E»)
Bool :: ((«C», «Int») < («C», «Int»))
Bool :: ((«T» as Any) is «type U»)
T? :: «U?».map({ ¤x in «¤x: U => T» })
T? :: «U?».flatMap({ (¤x: «type U») -> «type T?» in «¤x: U => ~T?» })
T? :: («Bool» ? «T» : nil)
Int? :: («String?»?.count)
String? :: («String?»?.uppercased())
T? :: («[T]?»?.first)
Int? :: («[String]?»?.last?.count)
"""

NUMBERS = r"""
Int :: («Int» «one + - &+ &- & | ^» «Int»)
Int :: («Int» «one + -» «Int»)
Int :: («Int» «one + -» «Int» «one * / %» «number 2 7»)
Int :: («Int» «one * / % << >>» «number 1 4»)
Int :: abs(«Int»)
Int :: (-Int(«Int»))
Int :: «Int».«one signum() nonzeroBitCount trailingZeroBitCount»
Int :: «Int».quotientAndRemainder(dividingBy: «number 2 5»).«one quotient remainder»
Int :: Int(Int16(«one truncatingIfNeeded clamping»: «N»))
Int :: Int(«F».truncatingRemainder(dividingBy: 1000))
Int? :: Int(«String»)
Int? :: Int(exactly: «F».truncatingRemainder(dividingBy: 64))
Bool :: «Int».isMultiple(of: «number 2 4»)
Bool :: («number 0 4»«one ... ..<»«number 5 12»).contains(«Int»)
Bool :: «N».«one addingReportingOverflow subtractingReportingOverflow»(«N»).overflow
N :: («N» «one &+ &- &* & | ^» «N»)
N :: («N» «one &+ &* / % >> << &<<» «number 1 7»)
N :: (~«N»)
N :: «type N»(«one truncatingIfNeeded clamping»: «Int»)
N :: «N».multipliedReportingOverflow(by: «~N»).partialValue
bare N :: .«one max min zero»
N? :: «type N»(exactly: «Int»)
F :: («F» «one + -» «F»)
F :: («F» «one * /» «one 2 3 0.5 1.25»)
F :: «type F»(«Int»)
F :: «type F»(«Double»)
F :: «F».rounded(«one .up .down .towardZero .toNearestOrEven .toNearestOrAwayFromZero»)
F :: abs(«F»).squareRoot()
F :: «one floor ceil round abs»(«F»)
bare F :: .«one pi zero»
Double :: Double(«F»)
Double? :: Double(«String»)
"""

TEXT = r"""
String :: "\(«A»)-\(«A»)"
String :: "<\(«A»)>"
String :: String(«one describing reflecting»: «E»)
String :: («String» + «String»)
String :: «String».«one uppercased() lowercased() capitalized debugDescription»
String :: String(«String».«one prefix suffix dropFirst dropLast»(«number 0 3»))
String :: String(«String».«one reversed sorted»())
String :: String(«String».filter({ ¤c in «¤c: Character => Bool» }))
String :: String(repeating: «Character», count: «number 0 3»)
String :: String(«Int», radix: «one 2 8 16»)
String :: String(«N»)
String :: «[String]».joined(separator: «literal String»)
String :: «String».replacingOccurrences(of: "«one a an i ,»", with: «literal String»)
String :: «String».trimmingCharacters(in: .whitespaces)
String :: String(format: "«one %d %03d %5d %-4d| %x %ld %+d»", «Int»)
String :: String(format: "«one %.2f %.0f %8.3f %g %e %.1f%%»", «Double»)
Int :: «String».«one count count utf8.count utf16.count unicodeScalars.count»
Bool :: «String».«one hasPrefix hasSuffix»("«one a p fig m»")
Bool :: «String».contains(«Character»)
Bool :: «String».isEmpty
Bool :: «Character».«one isLetter isNumber isUppercase isWhitespace isASCII»
Character? :: «String».«one first last»
Int? :: «Character».wholeNumberValue
UInt8? :: «Character».asciiValue
[Character] :: Array(«String»)
[String] :: «String».split(separator: "«one , a n»").map(String.init)
[String] :: «String».components(separatedBy: "«one , a an»")
"""

COLLECTIONS = r"""
[A] :: [«type A»]()
[A] :: Array(repeating: «A», count: «number 0 3»)
[T] :: («[T]» + «[T]»)
[T] :: («[U]».map { ¤x in «¤x: U => T» })
[T] :: «[T]».filter({ ¤x in «¤x: T => Bool» })
[T] :: «[U]».compactMap({ (¤x: «type U») -> «type T?» in «¤x: U => ~T?» })
[T] :: «[U]».flatMap({ (¤x: «type U») -> [«type T»] in «¤x: U => ~[T]» })
[T] :: Array(«[T]».«one prefix suffix dropFirst dropLast»(«number 0 2»))
[T] :: Array(«[T]».«one prefix drop»(while: { ¤x in «¤x: T => Bool» }))
[T] :: Array(«[T]».reversed())
[T] :: Array(«[[T]]».joined())
[T] :: («number 0 1»«one ... ..<»«number 1 3»).map({ (¤i: Int) in «¤i: Int => T» })
[T] :: «[U]».enumerated().map({ ¤i, ¤x in «¤i: Int; ¤x: U => T» })
[T] :: zip(«[U]», «[V]»).map({ ¤x, ¤y in «¤x: U; ¤y: V => T» })
[T] :: «[C: T]».sorted(by: { $0.key < $1.key }).map(\.value)
[C] :: «[C]».sorted(by: «one < >»)
[C] :: «Set<C>».sorted()
[C] :: «[C: T]».keys.sorted()
[Int] :: Array(stride(from: «number 0 3», «one to through»: «number 4 9», by: «number 2 4»))
[Int] :: Array(stride(from: «number 3 6», «one to through»: 0, by: -2))
[Double] :: Array(stride(from: 0.0, «one to through»: 1.0, by: «one 0.25 0.3 0.5»))
[(T, U)] :: Array(zip(«[T]», «[U]»))
Int :: «[A]».count
Int :: «[C: T]».count
Int :: «[Int]».reduce(0, «one + - max»)
Int? :: «[E]».«one firstIndex lastIndex»(of: «E»)
T? :: «[T]».«one first last»
T? :: «[T]».«one first last»(where: { ¤x in «¤x: T => Bool» })
T? :: «[C: T]»[«C»]
C? :: «[C]».«one min max»()
Bool :: «[E]».contains(«E»)
Bool :: «[T]».allSatisfy({ ¤x in «¤x: T => Bool» })
Bool :: «Set<C>».contains(«C»)
Bool :: «Set<C>».«one isSubset(of: isSuperset(of: isDisjoint(with:» «Set<C>»)
Set<C> :: Set(«[C]»)
Set<C> :: «Set<C>».«one union intersection subtracting symmetricDifference»(«Set<C>»)
[C: T] :: Dictionary(zip(«[C]», «[T]»), uniquingKeysWith: { ¤old, ¤new in «one ¤old ¤new» })
[C: T] :: «[C: T]».merging(«[C: T]», uniquingKeysWith: { $1 })
[C: String] :: «[C: T]».mapValues({ "\($0)" })
[C: Int] :: «[C]».reduce(into: [«type C»: Int](), { $0[$1, default: 0] += 1 })
[C: [T]] :: Dictionary(grouping: «[T]», by: { ¤x in «¤x: T => C» })
"""

LIBRARY_FORMS = [MAKERS, GENERAL, NUMBERS, TEXT, COLLECTIONS]
