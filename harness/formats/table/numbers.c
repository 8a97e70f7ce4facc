#include "harness/formats/table/numbers.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

Phrase show_elo(double elo) {
    const double size = fabs(elo);
    return isnan(elo)    ? (Phrase){""}
           : isinf(elo)  ? phrase("unbounded")
           : size < 1e-6 ? phrase("0")
           : size < 0.1  ? phrase("%+.1g", elo)
                         : phrase("%+.*f", size < 9.95, elo);
}

Phrase show_ratio(double ratio) {
    if (!isfinite(ratio) || ratio >= 99.95) return show_count(ratio);
    return phrase("%.*f", ratio < 9.995 ? 2 : 1, fabs(ratio) < 0.005 ? 0 : ratio);
}

Phrase show_count(double count) {
    Phrase grouped = {""};
    if (!isfinite(count)) return grouped;
    const Phrase digits = phrase("%.0f", fmin(count, 1e30));
    char *end = grouped.text;
    for (const char *at = digits.text; *at; at++) {
        if (at > digits.text && strlen(at) % 3 == 0) *end++ = ',';
        *end++ = *at;
    }
    return grouped;
}

Phrase show_number(double number) {
    if (!isfinite(number)) return (Phrase){""};
    int digits = DBL_DIG;
    while (digits < DBL_DECIMAL_DIG && strtod(phrase("%.*g", digits, number).text, NULL) != number)
        digits++;
    return phrase("%.*g", digits, number);
}

Phrase show_percent(double share) {
    return isfinite(share) ? phrase("%.1f%%", 100 * share) : (Phrase){""};
}

Phrase show_seconds(double seconds) {
    return !isfinite(seconds)   ? (Phrase){""}
           : seconds < 999.5e-6 ? phrase("%.3g \u00b5s", seconds * 1e6)
           : seconds < 999.5e-3 ? phrase("%.3g ms", seconds * 1e3)
           : seconds < 999.5    ? phrase("%.3g s", seconds)
                                : phrase("%s s", show_count(seconds).text);
}
