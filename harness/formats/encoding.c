#include "harness/formats/encoding.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"

enum { LONGEST_CHARACTER = 4 };

iconv_t encoding_open(const char *name) {
    /* Files under these names are written by Windows, in its larger sets. */
    static const char *const SUPERSETS[][2] = {
        {"Shift_JIS", "CP932"}, {"Shift-JIS", "CP932"}, {"ShiftJIS", "CP932"},
        {"SJIS", "CP932"},      {"x-sjis", "CP932"},    {"GB2312", "GB18030"},
        {"GBK", "GB18030"},     {"EUC-KR", "CP949"},    {"ks_c_5601-1987", "CP949"}};
    for (int i = 0; i < LENGTH(SUPERSETS); i++)
        if (strcasecmp(name, SUPERSETS[i][0]) == 0) name = SUPERSETS[i][1];
    iconv_t converter = iconv_open("UTF-8", name);
    return (intptr_t)converter == -1 ? NULL : converter;
}

size_t encoding_character_length(iconv_t converter, const char *bytes) {
    for (size_t length = 1; length <= LONGEST_CHARACTER && bytes[length - 1]; length++) {
        char converted[4 * LONGEST_CHARACTER];
        char *from = (char *)bytes;
        char *to = converted;
        size_t left = length;
        size_t room = sizeof converted;
        const bool is_whole = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
        if (is_whole) return length;
        if (errno != EINVAL) break;
    }
    return 1;
}

char *encoding_convert(iconv_t converter, const char *bytes) {
    size_t left = strlen(bytes);
    size_t room = LONGEST_CHARACTER * left;
    char *converted = memory_zeroed(room + 1, 1);
    char *from = (char *)bytes;
    char *to = converted;
    iconv(converter, NULL, NULL, NULL, NULL); /* resets the shift state */
    if (iconv(converter, &from, &left, &to, &room) != (size_t)-1 &&
        iconv(converter, NULL, NULL, &to, &room) != (size_t)-1)
        return converted;
    free(converted);
    return NULL;
}
