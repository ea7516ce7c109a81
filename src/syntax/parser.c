/* Recursive descent, with a function for each rule of the grammar. */
#include "syntax/parser.h"

#include "puzzle/board.h"

#include <assert.h>

typedef struct {
    const Lexeme *next, *end;
    const Lexeme *start_of_sum;
    Builder builder;
    int depth; /* of parentheses and powers */
    bool left_to_right;
} Parser;

/* After a fault it is as if the line had ended. */
static bool has_more(const Parser *parser) {
    return parser->next < parser->end && parser->builder.status == DPZ_OK;
}

/* The next sign. It is SIGN_NONE before a number, and at the end. */
static Sign peek(const Parser *parser) {
    return has_more(parser) ? parser->next->sign : SIGN_NONE;
}

static bool sees_cell(const Parser *parser) {
    return has_more(parser) && !parser->next->sign;
}

static bool take(Parser *parser, Sign sign) {
    bool is_next = peek(parser) == sign;
    parser->next += is_next;
    return is_next;
}

/* Takes the next sign if it is such an operator. */
static Sign take_operator(Parser *parser, Fixity fixity, Precedence precedence) {
    const SignInfo *info = &signs[peek(parser)];
    return info->fixity == fixity && info->precedence == precedence ? parser->next++->sign
                                                                    : SIGN_NONE;
}

static void refuse_lexeme(Parser *parser, const Lexeme *lexeme, Message why) {
    Origin origin = (lexeme < parser->end ? lexeme : lexeme - 1)->origin;
    builder_refuse(&parser->builder, origin, PHRASE(why, as_number(MOST_NESTING)));
}

/* Refuses what follows an expression where something else should. */
static void refuse_next(Parser *parser, Message otherwise) {
    Sign sign = peek(parser);
    bool is_operand = sees_cell(parser) || sign == SIGN_OPEN || signs[sign].fixity == FUNCTION;
    refuse_lexeme(parser, parser->next,
                  is_operand                  ? MSG_ERROR_TIMES_MISSING
                  : sign == SIGN_CLOSE        ? MSG_ERROR_PARENTHESIS_NOT_OPENED
                  : sign == SIGN_COMMA        ? MSG_ERROR_MISPLACED_COMMA
                  : sign == SIGN_OPEN_WORKING ? MSG_ERROR_MISPLACED_WORKING
                                              : otherwise);
}

static void take_cells(Parser *parser) {
    for (; sees_cell(parser); parser->next++)
        build_cell(&parser->builder, parser->next->code, parser->next->origin);
}

/* number = cell+ ("." cell+)? */
static Expr *parse_number(Parser *parser) {
    if (!sees_cell(parser))
        refuse_lexeme(parser, parser->next,
                      peek(parser) == SIGN_MINUS ? MSG_ERROR_SIGNED_NUMBER
                                                 : MSG_ERROR_NUMBER_MISSING);
    take_cells(parser);
    return build_number(&parser->builder);
}

static Expr *parse_expression(Parser *parser, Precedence precedence);

/* The same, for what follows "(" or "^". The limit bounds the depth of every walk of the tree. */
static Expr *parse_nested(Parser *parser, Precedence precedence) {
    if (++parser->depth > MOST_NESTING)
        refuse_lexeme(parser, parser->next - 1, MSG_ERROR_NESTED_TOO_DEEPLY);
    Expr *node = parse_expression(parser, precedence);
    parser->depth--;
    return node;
}

/* group = "(" sum ")" */
static Expr *parse_group(Parser *parser, Sign function) {
    const Lexeme *open = parser->next;
    if (!take(parser, SIGN_OPEN))
        refuse_lexeme(parser, open, MSG_ERROR_BAD_ROOT);
    Expr *inside = parse_nested(parser, BINDS_TERMS);
    if (sees_cell(parser) || peek(parser) == SIGN_OPEN || peek(parser) == SIGN_COMMA)
        refuse_next(parser, MSG_NONE);
    if (!take(parser, SIGN_CLOSE))
        refuse_lexeme(parser, open, MSG_ERROR_PARENTHESIS_NOT_CLOSED);
    return build_unary(&parser->builder, function ? function : SIGN_OPEN, inside);
}

/* name = "blanks" | "number" "(" digit+ ")" */
static Expr *parse_name(Parser *parser) {
    const Lexeme *name = parser->next++;
    int ordinal = 0;
    if (name->sign == SIGN_NUMBER) {
        bool is_open = take(parser, SIGN_OPEN);
        for (; sees_cell(parser) && digit_of_character(parser->next->code, 10) >= 0 &&
               ordinal <= MOST_CELLS;
             parser->next++)
            ordinal = 10 * ordinal + digit_of_character(parser->next->code, 10);
        if (!is_open || !take(parser, SIGN_CLOSE))
            refuse_lexeme(parser, name, MSG_ERROR_BAD_ORDINAL);
    }
    return build_name(&parser->builder, name->sign, ordinal, name->origin);
}

/* operand = (number | name | function? group) postfix? */
static Expr *parse_operand(Parser *parser) {
    Sign function = take_operator(parser, FUNCTION, BINDS_TIGHTEST);
    Expr *operand = function || peek(parser) == SIGN_OPEN ? parse_group(parser, function)
                    : signs[peek(parser)].fixity == NAME  ? parse_name(parser)
                                                          : parse_number(parser);
    Sign postfix = take_operator(parser, POSTFIX, BINDS_TIGHTEST);
    return postfix ? build_unary(&parser->builder, postfix, operand) : operand;
}

static Expr *parse_signed_operand(Parser *parser) {
    bool is_negative = take(parser, SIGN_MINUS);
    Expr *operand = parse_operand(parser);
    return is_negative ? build_unary(&parser->builder, SIGN_NEGATIVE, operand) : operand;
}

/* Under the rule `left-to-right`: sum = "-"? operand (operator operand)*
 * Each change of precedence nests the tree one deeper. */
static Expr *parse_from_left(Parser *parser) {
    int depth = parser->depth;
    Expr *left = parse_signed_operand(parser);
    while (signs[peek(parser)].fixity == INFIX && signs[peek(parser)].precedence >= BINDS_TERMS) {
        Sign sign = parser->next++->sign;
        if (sign == SIGN_MISSING)
            build_gap(&parser->builder, parser->next[-1].origin);
        Expr *longer = build_infix(&parser->builder, left, sign, parse_operand(parser));
        if (longer != left && ++parser->depth > MOST_NESTING)
            refuse_lexeme(parser, parser->next - 1, MSG_ERROR_NESTED_TOO_DEEPLY);
        left = longer;
    }
    parser->depth = depth;
    return left;
}

/* sum = product (("+" | "-" | "@") product)*
 * product = power (("x" | "/" | "%") power)*, where "-" may come before the first of a sum
 * power = operand ("^" power)? */
static Expr *parse_expression(Parser *parser, Precedence precedence) {
    if (precedence == BINDS_TIGHTEST)
        return parse_operand(parser);
    if (parser->left_to_right)
        return parse_from_left(parser);
    if (precedence == BINDS_TERMS)
        parser->start_of_sum = parser->next;
    bool is_negative = precedence == BINDS_FACTORS && parser->next == parser->start_of_sum &&
                       take(parser, SIGN_MINUS);
    Expr *left = parse_expression(parser, precedence + 1);
    if (is_negative)
        left = build_unary(&parser->builder, SIGN_NEGATIVE, left);
    for (Sign sign; (sign = take_operator(parser, INFIX, precedence));) {
        if (sign == SIGN_MISSING)
            build_gap(&parser->builder, parser->next[-1].origin);
        Expr *right = precedence == BINDS_POWER ? parse_nested(parser, precedence)
                                                : parse_expression(parser, precedence + 1);
        left = build_infix(&parser->builder, left, sign, right);
    }
    return left;
}

/* working = "[" row ("," row)* "]"
 * row = number | "-" */
static Expr *parse_working(Parser *parser, Expr *operation) {
    Builder *builder = &parser->builder;
    do
        operation =
            build_row(builder, operation,
                      take(parser, SIGN_MINUS) ? build_number(builder) : parse_number(parser));
    while (take(parser, SIGN_COMMA));
    if (!take(parser, SIGN_CLOSE_WORKING))
        refuse_lexeme(parser, parser->next, MSG_ERROR_WORKING_NOT_CLOSED);
    return operation;
}

/* calculation = number ("x" | "/") number working? "=" number ("r" number)?
 * Without a working or a remainder it is the start of a chain like any other. */
static Expr *parse_calculation(Parser *parser, Expr *operation) {
    bool has_working = take(parser, SIGN_OPEN_WORKING);
    Expr *left = has_working ? parse_working(parser, operation) : operation;
    if (!take(parser, SIGN_EQUALS)) {
        if (has_working)
            refuse_lexeme(parser, parser->next, MSG_ERROR_EQUALS_MISSING);
        return left;
    }
    Expr *result = parse_expression(parser, BINDS_TERMS);
    if (has_working && result->kind != EXPR_NUMBER)
        refuse_lexeme(parser, parser->next, MSG_ERROR_RESULT_AFTER_WORKING);
    bool has_remainder = operation->sign == SIGN_DIVIDE && result->kind == EXPR_NUMBER &&
                         take(parser, SIGN_REMAINDER);
    if (has_remainder)
        result = build_infix(&parser->builder, result, SIGN_REMAINDER, parse_number(parser));
    if ((has_working || has_remainder) && take_operator(parser, INFIX, BINDS_SIDES))
        refuse_lexeme(parser, parser->next - 1, MSG_ERROR_CHAIN_AFTER_WORKING);
    return build_infix(&parser->builder, left, SIGN_EQUALS, result);
}

/* figure = kind (("|" | " ") (sign | "-"? number))+ "]" number? */
static Expr *parse_figure(Parser *parser) {
    if (parser->builder.puzzle->equation_count)
        refuse_lexeme(parser, parser->next, MSG_ERROR_UNKNOWN_AFTER_FIGURE);
    build_figure(&parser->builder, parser->next++->sign);
    while (peek(parser) == SIGN_NEXT_ROW || peek(parser) == SIGN_NEXT_SQUARE) {
        bool starts_row = parser->next++->sign == SIGN_NEXT_ROW;
        const Lexeme *first = parser->next;
        parser->next += first->sign != SIGN_NONE;
        take_cells(parser);
        build_square(&parser->builder, first->sign, starts_row, first->origin);
    }
    take(parser, SIGN_CLOSE_WORKING);
    take_cells(parser);
    return build_end_of_figure(&parser->builder);
}

/* equation = figure | property group | calculation | sum (relation sum)+ */
static Expr *parse_equation(Parser *parser) {
    if (is_figure_kind(peek(parser)))
        return parse_figure(parser);
    Sign property = take_operator(parser, FUNCTION, BINDS_SIDES);
    if (property)
        return parse_group(parser, property);
    Expr *first = parse_expression(parser, BINDS_TERMS);
    Expr *chain = is_plain_operation(first) ? parse_calculation(parser, first) : first;
    for (Sign relation; (relation = take_operator(parser, INFIX, BINDS_SIDES));)
        chain =
            build_infix(&parser->builder, chain, relation, parse_expression(parser, BINDS_TERMS));
    if (chain == first)
        refuse_next(parser, MSG_ERROR_EQUALS_MISSING);
    return chain;
}

/* question = ("find" | "find largest" | "find smallest" | "find total") sum | "find count" sum? */
static Expr *parse_question(Parser *parser, Sign sign) {
    if (sign == SIGN_VALUES || sign == SIGN_SOLUTIONS)
        sign = has_more(parser) ? SIGN_VALUES : SIGN_SOLUTIONS;
    Expr *asked = sign == SIGN_SOLUTIONS ? build_number(&parser->builder)
                                         : parse_expression(parser, BINDS_TERMS);
    if (has_more(parser))
        refuse_next(parser, MSG_ERROR_TEXT_AFTER_QUESTION);
    return build_unary(&parser->builder, sign, asked);
}

/* puzzle = (equation ";")* (equation | question) */
dpz_status parse_puzzle(const Lexeme *lexemes, int count, const Rules *rules, Reporter reporter,
                        Puzzle **puzzle) {
    assert(count > 0);
    Parser parser = {lexemes, lexemes + count, .builder = builder_start(rules, reporter),
                     .left_to_right = rules->left_to_right};
    do {
        Sign question = take_operator(&parser, PREFIX, BINDS_SIDES);
        build_equation(&parser.builder,
                       question ? parse_question(&parser, question) : parse_equation(&parser));
    } while (take(&parser, SIGN_SEMICOLON));
    if (has_more(&parser))
        refuse_next(&parser, peek(&parser) == SIGN_REMAINDER ? MSG_ERROR_REMAINDER_IN_FORMULA
                                                             : MSG_ERROR_TEXT_AFTER_EQUATION);
    return builder_finish(&parser.builder, puzzle);
}
