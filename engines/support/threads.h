/* Getting threads ready, so that no search is charged for starting or waking them. */
#pragma once

void threads_warm_up(int count);
