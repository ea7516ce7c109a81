/* Each step is told so that it stands on its own. Read in order, it need not say again what the
 * step before it has just said. */
#include "tasks/explain/findings.h"
#include "tasks/explain/story.h"

#include <string.h>

/* Sentences that only set the scene. */
static bool is_setting(Message message) {
    return message == MSG_IS_PRODUCT || message == MSG_IS_PRODUCT_PLUS ||
           message == MSG_ADD_THE_ROWS || message == MSG_CARD_RULE || message == MSG_TAKE_FROM ||
           message == MSG_MOVE_THE_MINUS || message == MSG_CARRY_IS_WORTH;
}

static bool has_within(Value outer, Value wanted) {
    bool found = is_same_value(outer, wanted);
    for (const Value *item = outer.items; item && item->kind != VALUE_END && !found; item++)
        found = has_within(*item, wanted);
    return found;
}

static bool has_concluded(const ToldStep *told, Value clause) {
    bool concludes = false;
    for (int i = 0; i < told->sentences.number; i++) {
        Value sentence = told->sentences.items[i];
        concludes = sentence.message == MSG_SO || sentence.message == MSG_THAT_MEANS ||
                    (concludes && sentence.message == MSG_ALSO);
        if (concludes && has_within(sentence, clause))
            return true;
    }
    return false;
}

static void add_older_clauses(Telling *telling, const ToldStep *previous, Value clause,
                              Value *clauses) {
    if (clause.message == MSG_TWO_CLAUSES || clause.message == MSG_THREE_CLAUSES)
        for (const Value *item = clause.items; item->kind != VALUE_END; item++)
            add_older_clauses(telling, previous, *item, clauses);
    else if (!has_concluded(previous, clause))
        append(telling, clauses, clause);
}

/* "The total in 4□ + 7 = 52" is "the total", while that is the equation in hand. */
static Value with_short_names(Telling *telling, Value value, Value *in_hand) {
    if (value.message == MSG_OF_EQUATION && is_same_value(value.items[1], *in_hand))
        return value.items[0];
    if (value.message == MSG_NTH_EQUATION ||
        (value.cell_count && value.text && strstr(value.text, " = ")))
        *in_hand = value;
    Value items = {0};
    for (const Value *item = value.items; item && item->kind != VALUE_END; item++)
        append(telling, &items, with_short_names(telling, *item, in_hand));
    value.items = items.items ? items.items : value.items;
    return value;
}

/* The steps take these for granted. */
static void say_unusual_rules(Telling *telling, const Rules *rules) {
    if (rules->radix != 10)
        SAY(telling, MSG_RULE_BASE, as_number(rules->radix));
    if (rules->distinct)
        SAY(telling, MSG_RULE_DISTINCT);
}

Value brief_sentences(Story *story, const Puzzle *puzzle, int index) {
    const ToldStep *told = &story->steps.items[index], *previous = told - (index > 0);
    Telling telling = {.arena = &story->deducer.network.arena, .sentences = list_of(MSG_AND)};
    static const ToldStep nothing;
    if (!index || previous->step.depth != told->step.depth)
        previous = &nothing;
    if (!index)
        say_unusual_rules(&telling, &puzzle->rules);

    for (int i = 0; i < told->sentences.number; i++) {
        Value sentence = told->sentences.items[i], clauses = list_of(MSG_AND);
        if (sentence.message != MSG_WE_KNOW) {
            if (!is_setting(sentence.message) || !has_within(previous->sentences, sentence))
                append(&telling, &telling.sentences, sentence);
            continue;
        }
        add_older_clauses(&telling, previous, sentence.items[0], &clauses);
        while (told->sentences.items[i + 1].message == MSG_ALSO)
            add_older_clauses(&telling, previous, told->sentences.items[++i].items[0], &clauses);
        say_clauses(&telling, MSG_WE_KNOW, clauses);
    }
    return with_short_names(&telling, telling.sentences, &(Value){0});
}
