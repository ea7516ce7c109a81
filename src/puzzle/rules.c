#include "puzzle/rules.h"
#include "base/utf8.h"

#include <stdlib.h>
#include <string.h>

static dpz_status read_base(Rules *rules, const char *value, Reporter reporter) {
    char *end = NULL;
    long radix = strtol(value, &end, 10);
    if (*end || radix < 2 || radix > MOST_RADIX)
        return refuse(reporter, PHRASE(MSG_ERROR_BAD_BASE, as_number(MOST_RADIX)));
    if (rules->radix && rules->radix != radix)
        return refuse(reporter,
                      PHRASE(MSG_ERROR_TWO_BASES, as_number(rules->radix), as_number(radix)));
    rules->radix = (int)radix;
    return DPZ_OK;
}

static void write_base(const Rules *rules, Text *text) {
    if (rules->radix != 10)
        text_format(text, "%d", rules->radix);
}

/* Digits, which commas may part, and ranges such as 1-9. Returns how many, or 0 for a bad list. It
 * stops counting past MOST_CARDS. */
static int read_digit_list(const char *value, uint8_t copies[MOST_RADIX]) {
    int count = 0;
    for (int last = -1; *value && count <= MOST_CARDS; value++) {
        if (*value == ',')
            continue;
        bool is_range = *value == '-' && last >= 0;
        if (is_range)
            value++;
        int digit = digit_of_character((uint8_t)in_capitals(*value), MOST_RADIX);
        if (digit < 0 || (is_range && digit <= last))
            return 0;
        for (int each = is_range ? last + 1 : digit; each <= digit; each++, count++)
            copies[each]++;
        last = digit;
    }
    return count;
}

static dpz_status read_cards(Rules *rules, const char *value, Reporter reporter) {
    Cards cards = {0};
    int count = read_digit_list(value, cards.copies);
    if (!count || count > MOST_CARDS)
        return refuse(reporter, PHRASE(count ? MSG_ERROR_TOO_MANY_CARDS : MSG_ERROR_BAD_CARDS,
                                       as_number(MOST_CARDS)));
    cards.count = (uint8_t)count;
    if (rules->cards.count && memcmp(&rules->cards, &cards, sizeof cards) != 0)
        return refuse(reporter, PHRASE(MSG_ERROR_TWO_SETS_OF_CARDS));
    rules->cards = cards;
    return DPZ_OK;
}

static void write_cards(const Rules *rules, Text *text) {
    for (int digit = 0; digit < rules->radix; digit++)
        text_repeat(text, (char[]){digit_character(digit), 0}, rules->cards.copies[digit]);
}

static Digits digits_named(const char *value) {
    if (!strcmp(value, "odd") || !strcmp(value, "even"))
        return *value == 'o' ? ODD_DIGITS : EVEN_DIGITS;
    uint8_t copies[MOST_RADIX] = {0};
    Digits digits = 0;
    if (read_digit_list(value, copies))
        for (int digit = 0; digit < MOST_RADIX; digit++)
            digits |= copies[digit] ? only(digit) : 0;
    return digits;
}

static dpz_status read_from(Rules *rules, const char *value, Reporter reporter) {
    Digits digits = digits_named(value);
    if (!digits || (rules->from && rules->from != digits))
        return refuse(reporter, digits ? PHRASE(MSG_ERROR_RULE_TWICE, as_text("from"))
                                       : PHRASE(MSG_ERROR_BAD_FROM));
    rules->from = digits;
    return DPZ_OK;
}

static void write_from(const Rules *rules, Text *text) {
    write_digit_set(rules->from, text);
}

const Gap listed_gaps[GAP_JOIN] = {GAP_PLUS, GAP_MINUS, GAP_TIMES, GAP_DIVIDE};

static dpz_status read_signs(Rules *rules, const char *value, Reporter reporter) {
    Digits gaps = 0;
    bool is_valid = value[strspn(value, "+-x*/:,")] == 0;
    for (; *value; value++)
        for (int gap = 0; gap < GAP_JOIN; gap++)
            if (GAP_CHARACTERS[gap] == (*value == '*' ? 'x' : *value == ':' ? '/' : *value))
                gaps |= only(gap);
    if (!is_valid || !gaps)
        return refuse(reporter, PHRASE(MSG_ERROR_BAD_SIGNS));
    if (rules->signs && rules->signs != gaps)
        return refuse(reporter, PHRASE(MSG_ERROR_RULE_TWICE, as_text("signs")));
    rules->signs = gaps;
    return DPZ_OK;
}

static void write_signs(const Rules *rules, Text *text) {
    for (int i = 0; i < GAP_JOIN && rules->signs != FOUR_SIGNS; i++)
        if (has_digit(rules->signs, listed_gaps[i]))
            text_add_char(text, GAP_CHARACTERS[listed_gaps[i]]);
}

/* A range narrows the bare rule. */
static dpz_status read_whole(Rules *rules, const char *value, Reporter reporter) {
    char *end = NULL;
    long least = strtol(value, &end, 10),
         most = end > value && *end == '-' ? strtol(end + 1, &end, 10) : 0;
    Span range = {(int)least, (int)most}, earlier = rules->whole.range;
    if (*value && (*end || least < 0 || least > most || !most || most > MOST_WHOLE))
        return refuse(reporter, PHRASE(MSG_ERROR_BAD_WHOLE, as_number(MOST_WHOLE)));
    if (*value && earlier.most && (earlier.least != least || earlier.most != most))
        return refuse(reporter, PHRASE(MSG_ERROR_RULE_TWICE, as_text("whole")));
    rules->whole = (WholeRule){true, *value ? range : earlier};
    return DPZ_OK;
}

static void write_whole(const Rules *rules, Text *text) {
    if (rules->whole.range.most)
        text_format(text, "%d-%d", rules->whole.range.least, rules->whole.range.most);
}

Span range_of_boxes(const Rules *rules) {
    return rules->whole.range.most ? rules->whole.range : (Span){!rules->lone_zero, MOST_WHOLE};
}

static int rising(const void *left, const void *right) {
    return *(const int *)left - *(const int *)right;
}

bool make_tiles(int *numbers, int count, TileRule *tiles) {
    qsort(numbers, (size_t)count, sizeof *numbers, rising);
    *tiles = (TileRule){count, .is_range = count > 1};
    for (int i = 1; i < count; i++)
        tiles->is_range &= numbers[i] == numbers[i - 1] + 1;
    if (!tiles->is_range && count > MOST_LISTED_TILES)
        return false;
    memcpy(tiles->listed, numbers, sizeof *numbers * (size_t)(tiles->is_range ? 1 : count));
    return true;
}

/* Numbers and ranges, which spaces or commas part. */
static dpz_status read_tiles(Rules *rules, const char *value, Reporter reporter) {
    int numbers[MOST_TILES], count = 0;
    bool is_valid = strlen(value) + 1 < LONGEST_RULE;
    for (char *end = NULL; is_valid && *(value += strspn(value, ", ")); value = end) {
        long long least = strtoll(value, &end, 10),
                  most = end > value && *end == '-' ? strtoll(end + 1, &end, 10) : least;
        is_valid = end > value && end[-1] != '-' && least >= 0 && least <= most &&
                   most <= MOST_WHOLE && most - least < MOST_TILES - count;
        while (is_valid && least <= most)
            numbers[count++] = (int)least++;
    }
    TileRule tiles;
    if (!is_valid || !count || !make_tiles(numbers, count, &tiles))
        return refuse(reporter, PHRASE(MSG_ERROR_BAD_TILES, as_number(MOST_LISTED_TILES),
                                       as_number(MOST_TILES)));
    if (rules->tiles.count && memcmp(&rules->tiles, &tiles, sizeof tiles) != 0)
        return refuse(reporter, PHRASE(MSG_ERROR_RULE_TWICE, as_text("tiles")));
    rules->tiles = tiles;
    return DPZ_OK;
}

static void write_tiles(const Rules *rules, Text *text) {
    const TileRule *tiles = &rules->tiles;
    if (tiles->is_range)
        text_format(text, "%d-%d", tile_number(tiles, 0), tile_number(tiles, tiles->count - 1));
    for (int i = 0; i < tiles->count && !tiles->is_range; i++)
        text_format(text, i ? " %d" : "%d", tiles->listed[i]);
}

#define FIELD(name) .offset = offsetof(Rules, name), .size = sizeof((Rules *)0)->name
#define FIGURES_TOO .suits_figures = true

const RuleInfo rule_table[] = {
    {"any-number", NULL, MSG_HELP_ANY_NUMBER, FIELD(any_number)},
    {"any-order", NULL, MSG_HELP_ANY_ORDER, FIELD(any_order)},
    {"base", "B", MSG_HELP_BASE, FIELD(radix), read_base, write_base},
    {"brackets", NULL, MSG_HELP_BRACKETS, FIELD(brackets)},
    {"cards", "DIGITS", MSG_HELP_CARDS, FIELD(cards), read_cards, write_cards},
    {"distinct", NULL, MSG_HELP_DISTINCT, FIGURES_TOO, FIELD(distinct)},
    {"equal-letters", NULL, MSG_HELP_EQUAL_LETTERS, FIELD(equal_letters)},
    {"exclusive", NULL, MSG_HELP_EXCLUSIVE, FIELD(exclusive)},
    {"fractions", NULL, MSG_HELP_FRACTIONS, FIELD(fractions)},
    {"from", "DIGITS", MSG_HELP_FROM, FIELD(from), read_from, write_from},
    {"join", NULL, MSG_HELP_JOIN, FIELD(join)},
    {"leading-zeros", NULL, MSG_HELP_LEADING_ZEROS, FIELD(leading_zeros)},
    {"left-to-right", NULL, MSG_HELP_LEFT_TO_RIGHT, FIGURES_TOO, FIELD(left_to_right)},
    {"lone-zero", NULL, MSG_HELP_LONE_ZERO, FIGURES_TOO, FIELD(lone_zero)},
    {"products", NULL, MSG_HELP_PRODUCTS, FIGURES_TOO, FIELD(products)},
    {"signs", "SIGNS", MSG_HELP_SIGNS, FIGURES_TOO, FIELD(signs), read_signs, write_signs},
    {"tiles", "NUMBERS", MSG_HELP_TILES, FIGURES_TOO, FIELD(tiles), read_tiles, write_tiles},
    {"whole", "[RANGE]", MSG_HELP_WHOLE, FIGURES_TOO, FIELD(whole), read_whole, write_whole},
    {0},
};
const int rule_count = COUNT_OF(rule_table) - 1;

const RuleInfo *rule_named(const char *name) {
    for (const RuleInfo *rule = rule_table; rule->name; rule++)
        if (!strcmp(rule->name, name))
            return rule;
    return NULL;
}

bool rule_is_given(const RuleInfo *rule, const Rules *rules) {
    static const Rules none;
    return memcmp((const char *)rules + rule->offset, &none, rule->size) != 0;
}

dpz_status rule_give(const RuleInfo *rule, const char *value, Rules *rules, Reporter reporter) {
    if (rule->read)
        return rule->read(rules, value, reporter);
    *(bool *)((char *)rules + rule->offset) = true;
    return DPZ_OK;
}

void rule_clear(const RuleInfo *rule, Rules *rules) {
    memset((char *)rules + rule->offset, 0, rule->size);
}

/* NULL when there is no room for another. */
static Digits *class_of(Rules *rules, uint32_t code) {
    if (code == '*')
        return &rules->blank_digits;
    for (int i = 0; i < rules->class_count; i++)
        if (rules->classes[i].code == code)
            return &rules->classes[i].digits;
    if (rules->class_count == MOST_CLASSES)
        return NULL;
    rules->classes[rules->class_count] = (Class){code, 0};
    return &rules->classes[rules->class_count++].digits;
}

dpz_status rules_add_class(Rules *rules, uint32_t code, const char *value, Reporter reporter) {
    Digits added = digits_named(value), *digits = class_of(rules, code);
    if (!added)
        return refuse(reporter, PHRASE(MSG_ERROR_BAD_CLASS));
    if (!digits)
        return refuse(reporter, PHRASE(MSG_ERROR_TOO_MANY_CLASSES, as_number(MOST_CLASSES)));
    *digits = *digits ? *digits & added : added;
    return *digits ? DPZ_OK
                   : refuse(reporter,
                            PHRASE(MSG_ERROR_CLASSES_CONFLICT, as_text(utf8_encode(code).text)));
}

/* "odd" and "even" suit any base. Returns the digits that were named, and that the base lacks. */
static Digits fit_to_base(Digits *digits, int radix) {
    Digits lacking =
        *digits == ODD_DIGITS || *digits == EVEN_DIGITS ? 0 : *digits & ~digits_of_base(radix);
    *digits &= digits_of_base(radix);
    return lacking;
}

dpz_status rules_settle(Rules *rules, Reporter reporter) {
    rules->radix = rules->radix ? rules->radix : 10;
    Digits lacking =
        fit_to_base(&rules->blank_digits, rules->radix) | fit_to_base(&rules->from, rules->radix);
    for (int i = 0; i < rules->class_count; i++)
        lacking |= fit_to_base(&rules->classes[i].digits, rules->radix);
    for (int digit = rules->radix; digit < MOST_RADIX; digit++)
        lacking |= rules->cards.copies[digit] ? only(digit) : 0;
    if (!lacking)
        return DPZ_OK;
    char digit[] = {digit_character(least_digit(lacking)), 0};
    return refuse(reporter,
                  PHRASE(MSG_ERROR_RULE_DIGIT_PAST_BASE, as_text(digit), as_number(rules->radix)));
}

void write_digit_set(Digits digits, Text *text) {
    FOR_EACH_DIGIT(digit, digits) {
        text_add_char(text, digit_character(digit));
    }
}
