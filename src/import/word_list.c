/* Cuts the text into entries, at commas and line ends, and then reads each as a word and its value.
 * Whatever is not taken is named in the note, unless it is numbering, a bullet or a comment. */
#include "import/word_list.h"
#include "base/random.h"
#include "base/set.h"
#include "import/report.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_NAMED = 8, MOST_VALUE_DIGITS = 15, MOST_LINE_BYTES = 1 << 22 };

#define SEPARATORS (GLYPH_COMMA | GLYPH_SEMICOLON | GLYPH_BAR)
#define BEFORE_WORD                                                                                \
    (GLYPH_UNDERSCORE | GLYPH_BULLET | GLYPH_MINUS | GLYPH_STAR | GLYPH_QUOTE |                    \
     GLYPH_OPEN_WORKING | GLYPH_TIMES)
#define AFTER_WORD                                                                                 \
    (GLYPH_STAR | GLYPH_UNDERSCORE | GLYPH_QUOTE | GLYPH_DOT | GLYPH_FULL_STOP |                   \
     GLYPH_CLOSE_WORKING | GLYPH_CLOSE)
#define BEFORE_VALUE (GLYPH_EQUALS | GLYPH_COLON | GLYPH_OPEN | GLYPH_QUOTE)

typedef enum {
    NOT_LETTERS,
    HEADING,
    REPEATED,
    TOO_LONG,
    TOO_MANY_LETTERS,
    WITHOUT_VALUE,
    WITH_VALUE,
    REASON_COUNT
} Reason;

typedef struct {
    WordList *list;
    GlyphList glyphs; /* of one line */
    bool spaces_separate;
    int entries, spaced_entries; /* without a value, in the first pass */
    bool has_commas;
    HashSet seen;
    struct {
        Text names;
        int count;
    } left_out[REASON_COUNT];
} Scan;

typedef void TakeEntry(Scan *scan, Glyphs word, int64_t value);

/* Where the next name goes, or NULL if enough have been named. */
static Text *leave_out(Scan *scan, Reason reason) {
    Text *names = &scan->left_out[reason].names;
    int earlier = scan->left_out[reason].count++;
    text_add(names, earlier && earlier < MOST_NAMED ? ", " : "");
    return earlier < MOST_NAMED ? names : NULL;
}

static void leave_out_glyphs(Scan *scan, Reason reason, Glyphs glyphs) {
    Text *names = leave_out(scan, reason);
    if (names)
        text_add(names, quoted(glyphs).text);
}

static Glyphs trimmed(Glyphs glyphs, Kinds before, Kinds after) {
    while (kind_at(glyphs, 0) & before)
        glyphs = glyphs_from(glyphs, 1);
    while (kind_at(glyphs, glyphs.count - 1) & after)
        glyphs.count--;
    return glyphs;
}

/* Takes a value off the end of an entry, if it has one that stands apart from the word. */
static int64_t take_value(Glyphs *entry) {
    Glyphs word = trimmed(*entry, 0, GLYPH_DIGIT);
    int digits = entry->count - word.count;
    if (!digits || digits > MOST_VALUE_DIGITS || !word.count ||
        !(entry->at[word.count].spaced || last_of(word)->kind & (BEFORE_VALUE | SEPARATORS)))
        return NONE;
    int64_t value = 0;
    for (int i = word.count; i < entry->count; i++)
        value = 10 * value + (entry->at[i].code - '0');
    *entry = trimmed(word, 0, BEFORE_VALUE | SEPARATORS);
    return value;
}

static bool is_number_at(Glyphs line, int at) {
    Glyphs rest = trimmed(glyphs_from(line, at), GLYPH_QUOTE, 0);
    rest = glyphs_slice(rest, 0, glyphs_find(rest, SEPARATORS | GLYPH_QUOTE));
    return rest.count && glyphs_are(rest, GLYPH_DIGIT);
}

/* The length of the "and" or "or" that joins the last word to a list with commas, or 0. */
static int joint_at(const Scan *scan, Glyphs line, int at) {
    Glyphs rest = glyphs_from(line, at);
    if (!scan->has_commas || !rest.at->spaced)
        return 0;
    Glyphs word = glyphs_slice(rest, 0, rest.at->code == '&' ? 1 : glyphs_run(rest, 0, LETTERS));
    bool is_joint = glyphs_spell(word, U"and|or|&");
    int end = word.count + glyphs_run(rest, word.count, LETTERS);
    return is_joint && end > word.count && kind_at(rest, end) != GLYPH_DIGIT ? word.count : 0;
}

/* A number after a comma or a tab is the value of the word before it, as in a table. */
static int entry_length(const Scan *scan, Glyphs line) {
    int end = 1;
    for (; end < line.count; end++) {
        const Glyph *glyph = &line.at[end];
        bool starts_word = glyph->spaced && glyph->kind & LETTERS &&
                           glyph[-1].kind & (LETTERS | GLYPH_DIGIT | GLYPH_QUOTE);
        if (glyph->kind & SEPARATORS ? !is_number_at(line, end + 1)
                                     : starts_word && (scan->spaces_separate || glyph->tabs ||
                                                       glyph[-1].kind == GLYPH_DIGIT))
            break;
        if (joint_at(scan, line, end))
            break;
    }
    return end;
}

static Glyphs without_numbering(Glyphs entry) {
    Glyphs rest = trimmed(entry, GLYPH_OPEN, 0);
    int digits = glyphs_run(rest, 0, GLYPH_DIGIT);
    if (digits ? kind_at(rest, digits) & (GLYPH_DOT | GLYPH_CLOSE)
               : rest.count > 2 && kind_at(rest, 1) == GLYPH_CLOSE)
        return glyphs_from(rest, larger(digits, 1) + 1);
    return entry;
}

/* Returns the length of a heading that ends in a colon, or 0. */
static int heading_length(Glyphs line) {
    int colon = glyphs_find(line, GLYPH_COLON | SEPARATORS);
    return kind_at(line, colon) == GLYPH_COLON && kind_at(line, colon + 1) != GLYPH_DIGIT
               ? colon + 1
               : 0;
}

static void take_word(Scan *scan, Glyphs word, int64_t value);

static void scan_line(Scan *scan, Glyphs line, TakeEntry *take) {
    line = glyphs_slice(line, 0, glyphs_find(line, GLYPH_HASH));
    if (take == take_word && heading_length(line))
        leave_out_glyphs(scan, HEADING, glyphs_slice(line, 0, heading_length(line) - 1));
    line = glyphs_from(line, heading_length(line));
    scan->has_commas |= glyphs_have(line, SEPARATORS);
    while ((line = trimmed(line, SEPARATORS, 0)).count) {
        line = glyphs_from(line, joint_at(scan, line, 0));
        int length = entry_length(scan, line);
        Glyphs entry =
            trimmed(without_numbering(glyphs_slice(line, 0, length)), BEFORE_WORD, AFTER_WORD);
        int64_t value = take_value(&entry);
        if (entry.count)
            take(scan, entry, value);
        line = glyphs_from(line, length);
    }
}

static dpz_status scan_text(Scan *scan, const char *text, size_t length, TakeEntry *take) {
    for (size_t at = 0, end = 0; at < length; at = ++end) {
        while (end < length && text[end] != '\n' && text[end] != '\r')
            end++;
        if (end - at > MOST_LINE_BYTES)
            return refuse(scan->list->reporter,
                          PHRASE(MSG_ERROR_WORD_LINE_TOO_LONG, as_number(MOST_LINE_BYTES >> 20)));
        scan->glyphs.count = 0;
        if (!glyphs_decode(text + at, end - at, 0, (Glyphs){0}, &scan->glyphs))
            return out_of_memory(scan->list->reporter);
        scan_line(scan, glyphs_of(&scan->glyphs), take);
    }
    return DPZ_OK;
}

static bool is_one_run(Glyphs word) {
    return glyphs_run(word, 0, LETTERS) == word.count;
}

static void survey_entry(Scan *scan, Glyphs word, int64_t value) {
    scan->entries++;
    scan->spaced_entries += value == NONE && glyphs_are(word, LETTERS) && !is_one_run(word);
}

/* The name of a number may have spaces and hyphens, as in "twenty-one 21". */
static Glyphs joined(Glyphs word) {
    int count = 0;
    for (int i = 0; i < word.count; i++)
        if (word.at[i].kind != GLYPH_MINUS)
            word.at[count++] = word.at[i];
    return glyphs_slice(word, 0, count);
}

static int count_different(Glyphs word) {
    int count = 0;
    for (int i = 0; i < word.count; i++) {
        int first = 0;
        while (word.at[first].code != word.at[i].code)
            first++;
        count += first == i;
    }
    return count;
}

static void add_word(Scan *scan, Glyphs glyphs, int64_t value) {
    enum { MOST_BYTES_A_LETTER = 4 };
    WordList *list = scan->list;
    int room = MOST_BYTES_A_LETTER * glyphs.count + 1;
    char *bytes = arena_take(list->arena, (size_t)room);
    uint32_t *letters = ARENA_ARRAY(list->arena, uint32_t, glyphs.count);
    if (!bytes || !letters)
        return;
    Text text = text_within(bytes, room);
    for (int i = 0; i < glyphs.count; i++)
        text_add(&text, utf8_encode(letters[i] = glyphs.at[i].code).text);
    list->arena->failed |= !LIST_PUSH(&list->words, ((Word){bytes, letters, glyphs.count, value}));
}

static void take_word(Scan *scan, Glyphs word, int64_t value) {
    if (value == NONE ? !is_one_run(word) : !glyphs_are(word, LETTERS | GLYPH_MINUS)) {
        leave_out_glyphs(scan, NOT_LETTERS, word);
        return;
    }
    word = joined(word);
    uint64_t hash = 0;
    for (int i = 0; i < word.count; i++)
        hash = hash_with(hash, word.at[i].code);
    Reason reason = word.count > scan->list->longest            ? TOO_LONG
                    : count_different(word) > scan->list->radix ? TOO_MANY_LETTERS
                    : set_has(&scan->seen, hash)                ? REPEATED
                                                                : REASON_COUNT;
    if (reason != REASON_COUNT)
        leave_out_glyphs(scan, reason, word);
    else if (set_add(&scan->seen, hash))
        add_word(scan, word, value);
    else
        scan->list->arena->failed = true;
}

/* Either all have values or none has. The odd ones out are more likely titles, such as "Week 3". */
static void drop_odd_ones_out(Scan *scan) {
    WordList *list = scan->list;
    int valued = 0, kept = 0;
    for (int i = 0; i < list->words.count; i++)
        valued += list->words.items[i].value != NONE;
    bool has_values = 2 * valued >= list->words.count && valued;
    for (int i = 0; i < list->words.count; i++) {
        Word word = list->words.items[i];
        bool is_odd = (word.value != NONE) != has_values;
        Text *names = is_odd ? leave_out(scan, has_values ? WITHOUT_VALUE : WITH_VALUE) : NULL;
        if (names)
            text_add(names, word.text);
        if (!is_odd)
            list->words.items[kept++] = word;
    }
    list->words.count = kept;
}

static void write_note(Scan *scan) {
    static const Message reasons[] = {[NOT_LETTERS] = MSG_NOTE_WORD_NOT_LETTERS,
                                      [HEADING] = MSG_NOTE_WORD_IS_HEADING,
                                      [REPEATED] = MSG_NOTE_WORD_REPEATED,
                                      [TOO_LONG] = MSG_NOTE_WORD_TOO_LONG,
                                      [TOO_MANY_LETTERS] = MSG_NOTE_WORD_TOO_MANY_LETTERS,
                                      [WITHOUT_VALUE] = MSG_NOTE_WORD_WITHOUT_VALUE,
                                      [WITH_VALUE] = MSG_NOTE_WORD_WITH_VALUE};
    Text *note = &scan->list->note;
    for (int reason = 0; reason < REASON_COUNT; reason++) {
        Text *names = &scan->left_out[reason].names;
        int count = scan->left_out[reason].count;
        Value named = as_text(text_string(names));
        Value more = PHRASE(MSG_NOTE_AND_MORE, named, as_number(count - MOST_NAMED));
        text_add(note, count && note->bytes.count ? "\n" : "");
        if (count)
            write_value(note, scan->list->reporter.voice,
                        PHRASE(MSG_NOTE_LEFT_OUT, PHRASE(reasons[reason]),
                               count > MOST_NAMED ? more : named));
        note->failed |= names->failed;
        free(names->bytes.items);
    }
}

dpz_status read_words(const char *text, size_t length, WordList *list) {
    dpz_status status = refuse_other_encodings(text, length, list->reporter);
    if (status != DPZ_OK)
        return status;
    Scan scan = {.list = list};
    status = scan_text(&scan, text, length, survey_entry);
    /* Among commas, or among lines of one word, a space is inside a name or a title. */
    scan.spaces_separate = !scan.has_commas && 2 * scan.spaced_entries >= scan.entries;
    if (status == DPZ_OK)
        status = scan_text(&scan, text, length, take_word);
    drop_odd_ones_out(&scan);
    write_note(&scan);
    free(scan.glyphs.items);
    free(scan.seen.slots);
    return list->arena->failed || list->note.failed ? out_of_memory(list->reporter) : status;
}

void word_list_free(WordList *list) {
    free(list->words.items);
    free(list->note.bytes.items);
}
