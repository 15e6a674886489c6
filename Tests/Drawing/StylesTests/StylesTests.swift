import Catalog
import DisplayList
import Styles
import Testing

@Test func textSizesHaveTheNamesOfVariantsInOrder() {
  #expect(Variant.textSizes.compactMap(TextSize.init(name:)) == TextSize.allCases)
  #expect(TextSize(name: "xxLarge") == .xxLarge)
  #expect(TextSize(name: "huge") == nil)
}

@Test(arguments: TextStyle.allCases) func aStyleNeverShrinksAsTheSettingGrows(style: TextStyle) {
  let sizes = TextSize.allCases.map(style.size(at:))
  #expect(sizes == sizes.sorted())
  #expect(TextSize.allCases.allSatisfy { style.pitch(at: $0) > style.size(at: $0) })
}

@Test func aCustomSizeGrowsMoreSlowlyThanItsStyle() {
  #expect(TextStyle.body.scaled(17, at: .large) == 17)
  #expect(TextStyle.body.scaled(17, at: .accessibility5).rounded() == 48)
  #expect(TextStyle.body.size(at: .accessibility5) == 53)
  #expect(TextStyle.caption.scaled(64, at: .accessibility5) == 204)
}

@Test func aDesignTokensFontTakesEitherFrameworksNameForAStyle() {
  #expect(DesignToken.Font(textStyle: "title1")?.size == 28)
  #expect(DesignToken.Font(textStyle: "headline")?.weight == 600)
  #expect(DesignToken.Font(textStyle: "poster") == nil)
}

@Test func iOS26ChangesASystemColourAndKeepsItsAlpha() throws {
  let blue = try #require(Colour(system: "blue", of: "Color")).through("Color.brand").changing { $0.channels[3] = 0.5 }
  let changed = SystemVersion.iOS26.colour(blue)
  let light: [Double] = [0, 136 / 255, 1, 0.5]
  let dark: [Double] = [0, 145 / 255, 1, 0.5]
  #expect(changed.light.channels == light)
  #expect(changed.dark.channels == dark)
  #expect(SystemVersion.iOS18.colour(blue).light.channels == blue.light.channels)
}

@Test func iOS26LeavesAColourThatOnlyLooksLikeTheSystems() {
  let lookalike = Colour(red: 0, green: 122.0 / 255, blue: 1, alpha: 1).through("Color.blue500")
  #expect(SystemVersion.iOS26.colour(lookalike).light.channels == lookalike.light.channels)
}

@Test func aDeviceIsFoundHoweverItsNameIsWritten() {
  #expect(Device(name: "iPhone13ProMax")?.size == Size(width: 428, height: 926))
  #expect(Device(name: "iPhone SE (2nd generation)")?.size.width == 375)
  #expect(Device(name: "iPad Pro 13-inch (M4)")?.size.width == 1032)
  #expect(Device(name: "Toaster") == nil)
}

@Test func aPhoneOnItsSideKeepsClearOfItsCamera() {
  #expect(Device(size: Size(width: 390, height: 844))?.safeArea == Device.SafeArea(top: 47, bottom: 34))
  #expect(Device(size: Size(width: 844, height: 390))?.safeArea == Device.SafeArea(bottom: 21, sides: 47))
  #expect(Device(size: Size(width: 667, height: 375))?.safeArea == Device.SafeArea())
}
