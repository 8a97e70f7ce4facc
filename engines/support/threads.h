/* Getting threads ready, so that no search is charged for starting them. */
#pragma once

void threads_warm_up(int count);
