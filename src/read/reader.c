#include "read/reader.h"
#include "base/set.h"
#include "read/paragraphs.h"
#include "read/problem.h"
#include "read/report.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_HEADING = 400 }; /* in bytes */

struct dpz_reader {
    Context context;
    Stretch text, unseen; /* the second is yet to be searched for comments */
    int curriculum;
    Locale locale;
    Arena arena; /* for what the options give */
    Rules rules;
    Parts given;
    uint64_t rules_hash, question_hash;
    bool skips_text, has_named_language;
    Paragraphs paragraphs;
    Scope scope; /* of the paragraph in hand; its parts are NULL if there is none */
    int next;    /* of those parts, the first that may start a puzzle still to come */
};

/* ---- Options ---- */

static Stretch stretch_of(const char *text, Arena *arena) {
    Text copy = {0};
    text_add(&copy, text);
    const char *kept = text_keep(&copy, arena);
    return (Stretch){kept, .length = kept ? strlen(kept) : 0};
}

static dpz_status read_blanks(dpz_reader *reader, const char *blanks, Reporter reporter) {
    Tokens named = decode(&reader->arena, stretch_of(blanks, &reader->arena), (Tokens){0});
    bool is_bad =
        has_kind(named, T_DIGIT) || count_sign(named, SIGN_EQUALS) || named.count > MOST_DIGITS;
    for (int i = 0; i < named.count; i++)
        is_bad |= named.at[i].code >= NOT_UTF8;
    reader->context.named_blanks = named;
    return is_bad ? refuse(reporter, PHRASE(MSG_ERROR_BAD_BLANK)) : DPZ_OK;
}

/* The question is read as a line of text, in which a small word may be the puzzle's letters. */
static dpz_status read_question(dpz_reader *reader, const char *asked, Reporter reporter) {
    Context *context = &reader->context;
    Text text = {0};
    text_format(&text, "%s %s", signs[SIGN_FIND].plain, asked);
    Source source = {.rest = stretch_of(text_string(&text), &reader->arena)};
    reader->arena.failed |= text.failed;
    free(text.bytes.items);
    Stretch whole = source.rest;
    Letters known = {0};
    for (bool knows_any = false;; knows_any = true) {
        source.rest = whole;
        Parts parts =
            read_lines(context, read_passage(context, &source).lines, &known, &(Paragraph){0});
        bool is_clear =
            parts.count && parts.at[parts.count - 1].kind == PART_QUESTION && !source.rest.length;
        for (int i = 0; i < parts.count; i++)
            is_clear &= parts.at[i].kind != PART_FAULT;
        for (int i = 0; is_clear && i < parts.count; i++)
            copy_part(&reader->arena, &reader->given, parts.at[i]);
        if (is_clear || context->arena.failed)
            return DPZ_OK;
        Tokens typed = decode(&context->arena, whole, (Tokens){0});
        if (knows_any)
            return refuse(reporter,
                          PHRASE(MSG_ERROR_UNCLEAR_QUESTION, as_text(quoted(typed).text)));
        for (int at = 0, end = 0; at < typed.count; at = larger(end, at + 1))
            if ((end = end_of_word(typed, at)) == typed.count ||
                (kind_at(typed, end) | kind_at(typed, at - 1)) & T_OPERATOR)
                add_letters(&known, slice(typed, at, end));
    }
}

static dpz_status read_options(dpz_reader *reader, ReadingOptions options, Reporter reporter) {
    Context *context = &reader->context;
    reader->rules = *options.rules;
    reader->skips_text = options.skips_text;
    reader->rules_hash = options.rules_hash;
    reader->question_hash = hash_text(0, options.question);
    dpz_status status = *options.blanks ? read_blanks(reader, options.blanks, reporter) : DPZ_OK;
    Stretch classes = {options.classes, .length = strlen(options.classes)};
    if (status == DPZ_OK)
        status = read_rules(decode(&context->arena, classes, context->named_blanks), &reader->rules,
                            reporter);
    if (status == DPZ_OK && *options.question)
        status = read_question(reader, options.question, reporter);
    if (options.keeps_digits)
        add_part(&reader->arena, &reader->given, (ProblemPart){PART_FACT, .fact = FACT_ONE_DIGIT});
    bool failed = reader->arena.failed || context->arena.failed || context->book.arena.failed;
    return failed ? out_of_memory(reporter) : status;
}

dpz_status reader_new(const char *text, size_t length, ReadingOptions options, dpz_reader **made,
                      Reporter reporter) {
    dpz_reader *reader = *made = calloc(1, sizeof *reader);
    if (!reader)
        return out_of_memory(reporter);
    reader->context.budget = budget_of(UINT64_MAX, NULL, NULL);
    reader->locale = reporter.locale;
    reader->paragraphs.context = &reader->context;
    reader->paragraphs.source.rest = reader->unseen = reader->text =
        (Stretch){text, length, {1, 1}};
    dpz_status status = refuse_other_encodings(text, length, reporter);
    if (status == DPZ_OK)
        status = read_options(reader, options, reporter);
    if (status != DPZ_OK) {
        dpz_reader_free(reader);
        *made = NULL;
    }
    return status;
}

void dpz_reader_free(dpz_reader *reader) {
    if (!reader)
        return;
    paragraphs_free(&reader->paragraphs);
    arena_free(&reader->context.arena);
    arena_free(&reader->context.book.arena);
    arena_free(&reader->arena);
    free(reader);
}

void dpz_reader_on_progress(dpz_reader *reader, dpz_progress *progress, void *context) {
    reader->context.budget.progress = progress;
    reader->context.budget.context = context;
}

/* ---- One puzzle ---- */

/* Words that name letters govern only a puzzle that has some of them, or for a condition, all. */
static void add_if_it_governs(Problem *problem, const Letters *letters, ProblemPart part) {
    bool names_letters = (part.kind == PART_STATEMENT || part.kind == PART_FACT) &&
                         has_kind(part.tokens, SYMBOLS & ~T_EX);
    int known = names_letters ? count_known(letters, part.tokens) : 0;
    if (!names_letters ||
        known >= (part.kind == PART_FACT ? 1 : count_kind(part.tokens, SYMBOLS & ~T_EX)))
        copy_part(&problem->context->arena, &problem->parts, part);
}

/* The order of a problem's parts: its typed equations, its other formulas, and then the rest. */
static int rank_of(const Scope *scope, int at) {
    const ProblemPart *part = &scope->parts.at[at], *owner = &scope->parts.at[scope->owners[at]];
    if (part->kind == PART_STATEMENT && part->is_worded)
        return part == owner || is_puzzle_by_itself(part) ? 1 : 2;
    if (part->kind == PART_STATEMENT || part->kind == PART_EXPRESSION)
        return part->group >= owner->group || is_puzzle_by_itself(part) ? 0 : 2;
    return part->kind == PART_QUESTION && (owner->kind != PART_FAULT) ? 3 : 4;
}

static void gather_parts(const dpz_reader *reader, int first, Problem *problem) {
    const Scope *scope = &reader->scope;
    Letters letters = {0};
    for (int rank = 0; rank <= 4; rank++)
        for (int at = first; at != NONE; at = scope->next[at])
            if (rank_of(scope, at) == rank)
                copy_part(&problem->context->arena, &problem->parts, scope->parts.at[at]);
    FOR_EACH_PART(part, problem, FORMULAS) {
        add_letters(&letters, part->tokens);
    }
    int count = 0, owner = scope->owners[first];
    while (count < reader->paragraphs.standing.count)
        add_if_it_governs(problem, &letters, reader->paragraphs.standing.at[count++]);
    for (const int *at = scope->ranged; at < scope->ranged + scope->ranged_count; at++)
        if (owner >= scope->ranges[*at].least && owner < scope->ranges[*at].most &&
            count++ < MOST_GOVERNING)
            add_if_it_governs(problem, &letters, scope->parts.at[*at]);
    if (count > MOST_GOVERNING)
        add_part(&problem->context->arena, &problem->parts,
                 (ProblemPart){PART_FAULT, scope->parts.at[owner].tokens,
                               .why = MSG_ERROR_TOO_MANY_CLAUSES});
    for (int i = 0; i < reader->given.count; i++)
        copy_part(&problem->context->arena, &problem->parts, reader->given.at[i]);
}

static void add_printable(Text *text, Stretch words, int most_bytes) {
    for (size_t at = 0; at < words.length && text->bytes.count < most_bytes;) {
        uint32_t code = 0;
        at += utf8_decode(words.text + at, words.length - at, &code);
        text_add(text, utf8_encode(is_xml_character(code) ? code : '?').text);
    }
}

static void give_heading(dpz_reader *reader, Puzzle *puzzle) {
    Stretch heading = reader->paragraphs.heading;
    reader->paragraphs.heading = (Stretch){0};
    if (heading.length < 3 || memcmp(heading.text, "## ", 3) != 0)
        return;
    heading = trimmed((Stretch){heading.text + 3, .length = heading.length - 3});
    Text text = {0};
    add_printable(&text, heading, LONGEST_HEADING);
    puzzle->heading = text_keep(&text, &puzzle->arena);
}

/* As in "# sheet 2 of 5". A remark of the user's own may start alike. */
static bool is_sheet_comment(Stretch line) {
    char start[sizeof SHEET_COMMENT "1000 of 1000 "] = "";
    int end = 0;
    memcpy(start, line.text, line.length < sizeof start ? line.length : 0);
    return sscanf(start, SHEET_COMMENT "%*[0-9] of %*[0-9]%n", &end) == 0 && end && !start[end];
}

static int curriculum_in(const char *request) {
    static const char *const names[] = {CURRICULUM_NAMES};
    static const char option[] = " --curriculum ";
    const char *name = strstr(request, option);
    for (int i = 0; name && i < COUNT_OF(names); i++)
        if (!strncmp(name + strlen(option), names[i], strlen(names[i])))
            return i + 1;
    return NO_CURRICULUM;
}

/* The comments of `generate`, among the lines since the last puzzle. */
static void give_comments(dpz_reader *reader, Puzzle *puzzle) {
    Text comments = {0};
    while (reader->unseen.length && reader->unseen.origin.line < puzzle->line) {
        Stretch line = trimmed(take_up_to(&reader->unseen, 0));
        bool is_request = starts_with(line, REQUEST_COMMENT);
        bool opens_sheet = starts_with(line, SHEET_COMMENT) && is_sheet_comment(line);
        if (!is_request && !opens_sheet)
            continue;
        text_repeat(&comments, "\n", comments.bytes.count > 0);
        int start = comments.bytes.count;
        add_printable(&comments, line, LONGEST_LINE);
        puzzle->opens_sheet |= opens_sheet;
        if (is_request && !comments.failed)
            reader->curriculum = curriculum_in(text_string(&comments) + start);
    }
    puzzle->curriculum = reader->curriculum;
    if (comments.bytes.count || comments.failed)
        puzzle->comment = text_keep(&comments, &puzzle->arena);
}

static void finish_puzzle(dpz_reader *reader, Problem *problem, Puzzle *puzzle) {
    puzzle->line = INT32_MAX;
    for (int cell = 0; cell < puzzle->equations->cells.length; cell++)
        puzzle->line = smaller(puzzle->line, puzzle->origins[cell].line);
    puzzle->line = puzzle->line == INT32_MAX ? puzzle->origins->line : puzzle->line;
    puzzle->rules_hash = reader->rules_hash;
    puzzle->question_hash = reader->question_hash;
    give_heading(reader, puzzle);
    give_comments(reader, puzzle);
    /* Options have no notes of their own, so the first puzzle carries this one. */
    if (reader->locale.stands_in && !reader->has_named_language)
        add_note(problem, PHRASE(MSG_NOTE_SIMPLIFIED_CHINESE));
    reader->has_named_language = true;
    if (problem->notes.bytes.count || problem->notes.failed)
        puzzle->note = text_keep(&problem->notes, &puzzle->arena);
    problem->context->arena.failed |= puzzle->arena.failed;
}

/* An error in what an option gave has no place, and gets that of the puzzle. */
static void add_excerpt(const dpz_reader *reader, const Problem *problem, const Token *first,
                        dpz_error *error) {
    const Token *place = first;
    FOR_EACH_PART(part, problem, error->line ? ~0U : 0) {
        for (const Token *token = part->tokens.at; token < part->tokens.at + part->tokens.count;
             token++)
            if (token->origin.line == error->line && token->origin.column == error->column)
                place = token;
    }
    const Token *fault = &problem->context->fault;
    place =
        fault->kind && fault->origin.line == error->line && fault->origin.column == error->column
            ? fault
            : place;
    error->line = place->origin.line;
    error->column = place->origin.column;
    quote_line(reader->text, place->source, error);
}

static dpz_status read_puzzle(dpz_reader *reader, int first, Puzzle **puzzle, dpz_error *error) {
    Context *context = &reader->context;
    Problem problem = {context, .rules = reader->rules, .reporter = {error, reader->locale}};
    context->fault.kind = 0;
    gather_parts(reader, first, &problem);
    dpz_status status =
        context->arena.failed ? DPZ_NO_MEMORY : read_problem(&problem, reader->skips_text, puzzle);
    if (status == DPZ_OK)
        finish_puzzle(reader, &problem, *puzzle);
    if (status == DPZ_BAD_INPUT && error)
        add_excerpt(reader, &problem, reader->scope.parts.at[reader->scope.owners[first]].tokens.at,
                    error);
    if (status == DPZ_NO_MEMORY || context->arena.failed || context->book.arena.failed)
        budget_fail(&context->budget);
    free(problem.notes.bytes.items);
    empty_arena(context);
    return status;
}

/* The first part of the next puzzle, or NONE at the end of the text. */
static int find_next(dpz_reader *reader) {
    Scope *scope = &reader->scope;
    while (!reader->context.budget.spent) {
        while (reader->next < scope->parts.count) {
            int at = reader->next++;
            if (scope->owners[at] != NONE && scope->first[scope->owners[at]] == at)
                return at;
        }
        Paragraph *paragraph = next_paragraph(&reader->paragraphs, scope);
        *scope = paragraph && !reader->context.budget.spent
                     ? find_scope(&paragraph->arena, paragraph->parts)
                     : (Scope){0};
        reader->next = 0;
        if (!paragraph)
            break;
        if (paragraph->arena.failed)
            budget_fail(&reader->context.budget);
    }
    return NONE;
}

dpz_status dpz_reader_next(dpz_reader *reader, dpz_puzzle **puzzle, dpz_error *error) {
    Budget *budget = &reader->context.budget;
    int first = find_next(reader);
    *puzzle = NULL;
    dpz_status status = first == NONE ? DPZ_END : read_puzzle(reader, first, puzzle, error);
    if (!budget->spent)
        return status;
    /* What was in hand may have been cut short. */
    dpz_puzzle_free(*puzzle);
    *puzzle = NULL;
    bool failed = budget->failed;
    budget->failed = false;
    return failed ? out_of_memory((Reporter){error, reader->locale}) : DPZ_END;
}
