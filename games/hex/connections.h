/* Hex's virtual connections, by H-search (Anshelevich, 2002).
 *
 * Two points, each an empty cell or a chain, have a full connection if a side can join them even
 * when the opponent begins, and a semi-connection if it can with one stone more, on the key. The
 * carrier is the empty cells that this takes. Neighbours have a full connection, and two rules give
 * the others:
 *
 *   AND  Full connections a-m and m-b with no cell in common give a-b: a full one if m is a chain,
 *        and else a semi-connection whose key is m.
 *   OR   Semi-connections a-b give a full one if no cell lies in all their carriers.
 *
 * The limits below make it miss some connections, and never find a false one. */
#pragma once

#include <string.h>

#include "games/hex/board.h"

enum {
    HEX_NEAR_EDGE,
    HEX_FAR_EDGE,
    HEX_POINTS = WIDE_CELLS + 2,
    HEX_CONNECTIONS = 4096, /* in all */
    HEX_FULLS_A_PAIR = 8,
    HEX_SEMIS_A_PAIR = 16,
};

typedef struct {
    Wide carrier;
    uint16_t next; /* of the same pair and kind, or 0 */
    uint8_t ends[2];
    bool is_due; /* a full connection that the AND rule has yet to take */
} HexConnection;

/* Each is the first of a list, or 0. */
typedef struct {
    uint16_t fulls, semis;
} HexPair;

/* What is known of the two edges. */
typedef struct {
    Wide must_play; /* the cells that lie in every carrier; none if the connection is full */
    Wide key;       /* of one semi-connection, if there is one */
} HexThreats;

typedef struct {
    Wide cells[HEX_POINTS];    /* an empty point's cell, and none for a chain */
    Wide partners[HEX_POINTS]; /* the points at the other ends of its full connections */
    Wide chains;               /* the points that are chains */
    HexThreats threats;
    int connection_count;
    HexConnection connections[HEX_CONNECTIONS];
    HexPair pairs[HEX_POINTS * (HEX_POINTS - 1) / 2];
} HexSearch;

ALWAYS_INLINE bool hex_are_edges(int a, int b) { return a <= HEX_FAR_EDGE && b <= HEX_FAR_EDGE; }

ALWAYS_INLINE HexPair *hex_pair(HexSearch *h, int a, int b) {
    const int low = a < b ? a : b, high = a < b ? b : a;
    return &h->pairs[high * (high - 1) / 2 + low];
}

/* True if a connection of the list needs no cell outside the carrier. */
ALWAYS_INLINE bool hex_is_implied(const HexSearch *h, int list, Wide carrier) {
    for (; list; list = h->connections[list].next)
        if (!(h->connections[list].carrier & ~carrier)) return true;
    return false;
}

/* Puts the carrier in place of those that contain it. NULL if there is no room. */
ALWAYS_INLINE HexConnection *hex_insert(HexSearch *h, uint16_t *list, Wide carrier, int most) {
    if (h->connection_count == HEX_CONNECTIONS) return NULL;
    int length = 0;
    while (*list) {
        HexConnection *old = &h->connections[*list];
        if (carrier & ~old->carrier) {
            length++;
            list = &old->next;
        } else {
            old->is_due = false;
            *list = old->next;
        }
    }
    if (length >= most) return NULL;
    *list = (uint16_t)h->connection_count++;
    h->connections[*list] = (HexConnection){.carrier = carrier};
    return &h->connections[*list];
}

static inline void hex_add_full(HexSearch *h, int a, int b, Wide carrier) {
    if (hex_are_edges(a, b)) h->threats.must_play = 0;
    HexPair *pair = hex_pair(h, a, b);
    if (hex_is_implied(h, pair->fulls, carrier)) return;
    HexConnection *added = hex_insert(h, &pair->fulls, carrier, HEX_FULLS_A_PAIR);
    if (added) *added = (HexConnection){carrier, .ends = {(uint8_t)a, (uint8_t)b}, .is_due = true};
}

/* The OR rule. It starts from the new carrier, and takes each that leaves less in common. */
static inline void hex_add_semi(HexSearch *h, int a, int b, Wide carrier, Wide key) {
    if (hex_are_edges(a, b)) {
        h->threats = (HexThreats){h->threats.must_play & carrier, key};
        return;
    }
    HexPair *pair = hex_pair(h, a, b);
    if (hex_is_implied(h, pair->fulls, carrier) || hex_is_implied(h, pair->semis, carrier)) return;
    Wide common = carrier, all = carrier;
    for (int i = pair->semis; i && common; i = h->connections[i].next) {
        const Wide other = h->connections[i].carrier;
        if (common & ~other) all |= other;
        common &= other;
    }
    if (!common) hex_add_full(h, a, b, all);
    hex_insert(h, &pair->semis, carrier, HEX_SEMIS_A_PAIR);
}

/* The AND rule, for a full connection from `a` to `middle`. Going through an edge, or joining two
 * empty cells by more than a bridge, would cost more time than it saves. */
static inline void hex_extend(HexSearch *h, int a, int middle, Wide carrier) {
    if (middle <= HEX_FAR_EDGE) return;
    const Wide key = h->cells[middle];
    const bool needs_chain = h->cells[a] && wide_has_several(carrier | key);
    const Wide partners = h->partners[middle] & (needs_chain ? h->chains : ~(Wide)0);
    for (Wide rest = partners & ~wide_at(a); rest; rest &= rest - 1) {
        const int b = wide_first(rest);
        if (h->cells[b] & carrier) continue;
        const bool are_empty = h->cells[a] && h->cells[b];
        for (int i = hex_pair(h, middle, b)->fulls; i; i = h->connections[i].next) {
            const HexConnection *other = &h->connections[i];
            if (other->is_due || other->carrier & (carrier | h->cells[a])) continue;
            const Wide both = carrier | other->carrier | key;
            if (are_empty && wide_has_several(both)) continue;
            if (key)
                hex_add_semi(h, a, b, both, key);
            else
                hex_add_full(h, a, b, both);
        }
    }
}

/* Numbers the points, from the edges' chains on, and connects the neighbours. */
static inline void hex_open_search(HexSearch *h, const Rules *rules, int side, Wide own,
                                   Wide empty) {
    Wide beside[HEX_POINTS]; /* the empty cells next to each point */
    int count = 0;
    Wide rest = own;
    for (; count <= HEX_FAR_EDGE || rest; count++) {
        const Wide edge = count == HEX_NEAR_EDGE  ? rules->near_edges[side]
                          : count == HEX_FAR_EDGE ? rules->far_edges[side]
                                                  : 0;
        const Wide chain = hex_chain(edge ? edge & own : wide_lowest(rest), own);
        rest &= ~chain;
        beside[count] = (edge | hex_around(chain)) & empty;
        h->cells[count] = 0;
    }
    h->chains = wide_at(count) - 1;
    uint8_t points[WIDE_CELLS];
    for (rest = empty; rest; rest &= rest - 1, count++) {
        points[wide_first(rest)] = (uint8_t)count;
        h->cells[count] = wide_lowest(rest);
        beside[count] = hex_around(wide_lowest(rest)) & rest & (rest - 1);
    }
    h->connection_count = 1;
    h->threats = (HexThreats){.must_play = rules->board};
    memset(h->partners, 0, (size_t)count * sizeof *h->partners);
    memset(h->pairs, 0, (size_t)(count * (count - 1) / 2) * sizeof *h->pairs);
    for (int a = 0; a < count; a++)
        for (rest = beside[a]; rest; rest &= rest - 1)
            hex_add_full(h, a, points[wide_first(rest)], 0);
}

/* How near `side` is to joining its edges. With `wants_any`, one semi-connection is enough. */
NEVER_INLINE HexThreats hex_threats(const Rules *rules, int side, Wide own, Wide other,
                                    bool wants_any) {
    if (hex_is_joined(rules, side, own)) return (HexThreats){0};
    HexSearch h;
    hex_open_search(&h, rules, side, own, rules->board & ~(own | other));
    for (int i = 1; i < h.connection_count && h.threats.must_play; i++) {
        if (wants_any && h.threats.key) break;
        HexConnection *connection = &h.connections[i];
        if (!connection->is_due) continue;
        const int a = connection->ends[0], b = connection->ends[1];
        connection->is_due = false;
        h.partners[a] |= wide_at(b);
        h.partners[b] |= wide_at(a);
        hex_extend(&h, a, b, connection->carrier);
        hex_extend(&h, b, a, connection->carrier);
    }
    return h.threats;
}
