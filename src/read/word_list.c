/* Cuts the text into entries, and reads each as a word and its value. Whatever is not taken is
 * named in the note, unless it is numbering, a bullet or a comment. */
#include "read/word_list.h"
#include "base/random.h"
#include "base/set.h"
#include "read/read.h"
#include "read/report.h"

#include <stdlib.h>

enum { MOST_NAMED = 8, MOST_VALUE_DIGITS = 15, MOST_LINE_BYTES = 1 << 22, MOST_COLUMNS = 16 };

/* Whatever may stand around a word or its value. */
#define AROUND                                                                                     \
    (T_BLANK | T_BULLET | T_STAR | T_QUOTE | T_OPEN | T_CLOSE | T_DOT | T_STOP | T_POSTFIX |       \
     T_COLON | SIGNS)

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
    Context context;
    bool is_survey; /* the first pass, which only counts */
    int entries, spaced_entries;
    bool has_commas, spaces_separate;
    int column_count, word_column, value_column; /* of a table with a header */
    HashSet seen;
    struct {
        Text names;
        int count;
    } left_out[REASON_COUNT];
} Scan;

static void leave_out(Scan *scan, Reason reason, const char *name) {
    int earlier = scan->is_survey ? MOST_NAMED : scan->left_out[reason].count++;
    if (earlier < MOST_NAMED)
        text_format(&scan->left_out[reason].names, "%s%s", earlier ? ", " : "", name);
}

static Tokens bare(Tokens tokens) {
    tokens = rest_of(tokens, find_kind(tokens, 0, ~(Kinds)AROUND));
    while (last_of(tokens)->kind & AROUND)
        tokens.count--;
    return tokens;
}

static int64_t value_of(Tokens tokens) {
    int64_t value = 0;
    int point = find_kind(tokens, 0, T_DOT); /* a spreadsheet may write 6 as 6.0 */
    while (tokens.count > point && (is_zero(last_of(tokens)) || tokens.count == point + 1))
        tokens.count--;
    if (!tokens.count || tokens.count > MOST_VALUE_DIGITS ||
        end_of_run(tokens, 0, T_DIGIT) < tokens.count)
        return NONE;
    for (int i = 0; i < tokens.count; i++)
        value = 10 * value + (tokens.at[i].code - '0');
    return value;
}

/* ---- Words ---- */

static void add_word(Scan *scan, Tokens tokens, int64_t value) {
    WordList *list = scan->list;
    uint32_t *letters = ARENA_ARRAY(list->arena, uint32_t, tokens.count);
    Text text = {0};
    for (int i = 0; letters && i < tokens.count; i++)
        text_add(&text, utf8_encode(letters[i] = tokens.at[i].code).text);
    Word word = {text_keep(&text, list->arena), letters, tokens.count, value};
    list->arena->failed = list->arena->failed || !LIST_PUSH(&list->words, word);
}

/* The name of a number may have spaces and hyphens, as in "twenty-one 21". */
static void take_word(Scan *scan, Tokens word, int64_t value) {
    bool is_one_run = end_of_run(word, 0, SYMBOLS) == word.count;
    scan->entries += word.count > 0;
    scan->spaced_entries += value == NONE && !is_one_run && !has_kind(word, ~(Kinds)SYMBOLS);
    if (scan->is_survey || !word.count)
        return;
    Quotation name = quoted(word);
    for (int i = 0; value != NONE && i < word.count; i++)
        word.at[i].kind = word.at[i].sign == SIGN_MINUS ? 0 : word.at[i].kind;
    close_up(&word);
    Letters letters = {0};
    add_letters(&letters, word);
    uint64_t hash = 0;
    for (int i = 0; i < word.count; i++)
        hash = hash_with(hash, word.at[i].code);
    Reason reason = (value == NONE && !is_one_run) || has_kind(word, ~(Kinds)SYMBOLS) ? NOT_LETTERS
                    : word.count > scan->list->longest                                ? TOO_LONG
                    : letters.count > scan->list->radix ? TOO_MANY_LETTERS
                    : set_has(&scan->seen, hash)        ? REPEATED
                                                        : REASON_COUNT;
    if (reason != REASON_COUNT)
        leave_out(scan, reason, name.text);
    else if (set_add(&scan->seen, hash))
        add_word(scan, word, value);
    else
        scan->list->arena->failed = true;
}

/* ---- Lines ---- */

static bool is_separator(const Token *token) {
    return token->kind & (T_COMMA | T_BAR) || token->sign == SIGN_SEMICOLON;
}

/* Returns how many fields the line has. It keeps the first few. */
static int split_fields(Tokens line, Tokens fields[MOST_COLUMNS]) {
    int count = 0;
    for (int from = kind_at(line, 0) == T_BAR, to = from; from < line.count; count++) {
        while (to < line.count && !is_separator(&line.at[to]) &&
               (to == from || line.at[to].space < TABBED))
            to++;
        if (count < MOST_COLUMNS)
            fields[count] = bare(slice(line, from, to));
        from = to += is_separator(token_at(line, to));
    }
    return count;
}

static bool is_named(Scan *scan, Words words, Tokens field) {
    return field.count && match_words(&scan->context.book, words, field, 0) == field.count;
}

/* A header names a column of words, or has a name above each number of the next row. */
static bool take_header(Scan *scan, Tokens line, Tokens next) {
    Tokens names[MOST_COLUMNS], fields[MOST_COLUMNS];
    int count = split_fields(line, names), word = NONE, value = NONE;
    if (count > MOST_COLUMNS || count != split_fields(next, fields) || has_kind(line, T_DIGIT))
        return false;
    bool is_table = false;
    for (int i = count - 1; i >= 0; i--) {
        bool is_number = value_of(fields[i]) != NONE;
        bool names_words = is_named(scan, WORDS_WORD_COLUMN, names[i]);
        is_table |= is_number || names_words;
        value = is_number && !is_named(scan, WORDS_NUMBERING_COLUMN, names[i]) ? i : value;
        word = names_words || (!is_number &&
                               (word == NONE || !is_named(scan, WORDS_WORD_COLUMN, names[word])))
                   ? i
                   : word;
    }
    if (!is_table || word == NONE)
        return false;
    for (int i = 0; i < count && value == NONE; i++) /* the first row may lack its value */
        value = i == word || is_named(scan, WORDS_NUMBERING_COLUMN, names[i]) ? NONE : i;
    scan->column_count = count;
    scan->word_column = word;
    scan->value_column = value;
    return true;
}

/* The length of the "and" that joins the last word to a list with commas, or 0. */
static int joint_at(Scan *scan, Tokens line, int at) {
    int length = scan->has_commas && line.at[at].space
                     ? match_words(&scan->context.book, WORDS_LAST_JOINT, line, at)
                     : 0;
    int end = end_of_run(line, at + length, SYMBOLS);
    return end > at + length && kind_at(line, end) != T_DIGIT ? length : 0;
}

/* A number after a comma or a tab is the value of the word before it. */
static int end_of_entry(Scan *scan, Tokens line) {
    int end = 1;
    for (; end < line.count && !joint_at(scan, line, end); end++) {
        const Token *token = &line.at[end];
        bool starts_next =
            token->space && token->kind & SYMBOLS && token[-1].kind & (CLUES | T_QUOTE);
        if (is_separator(token)
                ? kind_at(line, end + 1 + (kind_at(line, end + 1) == T_QUOTE)) != T_DIGIT
                : starts_next && (scan->spaces_separate || token->space >= TABBED ||
                                  token[-1].kind == T_DIGIT))
            break;
    }
    return end;
}

static void take_entry(Scan *scan, Tokens entry) {
    int open = kind_at(entry, 0) == T_OPEN,
        end = larger(end_of_run(entry, open, T_DIGIT), open + 1);
    bool is_numbered =
        end + 1 < entry.count && (entry.at[end].kind == T_CLOSE ||
                                  (entry.at[end].kind == T_DOT && entry.at[open].kind == T_DIGIT));
    Tokens word = entry = bare(rest_of(entry, is_numbered ? end + 1 : 0));
    while (last_of(word)->kind == T_DIGIT)
        word.count--;
    bool is_apart = word.count && (space_at(entry, word.count) || !(last_of(word)->kind & SYMBOLS));
    int64_t value = is_apart ? value_of(rest_of(entry, word.count)) : NONE;
    while (last_of(word)->kind & AROUND || is_separator(last_of(word)))
        word.count--;
    take_word(scan, value == NONE ? entry : word, value);
}

static void take_line(Scan *scan, Tokens line) {
    Tokens fields[MOST_COLUMNS];
    int count = split_fields(line, fields), colon = find_kind(line, 0, T_COLON | T_COMMA);
    if (count && count == scan->column_count) {
        take_word(scan, fields[scan->word_column],
                  scan->value_column == NONE ? NONE : value_of(fields[scan->value_column]));
        return;
    }
    if (count == 2 && value_of(fields[0]) != NONE) {
        take_word(scan, fields[1], value_of(fields[0]));
        return;
    }
    if (kind_at(line, colon) == T_COLON && kind_at(line, colon + 1) != T_DIGIT) {
        leave_out(scan, HEADING, quoted(slice(line, 0, colon)).text);
        line = rest_of(line, colon + 1);
    }
    scan->has_commas |= has_kind(line, T_COMMA | T_BAR) || count_sign(line, SIGN_SEMICOLON);
    while (line.count) {
        int skipped = is_separator(line.at) ? 1 : joint_at(scan, line, 0),
            end = skipped ? skipped : end_of_entry(scan, line);
        if (!skipped)
            take_entry(scan, slice(line, 0, end));
        line = rest_of(line, end);
    }
}

/* The next line that has anything but a comment. */
static Tokens next_line(Scan *scan, Stretch *text) {
    Tokens line = {0};
    while (text->length && !line.count) {
        Stretch bytes = take_up_to(text, 0);
        line = is_table_rule(bytes) ? line : decode(&scan->context.arena, bytes, (Tokens){0});
        if (!is_separator(token_at(line, 1)) && space_at(line, 1) != TABBED)
            line.count = find_kind(line, 0, T_HASH);
    }
    return line;
}

static void scan_text(Scan *scan, Stretch text) {
    scan->column_count = 0;
    for (int number = 0; text.length && !scan->context.arena.failed;
         number++, empty_arena(&scan->context)) {
        enum { LINES_OF_TITLES = 4 };
        Tokens line = next_line(scan, &text);
        bool may_be_header = !scan->column_count && number < LINES_OF_TITLES &&
                             (!number || split_fields(line, (Tokens[MOST_COLUMNS]){{0}}) > 1);
        Stretch below = text;
        if (may_be_header && take_header(scan, line, next_line(scan, &below)))
            leave_out(scan, HEADING, quoted(line).text);
        else
            take_line(scan, line);
    }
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
        if ((word.value != NONE) == has_values)
            list->words.items[kept++] = word;
        else
            leave_out(scan, has_values ? WITHOUT_VALUE : WITH_VALUE, word.text);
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
            write_value(note, scan->list->reporter.locale,
                        PHRASE(MSG_NOTE_LEFT_OUT, PHRASE(reasons[reason]),
                               count > MOST_NAMED ? more : named));
        note->failed |= names->failed;
        free(names->bytes.items);
    }
}

dpz_status read_words(const char *text, size_t length, WordList *list) {
    dpz_status status = refuse_other_encodings(text, length, list->reporter);
    Stretch whole = {text, .length = length};
    for (Stretch rest = whole; rest.length && status == DPZ_OK;)
        if (take_up_to(&rest, 0).length > MOST_LINE_BYTES)
            status = refuse(list->reporter,
                            PHRASE(MSG_ERROR_WORD_LINE_TOO_LONG, as_number(MOST_LINE_BYTES >> 20)));
    if (status != DPZ_OK)
        return status;
    Scan scan = {list, .is_survey = true};
    scan_text(&scan, whole);
    /* Among commas, or among lines of one word, a space is inside a name or a title. */
    scan.spaces_separate = !scan.has_commas && 2 * scan.spaced_entries >= scan.entries;
    scan.is_survey = false;
    scan_text(&scan, whole);
    drop_odd_ones_out(&scan);
    write_note(&scan);
    bool failed = list->arena->failed || list->note.failed || scan.context.arena.failed ||
                  scan.context.book.arena.failed;
    arena_free(&scan.context.book.arena);
    free(scan.seen.slots);
    return failed ? out_of_memory(list->reporter) : DPZ_OK;
}

void word_list_free(WordList *list) {
    free(list->words.items);
    free(list->note.bytes.items);
}
