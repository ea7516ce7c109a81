/* What the dots, hashes, boxes, units, subscripts and spaces in the numbers of a puzzle mean. */
#include "read/problem.h"

/* Facts name letters and numbers too, which must read as those of the formulas do. */
enum { WITH_NUMBERS = FORMULAS | FACTS };

static int count_in(const Problem *problem, Kinds kinds) {
    int count = 0;
    FOR_EACH_PART(part, problem, FORMULAS) {
        count += count_kind(part->tokens, kinds);
    }
    return count;
}

/* ---- Units ---- */

/* A currency, or the small letters or ideographs of a known unit that end a number. */
static Tokens unit_at(Problem *problem, Tokens tokens, int at) {
    const Token *token = &tokens.at[at];
    if (token->kind == T_CURRENCY)
        return slice(tokens, at,
                     at + !(kind_at(tokens, at - 1) & CELLS && kind_at(tokens, at + 1) & CELLS));
    bool may_be_unit = (token->is_small || token->kind == T_IDEOGRAPH) && !token->is_strict &&
                       !token->is_math && kind_at(tokens, at - 1) & (T_DIGIT | BLANKS | T_STAR);
    int length = may_be_unit ? match_words(&problem->context->book, WORDS_UNIT, tokens, at) : 0;
    return slice(tokens, at, at + length);
}

/* One unit on two or more numbers is dropped, if the puzzle has something else to find and no other
 * letter of its kind. So is one that a space sets off. */
static bool drop_units(Problem *problem, ProblemPart *part) {
    Tokens tokens = part->tokens, first = {0}, other = {0};
    int count = 0, unknowns = 0, like_letters = 0;
    for (int at = 0; at < tokens.count; at++) {
        Tokens unit = unit_at(problem, tokens, at);
        const Token *token = &tokens.at[at];
        first = count ? first : unit;
        count += unit.count > 0;
        bool is_inner =
            unit.count && unit.at->kind != T_CURRENCY && kind_at(tokens, at + unit.count) & CELLS;
        other = unit.count && (is_inner || !are_spelt_alike(unit, first)) ? unit : other;
        unknowns += !unit.count && token->kind & CELLS & ~(T_DIGIT | T_DOT);
        like_letters +=
            !unit.count && token->kind & LETTERS && (token->is_small || token->kind == T_IDEOGRAPH);
        at += larger(unit.count - 1, 0);
    }
    if (!count || (first.at->kind != T_CURRENCY && (like_letters || !unknowns)) ||
        (count == 1 && (first.at->kind == T_CURRENCY || !first.at->space || first.count == 1)))
        return true;
    if (other.count)
        return (first.count == 1 && first.at->kind == T_LETTER && other.count == 1) ||
               fail_at(problem->context, other.at, MSG_ERROR_TWO_UNITS);
    for (int at = tokens.count - 1; at >= 0; at--)
        for (Tokens unit = unit_at(problem, tokens, at); unit.count; unit.count--)
            unit.at[unit.count - 1].kind = 0;
    close_up(&part->tokens);
    return true;
}

/* ---- Bases ---- */

/* Each number of an equation that has more than one cell must name the same base. */
static bool take_subscripts(Problem *problem, ProblemPart *part) {
    Tokens tokens = part->tokens;
    const Token *base = token_at(tokens, find_kind(tokens, 0, T_BASE));
    if (!base->kind)
        return true;
    Rules *rules = &problem->rules;
    if (base->code < 2 || base->code > MOST_RADIX ||
        (base[-(base > tokens.at)].kind & LETTERS &&
         !(kind_at(tokens, (int)(base - tokens.at) - 2) & CELLS)))
        return fail_at(problem->context, base, MSG_ERROR_LATEX_SUBSCRIPT);
    if (rules->radix && rules->radix != (int)base->code)
        return fail_at(problem->context, base, MSG_ERROR_MIXED_BASES);
    rules->radix = (int)base->code;
    FOR_EACH_NUMBER(number, tokens) {
        int end = (int)(number.at - tokens.at) + number.count;
        bool is_enclosed =
            kind_at(tokens, end) == T_CLOSE && kind_at(tokens, end - number.count - 1) == T_OPEN;
        Token *own =
            kind_at(tokens, end + is_enclosed) == T_BASE ? &tokens.at[end + is_enclosed] : NULL;
        if (own ? (int)own->code != rules->radix : number.count > 1)
            return fail_at(problem->context, number.at, MSG_ERROR_MIXED_BASES);
        if (own)
            own->kind = 0;
        if (own && is_enclosed)
            number.at[-1].kind = own[-1].kind = 0;
    }
    close_up(&part->tokens);
    return true;
}

/* ---- Dots and hashes ---- */

/* A dot between two cells, in a number with no other, is a point. */
static void find_points(Tokens tokens) {
    FOR_EACH_NUMBER(number, tokens) {
        int at = find_kind(number, 0, T_DOT);
        if (at && at + 1 < number.count && count_kind(number, T_DOT) == 1)
            number.at[at].kind = T_POINT;
    }
}

/* ".5" may lack its 0, and "+ ... +" may leave terms out. */
static bool shows_dots_are_blanks(Tokens tokens) {
    bool shows = false;
    FOR_EACH_NUMBER(number, tokens) {
        int at = (int)(number.at - tokens.at), dots = count_kind(number, T_DOT);
        if (dots == 3 && number.count == 3 &&
            kind_at(tokens, at - 1) & kind_at(tokens, at + 3) & T_OPERATOR)
            return false;
        shows |= dots > 1 || last_of(number)->kind == T_DOT;
    }
    return shows || !has_kind(tokens, T_DOT);
}

/* Any other dot, or a hash, is a blank if the puzzle has no other kind, and no point. */
static bool settle_weak_blanks(Problem *problem) {
    int hashes = count_in(problem, T_HASH), others = count_in(problem, BLANKS | T_STAR);
    int points = count_in(problem, T_POINT);
    FOR_EACH_PART(part, problem, WITH_NUMBERS) {
        bool allows_dots = !others && !hashes && !points && shows_dots_are_blanks(part->tokens);
        FOR_EACH_TOKEN(token, part) {
            if (token->kind == T_HASH && others)
                return fail_at(problem->context, token, MSG_ERROR_HASH_AMONG_BLANKS);
            if (token->kind == T_DOT && !allows_dots)
                return fail_at(problem->context, token, MSG_ERROR_AMBIGUOUS_DOT);
            if (token->kind & (T_HASH | T_DOT | T_STAR) || (token->kind == T_EX && token->is_named))
                token->kind = T_HIDDEN;
        }
    }
    return true;
}

/* ---- Letters ---- */

/* Beside another shape, □ is a letter. Turkish pairs i with İ, which its own letters give away. */
static void settle_letters(Problem *problem) {
    bool has_shapes = count_in(problem, T_SHAPE), is_turkish = false;
    FOR_EACH_PART(part, problem, FORMULAS) {
        FOR_EACH_TOKEN(token, part) {
            is_turkish |= token->typed == U'ı' || token->typed == U'İ';
        }
    }
    FOR_EACH_PART(part, problem, WITH_NUMBERS) {
        FOR_EACH_TOKEN(token, part) {
            if (token->kind == T_BLANK && token->code == U'□' && has_shapes && !token->is_named)
                token->kind = T_SHAPE;
            token->kind = token->kind == T_EX ? T_LETTER : token->kind;
            token->code = is_turkish && token->typed == 'i' ? U'İ' : token->code;
        }
    }
}

/* ---- Spaces ---- */

static bool is_spaced_at(Tokens number, int at) {
    return number.at[at].space &&
           !((number.at[at].kind | number.at[at - 1].kind) & (T_BLANK | T_POINT)) &&
           !is_one_of(U'□', (uint32_t[]){number.at[at].code, number.at[at - 1].code, 0});
}

/* The first space in a number that does not part its thousands, or 0. */
static int stray_space(Tokens number) {
    int point = find_kind(number, 0, T_POINT);
    for (int at = 1; at < number.count; at++)
        if (is_spaced_at(number, at) &&
            (at > point || (point - at) % 3 || has_kind(number, LETTERS) ||
             (at > 3 && !number.at[at - 3].space) || number.at[at + 1].space))
            return at;
    return 0;
}

/* Other spaces inside a number must go between all the cells of the formula. */
static bool check_spaces(Problem *problem, Tokens tokens) {
    const Token *stray = NULL;
    bool has_touching_cells = false;
    FOR_EACH_NUMBER(number, tokens) {
        stray = stray || !stray_space(number) ? stray : &number.at[stray_space(number)];
        for (int at = 1; at < number.count; at++)
            has_touching_cells |=
                !number.at[at].space &&
                !((number.at[at].kind | number.at[at - 1].kind) & (T_BLANK | T_POINT));
    }
    bool lacks_signs = !has_kind(tokens, T_OPERATOR | T_POSTFIX | T_FUNCTION | LETTERS | BLANKS);
    return !stray || (!has_touching_cells && !lacks_signs) ||
           fail_at(problem->context, stray,
                   lacks_signs ? MSG_ERROR_SIGNS_MISSING : MSG_ERROR_GAP_IN_NUMBER);
}

/* ---- Colons ---- */

/* A colon on each side makes a proportion. Two in a sum are more likely times of day. */
static bool settle_colons(Problem *problem, Tokens tokens) {
    const Token *colon = NULL;
    int count = 0;
    for (int at = 0; at < tokens.count; at++)
        if (tokens.at[at].sign == SIGN_DIVIDE && tokens.at[at].code == ':' && count++)
            colon = &tokens.at[at];
    if (count > 1 && !colon->space &&
        count_sign(tokens, SIGN_PLUS) + count_sign(tokens, SIGN_MINUS))
        return fail_at(problem->context, colon, MSG_ERROR_TIMES_OF_DAY);
    problem->rules.fractions |= count == 2 && count_kind(tokens, T_OPERATOR) == 2 &&
                                colon > token_at(tokens, find_kind(tokens, 0, T_RELATION));
    return true;
}

bool settle_marks(Problem *problem) {
    FOR_EACH_PART(part, problem, FORMULAS) {
        if (!drop_units(problem, part) || !take_subscripts(problem, part) ||
            !settle_colons(problem, part->tokens))
            return false;
        const Token *slip = token_at(part->tokens, find_kind(part->tokens, 0, T_CURRENCY | T_BASE));
        if (slip->kind)
            return fail_at(problem->context, slip, MSG_ERROR_UNKNOWN_SYMBOL);
        find_points(part->tokens);
    }
    if (!settle_weak_blanks(problem))
        return false;
    settle_letters(problem);
    FOR_EACH_PART(part, problem, FORMULAS) {
        group_fractions(problem, part);
        if (!check_spaces(problem, part->tokens))
            return false;
    }
    return true;
}
