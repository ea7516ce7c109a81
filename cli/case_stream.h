/* Contest cases from a file descriptor, in constant memory. The judge's file uses this too. */
#ifndef DPZ_CASE_STREAM_H
#define DPZ_CASE_STREAM_H

#include "digitpuzzle/contest.h"

enum { CASE_STREAM_BYTES = 1 << 16 };
enum { MOST_REPORTED_FAULTS = 100 }; /* of one sort; the rest are only counted */

/* Zero it, then set the first three. */
typedef struct {
    int descriptor;
    const char *name;
    void (*report)(const char *format, ...); /* writes a line to standard error */
    bool failed;       /* a line was bad or reading failed, and standard error says so */
    bool ended;        /* no more cases will come */
    bool drained;      /* the file has no more bytes */
    bool in_long_line; /* the start of this line did not fit, and was dropped */
    uint64_t lines, bad_lines;
    size_t next, length;
    char bytes[CASE_STREAM_BYTES];
} CaseStream;

/* Reads up to `most` cases, and returns 0 at the end. It waits for input only while it has no
 * case, so each typed line is answered at once. A bad line gives DPZ_NO_CASE. */
size_t case_stream_read(CaseStream *stream, dpz_case *cases, size_t most);

#endif
