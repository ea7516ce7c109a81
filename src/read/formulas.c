/* Tells the formulas of a text from its words. A formula is a chain of numbers and signs. A word is
 * a number only in a chain that has a relation and an operator, or if its letters are the puzzle's.
 */
#include "read/read.h"

#define IN_FORMULAS                                                                                \
    (IN_NUMBERS | SIGNS | T_POSTFIX | T_FUNCTION | T_NAME | T_OPEN | T_CLOSE | T_COMMA)

typedef struct {
    Context *context;
    Tokens text;
    Letters *known;
} Finder;

static bool is_free(Tokens text, int at) {
    const Token *token = token_at(text, at);
    return token->kind & IN_FORMULAS && !token->span && !token->is_inside && !token->is_prose;
}

static void mark_prose(Tokens tokens) {
    for (int i = 0; i < tokens.count; i++)
        tokens.at[i].is_prose = true;
}

static int words_at(Finder *finder, Words words, int at) {
    return match_words(&finder->context->book, words, finder->text, at);
}

/* ---- Scripts without spaces, where words run into numbers ---- */

static bool is_sign_beside(Tokens text, int at, int step) {
    while (kind_at(text, at) & (step > 0 ? T_CLOSE : T_OPEN))
        at += step;
    return kind_at(text, at) & SIGNS && space_at(text, step > 0 ? at : at + 1) < NEW_LINE;
}

/* Where the number starts in a run that ends at a sign: after the last word that leads up to one.
 */
static int end_of_opening(Finder *finder, int from, int to) {
    int end = from;
    for (int at = from; at < to; at++) {
        int length = words_at(finder, WORDS_OPENING, at);
        if (length && (at + length < to || length > 1 || sign_at(finder->text, to) == SIGN_MINUS))
            end = larger(end, at + length);
    }
    return smaller(end, to);
}

/* Where the number ends in a run that starts at a sign. One ideograph closes it only in a sentence.
 */
static int start_of_closing(Finder *finder, int from, int to, bool in_sentence) {
    for (int at = from; at < to; at++) {
        int length = words_at(finder, WORDS_CLOSING, at);
        if (length && (length > 1 || (in_sentence && at > from)) &&
            !knows_all(finder->known, slice(finder->text, at, at + length)))
            return at;
    }
    return to;
}

/* A run that touches no sign is part of a number if it is a unit, one ideograph between two other
 * cells, or letters that the puzzle has elsewhere. */
static bool is_in_number(Finder *finder, int from, int to) {
    Tokens text = finder->text;
    bool follows_cell = !text.at[from].space && kind_at(text, from - 1) & CELLS;
    bool is_inner = follows_cell && to == from + 1 && touches(text, to, CELLS) &&
                    !words_at(finder, WORDS_OPENING, from) &&
                    !words_at(finder, WORDS_CLOSING, from);
    return is_inner || knows_all(finder->known, slice(text, from, to)) ||
           (follows_cell && words_at(finder, WORDS_UNIT, from) == to - from);
}

/* The runs that stand before a sign come first, as they show the puzzle's letters. */
static void cut_ideographs(Finder *finder, Letters *letters, bool are_before_signs) {
    Tokens text = finder->text;
    bool in_sentence = false;
    for (int from = 0, to = 0; from < text.count; from = larger(to, from + 1)) {
        in_sentence &= text.at[from].space != NEW_LINE;
        in_sentence |= text.at[from].is_prose || text.at[from].kind & (T_COMMA | T_STOP);
        if (text.at[from].kind != T_IDEOGRAPH || !is_free(text, from))
            continue;
        to = end_of_word(text, from);
        bool ends_at_sign = is_sign_beside(text, to, 1),
             starts_at_sign = is_sign_beside(text, from - 1, -1);
        if (ends_at_sign != are_before_signs)
            continue;
        int start = ends_at_sign && !starts_at_sign ? end_of_opening(finder, from, to) : from;
        int end = ends_at_sign                     ? to
                  : starts_at_sign                 ? start_of_closing(finder, from, to, in_sentence)
                  : is_in_number(finder, from, to) ? to
                                                   : from;
        mark_prose(slice(text, from, start));
        mark_prose(slice(text, end, to));
        if (ends_at_sign || starts_at_sign)
            add_letters(letters, slice(text, start, end));
    }
}

/* ---- Chains ---- */

static bool is_mark(const Token *token) {
    return token->kind & (T_BLANK | T_STAR | T_HASH | T_DOT) || is_round(token->code);
}

static bool is_lone(Tokens text, int at) {
    return !(is_free(text, at - 1) && touches(text, at, CELLS) && kind_at(text, at - 1) & CELLS) &&
           !(is_free(text, at + 1) && touches(text, at + 1, CELLS));
}

/* An x or a star with an operand on each side, or a pair of stars. */
static bool may_be_sign(Tokens text, int at) {
    int first = at - (touches(text, at, T_STAR) && kind_at(text, at - 1) == T_STAR);
    int last = at + (kind_at(text, at) == T_STAR && touches(text, at + 1, T_STAR));
    bool precedes_times = kind_at(text, last + 1) == T_EX && space_at(text, last + 2) &&
                          kind_at(text, last + 2) & STARTS_OPERAND;
    return kind_at(text, at) & (T_EX | T_STAR) && !precedes_times && space_at(text, first) &&
           space_at(text, last + 1) && kind_at(text, first - 1) & ENDS_OPERAND &&
           kind_at(text, last + 1) & STARTS_OPERAND &&
           !(starts_word(text, last + 1) && space_at(text, end_of_word(text, last + 1)) == SPACED &&
             kind_at(text, end_of_word(text, last + 1)) & (CLUES & ~T_EX));
}

/* Whether the run of cells that has this token has a letter, as far as a word could reach. */
static bool has_letter_near(Tokens text, int at, int step) {
    enum { LONGEST_LOOK = 30 };
    for (int i = 0; i < LONGEST_LOOK && is_free(text, at) && kind_at(text, at) & CELLS;
         i++, at += step) {
        if (text.at[at].kind & LETTERS)
            return true;
        if (space_at(text, step > 0 ? at + 1 : at))
            break;
    }
    return false;
}

/* Whether one space between two operands leaves them in one formula. "3. □" may be a decimal, but
 * "Solve. □" is not. */
static bool bridges_space(Finder *finder, int at, bool may_end) {
    Tokens text = finder->text;
    const Token *before = &text.at[at - 1], *token = &text.at[at];
    if (before->kind == T_DOT && !before->space && kind_at(text, at - 2) != T_DOT &&
        (!is_mark(token) || may_end || has_letter_near(text, at - 2, -1)))
        return false;
    if (before->kind == T_CLOSE || token->kind == T_OPEN)
        return is_mark(before->kind == T_CLOSE ? token : before) ||
               token->code == IMPLIED_FRACTION ||
               (before->kind == T_CLOSE && token->kind & (T_DIGIT | T_OPEN));
    if (is_mark(token) && !is_lone(text, at - 1) && touches(text, at + 1, T_IDEOGRAPH) &&
        token[1].is_prose)
        return false;
    if (!has_letter_near(text, at - 1, -1) && !has_letter_near(text, at, 1))
        return true;
    int unit = before->kind & (T_DIGIT | T_BLANK | T_STAR) ? words_at(finder, WORDS_UNIT, at) : 0;
    if (unit && (token->is_small || token->kind == T_IDEOGRAPH) &&
        !(kind_at(text, at + unit) & (CLUES & ~T_EX)))
        return true;
    if (starts_word(text, at) ||
        (before->is_small && before->kind == T_LETTER && !is_lone(text, at - 1)))
        return false;
    return (is_lone(text, at - 1) &&
            (is_lone(text, at) || (is_mark(before) && before->code != '?'))) ||
           (is_lone(text, at) && is_mark(token)) || (before->kind & token->kind & T_BLANK);
}

/* A dash beside a word such as "solve" or "easy" is punctuation or a minus of its own. */
static bool is_beside_dash(Finder *finder, int at) {
    Tokens text = finder->text;
    if (!starts_word(text, at) || (at && !text.at[at].space && text.at[at - 1].kind & CELLS))
        return false;
    int end = end_of_word(text, at);
    bool is_first = sign_at(text, end) == SIGN_MINUS && !space_at(text, end + 1) &&
                    !(kind_at(text, at - 1) & SIGNS);
    bool is_last = sign_at(text, at - 1) == SIGN_MINUS && !(kind_at(text, end) & SIGNS);
    return (is_first || is_last) && words_at(finder, WORDS_BESIDE_DASH, at) == end - at;
}

/* `may_end` says that the chain has its relation, and that the line has another. */
static bool links(Finder *finder, int at, bool may_end) {
    Tokens text = finder->text;
    const Token *before = &text.at[at - 1], *token = &text.at[at];
    const Token *outside = before->is_math ? token : before;
    if (token->space == NEW_LINE)
        return before->kind == T_OPERATOR && !before->is_math;
    bool are_two_blanks = token->space && before->kind & token->kind & T_BLANK;
    if (before->is_math != token->is_math && (outside->kind & LETTERS || are_two_blanks))
        return false;
    bool has_two_operands =
        token->kind & SIGNS && (token->sign != SIGN_MINUS || space_at(text, at + 1));
    if (token->space >= WIDE && may_end && !has_two_operands && before->kind != T_OPERATOR &&
        !may_be_sign(text, at - 1) && !(may_be_sign(text, at) && before->kind != T_RELATION))
        return false;
    if (before->kind & (SIGNS | T_FUNCTION | T_OPEN | T_COMMA) ||
        token->kind & (SIGNS | T_CLOSE | T_COMMA))
        return true;
    if (!token->space)
        return !(starts_capitalized(text, at) && before->kind & (T_DOT | T_BLANK | T_POSTFIX));
    if (token->sign == SIGN_OPEN_WORKING || may_be_sign(text, at) || may_be_sign(text, at - 1))
        return true;
    bool may_be_numbering =
        before->space == NEW_LINE && before->kind == T_DIGIT && space_at(text, at + 1) < WIDE;
    bool are_spaced_cells =
        is_lone(text, at - 1) && is_lone(text, at) && token->space == WIDE && !may_be_numbering;
    return (token->space == SPACED || are_spaced_cells) && bridges_space(finder, at, may_end);
}

/* As in "Tricky? □ + 3 = 15", but not "ab? + 3 = 150". */
static bool ends_sentence(Tokens text, int at) {
    if (!is_one_of(text.at[at].code, U".?!"))
        return false;
    int start = at;
    while (!space_at(text, start) && kind_at(text, start - 1) & (T_LETTER | T_EX))
        start--;
    bool precedes_sign =
        kind_at(text, at + 1) == T_RELATION ||
        (kind_at(text, at + 1) & (SIGNS | T_EX | T_STAR) && space_at(text, at + 2));
    return starts_word(text, start) && space_at(text, start) && space_at(text, at + 1) == SPACED &&
           !(kind_at(text, start - 1) & (SIGNS | T_EX | T_STAR)) && !precedes_sign;
}

/* A comma is punctuation outside a working. So is a ? after a word, and a dash beside some. */
static void find_punctuation(Finder *finder) {
    Tokens text = finder->text;
    bool in_working = false;
    for (int at = 0; at < text.count; at++) {
        Token *token = &text.at[at];
        in_working &= token->space != NEW_LINE && token->sign != SIGN_CLOSE_WORKING;
        in_working |= token->sign == SIGN_OPEN_WORKING;
        if (token->kind == T_BULLET &&
            (kind_at(text, at - 1) & SIGNS ||
             (!token->space && kind_at(text, at - 1) & (T_DIGIT | BLANKS))))
            token->kind = T_OTHER;
        if (!is_free(text, at))
            continue;
        token->is_prose = token->kind == T_COMMA && !in_working;
        if (token->code == '?' && touches(text, at, T_BLANK) && at && token[-1].is_prose &&
            token[-1].kind == T_IDEOGRAPH && !(kind_at(text, at + 1) & SIGNS))
            token->kind = T_STOP;
        if (ends_sentence(text, at))
            token->kind = T_STOP;
        if (!(token->kind & LETTERS) || !is_beside_dash(finder, at))
            continue;
        mark_prose(slice(text, at, end_of_word(text, at)));
        if (sign_at(text, at - 1) == SIGN_MINUS)
            token[-1] = retyped(&token[-1], U'•');
    }
}

/* A pair of parentheses is punctuation if it holds a relation, or anything but one chain. */
static void find_remarks(Finder *finder) {
    Tokens text = finder->text;
    int opened[MOST_NESTING], depth = 0, last_break = NONE;
    for (int at = 0; at < text.count; at++) {
        Token *token = &text.at[at];
        depth = token->space == NEW_LINE ? 0 : depth;
        if (depth && (!is_free(text, at) || token->kind == T_RELATION || !links(finder, at, false)))
            last_break = at;
        if (!is_free(text, at) || token->code >= NOT_UTF8)
            continue;
        if (token->kind == T_OPEN && depth++ < MOST_NESTING)
            opened[depth - 1] = at;
        if (token->kind == T_CLOSE && depth && --depth < MOST_NESTING && last_break > opened[depth])
            token->is_prose = text.at[opened[depth]].is_prose = true;
    }
}

/* ---- A dot, a ? or a ! that ends a formula ---- */

typedef enum { IN_FORMULA, IN_SENTENCE, IN_DOUBT } EndMark;

/* Whether the rest has the same mark, other than as a decimal point. */
static bool has_mark_again(Tokens rest, const Token *last) {
    for (int at = 0; at < rest.count; at++) {
        bool is_point = rest.at[at].kind == T_DOT && kind_at(rest, at - 1) & CELLS & ~T_DOT &&
                        touches(rest, at + 1, CELLS & ~T_DOT);
        if (rest.at[at].code == last->code && !is_point)
            return true;
    }
    return false;
}

/* A last '!' is a factorial after one cell, and too large to be one after three. */
static EndMark exclamation_ending(Tokens rest, const Token *last) {
    int cells = 0;
    while (kind_at(rest, rest.count - 1 - cells) & CELLS &&
           (!cells || !rest.at[rest.count - cells].space))
        cells++;
    if (last->is_math)
        return IN_FORMULA;
    return last->space || cells > 2 || !has_relation(rest) ? IN_SENTENCE
           : cells == 2                                    ? IN_DOUBT
                                                           : IN_FORMULA;
}

/* An x that is no sign, as it has no operand on one side. */
static bool has_x_as_letter(Tokens formula) {
    for (int at = 0; at < formula.count; at++)
        if (formula.at[at].kind == T_EX &&
            !(kind_at(formula, at - 1) & ENDS_OPERAND && kind_at(formula, at + 1) & STARTS_OPERAND))
            return true;
    return false;
}

static EndMark ending_of(Tokens text, Tokens formula) {
    const Token *last = last_of(formula);
    Tokens rest = slice(formula, 0, formula.count - 1);
    int start = (int)(formula.at - text.at), end = start + formula.count;
    bool is_needed = last_of(rest)->kind & SIGNS;
    bool has_unknown = has_kind(rest, CELLS & ~(T_DIGIT | T_DOT | T_EX)) ||
                       count_sign(rest, SIGN_MISSING) || has_x_as_letter(rest);
    bool trails_off = count_kind(formula, T_DOT) == 3 &&
                      end_of_run(formula, formula.count - 3, T_DOT) == formula.count;
    if (trails_off && has_unknown && kind_at(formula, formula.count - 4) & CELLS)
        return IN_DOUBT;
    if (!is_one_of(last->code, U".?!") || last->is_named || has_mark_again(rest, last))
        return IN_FORMULA;
    if (last->code == '!')
        return exclamation_ending(rest, last);
    if (last->code == '.')
        return is_needed && !has_unknown && last->space && !last->is_wide && !last_of(rest)->is_math
                   ? IN_FORMULA
                   : IN_SENTENCE;
    if (is_needed || (has_relation(rest) && !has_unknown) || (!rest.count && last->space) ||
        is_one_of(code_at(text, end), U",;"))
        return IN_FORMULA;
    bool has_no_words = formula.at->space == NEW_LINE || kind_at(text, start - 1) == T_LABEL;
    return has_no_words && has_relation(rest) && !last->space && !last_of(rest)->is_math
               ? IN_DOUBT
               : IN_SENTENCE;
}

static Tokens without_punctuation(Tokens text, Tokens formula) {
    for (int marks = 0; marks < 3 && formula.count; marks++) {
        EndMark ending = ending_of(text, formula);
        if (ending == IN_FORMULA)
            break;
        Token *last = &formula.at[--formula.count];
        last->kind = T_STOP;
        last->sign = SIGN_NONE;
        if (ending == IN_DOUBT)
            *last = as_refused(last, MSG_ERROR_AMBIGUOUS_END);
    }
    return formula;
}

/* ---- Equations ---- */

static Tokens chain_at(Finder *finder, int from, int last_of_line) {
    Tokens text = finder->text;
    int to = from + 1;
    for (bool is_stated = false; is_free(text, to); to++) {
        is_stated |= text.at[to - 1].kind == T_RELATION;
        if (!links(finder, to, is_stated && to <= last_of_line))
            break;
    }
    return slice(text, from, to);
}

static bool has_strange_word(Finder *finder, Tokens chain) {
    for (int at = 0; at < chain.count; at = larger(at + 1, end_of_word(chain, at)))
        if (starts_word(chain, at) &&
            !knows_all(finder->known, slice(chain, at, end_of_word(chain, at))))
            return true;
    return false;
}

static bool may_have_operator(Tokens chain) {
    for (int at = 0; at < chain.count; at++)
        if (chain.at[at].kind & (T_EX | T_STAR) && at && at + 1 < chain.count)
            return true;
    return has_kind(chain, T_OPERATOR | T_POSTFIX | T_FUNCTION);
}

/* The last relation of the line that has the token at `at`. */
static int last_relation_of_line(Tokens text, int at) {
    int end = at + 1;
    while (space_at(text, end) != NEW_LINE)
        end++;
    return last_relation(slice(text, at, end)) + at;
}

static void find_equations(Finder *finder) {
    Tokens text = finder->text;
    for (int at = 0, last = NONE; at < text.count;) {
        if (!at || text.at[at].space == NEW_LINE)
            last = last_relation_of_line(text, at);
        Tokens chain = is_free(text, at) ? chain_at(finder, at, last) : slice(text, at, at + 1);
        if (is_free(text, at) && has_relation(chain) &&
            (may_have_operator(chain) || !has_strange_word(finder, chain)))
            mark_formula(without_punctuation(text, chain));
        if (chain.at->is_stated) {
            Tokens equation = slice(text, at, at + chain.at->span);
            mark_doubts(equation);
            add_letters(finder->known, equation);
        }
        at += chain.count;
    }
}

/* ---- The rest: numbers and expressions in a sentence ---- */

static void find_words(Finder *finder) {
    Tokens text = finder->text;
    for (int at = 0, end = 0; at < text.count; at = larger(end, at + 1)) {
        Tokens word = slice(text, at, end = end_of_word(text, at));
        if (!word.count || (word.at->kind != T_IDEOGRAPH && !is_free(text, at)) || word.at->span ||
            word.at->is_inside)
            continue;
        if (word.at->kind == T_IDEOGRAPH)
            for (int i = 0; i < word.count; i++)
                word.at[i].is_prose = !knows_all(finder->known, slice(word, i, i + 1));
        else if (starts_word(text, at) &&
                 (starts_capitalized(text, at) || !knows_all(finder->known, word)))
            mark_prose(word);
        bool is_hyphen =
            sign_at(text, at - 1) == SIGN_MINUS && !word.at->space && !text.at[at - 1].space;
        if (word.at->is_prose && is_hyphen && is_free(text, at - 1) && word.at->kind != T_IDEOGRAPH)
            text.at[at - 1] = retyped(&text.at[at - 1], HYPHEN);
    }
}

/* Signs at the ends of a chain without a relation are in the sentence, and so is an x beside words.
 */
static Tokens without_loose_signs(Tokens chain) {
    bool is_negative = chain.at->sign == SIGN_MINUS && chain.count > 1 && !chain.at[1].space &&
                       chain.at[1].kind & STARTS_OPERAND;
    while (chain.count && !is_negative && chain.at->kind & (SIGNS | T_CLOSE | T_POSTFIX))
        chain = rest_of(chain, 1);
    while (last_of(chain)->kind & (SIGNS | T_OPEN))
        chain.count--;
    return chain;
}

static void find_values(Finder *finder) {
    Tokens text = finder->text;
    for (int at = 0; at < text.count;) {
        Tokens chain = is_free(text, at) ? chain_at(finder, at, NONE) : slice(text, at, at + 1);
        if (is_free(text, at))
            mark_formula(without_loose_signs(without_punctuation(text, chain)));
        at += chain.count;
    }
}

static void mark_braces(Tokens text) {
    bool is_inside = false;
    for (int at = 0; at < text.count; at++) {
        is_inside = text.at[at].code == '{' ||
                    (is_inside && text.at[at].code != '}' && text.at[at].space != NEW_LINE);
        text.at[at].is_prose |= is_inside;
    }
}

void find_formulas(Context *context, Tokens text, Letters *known) {
    Letters beside_signs = {0};
    Finder finder = {context, text, &beside_signs};
    mark_braces(text);
    if (has_kind(text, T_IDEOGRAPH)) {
        cut_ideographs(&finder, &beside_signs, true);
        cut_ideographs(&finder, &beside_signs, false);
    }
    finder.known = known;
    find_punctuation(&finder);
    find_remarks(&finder);
    find_equations(&finder);
    find_words(&finder);
    find_values(&finder);
}
