/* Lets the bots that this program starts import the module `plymeter`. */
#pragma once

void python_offer_module(void);
