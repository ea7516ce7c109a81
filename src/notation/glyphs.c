#include "notation/glyphs.h"
#include "notation/unicode.h"

#include <stdio.h>
#include <string.h>
#include <wchar.h>

enum { TAB_STOP = 8, FIRST_NON_ASCII = 0x80 };

#define SUPERSCRIPTS L"⁰¹²³⁴⁵⁶⁷⁸⁹"
#define SHAPES L"○◯〇●◎△▲▽▼☆★◇◆♡♥♤♠♧♣♢♦"

static const Kinds ascii_signs[FIRST_NON_ASCII] = {
    [' '] = GLYPH_SPACE,         ['\t'] = GLYPH_SPACE,     ['\v'] = GLYPH_SPACE,
    ['\f'] = GLYPH_SPACE,        ['\x1A'] = GLYPH_SPACE,   ['*'] = GLYPH_STAR,
    ['?'] = GLYPH_BLANK,         ['#'] = GLYPH_HASH,       ['.'] = GLYPH_DOT,
    ['_'] = GLYPH_UNDERSCORE,    [':'] = GLYPH_COLON,      ['+'] = GLYPH_PLUS,
    ['-'] = GLYPH_MINUS,         ['/'] = GLYPH_DIVIDE,     ['='] = GLYPH_EQUALS,
    ['('] = GLYPH_OPEN,          [')'] = GLYPH_CLOSE,      ['['] = GLYPH_OPEN_WORKING,
    [']'] = GLYPH_CLOSE_WORKING, ['{'] = GLYPH_OPEN_RULES, ['}'] = GLYPH_CLOSE_RULES,
    [','] = GLYPH_COMMA,         [';'] = GLYPH_SEMICOLON,  ['^'] = GLYPH_POWER,
    ['%'] = GLYPH_MODULO,        ['<'] = GLYPH_COMPARISON, ['>'] = GLYPH_COMPARISON,
    ['|'] = GLYPH_BAR,           ['"'] = GLYPH_QUOTE,      ['\''] = GLYPH_QUOTE,
    ['`'] = GLYPH_QUOTE,         ['!'] = GLYPH_FULL_STOP};

/* Unicode's own normal forms will not do: they turn ① into 1, and leave × and □ alone. */
static const struct {
    Kinds kind;
    const wchar_t *glyphs;
} meanings[] = {
    {GLYPH_SPACE, L"\u00A0\u2007\u202F"},
    {GLYPH_STAR, L"∗✱⁎﹡"},
    {GLYPH_BLANK, L"■▢▪▫◻◼◽◾⬛▯❓"},
    {GLYPH_BOX, L"□☐⬜"},
    {GLYPH_PLUS, L"➕﹢"},
    {GLYPH_MINUS, L"−–—―‐‑‒➖﹣ー"},
    {GLYPH_TIMES, L"×✕✖⨯·⋅∙・"},
    {GLYPH_DIVIDE, L"÷∕⁄➗"},
    {GLYPH_EQUALS, L"﹦"},
    {GLYPH_REMAINDER, L"…⋯‥"},
    {GLYPH_OPEN, L"【"},
    {GLYPH_CLOSE, L"】"},
    {GLYPH_COMMA, L"、"},
    {GLYPH_ROOT, L"√"},
    {GLYPH_COMPARISON, L"≤≥≠≦≧⩽⩾"},
    {GLYPH_SUPERSCRIPT, SUPERSCRIPTS},
    {GLYPH_VULGAR, L"½⅓⅔¼¾"},
    {GLYPH_LETTER, SHAPES},
    {GLYPH_EX, L"хХ"},
    {GLYPH_BAR, L"│⟌丿厂"},
    {GLYPH_STROKE, L"─━═‾¯￣┌"},
    {GLYPH_BULLET, L"•◦①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽"},
    {GLYPH_ARROW, L"←→⇐⇒⟵⬅※"},
    {GLYPH_QUOTE, L"“”„‘’«»「」『』"},
    {GLYPH_FULL_STOP, L"。"},
};

size_t decode_character(const char *text, size_t length, uint32_t *code) {
    wchar_t wide = (unsigned char)*text;
    size_t used = wide < FIRST_NON_ASCII ? 1 : mbrtowc(&wide, text, length, &(mbstate_t){0});
    *code = used > length || !wide || wide >= NOT_UTF8 ? NOT_UTF8 : (uint32_t)wide;
    return used > length ? 1 : used;
}

/* Full-width forms become ASCII, and so do the digits of other scripts. */
static uint32_t plain_form(uint32_t code) {
    static const uint32_t zeros[] = {0x660, 0x6F0, 0x966, 0x9E6, 0xA66, 0xAE6, 0xB66,  0xBE6,
                                     0xC66, 0xCE6, 0xD66, 0xE50, 0xED0, 0xF20, 0x1040, 0x17E0};
    if (code >= L'！' && code <= L'～')
        return code - L'！' + '!';
    for (int i = 0; code >= zeros[0] && i < COUNT_OF(zeros); i++)
        if (code - zeros[i] < 10)
            return '0' + code - zeros[i];
    return code;
}

static Kinds kind_of(uint32_t code) {
    if (code == NOT_UTF8)
        return GLYPH_FOREIGN;
    if (code >= '0' && code <= '9')
        return GLYPH_DIGIT;
    if ((code | ' ') >= 'a' && (code | ' ') <= 'z')
        return (code | ' ') == 'x' ? GLYPH_EX : GLYPH_LETTER;
    if (code < FIRST_NON_ASCII)
        return ascii_signs[code] ? ascii_signs[code] : GLYPH_FOREIGN;
    for (int i = 0; i < COUNT_OF(meanings); i++)
        if (wcschr(meanings[i].glyphs, (wchar_t)code))
            return meanings[i].kind;
    unsigned traits = traits_of(code);
    if (traits & TRAIT_SPACE)
        return GLYPH_SPACE;
    return traits & TRAIT_LETTER && traits & TRAIT_WIDTH ? GLYPH_LETTER : GLYPH_FOREIGN;
}

/* Byte order marks, direction marks and emoji selectors. */
bool is_invisible(uint32_t code) {
    return code == 0xFEFF || code == 0x2060 || code == 0xAD || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x202A && code <= 0x202E) || (code >= 0xFE00 && code <= 0xFE0F);
}

static int width_of(uint32_t code) {
    return code < FIRST_NON_ASCII ? 1 : (int)(traits_of(code) & TRAIT_WIDTH);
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
    retyped.kind = kind_of(plain);
    retyped.code = retyped.kind & LETTERS ? upper_case_of(plain) : plain;
    retyped.lower_case = retyped.code != plain;
    if (retyped.kind == GLYPH_SUPERSCRIPT)
        retyped.code = '0' + (uint32_t)wcscspn(SUPERSCRIPTS, (wchar_t[]){(wchar_t)typed, 0});
    retyped.named = false;
    retyped.full_width = width_of(typed) == 2;
    retyped.on_full_width_line |= retyped.full_width;
    return retyped;
}

static void apply_context(Glyph *glyph, const Glyph *previous, Glyphs named_blanks) {
    /* After kana, the long-vowel mark is part of a word and not a dash. */
    if (glyph->typed == L'ー' && previous && previous->code >= L'ぁ' && previous->code <= L'ヺ')
        glyph->kind = GLYPH_LETTER;
    for (int i = 0; i < named_blanks.count; i++)
        glyph->named |= named_blanks.at[i].code == glyph->code;
    if (glyph->named && !(glyph->kind & MAYBE_TIMES))
        glyph->kind = GLYPH_BLANK;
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
        at += decode_character(text + at, length - at, &typed);
        glyph.column++;
        if (is_invisible(typed))
            continue;
        Glyph *previous = list->count > first ? &list->items[list->count - 1] : NULL;
        glyph = glyph_retyped(&glyph, typed);
        apply_context(&glyph, previous, named_blanks);
        advance(&glyph);
        if (closes_box(previous, &glyph)) {
            previous->kind = GLYPH_BLANK;
            memcpy(previous->right, glyph.right, sizeof glyph.right);
        } else if (glyph.kind != GLYPH_SPACE && !LIST_PUSH(list, glyph)) {
            return false;
        }
        note_space(&glyph);
    }
    return true;
}

int glyph_text(uint32_t code, char text[8]) {
    char bytes[32];
    bool printable = code < NOT_UTF8 && traits_of(code) & TRAIT_PRINTABLE;
    size_t length = wcrtomb(bytes, printable ? (wchar_t)code : L'?', &(mbstate_t){0});
    snprintf(text, 8, "%.*s", length > 4 ? 0 : (int)length, bytes);
    return printable ? width_of(code) : 1;
}

bool is_shape(const Glyph *glyph) {
    return glyph->kind == GLYPH_LETTER && glyph->code >= FIRST_NON_ASCII &&
           wcschr(SHAPES, (wchar_t)glyph->code);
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

bool glyphs_spell(Glyphs glyphs, const char *word) {
    for (int i = 0; i < glyphs.count; i++, word++) {
        uint32_t code = glyphs.at[i].kind == GLYPH_MINUS ? '-' : glyphs.at[i].code;
        if (!*word || (uint32_t)*word != (code >= 'A' && code <= 'Z' ? code | ' ' : code))
            return false;
    }
    return !*word;
}
