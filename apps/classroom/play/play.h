/* A game between a person and an engine, driven by the lines that the person types. */
#pragma once

#include "harness/formats/board/terminal.h"
#include "harness/model/dice.h"
#include "harness/players/player.h"

/* The opponent unless another is named, and always the source of hints and scores. */
#define PLAY_ENGINE "pvs:quiesce=1,name=pvs"

typedef struct {
    Position *position; /* the game is played on it */
    const Entrant *opponent;
    Limits limits;  /* if neither it nor the opponent sets any, half a second a move */
    double timeout; /* for another program, beyond its time */
    uint64_t seed;
    int side; /* the person's */
    Look look;
    Language language;
    FILE *out;
} PlayTerms;

/* A zeroed Play is closed. */
typedef struct {
    PlayTerms terms;
    Player opponent, adviser;
    Dice dice;
    bool has_resigned; /* the engine */
    bool has_quit;     /* the person */
} Play;

/* Starts the engines, shows the board and plays up to the person's turn. Close it even if this
 * fails. */
bool play_open(const PlayTerms *terms, Play *play, Error *error);

/* Prints the moves that were played, for going on another time. */
void play_close(Play *play);

void play_prompt(const Play *play);

/* Takes a move or a command, and plays up to the person's next turn. Only the engine can make it
 * fail. */
bool play_answer(Play *play, const char *line, Error *error);
