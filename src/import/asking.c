#include "import/asking.h"
#include "import/words.h"

enum { LONGEST_QUESTION = 2000 }; /* in glyphs */

typedef enum {
    WORD_OPENS, /* it asks, and may follow other words */
    WORD_ASKS,
    WORD_COUNTS, /* it asks how many, or something else that no question can */
    WORD_LINKS,  /* it asks if a space for the answer follows */
    WORD_FILLS,
    WORD_RANKS,
    WORD_DIGITS,
    WORD_BLANKS,
    WORD_NAMES /* a number of the puzzle, or what to do with a list */
} WordKind;

typedef struct {
    WordKind kind;
    const uint32_t *phrases; /* of two that start alike, the longer comes first */
    Sign sign;
    Message role;
} Word;

static const Word words[] = {
    {WORD_OPENS, U"find|what|compute|calculate|determine|evaluate|work out|试求|请问|求出|求|问", 0,
     0},
    {WORD_ASKS, U"多少|几|いくつ|いくら|何|求めなさい|求めましょう|求めよ|答えなさい", 0, 0},
    {WORD_COUNTS, U"how many|number of|多少个|多少种|几个|几种|几位|いくつあ|何通り|何個", 0, 0},
    {WORD_LINKS, U"is|are|equals|equal|=|是|为|等于|は", 0, 0},
    {WORD_FILLS,
     U"the|of|all|only|possible|values|value|can "
     U"be|two-digit|three-digit|four-digit|five-digit|number|"
     U"的|之|值|所有|可能|可以|能|应|填|里|所代表|代表|所表示|表示|这个|两位数|三位数|四位数|"
     U"五位数|这两个|这三个|这四个|这五个|这六个|"
     U"の|値|を|です|でしょう|になります|か|に入る数|にあてはまる数",
     0, 0},
    {WORD_RANKS, U"largest|greatest|biggest|maximum|max|最大|最も大きい", SIGN_LARGEST, 0},
    {WORD_RANKS, U"smallest|least|minimum|min|最小|最も小さい", SIGN_SMALLEST, 0},
    {WORD_DIGITS, U"digits|digit|各位数字|各个数位上的数字|各位の数字|各位の数", 0, 0},
    {WORD_BLANKS,
     U"missing digits|hidden digits|missing numbers|digits in the boxes|numbers in the boxes|boxes|"
     U"方框中的数字|方框内的数字|方框里的数字|方框中数字|方框内数字|空格中的数字|□中的数字|"
     U"□内的数字|所填数字|所填的数字|被盖住的数字|"
     U"□に入る数字|□にあてはまる数字|空欄に入る数字",
     0, 0},
    {WORD_NAMES, U"sum|total|总和|和|合計", SIGN_PLUS, MSG_TOTAL},
    {WORD_NAMES, U"product|乘积|积|積", SIGN_TIMES, MSG_PRODUCT},
    {WORD_NAMES, U"difference|差", 0, MSG_ANSWER},
    {WORD_NAMES, U"minuend|被减数|ひかれる数", 0, MSG_MINUEND},
    {WORD_NAMES, U"subtrahend|减数|ひく数", 0, MSG_SUBTRAHEND},
    {WORD_NAMES, U"multiplicand|被乘数|かけられる数", 0, MSG_FIRST_FACTOR},
    {WORD_NAMES, U"multiplier|かける数", 0, MSG_SECOND_FACTOR},
    {WORD_NAMES, U"dividend|被除数|わられる数|割られる数", 0, MSG_DIVIDEND},
    {WORD_NAMES, U"divisor|除数|わる数|割る数", 0, MSG_DIVISOR},
    {WORD_NAMES, U"quotient|商", 0, MSG_QUOTIENT},
    {WORD_NAMES, U"remainder|余数|あまり|余り", 0, MSG_REMAINDER},
};

/* A question may follow the first, and ends at the second. */
#define CONSEQUENCES U"then|那么|则|のとき|ならば"
#define PREMISES U"if|when|given|where|such that|so that|in|for|ただし"

/* ---- One clause ---- */

typedef struct {
    Glyphs text;
    int at;
    Question question;
    const Glyph *opener; /* the first of its words, if that is Latin */
    int words, ranks, names, runs, items;
    bool has_lead, asks, counts, has_blanks, has_fillers;
} Clause;

static bool is_shouted(Glyphs text, int at) {
    return !text.at[at].lower_case && !(touches_last(text, at + 1) && text.at[at + 1].lower_case);
}

/* After "find", SUM and 和 are numbers. So is any word after a sign. */
static const Word *word_in(const Clause *clause, int at, int *length) {
    Glyphs text = clause->text;
    const Word *longest = NULL;
    *length = 0;
    if (!kind_at(text, at) || kind_at(text, at - 1) & (ANY_OPERATOR & ~GLYPH_POSTFIX) ||
        name_length(text, at, &(Sign){0}))
        return NULL;
    if (clause->opener && text.at[at].kind == GLYPH_LETTER &&
        (is_caseless(&text.at[at]) ||
         is_shouted(text, at) > is_shouted(text, (int)(clause->opener - text.at))))
        return NULL;
    for (const Word *word = words; word < words + COUNT_OF(words); word++) {
        int found = phrase_at(text, at, word->phrases);
        longest = found > *length ? word : longest;
        *length = larger(*length, found);
    }
    return kind_at(text, at + *length) & (GLYPH_PLUS | GLYPH_TIMES | GLYPH_DIVIDE) ? NULL : longest;
}

static bool is_punctuation(Glyphs text, int at) {
    Kinds kind = kind_at(text, at);
    if (kind == GLYPH_DOT)
        return !touches_last(text, at + 1) || !may_be_cell(&text.at[at + 1]) ||
               is_caseless(&text.at[at + 1]);
    return !kind ||
           kind & (GLYPH_COMMA | GLYPH_SEMICOLON | GLYPH_FULL_STOP | GLYPH_ARROW | GLYPH_HASH |
                   BRACES) ||
           text.at[at].code == '?' ||
           (kind == GLYPH_COLON && (!text.at[at].spaced || text.at[at].full_width) &&
            (!touches_last(text, at + 1) || text.at[at].full_width));
}

static bool ends_clause(const Clause *clause, int at) {
    Glyphs text = clause->text;
    return is_punctuation(text, at) ||
           (phrase_at(text, at, PREMISES) && !is_shouted(text, at) == !is_caseless(&text.at[at]) &&
            !(kind_at(text, at - 1) & ANY_OPERATOR));
}

int separator_length(Glyphs text, int at) {
    bool is_comma = kind_at(text, at) == GLYPH_COMMA;
    int length = phrase_at(text, at + is_comma, U"and|与|和|及|と");
    return is_comma +
           (length && (text.at[at + is_comma].lower_case || is_caseless(&text.at[at + is_comma]))
                ? length
                : 0);
}

int name_length(Glyphs text, int at, Sign *name) {
    int length = phrase_at(text, at, U"blanks|number");
    *name = length && text.at[at].code == 'B' ? SIGN_BLANKS : SIGN_NUMBER;
    return length && !is_shouted(text, at) &&
                   (*name == SIGN_BLANKS || kind_at(text, at + length) == GLYPH_OPEN)
               ? length
               : 0;
}

/* Where the mathematics that starts at `at` ends, or the words that the table lacks. */
static int end_of_run(const Clause *clause, int at) {
    Glyphs text = clause->text;
    bool has_latin_opener = clause->opener;
    while (at < LONGEST_QUESTION && !ends_clause(clause, at) && !(kind_at(text, at) & RELATIONS) &&
           !word_in(clause, at, &(int){0}) &&
           !(separator_length(text, at) && !(has_latin_opener && is_caseless(&text.at[at]))))
        at++;
    return at;
}

/* The next item of a list is no equation, and no prose. */
static int end_of_item(const Clause *clause, int at) {
    Glyphs text = clause->text;
    int from = at + separator_length(text, at), end = from > at ? end_of_run(clause, from) : at;
    Glyphs item = glyphs_slice(text, from, end);
    bool is_item = item.count && !(kind_at(text, end) & RELATIONS) &&
                   (!has_words(item) || (is_caseless(item.at) && item.count <= 2));
    return is_item ? end : at;
}

static void take_run(Clause *clause) {
    int from = clause->at;
    clause->at = larger(end_of_run(clause, from), from + 1);
    clause->items = 1;
    for (int end; (end = end_of_item(clause, clause->at)) > clause->at; clause->items++)
        clause->at = end;
    clause->question.expression = glyphs_slice(clause->text, from, clause->at);
    clause->runs++;
}

/* A box or a star is part of a puzzle, and so is a blank that more of the equation follows. */
static void take_answer_space(Clause *clause) {
    int length = glyphs_run(clause->text, clause->at, GLYPH_BLANK | GLYPH_UNDERSCORE);
    if (length && ends_clause(clause, clause->at + length)) {
        clause->question.answer_space = glyphs_slice(clause->text, clause->at, clause->at + length);
        clause->at += length;
        clause->asks = true;
    }
}

/* False at an '=' that makes a statement. */
static bool take_word(Clause *clause, const Word *word, int length) {
    Question *question = &clause->question;
    const Glyph *first = &clause->text.at[clause->at];
    if (!clause->words++ && !clause->runs && first->kind == GLYPH_LETTER && !is_caseless(first))
        clause->opener = first;
    clause->at += length;
    clause->asks |= word->kind <= WORD_COUNTS;
    clause->counts |= word->kind == WORD_COUNTS;
    clause->has_blanks |= word->kind == WORD_BLANKS;
    clause->has_fillers |= word->kind != WORD_RANKS && first != clause->opener;
    question->of_digits |= word->kind == WORD_DIGITS;
    if (word->kind == WORD_RANKS) {
        clause->ranks++;
        question->sign = word->sign;
    } else if (word->kind == WORD_NAMES) {
        clause->names++;
        question->joiner = word->sign;
        question->role = word->role;
    } else if (word->kind == WORD_LINKS) {
        take_answer_space(clause);
    }
    const Word *next = word_in(clause, clause->at, &length);
    return first->kind != GLYPH_EQUALS || question->answer_space.count ||
           (next && next->kind == WORD_ASKS);
}

static bool has_small_word(Glyphs expression) {
    for (int at = 0; at < expression.count; at++) {
        int skipped =
            larger(name_length(expression, at, &(Sign){0}), separator_length(expression, at));
        if (skipped)
            at += skipped - 1;
        else if (!is_caseless(&expression.at[at]) && expression.at[at].lower_case &&
                 has_words(glyphs_slice(expression, at, smaller(at + 2, expression.count))))
            return true;
    }
    return false;
}

bool has_own_blanks(const Question *question) {
    Glyphs expression = question->expression;
    bool has_gap = false;
    for (int i = 0; i < expression.count; i++) {
        if (is_shape(&expression.at[i]))
            return false;
        has_gap |= expression.at[i].sign == SIGN_MISSING;
    }
    if (has_gap && !glyphs_have(expression, GLYPH_LETTER))
        return true;
    return expression.count > 1 &&
           glyphs_have(expression,
                       SURE_BLANKS | (glyphs_have(expression, GLYPH_LETTER) ? 0 : GLYPH_STAR));
}

static bool has_clear_expression(const Clause *clause) {
    const Question *question = &clause->question;
    Glyphs expression = question->expression;
    if (clause->has_blanks || !glyphs_have(expression, LETTERS | SURE_BLANKS | GLYPH_STAR))
        return false;
    if (!clause->names)
        return clause->items == 1 && (!question->of_digits || expression.count == 1) &&
               (!has_own_blanks(question) || clause->ranks) &&
               !(has_small_word(expression) && has_phrase(expression));
    return question->joiner && !glyphs_have(expression, ANY_OPERATOR) &&
           (clause->items > 1 || question->of_digits);
}

static void judge(Clause *clause) {
    Question *question = &clause->question;
    question->sums_blanks = clause->has_blanks && question->joiner == SIGN_PLUS;
    question->of_digits &= clause->items <= 1 || !clause->names;
    question->is_clear = clause->runs         ? clause->runs == 1 && has_clear_expression(clause)
                         : clause->has_blanks ? question->sums_blanks
                                              : clause->names && !question->of_digits;
    question->is_clear &= !clause->counts && clause->ranks <= 1 && clause->names <= 1;
    question->is_strict &= !clause->has_fillers && clause->ranks <= 1 && clause->runs <= 1 &&
                           clause->items <= 1 && !has_small_word(question->expression);
    question->is_clear |= question->is_strict;
    question->of_digits &= clause->names > 0;
}

/* Reads from the start of `clause->text`. False if it meets a statement. */
static bool read_clause(Clause *clause) {
    clause->question.sign = SIGN_FIND;
    while (!clause->question.answer_space.count) {
        int length = 0;
        const Word *word = word_in(clause, clause->at, &length);
        if (!word && ends_clause(clause, clause->at))
            break;
        if (clause->at >= LONGEST_QUESTION ||
            (word ? !take_word(clause, word, length)
                  : kind_at(clause->text, clause->at) & RELATIONS))
            return false;
        if (!word)
            take_run(clause);
    }
    judge(clause);
    return true;
}

/* ---- Where one starts ---- */

/* In the middle of a sentence, only some words do, and not where they could be a number. */
static bool may_start_at(Glyphs text, int at) {
    if (!at || (is_punctuation(text, at - 1) && text.at[at - 1].code != '?'))
        return !is_punctuation(text, at);
    const Glyph *last = &text.at[at - 1];
    return text.at[at].kind == GLYPH_LETTER && !(last->kind & (ANY_OPERATOR | RELATIONS)) &&
           (phrase_at(text, at, CONSEQUENCES) ||
            (phrase_at(text, at, words->phrases) && !is_caseless(last)) ||
            (last->code == '?' && text.at[at].spaced));
}

/* One that is not understood may be the start of a statement: "Find the odd A such that ...". */
static bool leads_to_statement(Glyphs rest) {
    return kind_at(rest, 0) == GLYPH_COLON ||
           (kind_at(rest, 0) & (GLYPH_LETTER | GLYPH_COMMA) && has_relation(rest));
}

/* "A + B = _" is a question for sure only after an equation whose blanks are of another kind. */
static bool may_be_equation(const Clause *clause, Glyphs before) {
    const Question *question = &clause->question;
    const Glyph *space = question->answer_space.at;
    if (!space || space[-1].kind != GLYPH_EQUALS ||
        (question->is_clear && (clause->ranks || clause->names)))
        return false;
    for (int i = 0; i < before.count; i++)
        if (before.at[i].code == space->code)
            return true;
    return has_own_blanks(question) ||
           (!clause->has_lead && (clause->words == 1 || !has_relation(before)));
}

static Question question_at(Glyphs text, int at) {
    int lead = phrase_at(text, at, CONSEQUENCES);
    lead += lead && kind_at(text, at + lead) == GLYPH_COMMA;
    Clause clause = {glyphs_from(text, at + lead), .has_lead = lead};
    Question *question = &clause.question;
    question->is_strict = phrase_at(text, at, U"find") && text.at[at].lower_case &&
                          (!at || text.at[at - 1].kind == GLYPH_SEMICOLON);
    if (!read_clause(&clause) || !clause.asks)
        return (Question){0};
    Glyphs rest = glyphs_from(clause.text, clause.at);
    if (!at && rest.count && !(rest.at->kind & (BRACES | GLYPH_SEMICOLON | GLYPH_HASH)) &&
        question->is_strict) {
        question->is_strict = false;
        judge(&clause);
    }
    question->is_bare = may_be_equation(&clause, glyphs_slice(text, 0, at));
    if (!question->is_clear && (question->is_bare || leads_to_statement(rest)))
        return (Question){0};
    int end = at + lead + clause.at;
    question->clause =
        glyphs_slice(text, at, end + (rest.count && is_one_of(rest.at->code, U".?。")));
    return *question;
}

/* The next glyph, or the one after the rules in braces that start here. */
static int step_over_rules(Glyphs text, int at) {
    return at + 1 +
           (text.at[at].kind == GLYPH_OPEN_RULES
                ? glyphs_find(glyphs_from(text, at), GLYPH_CLOSE_RULES)
                : 0);
}

/* Whether any word could ask. Most lines have none, and need no closer look. */
static bool may_ask(Glyphs text) {
    for (int i = 1; i < text.count; i = step_over_rules(text, i))
        if ((text.at[i].kind == GLYPH_LETTER &&
             (text.at[i].lower_case || is_caseless(&text.at[i]) ||
              phrase_at(text, i - 1, U"find|what"))) ||
            (text.at[i - 1].kind == GLYPH_EQUALS &&
             text.at[i].kind & (GLYPH_BLANK | GLYPH_UNDERSCORE)))
            return true;
    return false;
}

Question next_question(Glyphs text, int from) {
    Question question = {0};
    bool is_worth_it = glyphs_have(text, LETTERS | GLYPH_BOX) && may_ask(text);
    for (int at = from; is_worth_it && at < text.count && !question.clause.count;
         at = step_over_rules(text, at))
        if (may_start_at(text, at))
            question = question_at(text, at);
    return question;
}

Question option_question(Glyphs text) {
    Clause clause = {text, .question.is_strict = true};
    if (!read_clause(&clause) || clause.at + is_one_of(last_of(text)->code, U".?。") < text.count)
        return (Question){.clause = text};
    clause.question.clause = text;
    clause.question.is_strict = true;
    return clause.question;
}
