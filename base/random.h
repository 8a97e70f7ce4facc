/* Seeded random numbers and hashes that are the same on every machine (SplitMix64). */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint64_t state;
} Random;

static const uint64_t GOLDEN_RATIO_64 = 0x9e3779b97f4a7c15;

/* One to one, and every input bit reaches every output bit. */
static inline uint64_t hash_mix(uint64_t x) {
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
    x = (x ^ x >> 27) * 0x94d049bb133111eb;
    return x ^ x >> 31;
}

static inline uint64_t hash_pair(uint64_t a, uint64_t b) {
    return hash_mix(hash_mix(a + GOLDEN_RATIO_64) ^ b);
}

static inline uint64_t hash_bytes(const void *bytes, size_t size) {
    uint64_t hash = size;
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at, size - at < 8 ? size - at : 8);
        hash = hash_mix((hash + GOLDEN_RATIO_64) ^ word);
    }
    return hash;
}

static inline uint64_t hash_text(const char *text) { return hash_bytes(text, strlen(text)); }

static inline uint64_t random_next(Random *random) {
    return hash_mix(random->state += GOLDEN_RATIO_64);
}

/* From 0 to bound - 1. */
static inline int random_below(Random *random, int bound) {
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}
