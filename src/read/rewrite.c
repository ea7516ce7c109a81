/* What a phrase means: the text after its arrow, with what it captured put in. */
#include "read/problem.h"

#include <assert.h>
#include <string.h>

/* A list has its items parted by bars. $0 stays a hole until "#about" says what it stands for. */
enum { HOLE = T_QUOTE };

typedef struct {
    Arena *arena;
    Tokens text;
    Parts pending;
} Rewriter;

static const char *const fact_names[FACT_COUNT] = {
    "digits",    "length",  "different", "all-different", "whole", "integers",
    "numbers",   "without", "same",      "signs",         "cards", "choose",
    "one-digit", "stated",  "tiles",     "total",         "target"};

static bool is_name(const char *text, size_t length, const char *name) {
    return strlen(name) == length && !memcmp(text, name, length);
}

ProblemPart part_of_tokens(Tokens tokens) {
    ProblemPart part = {PART_EXPRESSION, .tokens = tokens};
    int space = answer_space(tokens);
    Tokens asked = slice(tokens, 0, larger(space, 0));
    part.is_bare =
        has_kind(asked, SYMBOLS & ~T_EX) || (asked.count == 1 && asked.at->kind & (T_BLANK | T_EX));
    if (kind_at(tokens, 0) == T_BRACE)
        part.kind = PART_RULES;
    else if (starts_question(sign_at(tokens, 0)) || part.is_bare)
        part.kind = PART_QUESTION;
    else if (has_relation(tokens))
        part.kind = PART_STATEMENT;
    return part;
}

/* ---- Meanings ---- */

/* The longest sign whose canonical spelling starts the text. */
static Sign sign_starting(const char *text) {
    Sign longest = SIGN_NONE;
    for (Sign sign = SIGN_PLUS; sign <= SIGN_SEMICOLON; sign++) {
        size_t length = strlen(signs[sign].plain);
        if (length > strlen(signs[longest].plain) && !strncmp(text, signs[sign].plain, length))
            longest = sign;
    }
    return longest;
}

/* Returns the text after it. Parentheses are only implied, so those that nothing needs will go. */
static const char *add_own_token(Arena *arena, Tokens *tokens, const char *text, const Token *place,
                                 bool in_braces) {
    Token token = retyped(&(Token){place->source, .origin = place->origin}, (uint8_t)*text);
    Sign sign = in_braces ? SIGN_NONE : sign_starting(text);
    size_t length = larger(1, (int)strlen(signs[sign].plain));
    if (*text == '#') {
        length += strspn(text + 1, "abcdefghijklmnopqrstuvwxyz");
        token.kind = T_NAME;
        token.code = role_named(text + 1, length - 1);
    } else if (sign) {
        token =
            as_implied(&token, sign, sign == SIGN_OPEN || sign == SIGN_CLOSE ? IMPLIED_GROUP : 0);
    }
    token.kind = token.kind == T_STAR ? T_HIDDEN : token.kind;
    push(arena, tokens, token);
    return text + length;
}

static Tokens fill_in(Arena *arena, const char *text, const char *end, const Tokens *values,
                      const Token *place) {
    Tokens tokens = {0};
    for (bool in_braces = false; (text += strspn(text, " ")) < end;) {
        in_braces |= *text == '{';
        if (*text != '$') {
            text = add_own_token(arena, &tokens, text, place, in_braces);
            continue;
        }
        assert(text[1] >= '0' && text[1] <= '0' + MOST_CAPTURES);
        int first = tokens.count;
        push_all(arena, &tokens, values[text[1] - '0']);
        if (first < tokens.count)
            tokens.at[first].space = TOUCHING;
        text += 2;
    }
    return tokens;
}

/* ---- Parts ---- */

static Tokens with_part_replaced(Arena *arena, Tokens tokens, int from, int to, Tokens others) {
    Tokens result = {0};
    push_all(arena, &result, slice(tokens, 0, from));
    push_all(arena, &result, others);
    push_all(arena, &result, rest_of(tokens, to));
    return result;
}

static void bind_subject(Rewriter *rewriter, int first, Tokens subject) {
    for (int i = first; i < rewriter->pending.count; i++) {
        ProblemPart *part = &rewriter->pending.at[i];
        for (int at; (at = find_kind(part->tokens, 0, HOLE)) < part->tokens.count &&
                     !rewriter->arena->failed;)
            part->tokens = with_part_replaced(rewriter->arena, part->tokens, at, at + 1, subject);
    }
}

/* A statement with a list in it holds for each item. The list is all that its parentheses enclose.
 */
static void add_for_each(Arena *arena, Parts *parts, ProblemPart part) {
    Tokens tokens = part.tokens;
    int bar = find_kind(tokens, 0, T_BAR), from = bar, to = bar;
    if (bar == tokens.count || part.kind == PART_FACT) {
        add_part(arena, parts, part);
        return;
    }
    for (int depth = 0; from > 0 && (depth += (tokens.at[from - 1].kind == T_CLOSE) -
                                              (tokens.at[from - 1].kind == T_OPEN)) >= 0;)
        from--;
    for (int depth = 0; to < tokens.count && (depth += (tokens.at[to].kind == T_OPEN) -
                                                       (tokens.at[to].kind == T_CLOSE)) >= 0;)
        to++;
    for (int start = from, end = 0; start < to && !arena->failed; start = end + 1) {
        end = smaller(find_kind(tokens, start, T_BAR), to);
        part.tokens = with_part_replaced(arena, tokens, from, to, slice(tokens, start, end));
        add_for_each(arena, parts, part);
    }
}

/* One of the statements of a meaning, which semicolons part. */
static void add_statement(Rewriter *rewriter, const char *text, const char *end,
                          const Tokens *values, const Token *place, int first) {
    text += strspn(text, " ");
    size_t length = *text == '#' ? strcspn(text + 1, " ;") : 0;
    StatedFact fact = 0;
    while (fact < FACT_COUNT && !is_name(text + 1, length, fact_names[fact]))
        fact++;
    bool is_about = is_name(text + 1, length, "about"),
         continues = is_name(text + 1, length, "and"),
         is_of_each = is_name(text + 1, length, "each");
    text += fact < FACT_COUNT || is_about || continues || is_of_each ? 1 + length : 0;
    Tokens tokens = fill_in(rewriter->arena, text, end, values, place);
    ProblemPart part =
        fact < FACT_COUNT ? (ProblemPart){PART_FACT, tokens, .fact = fact} : part_of_tokens(tokens);
    part.is_worded = !tokens.count || tokens.at->span != tokens.count || !tokens.at->is_stated;
    part.continues = continues;
    part.leads_up = is_of_each;
    if (is_about)
        bind_subject(rewriter, first, tokens);
    else if (tokens.count || part.kind == PART_FACT)
        add_part(rewriter->arena, &rewriter->pending, part);
}

/* The first statement of a meaning is its value, unless it is a whole clause's. */
static Tokens expand(Rewriter *rewriter, const Match *match, bool is_clause) {
    if (!match->meaning)
        return slice(rewriter->text, match->from, match->to);
    const Token *place = token_at(rewriter->text, match->from);
    Token hole = {.kind = HOLE};
    Tokens values[MOST_CAPTURES + 1] = {{&hole, 1}}, value = {0};
    int first = rewriter->pending.count;
    for (int i = 1; i <= MOST_CAPTURES; i++)
        if (match->captures[i])
            values[i] = expand(rewriter, match->captures[i], false);
    for (const char *text = match->meaning, *end; *text; text = end + (*end != 0)) {
        end = text + strcspn(text, ";");
        if (text == match->meaning && !is_clause)
            value = fill_in(rewriter->arena, text, end, values, place);
        else
            add_statement(rewriter, text, end, values, place, first);
    }
    return value;
}

void rewrite(Context *context, Tokens text, const Match *phrase, Parts *parts) {
    Rewriter rewriter = {&context->arena, .text = text};
    expand(&rewriter, phrase, true);
    for (int i = 0; i < rewriter.pending.count && !context->arena.failed; i++)
        add_for_each(&context->arena, parts, rewriter.pending.at[i]);
}
