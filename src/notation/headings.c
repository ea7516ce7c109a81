#include "notation/headings.h"

#include <string.h>
#include <wchar.h>

enum { LONGEST_HEADING = 400 }; /* in bytes */

static size_t past(const Page *page, size_t at, const char *mark) {
    return has_at(page, at, mark) ? at + strlen(mark) : at;
}

static size_t past_spaces(const Page *page, size_t at) {
    for (size_t before = SIZE_MAX; at != before;) {
        before = at;
        at = past(page, past(page, past(page, at, " "), "\t"), "\u3000");
    }
    return at;
}

static void keep_if_heading(Headings *headings, const Page *page, size_t end) {
    size_t start = past_spaces(page, past(page, headings->next, "\uFEFF"));
    size_t after_mark = past(page, past(page, start, "##"), "＃＃");
    size_t words = past_spaces(page, after_mark);
    while (end > words && strchr(" \t", page->text[end - 1]))
        end--;
    if (after_mark > start && words > after_mark && words < end) {
        headings->start = words;
        headings->end = end - words > LONGEST_HEADING ? words + LONGEST_HEADING : end;
    }
}

void headings_pass(Headings *headings, const Page *page, int first_line, int last_line) {
    while (headings->lines_passed < last_line && headings->next < page->length) {
        size_t end = end_of_line(page, headings->next);
        if (++headings->lines_passed < first_line)
            keep_if_heading(headings, page, end);
        headings->next = start_of_next(page, end);
    }
}

bool headings_give(Headings *headings, const Page *page, Puzzle *puzzle) {
    size_t length = headings->end - headings->start;
    char *copy = length ? arena_take(&puzzle->arena, length + 1) : NULL;
    for (size_t at = 0, taken = 0; copy && at < length; at += taken) {
        const char *from = page->text + headings->start + at;
        taken = mbrlen(from, length - at, &(mbstate_t){0});
        if (!taken || taken > length - at) { /* no character */
            from = "?";
            taken = 1;
        }
        memcpy(copy + at, from, taken);
    }
    puzzle->heading = copy;
    headings->start = headings->end;
    return copy || !length;
}
