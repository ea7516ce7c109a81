#include "puzzle/signs.h"

#include <stddef.h>

#define WORD(fixity, precedence, name)                                                             \
    { fixity, precedence, name, name, "\\mbox{" name "}", NULL, true }
#define PROPERTY(name) WORD(FUNCTION, BINDS_SIDES, name)
#define MARK(plain, typeset, glyphs)                                                               \
    { PUNCTUATION, BINDS_TIGHTEST, plain, typeset, plain, glyphs, false }

const SignInfo signs[SIGN_COUNT] = {
    [SIGN_NONE] = MARK("", "", NULL),
    [SIGN_PLUS] = {INFIX, BINDS_TERMS, "+", "+", "+", U"+➕﹢", false},
    [SIGN_MINUS] = {INFIX, BINDS_TERMS, "-", "−", "-", U"-−–—―‐‑‒➖﹣ー", false},
    [SIGN_NEGATIVE] = {PREFIX, BINDS_FACTORS, "-", "−", "-", NULL, false},
    [SIGN_MISSING] = {INFIX, BINDS_TERMS, "@", "○", "\\bigcirc", NULL, false},
    [SIGN_TIMES] = {INFIX, BINDS_FACTORS, "x", "×", "\\times", U"×✕✖⨯·⋅∙・", false},
    [SIGN_DIVIDE] = {INFIX, BINDS_FACTORS, "/", "÷", "\\div", U"/÷∕⁄➗", false},
    [SIGN_MODULO] = {INFIX, BINDS_FACTORS, "%", "mod", "\\bmod", U"%", true},
    [SIGN_POWER] = {INFIX, BINDS_POWER, "^", "^", "\\wedge", U"^", false},
    [SIGN_ROOT] = {FUNCTION, BINDS_TIGHTEST, "sqrt", "√", "\\surd", U"√", false},
    [SIGN_DIGITS] = WORD(FUNCTION, BINDS_TIGHTEST, "digits"),
    [SIGN_FACTORIAL] = {POSTFIX, BINDS_TIGHTEST, "!", "!", "!", NULL, false},
    [SIGN_REMAINDER] = {INFIX, BINDS_REMAINDER, "r", "r", "\\mbox{r}", U"…⋯‥", false},
    [SIGN_EQUALS] = {INFIX, BINDS_SIDES, "=", "=", "=", U"=﹦", false},
    [SIGN_LESS] = {INFIX, BINDS_SIDES, "<", "<", "<", U"<", true},
    [SIGN_GREATER] = {INFIX, BINDS_SIDES, ">", ">", ">", U">", true},
    [SIGN_AT_MOST] = {INFIX, BINDS_SIDES, "<=", "≤", "\\le", U"≤≦⩽", true},
    [SIGN_AT_LEAST] = {INFIX, BINDS_SIDES, ">=", "≥", "\\ge", U"≥≧⩾", true},
    [SIGN_UNEQUAL] = {INFIX, BINDS_SIDES, "!=", "≠", "\\ne", U"≠", true},
    [SIGN_PRIME] = PROPERTY("prime"),
    [SIGN_SQUARE] = PROPERTY("square"),
    [SIGN_CUBE] = PROPERTY("cube"),
    [SIGN_ODD] = PROPERTY("odd"),
    [SIGN_EVEN] = PROPERTY("even"),
    [SIGN_FIND] = WORD(PREFIX, BINDS_SIDES, "find"),
    [SIGN_LARGEST] = WORD(PREFIX, BINDS_SIDES, "find largest"),
    [SIGN_SMALLEST] = WORD(PREFIX, BINDS_SIDES, "find smallest"),
    [SIGN_TOTAL] = WORD(PREFIX, BINDS_SIDES, "find total"),
    [SIGN_VALUES] = WORD(PREFIX, BINDS_SIDES, "find count"),
    [SIGN_SOLUTIONS] = WORD(PREFIX, BINDS_SIDES, "find count"),
    [SIGN_BLANKS] = WORD(NAME, BINDS_TIGHTEST, "blanks"),
    [SIGN_NUMBER] = WORD(NAME, BINDS_TIGHTEST, "number"),
    [SIGN_OPEN] = MARK("(", "(", U"(【"),
    [SIGN_CLOSE] = MARK(")", ")", U")】"),
    [SIGN_OPEN_WORKING] = MARK("[", "[", U"["),
    [SIGN_CLOSE_WORKING] = MARK("]", "]", U"]"),
    [SIGN_NO_ROW] = MARK("-", "−", NULL),
    [SIGN_COMMA] = MARK(",", ",", U",、"),
    [SIGN_SEMICOLON] = MARK(";", ";", U";"),
    [SIGN_BRACKET] = MARK(")", ")", NULL),
    [SIGN_ZERO] = MARK("0", "0", NULL),
    [SIGN_CROSSWORD] = MARK("crossword", "crossword", NULL),
    [SIGN_PYRAMID] = MARK("pyramid", "pyramid", NULL),
    [SIGN_ARITHMAGON] = MARK("arithmagon", "arithmagon", NULL),
    [SIGN_MAGIC] = MARK("magic", "magic", NULL),
    [SIGN_EMPTY] = MARK(".", "", NULL),
    [SIGN_NEXT_SQUARE] = MARK(" ", " ", NULL),
    [SIGN_NEXT_ROW] = MARK(" | ", " | ", NULL),
};
