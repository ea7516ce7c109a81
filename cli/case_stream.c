#include "case_stream.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

static void refill(CaseStream *stream) {
    size_t kept = stream->length - stream->next;
    if (kept == CASE_STREAM_BYTES) {
        stream->in_long_line = true;
        kept = 1; /* it may be the CR that ends the line */
    }
    memmove(stream->bytes, stream->bytes + stream->length - kept, kept);
    ssize_t got = read(stream->descriptor, stream->bytes + kept, CASE_STREAM_BYTES - kept);
    if (got < 0) {
        stream->report("%s: %s", stream->name, strerror(errno));
        stream->failed = true;
    }
    if (got <= 0) {
        stream->drained = true;
        stream->bytes[kept] = '\n';
        got = 1;
    }
    stream->next = 0;
    stream->length = kept + (size_t)got;
}

/* Takes the whole lines that are already in the buffer. */
static size_t take_buffered(CaseStream *stream, dpz_case *cases, size_t most) {
    const char *cursor = stream->bytes + stream->next;
    const char *end = stream->bytes + stream->length;
    size_t count = 0;
    while (count < most && !stream->ended) {
        const char *why = NULL;
        dpz_line line = dpz_contest_parse(&cursor, end, &cases[count], &why);
        if (line == DPZ_LINE_PARTIAL) {
            stream->ended = stream->drained;
            break;
        }
        stream->lines++;
        if (stream->in_long_line) {
            stream->in_long_line = false;
            line = DPZ_LINE_BAD;
            why = "the line is past the limit of 65,535 bytes";
        }
        if (line == DPZ_LINE_BAD) {
            if (++stream->bad_lines <= MOST_REPORTED_FAULTS)
                stream->report("%s:%" PRIu64 ": %s", stream->name, stream->lines, why);
            stream->failed = true;
            cases[count] = DPZ_NO_CASE;
        }
        stream->ended = line == DPZ_LINE_END;
        count += line == DPZ_LINE_CASE || line == DPZ_LINE_BAD;
    }
    stream->next = (size_t)(cursor - stream->bytes);
    return count;
}

size_t case_stream_read(CaseStream *stream, dpz_case *cases, size_t most) {
    for (;;) {
        size_t count = take_buffered(stream, cases, most);
        if (!count && stream->ended && stream->bad_lines > MOST_REPORTED_FAULTS)
            stream->report("%s: %" PRIu64 " more lines are bad", stream->name,
                           stream->bad_lines - MOST_REPORTED_FAULTS);
        if (count || stream->ended)
            return count;
        refill(stream);
    }
}
