#include "harness/match/schedule.h"

#include <stdlib.h>

#include "base/memory.h"
#include "harness/model/dice.h"

void openings_get(const Openings *openings, int index, Position *position) {
    if (openings->chosen) index = openings->chosen[index % openings->chosen_count];
    if (openings->book.count)
        book_get(&openings->book, openings->variant, index % openings->book.count, position);
    else
        samples_get(&openings->samples, index, position);
}

void schedule_free(Schedule *schedule) {
    for (int game = 0; game < MAX_GAMES; game++) {
        book_free(&schedule->openings[game].book);
        samples_free(&schedule->openings[game].samples);
        free(schedule->openings[game].chosen);
    }
    free(schedule->blocks);
    free(schedule->pairings);
}

void schedule_add_pairing(Schedule *schedule, int first, int second) {
    schedule->pairings =
        memory_grow(schedule->pairings, (size_t)schedule->pairing_count, sizeof(Seating));
    schedule->pairings[schedule->pairing_count++] = (Seating){{first, second}};
}

static int games_in(const Schedule *schedule, const Block *block) {
    return block->mixes_games ? schedule->game_count : 1;
}

void schedule_add_block(Schedule *schedule, Block block) {
    const int available = schedule->openings[block.game].count;
    const int end = block.end_opening < available ? block.end_opening : available;
    if (end <= block.first_opening || !block.pairing_count) return;
    block.first_id = schedule->size + 1;
    schedule->size +=
        2L * block.pairing_count * (end - block.first_opening) * games_in(schedule, &block);
    schedule->blocks = memory_grow(schedule->blocks, (size_t)schedule->block_count, sizeof block);
    schedule->blocks[schedule->block_count++] = block;
}

Fixture schedule_fixture(const Schedule *schedule, long id) {
    const Block *block = &schedule->blocks[schedule->block_count - 1];
    while (block->first_id > id)
        block--;
    const long index = id - block->first_id;
    const long pair = index / 2;
    const int is_return_game = (int)(index % 2);
    const int *seats = schedule->pairings[block->first_pairing + pair % block->pairing_count].seats;
    const long round = pair / block->pairing_count;
    return (Fixture){.game = block->game + (int)(round % games_in(schedule, block)),
                     .opening = block->first_opening + (int)(round / games_in(schedule, block)),
                     .seats = {seats[is_return_game], seats[1 - is_return_game]}};
}

static uint64_t dice_of(const Schedule *schedule, const Fixture *fixture, uint64_t seed) {
    const uint64_t game = hash_text(schedule->openings[fixture->game].variant->game->info->name);
    return hash_pair(hash_pair(hash_pair(seed, hash_text("dice")), game),
                     (uint64_t)fixture->opening);
}

GameSeeds schedule_seeds(const Schedule *schedule, long id, uint64_t seed) {
    const Fixture fixture = schedule_fixture(schedule, id);
    const uint64_t told = dice_seed_for_players(schedule->openings[fixture.game].variant, seed);
    return (GameSeeds){.players = hash_pair(told, (uint64_t)id),
                       .dice = dice_of(schedule, &fixture, seed)};
}
