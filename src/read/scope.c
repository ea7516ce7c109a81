/* Which parts of a paragraph make each of its puzzles. A part is owned by one puzzle, which is
 * known by its first equation, or it governs all those in a range. */
#include "read/problem.h"

/* Whether a formula has cells that no other could share. In words, a lone blank names the puzzle's.
 */
static bool has_own_cells(const ProblemPart *part) {
    FOR_EACH_NUMBER(number, part->tokens) {
        bool is_times = number.count > 2 && number.at->kind & last_of(number)->kind & SYMBOLS;
        if (has_kind(number, BLANKS | (is_times ? 0 : T_STAR)) &&
            !(part->is_worded && number.count == 1))
            return true;
        if (part->kind == PART_STATEMENT && has_kind(number, T_DIGIT) &&
            has_kind(number, SYMBOLS & ~T_EX))
            return true;
    }
    return count_sign(part->tokens, SIGN_MISSING);
}

static bool is_equation(Tokens tokens) {
    bool gives_value =
        sign_at(tokens, 1) == SIGN_EQUALS && !has_kind(rest_of(tokens, 2), ~(Kinds)T_DIGIT);
    return count_sign(tokens, SIGN_EQUALS) && !count_sign(tokens, SIGN_MODULO) && !gives_value;
}

bool is_puzzle_by_itself(const ProblemPart *part) {
    if (is_figure(part))
        return true;
    bool refers = has_kind(part->tokens, SYMBOLS | BLANKS | T_NAME);
    if (part->kind == PART_QUESTION)
        return !part->is_bare &&
               (refers ? has_own_cells(part) && has_kind(part->tokens, T_OPERATOR | T_EX)
                       : part->is_worded || has_own_cells(part));
    if (part->kind == PART_STATEMENT)
        return !refers || has_own_cells(part) || (!part->is_worded && is_equation(part->tokens));
    return part->kind == PART_EXPRESSION || part->is_puzzle;
}

typedef struct {
    ProblemPart *parts;
    int count;
    int *owners;
    bool *is_asked; /* by owner */
} Sorter;

static int end_of_group(const Sorter *sorter, int at) {
    int end = at;
    while (end < sorter->count && sorter->parts[end].group == sorter->parts[at].group)
        end++;
    return end;
}

/* All that is still free in the group of this part, but for its label. */
static void own_group(Sorter *sorter, int at, int owner) {
    int first = at;
    while (first && sorter->parts[first - 1].group == sorter->parts[at].group)
        first--;
    for (int i = first, end = end_of_group(sorter, at); i < end; i++) {
        if (sorter->owners[i] != NONE || sorter->parts[i].kind == PART_LABEL)
            continue;
        sorter->owners[i] = owner;
        sorter->is_asked[owner] |= is_question(&sorter->parts[i]);
    }
}

/* The owner of the nearest part in one direction, or NONE. A label is as far as it looks, if asked.
 */
static int nearest_owner(const Sorter *sorter, int at, int step, bool stops_at_label) {
    for (at += step; at >= 0 && at < sorter->count; at += step) {
        if (sorter->owners[at] != NONE)
            return sorter->owners[at];
        if (stops_at_label && sorter->parts[at].kind == PART_LABEL)
            break;
    }
    return NONE;
}

/* The letters of the puzzle's equations that follow each other from the first. */
static Letters letters_of(const Sorter *sorter, int owner) {
    Letters letters = {0};
    for (int at = owner;
         at < sorter->count && (sorter->owners[at] == owner || sorter->owners[at] == NONE); at++)
        if (sorter->owners[at] == owner && sorter->parts[at].kind != PART_RULES)
            add_letters(&letters, sorter->parts[at].tokens);
    return letters;
}

/* As a canonical line, that is a whole puzzle. */
static bool asks_for_best(const ProblemPart *part) {
    const Token *first = token_at(part->tokens, 0);
    return first->is_strict && (first->sign == SIGN_LARGEST || first->sign == SIGN_SMALLEST);
}

/* Some of them will do for a question, as other equations may join. An x may be times. */
static bool can_host(const Sorter *sorter, int owner, const ProblemPart *part) {
    if (owner == NONE || (sorter->is_asked[owner] && is_question(part)))
        return false;
    Letters letters = letters_of(sorter, owner);
    int known = count_known(&letters, part->tokens),
        needed = count_kind(part->tokens, SYMBOLS & ~T_EX);
    bool may_stand_alone = part->is_bare || asks_for_best(part);
    return part->kind == PART_STATEMENT ? known >= needed : !may_stand_alone || known || !needed;
}

/* Of the item that this part is in, or NONE. */
static int label_above(const Sorter *sorter, int at) {
    while (at >= 0 && sorter->parts[at].kind != PART_LABEL)
        at--;
    return at;
}

static bool follows_label(const Sorter *sorter, int at) {
    return at && sorter->parts[at - 1].kind == PART_LABEL;
}

/* The puzzle above comes before the one below, and either before one past a label. Numbered
 * conditions are clues to a puzzle above their list, and else puzzles themselves. */
static int host_of(const Sorter *sorter, int at) {
    bool is_numbered_condition =
        follows_label(sorter, at) && sorter->parts[at].kind == PART_STATEMENT;
    for (int i = 0; i < 4; i++) {
        int owner = nearest_owner(sorter, at, i % 2 ? 1 : -1, i < 2);
        if (can_host(sorter, owner, &sorter->parts[at]) &&
            !(is_numbered_condition && i >= 2 && label_above(sorter, owner) != NONE))
            return owner;
    }
    return NONE;
}

/* A canonical line that has rules or a question is whole. */
static bool is_whole_line(const Sorter *sorter, int at) {
    int end = end_of_group(sorter, at);
    ProblemPartKind last = sorter->parts[end - 1].kind;
    return token_at(sorter->parts[at].tokens, 0)->is_strict && end > at + 1 &&
           (last == PART_RULES || last == PART_QUESTION);
}

static void find_equations(Sorter *sorter) {
    for (int at = 0; at < sorter->count; at++) {
        const ProblemPart *part = &sorter->parts[at];
        int above = part->continues ? nearest_owner(sorter, at, -1, true) : NONE;
        if (sorter->owners[at] == NONE &&
            (above != NONE || is_puzzle_by_itself(part) || is_whole_line(sorter, at)))
            own_group(sorter, at, above == NONE ? at : above);
    }
}

/* A condition in words governs a range, as a rule does, if some puzzle has its letters. */
static void find_conditions(Sorter *sorter) {
    for (int at = 0; at < sorter->count; at++) {
        const ProblemPart *part = &sorter->parts[at];
        if (sorter->owners[at] != NONE)
            continue;
        bool is_rule_below =
            part->kind == PART_RULES && !part->is_worded && at && sorter->owners[at - 1] != NONE;
        int host = part->kind == PART_STATEMENT ? host_of(sorter, at) : NONE;
        bool is_clue = follows_label(sorter, at) && host < at;
        if (is_rule_below)
            sorter->owners[at] = sorter->owners[at - 1];
        else if (part->kind == PART_STATEMENT && (host == NONE || !part->is_worded || is_clue))
            own_group(sorter, at, host == NONE ? at : host);
    }
}

/* Gives the question's puzzle each equation in reach that shares a letter with it. */
static void gather_equations(Sorter *sorter, int question, int step) {
    int owner = sorter->owners[question];
    Letters letters = letters_of(sorter, owner);
    add_letters(&letters, sorter->parts[question].tokens);
    bool is_in_item = false;
    for (int at = question; at >= 0 && sorter->parts[at].group == sorter->parts[question].group;
         at--)
        is_in_item |= sorter->parts[at].kind == PART_LABEL;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (int at = question; at >= 0 && at < sorter->count; at += step) {
            int other = sorter->owners[at];
            const ProblemPart *part = &sorter->parts[at];
            if ((part->kind == PART_LABEL && (is_in_item || step > 0)) ||
                (other != NONE && other != owner && sorter->is_asked[other]))
                break;
            if (other == NONE || other == owner || part->kind == PART_FACT ||
                part->kind == PART_RULES || !count_known(&letters, part->tokens))
                continue;
            for (int i = 0; i < sorter->count; i++) {
                if (sorter->owners[i] != other)
                    continue;
                sorter->owners[i] = owner;
                if (sorter->parts[i].kind != PART_RULES)
                    add_letters(&letters, sorter->parts[i].tokens);
            }
            has_grown = true;
        }
    }
}

/* A question above a list is asked of each item, unless letters could make one puzzle of them. */
static bool heads_list(const Sorter *sorter, int at) {
    int below = nearest_owner(sorter, at, 1, false);
    return below != NONE && nearest_owner(sorter, at, -1, false) == NONE &&
           (sorter->parts[at].leads_up ||
            sorter->parts[end_of_group(sorter, at)].kind == PART_LABEL ||
            !(letters_of(sorter, below).count ||
              has_kind(sorter->parts[at].tokens, SYMBOLS & ~T_EX)));
}

/* A second question, as in "(b) Find B", stays with its puzzle, which is then refused. */
static int host_of_second_question(const Sorter *sorter, int at) {
    int above = nearest_owner(sorter, at, -1, false);
    if (above == NONE || sorter->parts[at].is_bare)
        return NONE;
    Letters letters = letters_of(sorter, above);
    bool has_only_its_letters =
        end_of_group(sorter, at) == at + 1 && knows_all(&letters, sorter->parts[at].tokens);
    if (has_only_its_letters)
        return above;
    return asks_for_best(&sorter->parts[at]) ? NONE : nearest_owner(sorter, at, -1, true);
}

static void find_questions(Sorter *sorter) {
    int last = NONE;
    for (int at = 0; at < sorter->count; at++) {
        last = is_question(&sorter->parts[at]) ? at : last;
        if (is_question(&sorter->parts[at]) && sorter->owners[at] == NONE &&
            !heads_list(sorter, at)) {
            int host = host_of(sorter, at);
            host = host != NONE ? host : host_of_second_question(sorter, at);
            own_group(sorter, at, host != NONE ? host : at);
        }
    }
    for (int at = 0; at < sorter->count; at++) {
        const ProblemPart *part = &sorter->parts[at];
        bool is_alone = at && sorter->parts[at - 1].group != part->group;
        if (!is_question(part) || sorter->owners[at] == NONE ||
            (token_at(part->tokens, 0)->is_strict && !is_alone) ||
            (sorter->owners[at] == at && (part->is_bare || token_at(part->tokens, 0)->is_strict)))
            continue;
        gather_equations(sorter, at, -1);
        if (sorter->owners[at] > at || (at == last && is_alone))
            gather_equations(sorter, at, 1);
    }
}

/* Words govern the puzzles below them. If the paragraph starts with a puzzle and ends with words,
 * they govern those above instead, up to the words before. */
static Span unnumbered_range(const Sorter *sorter, int at) {
    bool has_puzzle_below = nearest_owner(sorter, at, 1, false) != NONE;
    bool starts_with_puzzle = *sorter->owners != NONE && *sorter->owners < end_of_group(sorter, 0);
    if (!starts_with_puzzle || sorter->owners[sorter->count - 1] != NONE)
        return (Span){has_puzzle_below ? at : 0, sorter->count};
    int first = at;
    while (sorter->owners[first] == NONE)
        first--;
    while (first && sorter->owners[first - 1] != NONE)
        first--;
    return (Span){first, at};
}

/* Words below a label govern down to the next of its style. But words below the last item of a list
 * govern it all, if no other item has a line of them, and a line that leads up to an item is not
 * part of the one before. */
static Span range_of(const Sorter *sorter, int at, bool is_first) {
    int label = label_above(sorter, at), end = at;
    if (label == NONE)
        return unnumbered_range(sorter, at);
    int next = end_of_group(sorter, at);
    bool repeats_heading =
        sorter->parts->kind == PART_RULES && sorter->parts[at].kind == PART_RULES;
    if ((sorter->parts[at].leads_up || repeats_heading) && next < sorter->count &&
        sorter->parts[next].kind == PART_LABEL &&
        sorter->parts[label].group != sorter->parts[at].group)
        return (Span){at, sorter->count};
    uint32_t style = sorter->parts[label].tokens.at->code;
    while (end < sorter->count &&
           !(sorter->parts[end].kind == PART_LABEL && sorter->parts[end].tokens.at->code == style))
        end++;
    bool is_below_list =
        is_first && end == sorter->count && nearest_owner(sorter, at, 1, false) == NONE;
    return (Span){is_below_list ? 0 : label, end};
}

/* The owner of a puzzle becomes its first part that is a formula, or else its first. */
static void link_parts(Scope *scope) {
    int count = scope->parts.count;
    for (int at = 0; at < count; at++)
        scope->first[at] = NONE;
    for (int at = count - 1; at >= 0; at--) {
        if (scope->owners[at] != NONE) {
            scope->next[at] = scope->first[scope->owners[at]];
            scope->first[scope->owners[at]] = at;
        }
    }
}

Scope find_scope(Arena *arena, Parts parts) {
    int count = parts.count;
    Scope scope = {parts,
                   ARENA_ARRAY(arena, int, count),
                   ARENA_ARRAY(arena, int, count),
                   ARENA_ARRAY(arena, int, count),
                   ARENA_ARRAY(arena, Span, count),
                   .ranged = ARENA_ARRAY(arena, int, count)};
    Sorter sorter = {parts.at, count, scope.owners, ARENA_ARRAY(arena, bool, count)};
    if (arena->failed)
        return (Scope){0};
    for (int at = 0; at < count; at++)
        scope.owners[at] = NONE;
    find_equations(&sorter);
    find_conditions(&sorter);
    find_questions(&sorter);
    for (int at = 0, own_lines = 0; at < count; at++) {
        if (scope.owners[at] != NONE || parts.at[at].kind == PART_LABEL)
            continue;
        int above = nearest_owner(&sorter, at, -1, false),
            below = nearest_owner(&sorter, at, 1, false);
        /* Words between two parts of one puzzle, such as its equation and its question. */
        if (below != NONE && below < at) {
            own_group(&sorter, at, below);
            continue;
        }
        Span range = scope.ranges[at] = range_of(&sorter, at, !own_lines);
        own_lines += range.least > 0 || range.most < count;
        if (parts.at[at].kind == PART_FAULT && above < range.least &&
            (below == NONE || below >= range.most))
            own_group(&sorter, at, at);
        else
            scope.ranged[scope.ranged_count++] = at;
    }
    link_parts(&scope);
    return scope;
}
