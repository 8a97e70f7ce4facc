#include "harness/formats/unicode.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#include "base/memory.h"

/* Unicode bounds by 3 how much longer case folding makes a text, and likewise NFC. A unit of UTF-16
 * makes at most as many bytes of UTF-8. */
enum { LARGEST_GROWTH = 3 };

/* Text that is not UTF-8 stays as it is. */
static char *normalise(const char *text, bool folds_case) {
    const size_t room = strlen(text) * LARGEST_GROWTH * LARGEST_GROWTH + 1;
    UChar *source = memory_zeroed(room, sizeof(UChar));
    UChar *target = memory_zeroed(room, sizeof(UChar));
    UErrorCode status = U_ZERO_ERROR; /* after a failure, ICU's calls do nothing */
    const UNormalizer2 *nfc = unorm2_getNFCInstance(&status);

    if (folds_case) {
        u_strFromUTF8(target, (int32_t)room, NULL, text, -1, &status);
        u_strFoldCase(source, (int32_t)room, target, -1, U_FOLD_CASE_DEFAULT, &status);
    } else {
        u_strFromUTF8(source, (int32_t)room, NULL, text, -1, &status);
    }
    const int32_t length = unorm2_normalize(nfc, source, -1, target, (int32_t)room, &status);
    char *result = memory_zeroed((size_t)length * LARGEST_GROWTH + 1, 1);
    u_strToUTF8(result, length * LARGEST_GROWTH + 1, NULL, target, length, &status);

    free(source);
    free(target);
    if (U_SUCCESS(status)) return result;
    free(result);
    return memory_printf("%s", text);
}

char *unicode_compose(const char *text) { return normalise(text, false); }

char *unicode_fold(const char *text) { return normalise(text, true); }
