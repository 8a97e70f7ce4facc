#include "harness/formats/decoder.h"

#include <stdlib.h>
#include <string.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

#include "base/memory.h"
#include "base/text.h"

/* ICU's ranking of the other encodings is not used. It goes by the letter frequencies of prose, so
 * for names and moves it is often wrong or empty, and the docs promise only one of them. */
static bool is_detected_as_utf8(const char *bytes, UErrorCode *status) {
    UCharsetDetector *detector = ucsdet_open(status);
    /* With its zero, or a last "é" of Windows-1252 would pass for UTF-8 that a sample cut off. */
    ucsdet_setText(detector, bytes, (int32_t)strlen(bytes) + 1, status);
    int32_t count = 0;
    const UCharsetMatch **matches = ucsdet_detectAll(detector, &count, status);
    bool is_utf8 = false;
    for (int i = 0; i < count && U_SUCCESS(*status); i++)
        is_utf8 |= strcmp(ucsdet_getName(matches[i], status), "UTF-8") == 0;
    ucsdet_close(detector);
    return is_utf8;
}

static const char *encoding_name(const Decoder *decoder) {
    return decoder->is_utf8 ? "UTF-8" : "Windows-1252";
}

static bool decide(Decoder *decoder, const char *bytes, long line, Error *error) {
    UErrorCode status = U_ZERO_ERROR;
    decoder->is_utf8 = is_detected_as_utf8(bytes, &status);
    decoder->deciding_line = line;
    decoder->converter = ucnv_open(encoding_name(decoder), &status);
    ucnv_setToUCallBack(decoder->converter, UCNV_TO_U_CALLBACK_STOP, NULL, NULL, NULL, &status);
    if (U_FAILURE(status))
        return error_fail(error, "ICU cannot decode it: %s", u_errorName(status));
    return true;
}

char *decoder_decode(Decoder *decoder, const char *bytes, long line, Error *error) {
    enum { LARGEST_GROWTH = 3 }; /* as of the euro sign */
    if (!decoder->converter && !decide(decoder, bytes, line, error)) return NULL;

    const int32_t length = (int32_t)strlen(bytes);
    const int32_t room = (decoder->is_utf8 ? length : LARGEST_GROWTH * length) + 1;
    char *text = memory_zeroed((size_t)room, 1);
    UErrorCode status = U_ZERO_ERROR;
    ucnv_toAlgorithmic(UCNV_UTF8, decoder->converter, text, room, bytes, length, &status);

    /* Any bytes are valid Windows-1252, so UTF-8 among them would be garbled in silence. */
    const bool is_mixed = U_FAILURE(status) || (!decoder->is_utf8 && text_is_utf8(bytes));
    if (!is_mixed) return text;
    free(text);
    error_write(error, ERROR_INPUT,
                "the file mixes encodings: it is %s from line %ld, but not here; save it as UTF-8",
                encoding_name(decoder), decoder->deciding_line);
    return NULL;
}

void decoder_close(Decoder *decoder) {
    if (decoder->converter) ucnv_close(decoder->converter);
    *decoder = (Decoder){0};
}
