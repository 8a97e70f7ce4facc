#include "harness/formats/table/numbers.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

Phrase show_elo(double elo) {
    const double size = fabs(elo);
    if (isnan(elo)) return (Phrase){""};
    if (isinf(elo)) return phrase("%cunbounded", elo > 0 ? '+' : '-');
    if (size < 1e-6) return phrase("0");
    if (size < 0.1) return phrase("%+.1g", elo);
    const int decimals = size < 9.95 ? 1 : 0;
    return phrase("%+.*f", decimals, elo);
}

Phrase show_ratio(double ratio) {
    if (!isfinite(ratio) || ratio >= 99.95) return show_count(ratio);
    const int decimals = ratio < 9.995 ? 2 : 1;
    const bool rounds_to_zero = fabs(ratio) < 0.005; /* and must not be "-0.00" */
    return phrase("%.*f", decimals, rounds_to_zero ? 0 : ratio);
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
    if (!isfinite(seconds)) return (Phrase){""};
    if (seconds < 999.5e-6) return phrase("%.3g \u00b5s", seconds * 1e6);
    if (seconds < 999.5e-3) return phrase("%.3g ms", seconds * 1e3);
    if (seconds < 999.5) return phrase("%.3g s", seconds);
    return phrase("%s s", show_count(seconds).text);
}
