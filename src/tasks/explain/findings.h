/* The sentences that all steps share: what they recall, and what they find. */
#ifndef DPZ_FINDINGS_H
#define DPZ_FINDINGS_H

#include "tasks/explain/premises.h"

/* The premises and the conclusion go round a rule's own sentences. */
void say_premises(Telling *telling, const Step *step, const FactList *premises);
void say_conclusion(Telling *telling);

/* The step's own sentences have given these cells, so its conclusion need not. A letter in a number
 * is worth naming by itself too, unless `letters_too`. */
void mark_said(Telling *telling, Number cells, bool letters_too);
void mark_limits_said(Telling *telling, Part part);

/* Says a list of clauses, a few to a sentence. `first` opens the first sentence. */
void say_clauses(Telling *telling, Message first, Value clauses);
/* Names those of the digits that it has not yet named. */
void say_taken(Telling *telling, Digits taken);
/* "The only way is ...", or the like. */
void say_ways(Telling *telling, Value ways);
enum { MOST_SHOWN_TRIALS = 16 }; /* that a rule sets out to make */
/* The ways that were tried in vain, and then those that fit. */
void say_trials(Telling *telling, Value misfits, Value ways);
/* Which numbers are multiplied, where the layout does not make that plain. */
void say_product(Telling *telling, const Constraint *times);
/* Likewise, which are added or taken away. */
void say_operation(Telling *telling, const Constraint *sum);
/* For a step that goes through ways, which must keep to the cards, if there are any. */
void say_cards(Telling *telling);
/* What the rows of a long multiplication are worth. */
void say_shifts(Telling *telling, const Constraint *sum);

/* "2, 3 or 7", or "a digit from 2 to 7". */
Value digits_in_words(Telling *telling, Digits digits);

/* "1", "0 or 1" or "0 to 2". */
Value carry_value(Telling *telling, Interval carry);

#endif
