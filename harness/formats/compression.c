#include "harness/formats/compression.h"

#include <string.h>

#include "base/compiler.h"

const char *compression_name(const char *bytes, size_t length) {
    /* A ? is any byte. None holds a zero or a line's end, so the first line has all of it. */
    static const struct {
        const char *signature, *name;
    } KINDS[] = {{"\037\213", "gzip"},    {"PK\003\004", "zip"},    {"PK\005\006", "zip"},
                 {"BZh?1AY&SY", "bzip2"}, {"\3757zXZ", "xz"},       {"\050\265\057\375", "zstd"},
                 {"7z\274\257", "7-Zip"}, {"Rar!\032", "RAR"},      {"\004\042M\030", "lz4"},
                 {"LZIP\001", "lzip"},    {"\037\235", "compress"}, {"\120\052M\030", "pzstd"}};
    for (int kind = 0; kind < LENGTH(KINDS); kind++) {
        const char *signature = KINDS[kind].signature;
        size_t same = 0;
        while (same < length && signature[same] &&
               (signature[same] == '?' || signature[same] == bytes[same]))
            same++;
        if (!signature[same]) return KINDS[kind].name;
    }
    return NULL;
}
