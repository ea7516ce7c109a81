/* Takes the parts of one problem through the steps of problem.h, and parses what comes out. */
#include "read/problem.h"
#include "read/report.h"
#include "syntax/parser.h"
#include "syntax/printer.h"

#include <stdlib.h>
#include <string.h>

void add_note(Problem *problem, Value note) {
    text_add(&problem->notes, problem->notes.bytes.count ? "\n" : "");
    write_value(&problem->notes, problem->reporter.locale, note);
}

bool has_fact(const Problem *problem, StatedFact fact) {
    return problem->facts >> fact & 1;
}

/* ---- Room for an answer ---- */

static bool has_code(Tokens tokens, uint32_t code) {
    for (int at = 0; at < tokens.count; at++)
        if (tokens.at[at].code == code)
            return true;
    return false;
}

/* "A + B = ?" asks, unless it stands alone or its mark is a blank of the other equations too. */
static void settle_bare_question(Problem *problem, ProblemPart *part) {
    int space = answer_space(part->tokens);
    bool has_other = false, is_shared = false;
    FOR_EACH_PART(other, problem, STATEMENTS) {
        has_other = true;
        is_shared |= !is_figure(other) && space + 1 < part->tokens.count &&
                     has_code(other->tokens, last_of(part->tokens)->code);
    }
    part->kind = has_other && !is_shared ? PART_QUESTION : PART_STATEMENT;
    if (part->kind == PART_STATEMENT)
        return;
    Tokens question = {0};
    push(&problem->context->arena, &question, as_implied(part->tokens.at, SIGN_FIND, 0));
    push_all(&problem->context->arena, &question, slice(part->tokens, 0, space));
    part->tokens = question;
    part->is_worded = true;
}

/* With nothing else to find, a last "=" leaves room for a number. In LaTeX so does any last sign.
 */
static void add_last_blank(Problem *problem, ProblemPart *part) {
    const Token *last = last_of(part->tokens);
    bool leaves_room = last->sign == SIGN_EQUALS || (last->kind == T_OPERATOR && last->is_math);
    if (!leaves_room || has_kind(part->tokens, CELLS & ~(T_DIGIT | T_DOT | T_EX)))
        return;
    Tokens longer = {0};
    push_all(&problem->context->arena, &longer, part->tokens);
    push(&problem->context->arena, &longer, retyped(last, '?'));
    part->tokens = longer;
}

/* ---- Notes on what a person has often meant another way ---- */

static void note_letters(Problem *problem, Tokens tokens) {
    Letters small = {0}, capital = {0};
    const Token *clash = NULL, *letter = token_at(tokens, find_kind(tokens, 0, LETTERS));
    for (int at = 0; at < tokens.count; at++) {
        const Token *token = &tokens.at[at];
        add_letters(token->is_small ? &small : &capital, slice(tokens, at, at + 1));
        clash =
            token->kind & LETTERS && has_letter(token->is_small ? &capital : &small, token->code)
                ? token
                : clash;
    }
    if (clash)
        add_note(problem, PHRASE(MSG_NOTE_CASE_IGNORED, as_text(utf8_encode(clash->code).text)));
    if (small.count + capital.count == 1 && count_kind(tokens, LETTERS) > 1 &&
        is_one_of(letter->code, U"X口ロ") && !has_kind(tokens, BLANKS) &&
        !problem->rules.class_count && !problem->rules.whole.is_on)
        add_note(problem,
                 PHRASE(MSG_NOTE_BLANK_AS_LETTER, as_text(utf8_encode(letter->typed).text)));
}

static void note_doubts(Problem *problem, Tokens first) {
    note_letters(problem, first);
    if (first.at->is_unsigned)
        add_note(problem, PHRASE(MSG_NOTE_UNSIGNED_ROWS_AS_SUM));
    for (int i = 0; i < problem->rules.class_count; i++) {
        Class class = problem->rules.classes[i];
        if (is_single(class.digits) && class.digits & ALL_DIGITS)
            add_note(problem,
                     PHRASE(MSG_NOTE_CLASS_OF_ONE_DIGIT, as_text(utf8_encode(class.code).text),
                            as_number(least_digit(class.digits))));
    }
}

/* ---- The canonical line ---- */

/* In the working of a product whose first number cannot be 0, a row of zeros is no row. */
static void drop_rows_of_zeros(Tokens *tokens) {
    Tokens top = next_number(*tokens, 0);
    if (sign_at(*tokens, top.count) != SIGN_TIMES ||
        (top.count == 1 && (is_zero(top.at) || top.at->kind != T_DIGIT)))
        return;
    for (int at = 0, depth = 0; at < tokens->count; at++) {
        depth += (tokens->at[at].sign == SIGN_OPEN_WORKING) -
                 (tokens->at[at].sign == SIGN_CLOSE_WORKING);
        int end = at + 1;
        while (depth > 0 && !(tokens->at[at].kind & CELLS) && is_zero(token_at(*tokens, end)))
            end++;
        if (end == at + 1 || kind_at(*tokens, end) & CELLS)
            continue;
        tokens->at[at + 1] = as_sign(&tokens->at[at + 1], SIGN_MINUS);
        while (--end > at + 1)
            tokens->at[end].kind = 0;
    }
    close_up(tokens);
}

/* Numbers in words are in base 10, and a condition's digits are in the puzzle's. */
static bool check_base_of_words(Problem *problem) {
    FOR_EACH_PART(part, problem, problem->rules.radix % 10 ? STATEMENTS | QUESTIONS : 0) {
        FOR_EACH_NUMBER(number, part->tokens) {
            if (part->is_worded && number.count > 1 && !has_kind(number, ~(Kinds)T_DIGIT))
                return fail_at(problem->context, number.at, MSG_ERROR_MIXED_BASES);
        }
    }
    return true;
}

static bool check_questions(Problem *problem) {
    const ProblemPart *asked = NULL;
    FOR_EACH_PART(part, problem, QUESTIONS) {
        if (asked)
            return fail_at(problem->context,
                           asked->tokens.at->origin.line ? part->tokens.at
                                                         : problem->parts.at->tokens.at,
                           MSG_ERROR_TWO_QUESTIONS);
        asked = part;
    }
    FOR_EACH_PART(part, problem, 1 << PART_EXPRESSION) {
        bool is_used = false;
        FOR_EACH_PART(other, problem, STATEMENTS | QUESTIONS) {
            for (int at = 0; at < other->tokens.count; at++)
                is_used |= other->tokens.at[at].source == last_of(part->tokens)->source;
        }
        if (!is_used)
            return fail_at(problem->context, part->tokens.at, MSG_ERROR_NOT_AN_EQUATION);
    }
    return true;
}

static Tokens combine_formulas(Problem *problem) {
    Tokens line = {0};
    for (ProblemPartKind kind = PART_STATEMENT; kind <= PART_QUESTION; kind += PART_QUESTION) {
        FOR_EACH_PART(part, problem, 1 << kind) {
            drop_implied_parentheses(&part->tokens);
            drop_rows_of_zeros(&part->tokens);
            if (line.count)
                push(&problem->context->arena, &line, as_sign(last_of(line), SIGN_SEMICOLON));
            push_all(&problem->context->arena, &line, part->tokens);
        }
    }
    return line;
}

/* Nothing suggests a whole number if the box is a whole side, or stands with other kinds of number.
 */
static bool suggests_any_number(const Puzzle *puzzle) {
    const Equation *equation = only_calculation(puzzle);
    bool suggests = puzzle->has_decimal_equation || puzzle->rules.fractions ||
                    equation_has(equation, SIGN_NEGATIVE);
    for (const Expr *side = equation->root->first; side; side = side->next)
        suggests |= side->kind == EXPR_NUMBER && is_box(puzzle, side->cells);
    return suggests && puzzle->equation_count == 1;
}

/* The parser knows best whether the rule `any-number` can apply. */
static dpz_status parse_boxes(const Problem *problem, const Lexeme *lexemes, int count,
                              Puzzle **puzzle) {
    Rules any = problem->rules, whole = problem->rules;
    any.whole.is_on = false;
    any.any_number = whole.lone_zero = true;
    dpz_status status =
        parse_puzzle(lexemes, count, &any, (Reporter){NULL, problem->reporter.locale}, puzzle);
    if (status == DPZ_NO_MEMORY ||
        (status == DPZ_OK && (problem->is_algebra || suggests_any_number(*puzzle))))
        return status;
    dpz_puzzle_free(*puzzle);
    *puzzle = NULL;
    if (problem->is_algebra)
        return refuse_in_text(lexemes->origin.line, lexemes->origin.column, problem->reporter,
                              PHRASE(MSG_ERROR_ALGEBRA));
    return parse_puzzle(lexemes, count, &whole, problem->reporter, puzzle);
}

static dpz_status parse_line(Problem *problem, Tokens line, Puzzle **puzzle) {
    Lexeme *lexemes = ARENA_ARRAY(&problem->context->arena, Lexeme, line.count);
    if (problem->context->arena.failed)
        return DPZ_NO_MEMORY;
    for (int at = 0; at < line.count; at++) {
        const Token *token = &line.at[at];
        if (!token->sign && !(token->kind & CELLS))
            return refuse_at(token, why_strange(token), problem->reporter);
        lexemes[at] =
            (Lexeme){token->sign, token->kind & BLANKS ? '*' : token->code, token->origin};
    }
    dpz_status status =
        problem->has_typed_boxes
            ? parse_boxes(problem, lexemes, line.count, puzzle)
            : parse_puzzle(lexemes, line.count, &problem->rules, problem->reporter, puzzle);
    if (*puzzle) {
        (*puzzle)->in_columns = token_at(line, 0)->in_columns;
        if (!(*puzzle)->board)
            note_doubts(problem, problem->parts.at->tokens);
    }
    return status;
}

static bool take_steps(Problem *problem, bool has_figure) {
    const Arena *arena = &problem->context->arena;
    FOR_EACH_PART(part, problem, has_figure ? 0 : FACTS) {
        if (part->fact == FACT_TILES || part->fact == FACT_TOTAL)
            return fail_at(problem->context,
                           part->tokens.count ? part->tokens.at : problem->parts.at->tokens.at,
                           MSG_ERROR_WORDS_NEED_FIGURE);
    }
    return !arena->failed && settle_operators(problem) && !arena->failed && settle_marks(problem) &&
           !arena->failed && (has_figure || settle_unknowns(problem)) && !arena->failed &&
           settle_names(problem) && !arena->failed && check_base_of_words(problem) &&
           check_questions(problem);
}

/* The marks of a figure are settled already, so the steps do not see it. */
static bool take_steps_round_figure(Problem *problem) {
    ProblemPart figure = *problem->parts.at;
    problem->parts.at->kind = PART_LABEL;
    bool is_read = settle_figure(problem, &figure) && take_steps(problem, true);
    *problem->parts.at = figure;
    return is_read;
}

static dpz_status assemble(Problem *problem, Puzzle **puzzle) {
    Context *context = problem->context;
    context->fault.kind = 0;
    FOR_EACH_PART(part, problem, ~0U) {
        Tokens inside = slice(part->tokens, part->kind == PART_RULES, part->tokens.count - 1);
        if (part->kind == PART_RULES &&
            read_rules(inside, &problem->rules, problem->reporter) != DPZ_OK)
            return DPZ_BAD_INPUT;
        if (part->is_bare)
            settle_bare_question(problem, part);
        if (part->kind == PART_STATEMENT)
            add_last_blank(problem, part);
        problem->facts |= part->kind == PART_FACT ? 1U << part->fact : 0;
    }
    bool is_read = is_figure(problem->parts.at) ? take_steps_round_figure(problem)
                                                : take_steps(problem, false);
    Tokens line = is_read ? combine_formulas(problem) : (Tokens){0};
    if (context->arena.failed)
        return DPZ_NO_MEMORY;
    if (is_read && !line.count)
        fail_at(context, problem->parts.at->tokens.at, MSG_ERROR_NO_PUZZLE);
    if (!line.count)
        return refuse_at(&context->fault, context->fault.code, problem->reporter);
    dpz_status status = parse_line(problem, line, puzzle);
    if (!*puzzle || !(*puzzle)->board || deal_tiles(problem, *puzzle))
        return status;
    dpz_puzzle_free(*puzzle);
    *puzzle = NULL;
    return refuse_at(line.at, MSG_ERROR_WORDS_NOT_FOR_FIGURE, problem->reporter);
}

/* ---- Faults ---- */

/* A clause is quoted, and so is the puzzle that is left without it, if that fits. */
static dpz_status refuse_fault(Problem *problem, const ProblemPart *fault, const Puzzle *rest) {
    const Token *place = &fault->tokens.at[fault->culprit];
    if (fault->why != MSG_ERROR_CLAUSE)
        return refuse_at(place, fault->why, problem->reporter);
    Quotation clause = quoted(fault->tokens);
    char room[sizeof(dpz_error){0}.message + 1], line[sizeof room];
    Text text = text_within(line, sizeof line), message = text_within(room, sizeof room);
    if (rest) {
        Printer printer = plain_printer(&(Filling){rest, NULL}, &text);
        printer.asks = true;
        print_equations(rest->equations, with_question(rest).equation_count, printer);
        print_rules(rest, NULL, " ", &text);
    }
    Value with_rest =
        PHRASE(MSG_ERROR_CLAUSE_AND_REST, as_text(clause.text), as_text(text_string(&text)));
    write_value(&message, problem->reporter.locale, with_rest);
    bool fits = rest && (size_t)message.bytes.count + 1 < sizeof room;
    return refuse_in_text(place->origin.line, place->origin.column, problem->reporter,
                          fits ? with_rest : PHRASE(MSG_ERROR_CLAUSE, as_text(clause.text)));
}

dpz_status read_problem(Problem *problem, bool skips_text, Puzzle **puzzle) {
    const ProblemPart *fault = NULL;
    bool has_formula = (FORMULAS >> problem->parts.at->kind & 1) != 0;
    FOR_EACH_PART(part, problem, 1 << PART_FAULT) {
        if (skips_text && part->is_clause && has_formula)
            add_note(problem, PHRASE(MSG_NOTE_SKIPPED, as_text(quoted(part->tokens).text)));
        else if (!fault)
            fault = part;
    }
    ProblemPart kept = fault ? *fault : (ProblemPart){0};
    dpz_status status = has_formula ? assemble(problem, puzzle) : DPZ_BAD_INPUT;
    if (fault && status != DPZ_NO_MEMORY) {
        status = refuse_fault(problem, &kept, *puzzle);
        dpz_puzzle_free(*puzzle);
        *puzzle = NULL;
    }
    return status;
}
