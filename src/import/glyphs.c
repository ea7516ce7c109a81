#include "import/glyphs.h"
#include "base/unicode.h"

#include <string.h>

enum { TAB_STOP = 8, FIRST_NON_ASCII = 0x80 };

#define SUPERSCRIPTS U"⁰¹²³⁴⁵⁶⁷⁸⁹"
#define SHAPES U"○◯〇●◎△▲▽▼☆★◇◆♡♥♤♠♧♣♢♦"

/* Besides the signs. Unicode's own normal forms will not do: they turn ① into 1, and leave × and □
 * alone. */
static const struct {
    Kinds kind;
    const uint32_t *glyphs;
} meanings[] = {
    {GLYPH_STAR, U"*∗✱⁎﹡"},
    {GLYPH_BLANK, U"?■▢▪▫◻◼◽◾⬛▯❓"},
    {GLYPH_UNDERSCORE, U"_"},
    {GLYPH_BOX, U"□☐⬜"},
    {GLYPH_DOT, U"."},
    {GLYPH_HASH, U"#"},
    {GLYPH_COLON, U":"},
    {GLYPH_OPEN_RULES, U"{"},
    {GLYPH_CLOSE_RULES, U"}"},
    {GLYPH_SPACE, U"\t\v\f\x1A\u00A0\u2007\u202F"},
    {GLYPH_SUPERSCRIPT, SUPERSCRIPTS},
    {GLYPH_VULGAR, U"½⅓⅔¼¾"},
    {GLYPH_LETTER, SHAPES},
    {GLYPH_EX, U"хХ"},
    {GLYPH_UNIT, U"$£€¥￥￡₹₩₽¢°"},
    {GLYPH_BAR, U"|│⟌丿厂"},
    {GLYPH_STROKE, U"─━═‾¯￣┌"},
    {GLYPH_BULLET, U"•◦①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽"},
    {GLYPH_ARROW, U"←→⇐⇒⟵⬅※"},
    {GLYPH_QUOTE, U"\"'`“”„‘’«»「」『』"},
    {GLYPH_FULL_STOP, U"!。"},
};

/* The index of the code, or else of the end. */
static int find_character(uint32_t code, const uint32_t *characters) {
    int at = 0;
    while (characters[at] && characters[at] != code)
        at++;
    return at;
}

bool is_one_of(uint32_t code, const uint32_t *characters) {
    return characters[find_character(code, characters)] != 0;
}

/* Full-width forms become ASCII, and so do the digits of other scripts. */
static uint32_t plain_form(uint32_t code) {
    static const uint32_t zeros[] = {0x660, 0x6F0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66,  0xBE6,
                                     0xC66, 0xCE6, 0xD66, 0xE50, 0xED0, 0xF20, 0x1040, 0x17E0};
    if (code >= U'！' && code <= U'～')
        return code - U'！' + '!';
    for (int i = 0; code >= zeros[0] && i < COUNT_OF(zeros); i++)
        if (code - zeros[i] < 10)
            return '0' + code - zeros[i];
    return code;
}

/* A layout tells these apart. */
static Kinds kind_of_sign(Sign sign) {
    static const Kinds own[SIGN_COUNT] = {[SIGN_PLUS] = GLYPH_PLUS,
                                          [SIGN_MINUS] = GLYPH_MINUS,
                                          [SIGN_TIMES] = GLYPH_TIMES,
                                          [SIGN_DIVIDE] = GLYPH_DIVIDE,
                                          [SIGN_EQUALS] = GLYPH_EQUALS,
                                          [SIGN_REMAINDER] = GLYPH_REMAINDER,
                                          [SIGN_OPEN] = GLYPH_OPEN,
                                          [SIGN_CLOSE] = GLYPH_CLOSE,
                                          [SIGN_OPEN_WORKING] = GLYPH_OPEN_WORKING,
                                          [SIGN_CLOSE_WORKING] = GLYPH_CLOSE_WORKING,
                                          [SIGN_COMMA] = GLYPH_COMMA,
                                          [SIGN_SEMICOLON] = GLYPH_SEMICOLON};
    static const Kinds by_fixity[] = {[INFIX] = GLYPH_INFIX,
                                      [PREFIX] = GLYPH_FUNCTION,
                                      [POSTFIX] = GLYPH_POSTFIX,
                                      [FUNCTION] = GLYPH_FUNCTION,
                                      [NAME] = GLYPH_NAME};
    return own[sign]                               ? own[sign]
           : signs[sign].precedence == BINDS_SIDES ? GLYPH_RELATION
                                                   : by_fixity[signs[sign].fixity];
}

static Kinds kind_of(uint32_t code, uint8_t *sign) {
    *sign = SIGN_NONE;
    if (code == ' ' || (code >= '0' && code <= '9'))
        return code == ' ' ? GLYPH_SPACE : GLYPH_DIGIT;
    if ((code | ' ') >= 'a' && (code | ' ') <= 'z')
        return (code | ' ') == 'x' ? GLYPH_EX : GLYPH_LETTER;
    /* ASCII stands first in each list. */
    for (int i = 0; i < SIGN_COUNT; i++) {
        const uint32_t *glyphs = signs[i].glyphs;
        if (glyphs && (code < FIRST_NON_ASCII ? *glyphs == code : is_one_of(code, glyphs)))
            return kind_of_sign(*sign = (uint8_t)i);
    }
    for (int i = 0; i < COUNT_OF(meanings); i++)
        if (is_one_of(code, meanings[i].glyphs))
            return meanings[i].kind;
    unsigned traits = code < NOT_UTF8 ? traits_of(code) : 0;
    if (traits & TRAIT_SPACE)
        return GLYPH_SPACE;
    return traits & TRAIT_LETTER && traits & TRAIT_WIDTH ? GLYPH_LETTER : GLYPH_FOREIGN;
}

/* Byte order marks, direction marks and emoji selectors. */
bool is_invisible(uint32_t code) {
    return code == 0xFEFF || code == 0x2060 || code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0xFE00 && code <= 0xFE0F);
}

static void advance(Glyph *glyph) {
    uint32_t code = glyph->typed;
    int width = width_of(code);
    bool ambiguous = width == 1 && glyph->kind != GLYPH_SPACE &&
                     (code >= 0x370 || (code > 0xA0 && !(traits_of(code) & TRAIT_LETTER)));
    for (int wide = 0; wide < 2; wide++)
        glyph->right[wide] +=
            code == '\t' ? TAB_STOP - glyph->right[wide] % TAB_STOP : width + (wide && ambiguous);
}

Glyph glyph_retyped(const Glyph *glyph, uint32_t typed) {
    Glyph retyped = *glyph;
    uint32_t plain = plain_form(typed);
    retyped.typed = typed;
    retyped.kind = kind_of(plain, &retyped.sign);
    retyped.code = retyped.kind & LETTERS ? upper_case_of(plain) : plain;
    retyped.lower_case = retyped.code != plain;
    if (retyped.kind == GLYPH_SUPERSCRIPT)
        retyped.code = '0' + (uint32_t)find_character(typed, SUPERSCRIPTS);
    retyped.named = false;
    retyped.full_width = width_of(typed) == 2;
    retyped.on_full_width_line |= retyped.full_width;
    return retyped;
}

Glyph glyph_as_sign(const Glyph *glyph, Sign sign) {
    Glyph result = *glyph;
    result.kind = kind_of_sign(sign);
    result.sign = (uint8_t)sign;
    return result;
}

Glyph glyph_implied(const Glyph *place, Sign sign, uint32_t code) {
    Glyph implied = glyph_as_sign(place, sign);
    implied.typed = (uint8_t)*signs[sign].plain;
    implied.code = code;
    implied.source = NULL;
    return implied;
}

static void apply_context(Glyph *glyph, const Glyph *previous, Glyphs named_blanks) {
    /* After kana, the long-vowel mark is part of a word and not a dash. */
    if (glyph->typed == U'ー' && previous && previous->code >= U'ぁ' && previous->code <= U'ヺ')
        glyph->kind = GLYPH_LETTER;
    for (int i = 0; i < named_blanks.count; i++)
        glyph->named |= named_blanks.at[i].code == glyph->code;
    if (glyph->named && !(glyph->kind & MAYBE_TIMES))
        glyph->kind = GLYPH_BLANK;
    if (may_be_cell(glyph))
        glyph->sign = SIGN_NONE;
}

/* An empty pair of brackets is a box. */
static bool closes_box(const Glyph *previous, const Glyph *glyph) {
    return previous &&
           ((previous->kind == GLYPH_OPEN && glyph->kind == GLYPH_CLOSE) ||
            (previous->kind == GLYPH_OPEN_WORKING && glyph->kind == GLYPH_CLOSE_WORKING));
}

/* Each glyph starts as a copy of the last, and so inherits its place and the space between. */
static void note_space(Glyph *glyph) {
    bool is_space = glyph->kind == GLYPH_SPACE, is_tab = glyph->typed == '\t';
    glyph->far_apart = is_space && (glyph->spaced || is_tab);
    glyph->tabs = is_space ? (uint8_t)smaller(glyph->tabs + is_tab, 2) : 0;
    glyph->spaced = is_space;
}

bool glyphs_decode(const char *text, size_t length, int line, Glyphs named_blanks,
                   GlyphList *list) {
    int first = list->count;
    Glyph glyph = {.line = line};
    for (size_t at = 0; at < length;) {
        uint32_t typed = 0;
        at += utf8_decode(text + at, length - at, &typed);
        glyph.column++;
        if (is_invisible(typed))
            continue;
        Glyph *previous = list->count > first ? &list->items[list->count - 1] : NULL;
        glyph = glyph_retyped(&glyph, typed);
        apply_context(&glyph, previous, named_blanks);
        advance(&glyph);
        if (closes_box(previous, &glyph)) {
            previous->kind = GLYPH_BLANK;
            previous->sign = SIGN_NONE;
            previous->typed = U'□';
            memcpy(previous->right, glyph.right, sizeof glyph.right);
        } else if (glyph.kind != GLYPH_SPACE && !LIST_PUSH(list, glyph)) {
            return false;
        }
        note_space(&glyph);
    }
    return true;
}

bool is_shape(const Glyph *glyph) {
    return glyph->kind == GLYPH_LETTER && glyph->code >= FIRST_NON_ASCII &&
           is_one_of(glyph->code, SHAPES);
}

int glyphs_find(Glyphs glyphs, Kinds kinds) {
    int i = 0;
    while (i < glyphs.count && !(glyphs.at[i].kind & kinds))
        i++;
    return i;
}

int glyphs_count(Glyphs glyphs, Kinds kinds) {
    int count = 0;
    for (int i = 0; i < glyphs.count; i++)
        count += (glyphs.at[i].kind & kinds) != 0;
    return count;
}

int glyphs_run(Glyphs glyphs, int from, Kinds kinds) {
    int to = from;
    while (kind_at(glyphs, to) & kinds && (to == from || !glyphs.at[to].spaced))
        to++;
    return to - from;
}

static bool is_latin(uint32_t code) {
    return code >= 'A' && code <= 'Z';
}

static uint32_t in_small(uint32_t code) {
    return is_latin(code) ? code | ' ' : code;
}

static bool continues_word(Glyphs glyphs, int at) {
    return touches_last(glyphs, at) && is_latin(glyphs.at[at].code) &&
           is_latin(glyphs.at[at - 1].code);
}

static int length_of_match(Glyphs glyphs, int from, const uint32_t *phrase) {
    int at = from;
    for (; *phrase && *phrase != '|'; phrase++, at++) {
        bool is_spaced = *phrase == ' ';
        if (is_spaced)
            phrase++;
        if (at == glyphs.count || (at > from && glyphs.at[at].spaced != is_spaced) ||
            in_small(glyphs.at[at].code) != *phrase)
            return 0;
    }
    return continues_word(glyphs, at) ? 0 : at - from;
}

int phrase_at(Glyphs glyphs, int at, const uint32_t *phrases) {
    if (!kind_at(glyphs, at) || continues_word(glyphs, at))
        return 0;
    for (uint32_t first = in_small(glyphs.at[at].code);; phrases++) {
        int length = *phrases == first ? length_of_match(glyphs, at, phrases) : 0;
        if (length || !*(phrases += find_character('|', phrases)))
            return length;
    }
}
