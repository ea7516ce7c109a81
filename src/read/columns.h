/* A puzzle in columns, turned into the tokens of its line. Indentation matters only in the working,
 * where it shows which digit of the multiplier or quotient a row is for. */
#ifndef DPZ_COLUMNS_H
#define DPZ_COLUMNS_H

#include "read/read.h"

typedef enum { ROW_TEXT, ROW_NUMBER, ROW_RULED, ROW_BRACKET } RowKind;

/* One line, taken apart. Any of its runs may be empty. */
typedef struct {
    RowKind kind;
    Bond bond;
    Tokens label, body, remark; /* together, the whole line */
    const Token *sign;          /* or NULL */
    bool sign_trails;
    Tokens cells; /* in a bracket, the dividend */
    Tokens unit, remainder;
    Tokens divisor, quotient; /* of a bracket; the second if it stands on the right */
} ColumnRow;

/* rows.c */
/* Whether it has a sentence or a title, where a row has at most one word. */
bool has_prose(Tokens line);
bool is_ruled(Tokens line);
/* Fills in the rest of a row from its body. */
void take_row_apart(Context *context, ColumnRow *row);
/* Refuses a number that has a slip, or spaces that do not go between all its cells. */
bool check_row(Context *context, const ColumnRow *row);

typedef struct {
    Context *context;
    ColumnRow *operands, *working;
    int operand_count, working_count;
    ColumnRow result;
    bool has_points;
    bool is_wide; /* characters of ambiguous width take two columns */
    Tokens line;
} Columns;

/* columns.c. After a fault, the context has it. */
Tokens read_columns(Context *context, ColumnRow *rows, int count);
/* `sign` goes before it, unless it is 0. */
void add_number(Columns *columns, Sign sign, Tokens cells);
void add_sign(Columns *columns, Sign sign, const Token *place);
/* Adds "-" entries to a working. `separator` is what comes before its next entry. */
void add_missing_rows(Columns *columns, Sign *separator, int count, const Token *place);
Tokens without_leading_zeros(Tokens cells);
Tokens without_point(Columns *columns, Tokens cells);
/* With a point go the zeros in front: 0.70 is 70. */
Tokens significant_digits(Columns *columns, Tokens cells);
/* The place of the cell of `ruler` that the number ends under, or NONE. */
int place_under(const Columns *columns, Tokens number, Tokens ruler);

/* partials.c: adds the working of a long multiplication. */
bool add_partials(Columns *columns);
/* division.c */
bool add_division(Columns *columns, const ColumnRow *bracket);

#endif
