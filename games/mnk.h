/* The m,n,k game: k in a row on a board of any width and height. */
#pragma once

#include "games/mnk/board.h"
