#include "harness/stats/influence.h"

void influence_add(Influence *influence, double one, double other, double lead) {
    const double gap = one - other, middle = (one + other) / 2;
    influence->pairs++;
    influence->squared_leads += lead * lead;
    influence->moments[0] += gap * gap;
    influence->moments[1] += gap * gap * middle;
    influence->moments[2] += gap * gap * middle * middle;
    influence->leads[0] += lead * gap;
    influence->leads[1] += lead * gap * middle;
}

bool influence_is_seen(const Influence *influence) {
    /* An idle parameter is a random walk on these same leads, so this is Dickey and Fuller's value,
     * and not the 5.99 of chi squared. */
    static const double CRITICAL = 9.18;
    const double *moments = influence->moments, *leads = influence->leads;
    if (moments[0] == 0 || influence->squared_leads == 0) return false;

    const double mean_middle = moments[1] / moments[0];
    const double spread = moments[2] - mean_middle * moments[1];
    const double pull = leads[1] - mean_middle * leads[0];
    double explained = leads[0] * leads[0] / moments[0];
    if (spread > 1e-9 * moments[0]) explained += pull * pull / spread;
    return explained > CRITICAL * influence->squared_leads / influence->pairs;
}
