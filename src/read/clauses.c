/* Cuts a text into clauses. Each is understood, idle, or a fault. */
#include "read/columns.h"

enum { MOST_PHRASES = 200 };  /* that are tried in one clause */
enum { MOST_CLAUSES = 5000 }; /* in a passage, besides its equations */

typedef struct {
    Context *context;
    Tokens text;
    const Letters *known;
    Matcher matcher;
    Parts parts;
    int count;
} Clauses;

static bool parts_clauses(const Token *token) {
    bool is_bracket = token->kind & (T_OPEN | T_CLOSE) && token->is_prose;
    return !token->is_inside &&
           (is_bracket || token->kind & (T_STOP | T_COMMA | T_COLON | T_STROKE | T_BULLET | T_BAR));
}

static bool is_boundary(Tokens text, int at) {
    const Token *token = token_at(text, at);
    return parts_clauses(token) ||
           (!token->is_inside &&
            (token->space >= WIDE || token->kind & (T_BRACE | T_LABEL | T_FAULT)));
}

static bool is_in_value(const Token *token) {
    return (token->span || token->is_inside) && !token->is_stated;
}

/* As in "A, B and C". */
static bool is_list_comma(Tokens text, int at) {
    return kind_at(text, at) == T_COMMA && is_in_value(token_at(text, at - 1)) &&
           is_in_value(token_at(text, at + 1)) && space_at(text, at + 1) != NEW_LINE;
}

/* ---- Understood ---- */

typedef struct {
    const Match *phrase;
    int before; /* the step that it follows, or NONE */
} CoverStep;

static void rewrite_steps(Clauses *clauses, const CoverStep *steps, int last) {
    if (steps[last].before != NONE)
        rewrite_steps(clauses, steps, steps[last].before);
    rewrite(clauses->context, clauses->text, steps[last].phrase, &clauses->parts);
}

static bool is_reached(const CoverStep *steps, int count, int end) {
    for (int i = 0; i < count; i++)
        if (steps[i].phrase->to == end)
            return true;
    return false;
}

/* Covers as much as it can with the fewest phrases, and returns the boundary where that ends. It is
 * `from` if there is none. A phrase may run on past a comma, but the next does not start there. */
static int understand(Clauses *clauses, int from) {
    Tokens text = clauses->text;
    CoverStep steps[MOST_PHRASES];
    int count = 0, best = NONE;
    for (int step = NONE; step < count; step++) {
        int at = step == NONE ? from : steps[step].phrase->to;
        if (step != NONE && is_boundary(text, at)) {
            best = best == NONE || at > steps[best].phrase->to ? step : best;
            continue;
        }
        for (const Match *phrase = match_phrases(&clauses->matcher, WORDS_CLAUSE, at);
             phrase && count < MOST_PHRASES; phrase = phrase->next)
            if (phrase->to > at && !token_at(text, phrase->to)->is_inside &&
                !is_reached(steps, count, phrase->to))
                steps[count++] = (CoverStep){phrase, step};
    }
    if (best == NONE)
        return from;
    rewrite_steps(clauses, steps, best);
    return steps[best].phrase->to;
}

/* ---- Idle, or a fault ---- */

/* The 38 of "38 + ? = 91" does not go with "numbers" in a title above it. */
static bool enters_equation(Tokens text, int from, int to) {
    for (int at = from; at < to; at++)
        if (text.at[at].is_stated)
            return true;
    return false;
}

static bool has_words_of(Clauses *clauses, Words words, int from, int to) {
    Tokens text = clauses->text;
    for (int at = from; at < to; at++) {
        bool is_in_word = at > from && touches(text, at, T_LETTER | T_EX) &&
                          text.at[at - 1].kind & (T_LETTER | T_EX);
        if (is_in_word || text.at[at].is_inside)
            continue;
        for (const Match *match = match_phrases(&clauses->matcher, words, at); match;
             match = match->next)
            if (!enters_equation(text, to, match->to))
                return true;
    }
    return false;
}

/* A dash or a slash without spaces is that of a date, a range or a score. */
static bool has_arithmetic(Tokens formula) {
    for (int at = 0; at < formula.count; at++) {
        const Token *token = &formula.at[at];
        bool is_tight = (token->code == '-' || token->code == '/') && !token->space;
        bool is_between = at && at + 1 < formula.count;
        if ((token->kind & (T_OPERATOR | T_FUNCTION) && !is_tight &&
             (token->code != '@' || is_between)) ||
            (token->kind == T_EX && is_between && !has_kind(formula, T_LETTER)) ||
            (token->kind & (BLANKS | T_STAR) &&
             (kind_at(formula, at - 1) | kind_at(formula, at + 1)) & CLUES))
            return true;
    }
    return false;
}

static bool has_mathematics(const Clauses *clauses, Tokens clause) {
    int listed = 0;
    for (int at = 0; at < clause.count; at++) {
        const Token *token = &clause.at[at];
        Tokens formula = slice(clause, at, at + token->span);
        bool starts_sentence = !at && (token == clauses->text.at || token[-1].kind != T_COMMA);
        bool is_article = formula.count == 1 && !token->is_math && starts_word(clause, at + 1) &&
                          (token->typed == 'a' || token->typed == 'I' ||
                           (token->typed == 'A' && starts_sentence));
        bool names_letters = has_kind(formula, SYMBOLS) && knows_all(clauses->known, formula) &&
                             !has_kind(formula, T_DIGIT) && !is_article;
        listed += is_list_comma(clause, at);
        if (token->kind == T_RELATION || token->is_stated || has_arithmetic(formula) ||
            names_letters || (token->is_math && token->kind & (SYMBOLS | T_OTHER)) ||
            token->code == NOT_UTF8 || listed > 1 ||
            (token->kind == T_OPERATOR && is_one_of(token->code, U"+×÷") && clause.count > 1))
            return true;
    }
    return false;
}

static bool has_words(Tokens clause) {
    for (int at = 0; at < clause.count; at++)
        if (clause.at[at].kind & LETTERS && clause.at[at].is_prose)
            return true;
    return false;
}

/* A number with no word to it may be a piece of the equation beside it, as the 1 of "1,5 + ? = 3".
 */
static bool is_loose_number(Tokens text, int from, int to) {
    Tokens clause = slice(text, from, to);
    const Token *before = token_at(text, from - 1 - (kind_at(text, from - 1) == T_COMMA));
    const Token *after = token_at(text, to + ((kind_at(text, to) & (T_COMMA | T_COLON)) != 0));
    bool is_beside = (before->is_stated && clause.at->space < TABBED) ||
                     (after->is_stated && after->space < TABBED);
    return !has_words(clause) && has_kind(clause, T_DIGIT) && !has_kind(clause, LETTERS | T_OPEN) &&
           (is_beside || end_of_run(clause, 0, ~(Kinds)0) < clause.count);
}

static ProblemPart fault_of(Tokens text, int from, int to) {
    Tokens clause = slice(text, from, to), slip = rest_of(clause, find_kind(clause, 0, T_OTHER));
    ProblemPart fault = {PART_FAULT, clause, .why = MSG_ERROR_CLAUSE,
                         .is_clause = has_words(clause)};
    fault.is_puzzle =
        count_sign(clause, SIGN_EQUALS)
            ? !fault.is_clause || has_kind(clause, T_OPERATOR | T_EX | T_STAR | BLANKS)
            : !fault.is_clause && !has_relation(clause) &&
                  has_kind(clause, T_OPERATOR | T_STAR | BLANKS);
    if (slip.count && (!fault.is_clause || slip.at->code >= NOT_UTF8 ||
                       (fault.is_puzzle && !slip.at->is_prose && slip.at->code != HYPHEN &&
                        !has_prose(clause)))) {
        fault.why = why_strange(slip.at);
        fault.culprit = (int)(slip.at - clause.at);
    } else if (!fault.is_clause && !has_relation(clause)) {
        bool is_decimal = touches(text, to, T_COMMA)
                              ? touches(text, to + 1, T_DIGIT)
                              : !clause.at->space && kind_at(text, from - 1) == T_COMMA;
        fault.why = is_decimal && !has_kind(clause, T_COMMA) ? MSG_ERROR_MISPLACED_COMMA
                    : fault.is_puzzle                        ? MSG_ERROR_NOT_AN_EQUATION
                                                             : fault.why;
    }
    return fault;
}

/* Returns its end. */
static int judge_clause(Clauses *clauses, int from) {
    Tokens text = clauses->text;
    int to = from + 1;
    while (!is_boundary(text, to) || is_list_comma(text, to))
        to++;
    ProblemPart fault = fault_of(text, from, to);
    fault.asks = (code_at(text, to) == '?' && space_at(text, to) < WIDE) ||
                 (fault.is_clause && has_words_of(clauses, WORDS_ASKING, from, to));
    if (fault.asks || is_list_comma(text, from - 1) || has_mathematics(clauses, fault.tokens) ||
        is_loose_number(text, from, to) || has_words_of(clauses, WORDS_RESTRICTING, from, to))
        add_part(&clauses->context->arena, &clauses->parts, fault);
    return to;
}

/* ---- The whole text ---- */

static int read_braces(Clauses *clauses, int from) {
    Tokens text = clauses->text;
    int to = from + 1;
    while (space_at(text, to) != NEW_LINE && text.at[to - 1].code != '}')
        to++;
    ProblemPart rules = {PART_RULES, .tokens = slice(text, from, to)};
    if (text.at[from].code != '{' || text.at[to - 1].code != '}')
        rules = (ProblemPart){PART_FAULT, slice(text, from, from + 1),
                              .why = MSG_ERROR_RULES_NOT_CLOSED};
    add_part(&clauses->context->arena, &clauses->parts, rules);
    return to;
}

static int read_clause(Clauses *clauses, int at) {
    const Token *token = &clauses->text.at[at];
    Tokens own = slice(clauses->text, at, at + larger(token->span, 1));
    if (token->kind == T_BRACE)
        return read_braces(clauses, at);
    if (parts_clauses(token))
        return at + 1;
    ProblemPart part = token->kind == T_LABEL ? (ProblemPart){PART_LABEL, .tokens = own}
                       : token->kind == T_FAULT
                           ? (ProblemPart){PART_FAULT, own, .why = token->code, .is_puzzle = true}
                           : part_of_tokens(own);
    bool is_whole =
        token->is_strict || (token->is_stated && is_boundary(clauses->text, at + own.count) &&
                             !(kind_at(clauses->text, at + own.count) & LETTERS));
    clauses->count +=
        !(token->kind & (T_LABEL | T_FAULT)) && (!is_whole || part.kind == PART_QUESTION);
    if (token->kind & (T_LABEL | T_FAULT) || is_whole) {
        add_part(&clauses->context->arena, &clauses->parts, part);
        return at + own.count;
    }
    int end = understand(clauses, at);
    return end > at ? end : judge_clause(clauses, at);
}

/* Equations that a wide space parts stand side by side. */
static bool starts_group(Tokens text, int at) {
    const Token *token = &text.at[at];
    return token->space == NEW_LINE ||
           (token->space >= WIDE && token->is_stated && token_at(text, at - 1)->is_stated);
}

Parts read_clauses(Context *context, Tokens text, const Letters *known, bool *has_title) {
    Clauses clauses = {context, text, known,
                       .matcher = {&context->book, &context->arena, .text = text}};
    *has_title = false;
    for (int at = 0, group = 0; at < text.count && !context->arena.failed;) {
        int first = clauses.parts.count, start = at;
        group += starts_group(text, at);
        at = read_clause(&clauses, at);
        budget_spend(&context->budget, (uint64_t)(at - start));
        if (clauses.count > MOST_CLAUSES) {
            clauses.parts = (Parts){0};
            add_part(&context->arena, &clauses.parts,
                     (ProblemPart){PART_FAULT, slice(text, 0, 1),
                                   .why = MSG_ERROR_PARAGRAPH_TOO_LONG, .is_puzzle = true});
            break;
        }
        for (int i = first; i < clauses.parts.count; i++)
            clauses.parts.at[i].group = group;
        bool ends_in_colon = space_at(text, at) == NEW_LINE && kind_at(text, at - 1) == T_COLON;
        for (int i = clauses.parts.count - 1;
             ends_in_colon && i >= 0 && clauses.parts.at[i].group == group; i--)
            clauses.parts.at[i].leads_up |= clauses.parts.at[i].kind != PART_QUESTION;
        *has_title |= group == 1 && space_at(text, at) == NEW_LINE && !clauses.parts.count &&
                      text.at[at - 1].kind & (LETTERS | T_DIGIT) && text.at->kind & LETTERS;
    }
    return clauses.parts;
}
