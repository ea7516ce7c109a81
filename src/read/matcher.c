/* Finds every way in which a rule matches from one place. The matches of a rule in angle brackets
 * are remembered by place, or a long clause would take exponential time. */
#include "read/phrases.h"

#include <assert.h>
#include <string.h>

/* Past either limit a clause is not understood. A list of a hundred items is within both. */
enum { MOST_DEPTH = 120, MOST_STEPS = 1 << 20 };

typedef struct MatchMemo {
    const Production *rule;
    Match *matches;
    bool is_done;
    struct MatchMemo *next;
} MatchMemo;

typedef struct MatchPlace {
    MatchMemo *memos;
    int filler; /* the length of the filler word here, plus one; 0 until it is known */
} MatchPlace;

/* What is left of the patterns that the one in hand is inside. */
typedef struct Rest {
    const Element *element;
    const struct Rest *outer;
} Rest;

typedef struct {
    Matcher *matcher; /* NULL for a plain list of words */
    Tokens text;
    Match attempt;
    Match **found;
    int longest;
} MatchWalk;

/* ---- Terminals ---- */

static Tokens formula_at(Tokens text, int at) {
    return slice(text, at, at + token_at(text, at)->span);
}

int answer_space(Tokens formula) {
    int at = formula.count - 1;
    while (code_at(formula, at) == '_' && code_at(formula, at - 1) == '_')
        at--;
    at -= kind_at(formula, at) == T_BLANK;
    return at > 0 && sign_at(formula, at) == SIGN_EQUALS && count_kind(formula, T_RELATION) == 1
               ? at
               : NONE;
}

static int equation(Tokens text, int at) {
    Tokens formula = formula_at(text, at);
    return formula.count && formula.at->is_stated ? at + formula.count : NONE;
}

static int asking(Tokens text, int at) {
    return answer_space(formula_at(text, at)) != NONE ? equation(text, at) : NONE;
}

static int value(Tokens text, int at) {
    Tokens formula = formula_at(text, at);
    return formula.count && !formula.at->is_stated ? at + formula.count : NONE;
}

static int expression(Tokens text, int at) {
    Tokens formula = formula_at(text, at);
    bool has_sign = has_kind(formula, T_OPERATOR | T_EX) || count_kind(formula, T_DIGIT) > 1;
    return has_sign && count_kind(formula, T_BLANK | T_STAR | T_SHAPE) > 1 ? value(text, at) : NONE;
}

static int unknown(Tokens text, int at) {
    Tokens formula = formula_at(text, at);
    return !has_kind(formula, ~(Kinds)IN_NUMBERS) && has_kind(formula, CELLS & ~(T_DIGIT | T_DOT))
               ? value(text, at)
               : NONE;
}

static int box(Tokens text, int at) {
    Tokens formula = formula_at(text, at);
    bool is_mark = formula.count == 1 && (formula.at->kind == T_STAR || is_round(formula.at->code));
    return is_mark || !has_kind(formula, ~(Kinds)T_BLANK) ? value(text, at) : NONE;
}

/* An integer, a list or a range may be part of a formula, as they are in "1-9" and "3 3 8 8". */
static int integer(Tokens text, int at) {
    int end = end_of_run(text, at, T_DIGIT);
    bool goes_on = touches(text, end, CELLS) && text.at[end].is_inside;
    return end > at && !goes_on ? end : NONE;
}

static int digit(Tokens text, int at) {
    return integer(text, at) == at + 1 ? at + 1 : NONE;
}

static int decimal(Tokens text, int at) {
    int point = end_of_run(text, at, T_DIGIT);
    bool has_point = point > at && touches(text, point, T_DOT) && touches(text, point + 1, T_DIGIT);
    return integer(text, has_point ? point + 1 : at);
}

static int sign(Tokens text, int at) {
    const Token *token = token_at(text, at);
    bool is_plain = token->sign == SIGN_PLUS || token->sign == SIGN_MINUS ||
                    token->sign == SIGN_TIMES || token->sign == SIGN_DIVIDE;
    bool is_alone = !token->is_inside && token->span <= 1 && end_of_word(text, at) <= at + 1;
    return is_alone && (is_plain || token->kind & (T_EX | T_STAR)) ? at + 1 : NONE;
}

Terminal *terminal_named(const char *name, size_t length) {
    static const struct {
        const char *name;
        Terminal *terminal;
    } terminals[] = {{"equation", equation}, {"asking", asking},
                     {"formula", value},     {"expression", expression},
                     {"unknown", unknown},   {"box", box},
                     {"integer", integer},   {"digit", digit},
                     {"decimal", decimal},   {"sign", sign},
                     {"BLANK", box},         {"DIGIT", digit}};
    for (int i = 0; i < COUNT_OF(terminals); i++)
        if (strlen(terminals[i].name) == length && !memcmp(terminals[i].name, name, length))
            return terminals[i].terminal;
    return NULL;
}

/* ---- Patterns ---- */

/* A word of an alphabet must stand whole. Letters that LaTeX calls mathematics are no word. */
static int end_of_literal(Tokens text, int at, const uint32_t *word) {
    int end = at;
    for (; *word; word++, end++) {
        const Token *token = token_at(text, end);
        bool is_cased = token->kind & (T_LETTER | T_EX);
        if (token->code != *word || token->kind & (T_LABEL | T_FAULT) ||
            (is_cased && (token->is_math || (end > at && token->space))))
            return NONE;
    }
    Kinds last = kind_at(text, end - 1);
    Kinds same = last & (T_LETTER | T_EX) ? T_LETTER | T_EX : last & T_DIGIT;
    return touches(text, end, same) && !text.at[end].is_math ? NONE : end;
}

/* As in "Base: 7". An equation, or the next line, is no value of what stands before the colon. */
static bool is_colon_before_value(Tokens text, int at) {
    return kind_at(text, at) == T_COLON && !text.at[at].is_inside &&
           !token_at(text, at + 1)->is_stated && space_at(text, at + 1) != NEW_LINE;
}

static int filler_length(MatchWalk *walk, int at) {
    if (!walk->matcher)
        return 0;
    int *known = &walk->matcher->places[at].filler;
    if (!*known && is_colon_before_value(walk->text, at))
        *known = 2;
    if (!*known)
        *known = 1 + (token_at(walk->text, at)->is_stated
                          ? 0
                          : match_words(walk->matcher->book, WORDS_FILLER, walk->text, at));
    return *known - 1;
}

/* Brackets that start no pattern have no bits, and are always tried. */
static bool may_start(MatchWalk *walk, const Pattern *pattern, int at) {
    const Token *token = token_at(walk->text, at);
    bool may_be_terminal = token->span || token->kind & (T_DIGIT | T_OPERATOR | T_EX | T_STAR);
    return !pattern->starts ||
           pattern->starts & (bit_of(token->code) | may_be_terminal * TERMINAL_BIT) ||
           filler_length(walk, at);
}

static void record(MatchWalk *walk, int end) {
    walk->longest = larger(walk->longest, end - walk->attempt.from);
    if (!walk->matcher)
        return;
    Match **link = walk->found;
    while (*link && (*link)->to != end)
        link = &(*link)->next;
    if (*link || !(*link = ARENA_ARRAY(walk->matcher->arena, Match, 1)))
        return;
    **link = walk->attempt;
    (*link)->to = end;
}

static const Match *matches_of(Matcher *matcher, const Production *rule, int at);
static void follow(MatchWalk *walk, const Element *element, const Rest *rest, int at);

/* Any number of filler words may come before it. */
static void follow_word(MatchWalk *walk, const Element *element, const Rest *rest, int at) {
    enum { MOST_FILLERS = 4 };
    for (int skipped = 0, length = 1; length && skipped <= MOST_FILLERS; skipped++, at += length) {
        if (code_at(walk->text, at) == *element->word) {
            int end = end_of_literal(walk->text, at, element->word);
            if (end != NONE)
                follow(walk, element->next, rest, end);
        }
        length = filler_length(walk, at);
    }
}

static void follow_capture(MatchWalk *walk, const Element *element, const Rest *rest, int at) {
    for (const Match *match = matches_of(walk->matcher, element->rule, at); match;
         match = match->next) {
        walk->attempt.captures[element->capture] = match;
        follow(walk, element->next, rest, match->to);
    }
    walk->attempt.captures[element->capture] = NULL;
}

static void follow(MatchWalk *walk, const Element *element, const Rest *rest, int at) {
    if (walk->matcher && --walk->matcher->steps_left < 0)
        return;
    if (!element && rest)
        follow(walk, rest->element, rest->outer, at);
    else if (!element)
        record(walk, at);
    else if (element->word)
        follow_word(walk, element, rest, at);
    else if (element->capture || element->rule->terminal)
        follow_capture(walk, element, rest, at);
    else
        for (const Pattern *choice = element->rule->first; choice; choice = choice->next)
            if (may_start(walk, choice, at))
                follow(walk, choice->first, &(Rest){element->next, rest}, at);
    if (element && element->is_optional)
        follow(walk, element->next, rest, at);
}

static void match_rule(MatchWalk *walk, const Production *rule, int at) {
    for (int from = at, length = 1; rule->terminal && length; from += length) {
        int end = rule->terminal(walk->text, from);
        walk->attempt = (Match){.from = from};
        if (end != NONE)
            record(walk, end);
        length = from - at < MOST_DEPTH ? filler_length(walk, from) : 0;
    }
    for (const Pattern *pattern = rule->first; pattern; pattern = pattern->next) {
        if (!may_start(walk, pattern, at))
            continue;
        walk->attempt = (Match){pattern->meaning, .from = at};
        follow(walk, pattern->first, NULL, at);
    }
}

static const Match *matches_of(Matcher *matcher, const Production *rule, int at) {
    MatchMemo **memos = &matcher->places[at].memos;
    for (const MatchMemo *memo = *memos; memo; memo = memo->next) {
        assert(memo->rule != rule || memo->is_done); /* or the rule starts with itself */
        if (memo->rule == rule)
            return memo->matches;
    }
    MatchMemo *memo =
        matcher->depth < MOST_DEPTH ? ARENA_ARRAY(matcher->arena, MatchMemo, 1) : NULL;
    if (!memo)
        return NULL;
    *memo = (MatchMemo){rule, .next = *memos};
    *memos = memo;
    Match *found = NULL;
    matcher->depth++;
    match_rule(&(MatchWalk){matcher, matcher->text, .found = &found}, rule, at);
    matcher->depth--;
    memo->is_done = true;
    return memo->matches = found;
}

const Match *match_phrases(Matcher *matcher, Words words, int at) {
    const Production *rule = production_for(matcher->book, words);
    if (!matcher->places)
        matcher->places = ARENA_ARRAY(matcher->arena, MatchPlace, matcher->text.count + 1);
    matcher->steps_left = MOST_STEPS;
    return rule && matcher->places ? matches_of(matcher, rule, at) : NULL;
}

int match_words(Phrasebook *book, Words words, Tokens text, int at) {
    const Production *rule = kind_at(text, at) ? production_for(book, words) : NULL;
    MatchWalk walk = {.text = text};
    if (rule)
        match_rule(&walk, rule, at);
    return walk.longest;
}
