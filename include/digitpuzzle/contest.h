/* UVa 12107, "Digit Puzzle": a x b = c with at most 2, 2 and 4 cells. */
#ifndef DIGITPUZZLE_CONTEST_H
#define DIGITPUZZLE_CONTEST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(DPZ_BUILDING)
#define DPZ_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define DPZ_API __attribute__((visibility("default")))
#else
#define DPZ_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The solver. It never changes once made, so threads may share one. */
typedef struct dpz_contest dpz_contest;

/* One pattern `a b c`. Only use values that these functions gave you, or DPZ_NO_CASE. */
typedef uint64_t dpz_case;

/* Stands for a bad line: it keeps its case number, and is neither solved nor written. */
#define DPZ_NO_CASE ((dpz_case)0)

/* The room that one written case needs. */
#define DPZ_CASE_ROOM 48

typedef enum {
    DPZ_LINE_CASE,
    DPZ_LINE_EMPTY,
    DPZ_LINE_END,    /* the closing 0 */
    DPZ_LINE_BAD,    /* `why` names the cause */
    DPZ_LINE_PARTIAL /* no line end yet; the cursor has not moved */
} dpz_line;

/* Returns NULL when memory runs out. */
DPZ_API dpz_contest *dpz_contest_new(void);
DPZ_API void dpz_contest_free(dpz_contest *contest);

/* Reads the line at *cursor and moves past it. A line ends in LF, CRLF or CR. */
DPZ_API dpz_line dpz_contest_parse(const char **cursor, const char *end, dpz_case *pattern,
                                   const char **why);

/* Replaces each case with the first pattern that has one solution and the fewest changes. */
DPZ_API void dpz_contest_solve(const dpz_contest *contest, dpz_case *cases, size_t count);

/* Writes a line for each case, headed `Case N: ` from `first_number` on, or bare when that is 0.
 * `text` needs DPZ_CASE_ROOM bytes a case. Returns the length; no NUL is added. */
DPZ_API size_t dpz_contest_write(const dpz_case *cases, size_t count, uint64_t first_number,
                                 char *text);

/* Judges `line` (without its line end) as the output for case `number`. When it is wrong, returns
 * false and writes the broken rule, with evidence, to `why`. */
DPZ_API bool dpz_contest_grade(const dpz_contest *contest, dpz_case input, uint64_t number,
                               const char *line, char *why, size_t why_size);

/* The `index`th test input of a seed. Any 64 in a row hold every shape and every known trap. */
DPZ_API dpz_case dpz_contest_sample(const dpz_contest *contest, uint64_t seed, uint64_t index);

#ifdef __cplusplus
}
#endif
#endif
