// FriBidi's directions are macros, which Swift does not import.
#pragma once

#include <fribidi.h>
#include <stdlib.h>

// Writes the embedding level of each character of one paragraph, and returns 0 on failure. The paragraph's direction is
// that of its first letter, if it has one.
static inline int shim_bidi_levels(const FriBidiChar *text, int length, int is_right_to_left, FriBidiLevel *levels) {
  FriBidiParType direction = is_right_to_left ? FRIBIDI_PAR_WRTL : FRIBIDI_PAR_WLTR;
  FriBidiCharType *types = calloc(length, sizeof *types);
  FriBidiBracketType *brackets = calloc(length, sizeof *brackets);
  int result = 0;
  if (types && brackets) {
    fribidi_get_bidi_types(text, length, types);
    fribidi_get_bracket_types(text, length, types, brackets);
    result = fribidi_get_par_embedding_levels_ex(types, brackets, length, &direction, levels);
  }
  free(types);
  free(brackets);
  return result;
}
