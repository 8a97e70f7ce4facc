/* Keeps absolute paths out of what people publish: they tell of users, courses and folders. */
#pragma once

#define HIDDEN_FOLDER "PATH-"

/* In each absolute path, the folder becomes PATH- and four digits of its hash, so that two programs
 * of one name stay apart: /home/ada/bots/alice.py is PATH-3f2a/alice.py. The caller frees it. */
char *paths_hidden(const char *text);
