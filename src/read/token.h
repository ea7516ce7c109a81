/* Text as tokens: what each character may mean, and where it stands. */
#ifndef DPZ_TOKEN_H
#define DPZ_TOKEN_H

#include "puzzle/puzzle.h"

/* Each kind is a bit, so that a class of them is their union. */
typedef uint32_t Kinds;
enum {
    T_DIGIT = 1 << 0,
    T_LETTER = 1 << 1,
    T_IDEOGRAPH = 1 << 2, /* or any other letter of a script without capitals */
    T_SHAPE = 1 << 3,
    T_HIDDEN = 1 << 4, /* a blank that is one digit for sure */
    T_POINT = 1 << 5,
    /* What these mean depends on the rest of the puzzle: see marks.c. */
    T_BLANK = 1 << 6,
    T_EX = 1 << 7,
    T_STAR = 1 << 8,
    T_DOT = 1 << 9,
    T_HASH = 1 << 10,
    T_CURRENCY = 1 << 11,
    T_BASE = 1 << 12, /* a subscript; its code is its value */
    /* Tokens that have a sign. */
    T_OPERATOR = 1 << 13,
    T_RELATION = 1 << 14,
    T_POSTFIX = 1 << 15,
    T_FUNCTION = 1 << 16, /* a property too, and the words that start a question */
    T_NAME = 1 << 17,     /* without a sign, its code is a Role */
    T_OPEN = 1 << 18,
    T_CLOSE = 1 << 19,
    T_COMMA = 1 << 20,
    /* Tokens of sentences and layouts. */
    T_COLON = 1 << 21,
    T_STOP = 1 << 22, /* a semicolon and an arrow too */
    T_BRACE = 1 << 23,
    T_BAR = 1 << 24,
    T_STROKE = 1 << 25,
    T_BULLET = 1 << 26,
    T_QUOTE = 1 << 27,
    T_OTHER = 1 << 28,
    T_LABEL = 1 << 29, /* a puzzle's numbering; its code tells its style */
    T_FAULT = 1 << 30, /* stands for text that was refused; its code is the message */

    LETTERS = T_LETTER | T_IDEOGRAPH | T_EX,
    SYMBOLS = LETTERS | T_SHAPE,
    BLANKS = T_BLANK | T_HIDDEN,
    CLUES = T_DIGIT | SYMBOLS,
    CELLS = CLUES | BLANKS | T_POINT | T_STAR | T_DOT | T_HASH,
    IN_NUMBERS = CELLS | T_CURRENCY | T_BASE,
    SIGNS = T_OPERATOR | T_RELATION,
    STARTS_OPERAND = IN_NUMBERS | T_OPEN | T_FUNCTION | T_NAME,
    ENDS_OPERAND = IN_NUMBERS | T_CLOSE | T_POSTFIX | T_NAME,
};

/* What comes before a token. Two tabs leave a cell of a table empty. */
typedef enum { TOUCHING, SPACED, WIDE, TABBED, EMPTY_CELL, NEW_LINE } Space;

/* The codes of parentheses that are only implied, and of the sign in a typeset fraction. */
enum { IMPLIED_GROUP = NOT_UTF8 + 1, IMPLIED_FRACTION, FRACTION_BAR };
/* What == is taken to be typed as, and the code of a dash that only joins two words. */
enum { DOUBLE_EQUALS = U'⩵', HYPHEN = U'‧' };
/* A mark or a LaTeX command that cannot be read has this code, plus the message that says why. */
enum { REFUSED = 2 * NOT_UTF8 };

typedef struct {
    const char *source; /* its bytes, or those of the token that it stands in for */
    Origin origin;
    Kinds kind;
    uint32_t typed;
    uint32_t code; /* without its case and its full width */
    int right[2];  /* its right edge, when characters of ambiguous width are narrow and wide */
    int span;      /* the length of the formula that it starts, or 0 */
    uint8_t sign, space;
    bool is_small : 1;
    bool is_named : 1;     /* as a blank, by the user */
    bool is_wide : 1;      /* it, or something before it on its line, has full width */
    bool is_math : 1;      /* LaTeX calls it mathematics */
    bool is_overlined : 1; /* which makes letters the digits of a number */
    bool is_strict : 1;    /* of a canonical line */
    bool in_columns : 1;
    bool is_unsigned : 1; /* it starts a sum in columns that has no sign */
    bool is_prose : 1;    /* it is known to be in no formula */
    bool is_inside : 1;   /* a formula, past its first token */
    bool is_stated : 1;   /* its formula has a relation */
} Token;

typedef struct {
    Token *at;
    int count;
} Tokens;

/* Outside the run it is a token of no kind, which starts a line. */
static inline const Token *token_at(Tokens tokens, int at) {
    static const Token none = {.space = NEW_LINE};
    return at >= 0 && at < tokens.count ? &tokens.at[at] : &none;
}

static inline Kinds kind_at(Tokens tokens, int at) {
    return token_at(tokens, at)->kind;
}

static inline Sign sign_at(Tokens tokens, int at) {
    return token_at(tokens, at)->sign;
}

static inline uint32_t code_at(Tokens tokens, int at) {
    return token_at(tokens, at)->code;
}

static inline Space space_at(Tokens tokens, int at) {
    return token_at(tokens, at)->space;
}

/* Whether the token is of these kinds, with no space before it. */
static inline bool touches(Tokens tokens, int at, Kinds kinds) {
    return kind_at(tokens, at) & kinds && space_at(tokens, at) == TOUCHING;
}

static inline const Token *last_of(Tokens tokens) {
    return token_at(tokens, tokens.count - 1);
}

static inline Tokens slice(Tokens tokens, int from, int to) {
    return (Tokens){tokens.count ? tokens.at + from : tokens.at, larger(to - from, 0)};
}

static inline Tokens rest_of(Tokens tokens, int from) {
    return slice(tokens, from, tokens.count);
}

/* The index of the first token of these kinds from `from` on, or the count. */
static inline int find_kind(Tokens tokens, int from, Kinds kinds) {
    while (from < tokens.count && !(tokens.at[from].kind & kinds))
        from++;
    return from;
}

static inline bool has_kind(Tokens tokens, Kinds kinds) {
    return find_kind(tokens, 0, kinds) < tokens.count;
}

static inline int edge_of(const Token *token) {
    return token->right[token->is_wide];
}

static inline bool is_zero(const Token *token) {
    return token->kind == T_DIGIT && token->code == '0';
}

/* token.c */
void push(Arena *arena, Tokens *list, Token token);
void push_all(Arena *arena, Tokens *list, Tokens more);
/* Takes out the tokens whose kind was set to 0. The space before them stays. */
void close_up(Tokens *tokens);

int count_kind(Tokens tokens, Kinds kinds);
int count_sign(Tokens tokens, Sign sign);
/* The end of the run of these kinds that starts at `from` and has no space in it. */
int end_of_run(Tokens tokens, int from, Kinds kinds);
/* Likewise for letters of one script. */
int end_of_word(Tokens tokens, int from);
/* Whether two or more letters start here that look like a word: they are not all capitals. */
bool starts_word(Tokens tokens, int at);
/* As in "Easy". */
bool starts_capitalized(Tokens tokens, int at);
/* Whether it has a comparison, an equals sign or a property. */
bool has_relation(Tokens tokens);
/* The index of the last relation, or NONE. */
int last_relation(Tokens tokens);
/* The first number from `from` on. It is empty if there is none. */
Tokens next_number(Tokens tokens, int from);
bool are_spelt_alike(Tokens one, Tokens other);

#define FOR_EACH_NUMBER(number, tokens)                                                            \
    for (Tokens number = next_number(tokens, 0); (number).count;                                   \
         (number) = next_number(tokens, (int)((number).at - (tokens).at) + (number).count))

/* A set of letters and shapes. One that is full takes no more. */
typedef struct {
    int count;
    uint32_t codes[MOST_BOXES + 1];
} Letters;

bool has_letter(const Letters *letters, uint32_t code);
void add_letters(Letters *letters, Tokens tokens);
/* How many of the tokens are letters or shapes that the set has. */
int count_known(const Letters *letters, Tokens tokens);

static inline bool knows_all(const Letters *letters, Tokens tokens) {
    return count_known(letters, tokens) == count_kind(tokens, SYMBOLS);
}

/* chars.c */
/* Some bytes of a text, and the place of the first. */
typedef struct {
    const char *text;
    size_t length;
    Origin origin;
} Stretch;

/* Characters with the codes of `named_blanks` are blanks. */
Tokens decode(Arena *arena, Stretch stretch, Tokens named_blanks);
/* What a character or a sign would be, in the place of another token. */
Token retyped(const Token *place, uint32_t typed);
Token as_sign(const Token *place, Sign sign);
/* With one of the codes above. */
Token as_implied(const Token *place, Sign sign, uint32_t code);
Token as_fault(const Token *place, Message why);
/* Unlike a fault it stays in its clause, which is then not understood. */
Token as_refused(const Token *place, Message why);
/* Why a token that can mean nothing is refused. */
Message why_strange(const Token *token);
bool is_invisible(uint32_t code);

#endif
