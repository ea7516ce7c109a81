/* Bytes to tokens, one for each character. No later file asks what a character is. */
#include "read/token.h"

enum { TAB_STOP = 8 };
enum { FIRST_CASELESS = 0x590 }; /* Hebrew, after the alphabets that have capitals */

#define SPACES U" \t\v\f\x1A\u00A0\u2007\u202F"
#define RAISED_DIGITS U"⁰¹²³⁴⁵⁶⁷⁸⁹"
#define LOWERED_DIGITS U"₀₁₂₃₄₅₆₇₈₉"
#define FRACTIONS U"½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
#define NUMERATORS "112131234151357"
#define DENOMINATORS "233445555668888"

/* Besides the signs, which puzzle/signs.c lists. */
static const struct {
    Kinds kind;
    const uint32_t *characters;
} classes[] = {
    {T_STAR, U"*∗✱⁎﹡"},
    {T_BLANK, U"?_□☐⬜■▢▪▫◻◼◽◾⬛▯❓"},
    {T_DOT, U"."},
    {T_HASH, U"#"},
    {T_COLON, U":∶"},
    {T_BRACE, U"{}"},
    {T_EX, U"хХ"},
    {T_CURRENCY, U"$£€¥￥￡₹₩₽¢°"},
    {T_BAR, U"|│⟌丿厂"},
    {T_STROKE, U"─━═‾¯￣┌"},
    {T_BULLET, U"•◦①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽"},
    {T_QUOTE, U"\"'`“”„‘’«»「」『』"},
    {T_STOP, U"。←→⇐⇒⟵⬅※"},
    {T_COMMA, U"﹐"},
};

static int index_in(uint32_t code, const uint32_t *characters) {
    int at = 0;
    while (characters[at] != code)
        at++;
    return at;
}

static Kinds kind_of_sign(Sign sign) {
    static const Kinds of_punctuation[SIGN_COUNT] = {
        [SIGN_OPEN] = T_OPEN,         [SIGN_CLOSE] = T_CLOSE,         [SIGN_COMMA] = T_COMMA,
        [SIGN_OPEN_WORKING] = T_OPEN, [SIGN_CLOSE_WORKING] = T_CLOSE, [SIGN_SEMICOLON] = T_STOP};
    static const Kinds by_fixity[] = {[INFIX] = T_OPERATOR,
                                      [PREFIX] = T_FUNCTION,
                                      [POSTFIX] = T_POSTFIX,
                                      [FUNCTION] = T_FUNCTION,
                                      [NAME] = T_NAME};
    if (signs[sign].fixity == INFIX && signs[sign].precedence == BINDS_SIDES)
        return T_RELATION;
    return of_punctuation[sign] | by_fixity[signs[sign].fixity];
}

/* In a sign's list of characters, ASCII stands first. */
static Sign sign_of(uint32_t code) {
    for (Sign sign = SIGN_PLUS; sign < SIGN_COUNT; sign++) {
        const uint32_t *glyphs = signs[sign].glyphs;
        if (glyphs && (code < 0x80 ? *glyphs == code : is_one_of(code, glyphs)))
            return sign;
    }
    return code == '!' ? SIGN_FACTORIAL : code == '@' ? SIGN_MISSING : SIGN_NONE;
}

static Kinds kind_of(uint32_t code, uint32_t before) {
    if (code >= '0' && code <= '9')
        return T_DIGIT;
    if ((code | ' ') >= 'a' && (code | ' ') <= 'z')
        return (code | ' ') == 'x' ? T_EX : T_LETTER;
    for (int i = 0; i < COUNT_OF(classes); i++)
        if (is_one_of(code, classes[i].characters))
            return classes[i].kind;
    if (is_shape(code))
        return T_SHAPE;
    if (code < 0x80 || !is_letter(code, before))
        return T_OTHER;
    bool has_case = code < FIRST_CASELESS || (code >= U'Ḁ' && code <= U'ῼ');
    return has_case ? T_LETTER : T_IDEOGRAPH;
}

static Token token_for(const Token *place, uint32_t typed, uint32_t before) {
    Token token = *place;
    uint32_t plain = plain_form(typed);
    token.typed = typed;
    token.kind = kind_of(plain, before);
    token.sign = token.kind == T_OTHER ? sign_of(plain) : SIGN_NONE;
    token.kind = token.sign ? kind_of_sign(token.sign) : token.kind;
    token.code = token.kind & LETTERS       ? upper_case_of(plain)
                 : token.kind == T_COMMA    ? ','
                 : token.sign == SIGN_MINUS ? '-'
                 : is_one_of(plain, U"☐⬜")  ? U'□'
                                            : plain;
    token.is_small = token.kind & LETTERS && token.code != plain;
    return token;
}

Token retyped(const Token *place, uint32_t typed) {
    return token_for(place, typed, 0);
}

Token as_sign(const Token *place, Sign sign) {
    Token token = *place;
    token.kind = kind_of_sign(sign);
    token.sign = (uint8_t)sign;
    token.is_small = false;
    return token;
}

Token as_implied(const Token *place, Sign sign, uint32_t code) {
    Token token = as_sign(place, sign);
    token.typed = (uint8_t)*signs[sign].plain;
    token.code = code;
    token.space = TOUCHING;
    return token;
}

Token as_fault(const Token *place, Message why) {
    return (Token){place->source, place->origin, T_FAULT, place->typed, why, .space = place->space};
}

Token as_refused(const Token *place, Message why) {
    Token token = *place;
    token.kind = T_OTHER;
    token.sign = SIGN_NONE;
    token.code = REFUSED + why;
    return token;
}

Message why_strange(const Token *token) {
    if (token->code >= REFUSED)
        return (Message)(token->code - REFUSED);
    if (token->code == NOT_UTF8)
        return MSG_ERROR_NOT_UTF8;
    return width_of(token->typed) ? MSG_ERROR_UNKNOWN_SYMBOL : MSG_ERROR_COMBINING_MARK;
}

/* Byte order marks, direction marks and emoji selectors. */
bool is_invisible(uint32_t code) {
    return code == 0xFEFF || code == 0x2060 || code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0xFE00 && code <= 0xFE0F);
}

static bool is_space(uint32_t code) {
    return is_one_of(code, SPACES) ||
           (code >= 0x80 && code < NOT_UTF8 && traits_of(code) & TRAIT_SPACE);
}

static void advance(Token *place, uint32_t code) {
    int width = width_of(code);
    bool is_ambiguous = code > 0xA0 && width == 1 && !is_space(code) &&
                        (code >= 0x370 || !(traits_of(code) & TRAIT_LETTER));
    for (int wide = 0; wide < 2; wide++)
        place->right[wide] += code == '\t' ? TAB_STOP - place->right[wide] % TAB_STOP
                                           : width + (wide && is_ambiguous);
    place->is_wide |= width == 2;
}

static Space widened(Space space, uint32_t code) {
    if (code == '\t')
        return space >= TABBED ? EMPTY_CELL : TABBED;
    return space >= WIDE ? space : space + 1;
}

static void add_exponent(Arena *arena, Tokens *tokens, const Token *place, uint32_t code) {
    if (last_of(*tokens)->code == IMPLIED_GROUP && place->space == TOUCHING) {
        tokens->count--;
    } else {
        push(arena, tokens, as_implied(place, SIGN_POWER, '^'));
        push(arena, tokens, as_implied(place, SIGN_OPEN, IMPLIED_GROUP));
    }
    push(arena, tokens, retyped(place, '0' + (uint32_t)index_in(code, RAISED_DIGITS)));
    push(arena, tokens, as_implied(place, SIGN_CLOSE, IMPLIED_GROUP));
}

static void add_subscript(Arena *arena, Tokens *tokens, const Token *place, uint32_t code) {
    Token base = retyped(place, code);
    base.kind = T_BASE;
    base.code = (uint32_t)index_in(code, LOWERED_DIGITS);
    if (last_of(*tokens)->kind == T_BASE && last_of(*tokens)->code <= MOST_RADIX)
        base.code += 10 * tokens->at[--tokens->count].code;
    push(arena, tokens, base);
}

static void add_fraction(Arena *arena, Tokens *tokens, const Token *place, uint32_t code) {
    int index = index_in(code, FRACTIONS);
    Token parts[] = {
        as_implied(place, SIGN_OPEN, IMPLIED_FRACTION), retyped(place, (uint8_t)NUMERATORS[index]),
        as_implied(place, SIGN_DIVIDE, FRACTION_BAR), retyped(place, (uint8_t)DENOMINATORS[index]),
        as_implied(place, SIGN_CLOSE, IMPLIED_FRACTION)};
    push_all(arena, tokens, (Tokens){parts, COUNT_OF(parts)});
}

static void add_character(Arena *arena, Tokens *tokens, const Token *place, uint32_t code,
                          Tokens named_blanks) {
    Token token = token_for(place, code, place->space ? 0 : last_of(*tokens)->code);
    for (int i = 0; i < named_blanks.count; i++)
        token.is_named |= named_blanks.at[i].code == token.code;
    if (token.is_named && !(token.kind & (T_EX | T_STAR))) {
        token.kind = T_BLANK;
        token.sign = SIGN_NONE;
    }
    if (token.kind == T_OTHER && is_one_of(code, RAISED_DIGITS))
        add_exponent(arena, tokens, place, code);
    else if (token.kind == T_OTHER && is_one_of(code, LOWERED_DIGITS))
        add_subscript(arena, tokens, place, code);
    else if (token.kind == T_OTHER && is_one_of(code, FRACTIONS))
        add_fraction(arena, tokens, place, code);
    else
        push(arena, tokens, token);
}

Tokens decode(Arena *arena, Stretch stretch, Tokens named_blanks) {
    Tokens tokens = {0};
    Token place = {.origin = stretch.origin};
    for (const char *next = stretch.text, *end = next + stretch.length; next < end;) {
        uint32_t code = 0;
        place.source = next;
        next += utf8_decode(next, (size_t)(end - next), &code);
        if (code == '\n' || code == '\r') {
            bool goes_on = code == '\r' && next < end && *next == '\n';
            place = (Token){.origin = {place.origin.line + !goes_on, 0}, .space = SPACED};
        } else if (is_space(code)) {
            advance(&place, code);
            place.space = (uint8_t)widened(place.space, code);
        } else if (!is_invisible(code)) {
            advance(&place, code);
            add_character(arena, &tokens, &place, code, named_blanks);
            place.space = TOUCHING;
        }
        place.origin.column++;
    }
    return tokens;
}
