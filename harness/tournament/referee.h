/* Plays one game, checks every move, and writes the game's rows. */
#pragma once

#include "harness/players/player.h"

#define GAMES_HEADER "id,game,opening,first,second,result,reason,plies,moves"
#define MOVES_HEADER "id,ply,engine,move,value,depth,nodes,seconds"

/* Plays on from `position`, where players[0] is to move. One row of games.csv goes to `game_row`,
 * and those of moves.csv to `move_rows`. */
void referee_play(long id, Position *position, Player *const players[2], Turn turn, FILE *game_row,
                  FILE *move_rows);
